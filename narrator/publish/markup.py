"""Reads Markdown into blocks. HTML, links and images are not read as such, so they stay the text that was typed."""

import re

from markdown_it import MarkdownIt
from markdown_it.token import Token

from engine.errors import BadInput
from narrator.publish.book import Block, Span, plain
from narrator.text import printable

DEEPEST = 6
LONGEST_PARAGRAPH = 100_000
# A longer one would run off the page, so it is set as a paragraph.
_LONGEST_HEADING = 400
# When every line of a paragraph is shorter than this, it is verse or a signature, and keeps its line breaks.
_VERSE_LINE = 56

# Writers indent paragraphs and rule them off with dashes, and mean neither code nor a heading by it.
_NOT_READ = ["code", "lheading", "link", "image", "autolink", "reference"]
_MARKDOWN = MarkdownIt("commonmark", {"html": False}).disable(_NOT_READ)
_COMMENT = re.compile(r"(?<![\\`])<!--(?:(?!<!--).)*?-->", re.DOTALL)
_DASH = re.compile(r"(?<=\w)---?(?=[\w\"'”’]|$)|(?<=\s)---?(?=\s)")
_OPENING_QUOTE = re.compile(
    r"""(?<![^\s(\[{—–“‘"])(?:"(?=[^\s,;:)])|'(?=[^\s,;:)])(?!(?:tis|twas|twere|twill|em|til|n|\d\ds?)\b))""",
    re.IGNORECASE,
)


def read_markdown(text: str) -> list[Block]:
    open_blocks = [Block("item")]
    for token in _MARKDOWN.parse(_COMMENT.sub("", printable(text))):
        if len(token.content) > LONGEST_PARAGRAPH:
            raise BadInput(
                f"The paragraph of story.md that begins {token.content[:30]!r} is longer than "
                f"{LONGEST_PARAGRAPH:,} characters. Break it up with empty lines."
            )
        if token.type == "inline":
            open_blocks[-1].spans = _spans(token.children or [])
            if len(token.content) > _LONGEST_HEADING:
                open_blocks[-1].kind = "paragraph"
        elif token.nesting < 0:
            open_blocks.pop()
        else:
            block = _block(token)
            open_blocks[-1].children.append(block)
            open_blocks += [block] * token.nesting
            if sum(block.kind in ("quote", "bullets", "numbers") for block in open_blocks) > DEEPEST:
                raise BadInput(f"story.md has lists or quotations more than {DEEPEST} deep. Flatten them a little.")
    return [block for block in open_blocks[0].children if block.kind != "paragraph" or block.text.strip()]


def curled(text: str) -> str:
    """With real quotation marks, and of the same length."""
    opened = _OPENING_QUOTE.sub(lambda quote: "“" if quote[0] == '"' else "‘", text)
    return opened.replace('"', "”").replace("'", "’")


def _block(token: Token) -> Block:
    match token.type:
        case "heading_open":
            return Block("heading", number=int(token.tag[1]))
        case "blockquote_open":
            return Block("quote")
        case "bullet_list_open":
            return Block("bullets")
        case "ordered_list_open":
            return Block("numbers", number=int(token.attrs.get("start", 1)))
        case "list_item_open":
            return Block("item")
        case "hr":
            return Block("rule")
        case "fence":
            return Block("code", [Span(token.content.rstrip("\n").expandtabs(4), code=True)])
    return Block("paragraph")


def _spans(tokens: list[Token]) -> list[Span]:
    lines = "".join("\n" if token.type.endswith("break") else token.content for token in tokens).split("\n")
    breaks = {"hardbreak": "\n", "softbreak": "\n" if max(map(len, lines)) < _VERSE_LINE else " "}
    spans: list[Span] = []
    depth = {"em": 0, "strong": 0}
    for token in tokens:
        if token.nesting:
            depth[token.tag] += token.nesting
        elif token.type == "code_inline":
            spans.append(Span(token.content, code=True))
        # An entity such as &#8238; can spell a control code.
        elif text := breaks.get(token.type) or _DASH.sub("—", printable(token.content).replace("\t", " ")):
            spans.append(Span(text, italic=depth["em"] > 0, bold=depth["strong"] > 0))
    # Whether a quotation opens or closes may hang on the span before.
    whole, start = curled(plain(spans)), 0
    for span in spans:
        end = start + len(span.text)
        span.text, start = span.text if span.code else whole[start:end], end
    return spans
