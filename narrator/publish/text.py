"""Plain text for a layout program: one line a paragraph, and no markup."""

from collections.abc import Callable, Iterator
from textwrap import indent

from narrator.publish.book import Block, Book, joined


def text(book: Book) -> bytes:
    pieces = front_matter(book)
    for section in book.sections:
        if section.role != "plate":
            pieces += [f"\n{section.heading}", *map(_written, section.blocks)]
    return as_file(pieces)


def front_matter(book: Book) -> list[str]:
    return [book.title, book.issue, book.byline, book.subtitle, book.dedication]


def as_file(pieces: list[str]) -> bytes:
    return ("\n\n".join(piece for piece in pieces if piece.strip()) + "\n").encode()


def list_items(block: Block, bullet: str, written: Callable[[Block], str]) -> Iterator[str]:
    for number, item in enumerate(block.children, block.number):
        mark = f"{number}. " if block.kind == "numbers" else f"{bullet} "
        yield mark + indent("\n\n".join(map(written, item.children)), " " * len(mark)).lstrip()


def _written(block: Block) -> str:
    match block.kind:
        case "scene" | "entry":
            return "\n".join(filter(None, (joined(block.label, block.text), block.mechanics))) or "* * *"
        case "quote":
            return indent("\n\n".join(map(_written, block.children)), "\t")
        case "bullets" | "numbers":
            return "\n".join(list_items(block, "•", _written))
        case "rule":
            return "* * *"
    return block.text
