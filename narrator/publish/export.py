"""Publishes a story as one file, and never overwrites a file that is someone else's work."""

import json
import re
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from engine.errors import BadInput, Stopped
from narrator.folder.files import append_lines, read_lines, write_atomically
from narrator.folder.story import Story
from narrator.publish import typeset
from narrator.publish.book import Book
from narrator.publish.edition import make_edition
from narrator.publish.formats import Format, Mechanics, Options
from narrator.publish.lonelog import lonelog
from narrator.publish.text import text

# In the story's folder: the fingerprints of the files that it has been exported as.
MADE = ".exported"

_ENDINGS = {
    Format.PDF: ".pdf",
    Format.BOOKLET: "-booklet.pdf",
    Format.EPUB: ".epub",
    Format.HTML: ".html",
    Format.TEXT: ".txt",
    Format.LONELOG: "-lonelog.md",
}


def export(story: Story, format: Format, out: Path | None = None, options: Options = Options()) -> Path:  # noqa: B008
    """`out` is a file, or a folder in which the file is named for the book. It is the story's folder if not given."""
    format = Format(format)
    if format == Format.LONELOG and options.mechanics == Mechanics.APPENDIX:
        raise BadInput("A Lonelog keeps its mechanics with the scenes. Use --mechanics shown or none.")
    book = make_edition(story, options)
    path = (out or story.path).expanduser()
    try:
        if path.is_dir():
            path /= _file_name(book, options) + _ENDINGS[format]
        data = _rendered(book, story, format, options)
        if path.is_symlink() or (path.exists() and not _is_ours(path, data, story)):
            raise BadInput(
                f"{path} is already there, and is not an unchanged export of this story. "
                "Move it away, or name another file with --out."
            )
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise BadInput(f"Cannot write {path}: {error.strerror}. Name another file with --out.") from None
    # A story in a read-only folder can still be exported elsewhere.
    with suppress(Stopped):
        if _fingerprint(data) not in _made(story):
            append_lines(story.path / MADE, [_fingerprint(data).decode()])
    write_atomically(path, data)
    return path


def _rendered(book: Book, story: Story, format: Format, options: Options) -> bytes:
    match format:
        case Format.PDF:
            return typeset.pdf(book, options.paper)
        case Format.BOOKLET:
            return typeset.booklet(book, options.paper)
        case Format.TEXT:
            return text(book)
        case Format.LONELOG:
            return lonelog(book, story)
    # Only these two need Jinja, which takes a while to load.
    from narrator.publish.screen import epub, html

    return epub(book) if format == Format.EPUB else html(book)


def _file_name(book: Book, options: Options) -> str:
    words = re.findall(r"[^\W_]+", book.title.lower().replace("’", ""))
    chapters = ["chapters", re.sub(r"[^\d,]+", "-", options.chapters.replace(" ", ""))] if options.chapters else []
    return "-".join(["-".join(words)[:60].rstrip("-") or "story", *chapters])


def _is_ours(path: Path, data: bytes, story: Story) -> bool:
    return path.is_file() and _fingerprint(path.read_bytes()) in (_fingerprint(data), *_made(story))


def _fingerprint(data: bytes) -> bytes:
    return json.dumps({"sha256": sha256(data).hexdigest()}).encode()


def _made(story: Story) -> list[bytes]:
    return read_lines(story.path / MADE) if (story.path / MADE).is_file() else []
