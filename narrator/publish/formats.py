"""What can be asked of an export. Importing this loads no library."""

from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path


class Format(StrEnum):
    PDF = "pdf"
    BOOKLET = "booklet"
    EPUB = "epub"
    HTML = "html"
    TEXT = "text"
    LONELOG = "lonelog"


class Paper(StrEnum):
    """A page is half a sheet, so each size goes by two names."""

    A5 = "a5"
    A4 = "a4"
    HALF_LETTER = "half-letter"
    LETTER = "letter"

    @property
    def sheet(self) -> str:
        return "A4" if self in (Paper.A5, Paper.A4) else "letter"


class Mechanics(StrEnum):
    SHOWN = "shown"
    APPENDIX = "appendix"
    NONE = "none"


@dataclass(frozen=True)
class Options:
    paper: Paper = Paper.A5
    mechanics: Mechanics = Mechanics.SHOWN
    # Such as "2", "0-3" or "1,4-5". Empty for the whole book.
    chapters: str = ""
    title: str = ""
    byline: str = ""
    dedication: str = ""
    cover: Path | None = None
