"""A book as every format sees it. Its text is only ever text: no markup is left in it."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal

from narrator.publish.art.svg import Picture


@dataclass
class Span:
    # A newline in it is a line break.
    text: str
    italic: bool = False
    bold: bool = False
    code: bool = False


@dataclass
class Block:
    # A "scene" is the heading of one, and an "entry" is the same as a row of the appendix.
    kind: Literal["paragraph", "heading", "scene", "entry", "quote", "bullets", "numbers", "item", "rule", "code"]
    spans: list[Span] = field(default_factory=list)
    children: list["Block"] = field(default_factory=list)
    # A heading's level, a list's first number, or a scene's number (0 under a heading of the user's own).
    number: int = 0
    # Of a scene: "Year 12", a small picture of that time, the rules' line, and the dice or card.
    label: str = ""
    sign: Picture | None = None
    mechanics: str = ""
    tokens: list[Picture] = field(default_factory=list)

    @property
    def text(self) -> str:
        return plain(self.spans) + " ".join(child.text for child in self.children)


@dataclass
class Section:
    role: Literal["chapter", "text", "cast", "plate", "appendix", "colophon"]
    spans: list[Span] = field(default_factory=list)
    # What stands before the title: "The First Visit".
    label: str = ""
    blocks: list[Block] = field(default_factory=list)
    # The head of a chapter, or the plate itself.
    picture: Picture | None = None

    @property
    def heading(self) -> str:
        return joined(self.label, plain(self.spans))

    @property
    def scenes(self) -> list[int]:
        return [block.number for block in self.blocks if block.kind == "scene" and block.number]


@dataclass
class Book:
    title: str
    subtitle: str
    sections: list[Section]
    byline: str = ""
    dedication: str = ""
    # For part of a book: which part.
    issue: str = ""
    # The name of the templates that dress it.
    look: str = "plain"
    cover: Picture | None = None
    emblem: Picture | None = None

    def blocks(self) -> Iterator[Block]:
        return (block for section in self.sections for block in section.blocks)


def plain(spans: list[Span]) -> str:
    return "".join(span.text for span in spans)


def joined(label: str, title: str) -> str:
    return ": ".join(filter(None, (label, title)))


def paragraph(text: str) -> Block:
    return Block("paragraph", [Span(text)])
