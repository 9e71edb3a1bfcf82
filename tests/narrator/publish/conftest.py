import re
import shutil
import unicodedata
from html import unescape
from zipfile import ZipFile

import pytest
from markdown_it import MarkdownIt
from pypdf import PdfReader

from engine.games import load_game
from engine.play.session import play_through
from narrator.folder import manuscript
from narrator.folder.store import Telling
from narrator.folder.story import Story
from narrator.publish.export import export
from narrator.publish.formats import Format, Options


class Shelf:
    """A story in a folder of its own, and what a reader would find in its exports."""

    def __init__(self, path):
        self.path = path

    @property
    def story(self):
        return Story.open(self.path)

    def export(self, format, out=None, **options):
        return export(self.story, Format(format), out, Options(**options))

    def edit(self, change):
        book = self.path / "story.md"
        book.write_text(change(book.read_text(encoding="utf-8")), encoding="utf-8")

    def write_scene(self, number, prose):
        self.edit(
            lambda text: re.sub(rf"(?s)(<!-- scene: {number} .*?\n).*?(\n<!-- /)", lambda m: m[1] + prose + m[2], text)
        )

    def prose(self):
        return [block.body for block in manuscript.scenes_in(manuscript.parse(self.story.text()))]

    def read(self, format, **options):
        path = self.export(format, **options)
        match format:
            case "pdf":
                return "\n".join(map(_body_of_page, PdfReader(path).pages))
            case "booklet":
                return "\n".join(page.extract_text() for page in PdfReader(path).pages)
            case "epub":
                with ZipFile(path) as book:
                    spine = re.findall(r'idref="leaf-(\w+)"', book.read("book/package.opf").decode())
                    return "".join(_shown(book.read(f"book/{leaf}.xhtml").decode()) for leaf in spine)
        text = path.read_text(encoding="utf-8")
        return text if format == "text" else _shown(text if format == "html" else MarkdownIt().render(text))

    @staticmethod
    def letters(text):
        """What is left whatever the line breaks, hyphens, ligatures and capitals."""
        return re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", text)).lower()


def _shown(html):
    return unescape(re.sub(r"(?s)<head>.*?</head>|<[^>]*>", "", html))


def _body_of_page(page):
    """Without the running head and page number, which lie in the 20 mm margins."""
    pieces = []

    def keep(text, outer, inner, *_):
        if 52 < inner[5] * outer[3] + outer[5] < page.mediabox.height - 52:
            pieces.append(text)

    page.extract_text(visitor_text=keep)
    return "".join(pieces)


@pytest.fixture(scope="session")
def shelve(tmp_path_factory):
    def shelve(record):
        with Story.create(tmp_path_factory.mktemp("story"), record, Telling(item="telling")) as story:
            return Shelf(story.path)

    return shelve


@pytest.fixture(scope="session")
def told(shelve):
    """A whole game of each kind, for tests that change nothing in story.md."""
    shelves = {}

    def told(game, seed=7):
        if (game, seed) not in shelves:
            shelves[game, seed] = shelve(play_through(load_game(game), seed))
        return shelves[game, seed]

    return told


@pytest.fixture
def short(told, tmp_path):
    """Ill Met, from which the user has deleted all after the first visit."""
    shelf = Shelf(shutil.copytree(told("ill-met").path, tmp_path / "story", ignore=shutil.ignore_patterns("*-*", ".*")))
    shelf.edit(lambda text: re.sub(r"(?s)## The Second Visit.*(?=## Colophon)", "", text))
    return shelf
