"""What a story folder holds beside the book, and how it is read. docs/story-folder.md describes the format."""

import json
from pathlib import Path
from typing import Annotated, Literal, TypeVar

from pydantic import ConfigDict, Field, TypeAdapter, ValidationError

from engine.errors import BadInput
from engine.play.record import FORMAT, Header, Item, Record
from engine.story.ledger import Data
from narrator.folder.files import RECORD, TAKES, append_lines, read_lines, write_atomically

DRAFT, PLAYER = "draft", "player"

T = TypeVar("T")


class Take(Data):
    """One telling of a beat, as Markdown."""

    item: Literal["take"]
    beat: str
    by: Annotated[str, Field(pattern=r"^[^\s<>]+$")]
    text: str
    # The user asked for it by scene, so it may replace their own edit.
    asked: bool = False
    # How many renames had been made when it was written.
    renames: int = 0


class Telling(Data):
    """How the story is told. The last one stands."""

    item: Literal["telling"]
    model: str | None = None
    base_url: str | None = None
    small: bool = False
    length: str = "standard"
    mechanics: bool = True


class Seating(Data):
    """How a live game is being played, and how far the table has come. The last one stands."""

    item: Literal["seating"]
    # The seats left to the automatic players, and whether people roll real dice. None until they are asked.
    automatic: tuple[str, ...] | None = None
    own_dice: bool | None = None
    # Which of "lines" and "veils" have been asked for.
    asked: tuple[str, ...] = ()
    # How many scenes the players have moved on from, and the request before which they last paused.
    scenes: int = 0
    paused: str = ""
    # How many scenes story.md has been given.
    laid: int = 0
    # A choice that is made, and still waits for its attempt or target: the request's key, and the option.
    chosen: tuple[str, str] = ("", "")


_WHEN_NEEDED = ConfigDict(defer_build=True)
_ITEM: TypeAdapter[Item] = TypeAdapter(Item, config=_WHEN_NEEDED)
_HEADER = TypeAdapter(Header)
_NOTE: TypeAdapter[Take | Telling | Seating] = TypeAdapter(
    Annotated[Take | Telling | Seating, Field(discriminator="item")]
)


def read_header(folder: Path) -> Header:
    return _header(folder / RECORD, read_lines(folder / RECORD))


def read_record(folder: Path) -> Record:
    path = folder / RECORD
    lines = read_lines(path)
    record = Record(
        _header(path, lines), (_parse(_ITEM, path, lines, n) for n in range(1, len(lines)) if lines[n].strip())
    )
    # A told game is written whole, so if it stops short its end has been cut off.
    if not record.header.live and not record.over:
        raise _damaged(path, len(lines))
    return record


def read_takes(folder: Path) -> list[Take | Telling | Seating]:
    path = folder / TAKES
    lines = read_lines(path) if path.exists() else []
    return [_parse(_NOTE, path, lines, n) for n in range(len(lines)) if lines[n].strip()]


def write_record(folder: Path, record: Record) -> None:
    lines = [record.header.model_dump_json(), *map(_line, record.items)]
    write_atomically(folder / RECORD, "".join(f"{line}\n" for line in lines).encode())


def append(path: Path, *items: Data) -> None:
    append_lines(path, map(_line, items))


def _line(item: Data) -> str:
    return item.model_dump_json(exclude_defaults=True)


def _header(path: Path, lines: list[bytes]) -> Header:
    # The version is read first and alone, since a later format may change all the rest.
    try:
        version = json.loads(lines[0])["format"]
    except (ValueError, LookupError, TypeError, RecursionError):
        raise _damaged(path, 0) from None
    if isinstance(version, int) and version > FORMAT:
        raise BadInput(f"{path} is in format {version}, and this version reads up to {FORMAT}. Upgrade moonlit.")
    if version != FORMAT:
        raise _damaged(path, 0)
    return _parse(_HEADER, path, lines, 0)


def _parse(schema: TypeAdapter[T], path: Path, lines: list[bytes], index: int) -> T:
    try:
        return schema.validate_json(lines[index])
    except ValidationError:
        raise _damaged(path, index) from None


def _damaged(path: Path, index: int) -> BadInput:
    return BadInput(f"{path} is damaged at line {index + 1}. Nothing was changed. Restore that file from a copy.")
