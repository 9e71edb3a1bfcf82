"""Sets a book with Typst. The text goes in as JSON, so it is never markup, and Typst sees only a scratch folder."""

import json
import re
import shutil
import unicodedata
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from functools import cache
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import typst

from engine.errors import BadInput
from narrator.publish.art.svg import Picture
from narrator.publish.book import Book, Span
from narrator.publish.formats import Paper
from narrator.publish.resources import FONTS, TEMPLATES

_PAGE_MM = {"A4": (148, 210), "letter": (139.7, 215.9)}
# A word too long for a line, with no hyphen or slash, is given places to break.
_UNBROKEN = re.compile(r"[!-,.0-~]{32,}")


class MissingLetters(BadInput):
    """No font can print some of the text."""


def printing_advice(paper: Paper) -> str:
    return (
        f"Print on both sides of {paper.sheet} paper at actual size, flipping on the short edge. "
        "Fold the stack in half, and staple it on the fold."
    )


def pdf(book: Book, paper: Paper) -> bytes:
    return _set(book, paper, "zine.typ")


def booklet(book: Book, paper: Paper) -> bytes:
    """The PDF's own pages, two to each side of a sheet."""
    pages = pdf(book, paper)
    count = len(re.findall(rb"/Type\s*/Page\b", pages))
    plan = {"title": book.title, "sheet": paper.sheet, "sides": _imposed(count), "advice": printing_advice(paper)}
    with _scratch({"pages.pdf": pages, "plan.json": json.dumps(plan).encode()}) as root:
        return _compile(root / "booklet.typ", _own_fonts())


def cover_png(book: Book) -> bytes:
    """For an e-book, whose reader may well have letters that no font here has: then the picture stands alone."""
    front = replace(book, sections=[])
    try:
        return _set(front, Paper.A5, "cover.typ", format="png", ppi=200)
    except MissingLetters:
        return cover_png(replace(front, title="", subtitle="", byline="", dedication="", issue=""))


def is_damaged(picture: Picture) -> bool:
    with _scratch({"picture": picture.data, "probe.typ": b'#image("picture")'}) as root:
        try:
            _compile(root / "probe.typ", _own_fonts(), format="png", ppi=10)
        except typst.TypstError:
            return True
    return False


def _imposed(count: int) -> list[list[int]]:
    """The left and right page of each side, in the order of printing. Blanks, as 0, go before the back cover."""
    pages = [*range(1, count), *[0] * (-count % 4), count]
    return [[pages[-1 - n], pages[n]][:: -1 if n % 2 else 1] for n in range(len(pages) // 2)]


def _set(book: Book, paper: Paper, template: str, **output: Any) -> bytes:
    names: dict[Picture, str] = {}

    def as_data(part: object) -> object:
        if isinstance(part, Picture):
            return {"file": names.setdefault(part, f"{len(names)}.{part.suffix}"), "alt": part.alt}
        if isinstance(part, Span):
            return vars(part) | {"text": _UNBROKEN.sub(lambda word: "\u200b".join(word[0]), part.text)}
        return vars(part)

    text = json.dumps(vars(book) | {"size": _PAGE_MM[paper.sheet]}, default=as_data, ensure_ascii=False)
    lettering = "".join(picture.data.decode() for picture in names if picture.suffix == "svg")
    fonts = _fonts_for(text + lettering)
    with _scratch({"book.json": text.encode()} | {name: picture.data for picture, name in names.items()}) as root:
        return _compile(root / template, fonts, **output)


@contextmanager
def _scratch(files: Mapping[str, bytes]) -> Iterator[Path]:
    with TemporaryDirectory(prefix="moonlit-") as folder:
        root = Path(folder)
        shutil.copytree(TEMPLATES / "print", root, dirs_exist_ok=True, copy_function=shutil.copyfile)
        for name, data in files.items():
            (root / name).write_bytes(data)
        yield root


def _compile(main: Path, fonts: typst.Fonts, **output: Any) -> bytes:
    made = typst.Compiler(main, root=main.parent, font_paths=fonts).compile(**output)
    assert isinstance(made, bytes)
    return made


@cache
def _own_fonts() -> typst.Fonts:
    return typst.Fonts(include_system_fonts=False, font_paths=[FONTS])


def _fonts_for(text: str) -> typst.Fonts:
    """The computer's fonts are slow to list and differ from place to place, so they are a last resort."""
    letters = sorted(letter for letter in set(text) if not letter.isascii())
    if _can_set(letters, _own_fonts()):
        return _own_fonts()
    fonts = typst.Fonts(include_system_fonts=True, font_paths=[FONTS])
    if _can_set(letters, fonts):
        return fonts
    missing = islice((letter for letter in letters if not _can_set([letter], fonts)), 5)
    named = ", ".join(f"{letter} (U+{ord(letter):04X} {unicodedata.name(letter, 'unnamed')})" for letter in missing)
    raise MissingLetters(
        f"No font on this computer can print {named}. Install a font that can, such as one of the Noto family, "
        "or take it out of the story, or export as epub or html."
    )


def _can_set(letters: list[str], fonts: typst.Fonts) -> bool:
    """Typst prints a missing letter as a box, except under a PDF standard that forbids it."""
    probe = typst.Compiler(b"#sys.inputs.letters", font_paths=fonts, sys_inputs={"letters": " ".join(letters)})
    try:
        probe.compile(pdf_standards="a-2b", timestamp=0)
    except typst.TypstError:
        return False
    return True
