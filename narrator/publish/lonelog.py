"""Lonelog, the solo players' notation, in its Markdown form: each scene's notation in a code block, then its prose."""

import json
import re
from textwrap import indent

from narrator.folder.markdown import escape, escape_line
from narrator.folder.store import PLAYER
from narrator.folder.story import Story
from narrator.publish.book import Block, Book, Span, joined
from narrator.publish.looks import look_of
from narrator.publish.text import as_file, front_matter, list_items
from narrator.text import one_line


def lonelog(book: Book, story: Story) -> bytes:
    fields = {"title": book.title, "ruleset": story.game.title, "player": book.byline, "tools": "Moonlit Narrator"}
    # JSON strings are YAML, and their escapes keep a reader that knows no front matter from finding a tag or link.
    head = (f"{key}: {json.dumps(value, ensure_ascii=False)}\n" for key, value in fields.items() if value)
    title, *rest = map(escape_line, front_matter(book))
    pieces = [f"---\n{''.join(head)}---".replace("<", r"\u003c").replace("](", r"]\u0028"), f"# {title}", *rest]
    log = _Log(story)
    for section in book.sections:
        if section.role != "plate":
            pieces.append(f"## {escape_line(section.heading)}" if section.heading else "")
            pieces += [log.scene(b) if b.kind == "scene" and b.number else _markdown(b) for b in section.blocks]
    return as_file(pieces)


class _Log:
    def __init__(self, story: Story) -> None:
        self.beats, self.prose, self.look = story.record.beats, story.prose(), look_of(story)
        self.introduced: set[str] = set()

    def scene(self, heading: Block) -> str:
        beat, prose = self.beats[heading.number - 1], self.prose[heading.number]
        lines = [f"@ {beat.attempt}"] if beat.attempt else []
        lines += self.look.notation(beat) if heading.mechanics else []
        # The engine's summary may no longer be true of a scene that the user has rewritten.
        lines += [f"=> {beat.memory}"] if prose.fields["by"] != PLAYER else []
        # Only names that the reader is given, since the cast may hold one that is still a secret.
        people = [e for e in beat.cast if e.pronouns != "it" and e.name[:1].isupper() and e.name in prose.body]
        lines.append(" ".join(self._tag(person.id, person.name) for person in people))
        title = escape_line(joined(heading.label, heading.text))
        notation = "\n".join(one_line(line) for line in lines if line)
        return (
            f"### S{heading.number}"
            + (f" *{title}*" if title else "")
            + (f"\n\n{_fenced(notation)}" if notation else "")
        )

    def _tag(self, id: str, name: str) -> str:
        kind = "PC" if self.look.is_player(id) else "#N" if id in self.introduced else "N"
        self.introduced.add(id)
        return f"[{kind}:{re.sub(r'[][|]', '', name)}]"


def _markdown(block: Block) -> str:
    match block.kind:
        case "scene" | "entry":
            heading = escape_line(joined(block.label, block.text))
            return f"### {heading}" + (f"\n\n{_fenced(block.mechanics)}" if block.mechanics else "")
        case "heading":
            return f"#### {escape_line(block.text)}"
        case "quote":
            return indent("\n\n".join(map(_markdown, block.children)), "> ", lambda _: True)
        case "bullets" | "numbers":
            return "\n".join(list_items(block, "-", _markdown))
        case "rule":
            return "* * *"
        case "code":
            return _fenced(block.text)
    return "".join(map(_emphasised, block.spans)).replace("\n", "  \n")


def _emphasised(span: Span) -> str:
    words = span.text.strip()
    stars = "*" * (span.italic + 2 * span.bold)
    # `escape` leaves emphasis live, and here a star is only a star.
    plain = re.sub(r"\\.|[*_]", lambda found: found[0].rjust(2, "\\"), escape(words))
    return span.text.replace(words, f"{stars}{plain}{stars}", 1) if words else span.text


def _fenced(code: str) -> str:
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", code))])
    return f"{fence}\n{code}\n{fence}"
