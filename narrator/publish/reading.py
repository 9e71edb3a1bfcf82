"""Finds the book in story.md: its title, its sections, and the heading and mechanics of each scene."""

import re
from collections.abc import Sequence
from difflib import SequenceMatcher
from itertools import pairwise

from engine.story.ledger import Beat, Cue
from narrator.folder import manuscript
from narrator.publish.book import Block, Book, Section, Span, plain
from narrator.publish.markup import curled, read_markdown

# The properties that note-taking programs put at the top of a file.
_FRONT_MATTER = re.compile(r"\A---\n[\w-]+:.*?\n---\n", re.DOTALL)


def read_book(text: str, beats: Sequence[Beat]) -> Book:
    reader = _Reader(beats)
    for part in manuscript.parse(_FRONT_MATTER.sub("", text)):
        reader.read(part)
    return reader.finish()


class _Reader:
    def __init__(self, beats: Sequence[Beat]) -> None:
        self.beats = beats
        self.title = ""
        self.sections = [Section("text")]
        # The headings since the last scene, one of which may be the next one's.
        self.unclaimed: list[Block] = []

    def read(self, part: manuscript.Part) -> None:
        if isinstance(part, str):
            self._add(part)
            return
        section = self.sections[-1]
        if part.name == manuscript.SCENE:
            self._open_scene(section, part.number)
        elif section.role == "text" and section.spans:
            section.role = "cast" if part.name == manuscript.CAST else "colophon"
        self._add(part.body)
        self.unclaimed = []

    def finish(self) -> Book:
        front, subtitle = self.sections[0].blocks, ""
        if front and front[0].kind == "paragraph" and all(span.italic for span in front[0].spans):
            subtitle = front.pop(0).text
        lines = {curled(beat.cue.mechanics) for beat in self.beats}
        for section in self.sections:
            self._lift_mechanics(section, lines)
        kept = [section for section in self.sections if section.blocks or (section.spans and section.role != "cast")]
        return Book(self.title, subtitle, kept)

    def _add(self, markdown: str) -> None:
        for block in read_markdown(markdown):
            if block.kind != "heading" or block.number > 3:
                self.sections[-1].blocks.append(block)
            elif block.number == 3:
                self.unclaimed.append(Block("scene", block.spans))
                self.sections[-1].blocks.append(self.unclaimed[-1])
            elif block.number == 1 and not self.title and len(self.sections) == 1:
                self.title = block.text
            else:
                self.sections.append(Section("text", block.spans))
                self.unclaimed = []

    def _open_scene(self, section: Section, number: int) -> None:
        cue = self.beats[number - 1].cue
        if section.role != "chapter":
            section.role = "chapter"
            # A chapter that has no name keeps its label as its title.
            if plain(section.spans) != cue.chapter:
                section.label = _take_label(section.spans, cue.chapter)
        if not self.unclaimed:
            self.unclaimed.append(Block("scene"))
            section.blocks.append(self.unclaimed[-1])
        heading = max(reversed(self.unclaimed), key=lambda block: block.text.startswith(cue.when))
        heading.number, heading.label = number, _take_label(heading.spans, cue.when)

    def _lift_mechanics(self, section: Section, lines: set[str]) -> None:
        """The quotation under a scene's heading is its mechanics, unless the user has put words of their own there."""
        lifted = set()
        for heading, quote in pairwise(section.blocks):
            if heading.kind == "scene" and quote.kind == "quote":
                line = " ".join(quote.text.split())
                if line in lines or (heading.number and _resembles(line, self.beats[heading.number - 1].cue)):
                    heading.mechanics = line
                    lifted.add(id(quote))
        section.blocks = [block for block in section.blocks if id(block) not in lifted]


def _resembles(line: str, cue: Cue) -> bool:
    return len(line) < 2 * len(cue.mechanics) and SequenceMatcher(None, line, cue.mechanics).ratio() > 0.7


def _take_label(spans: list[Span], label: str) -> str:
    """Takes "Year 12: " off the front of a heading, if it is there."""
    label = curled(label)
    if plain(spans) == label:
        spans.clear()
    elif spans and spans[0].text.startswith(f"{label}: "):
        spans[0].text = spans[0].text.removeprefix(f"{label}: ")
    else:
        return ""
    return label
