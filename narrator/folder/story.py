"""A story folder, opened."""

from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO, TextIOWrapper
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from engine.errors import BadInput, Stopped
from engine.games import load_game
from engine.play.record import Record, Rename, Scene
from engine.play.requests import Event
from engine.story.ledger import Beat
from narrator.folder import manuscript, store
from narrator.folder.files import BOOK, RECORD, TAKES, read_bytes, write_atomically
from narrator.folder.manuscript import Block
from narrator.folder.store import PLAYER, Seating, Take, Telling
from narrator.folder.takes import Takes
from narrator.folder.upkeep import Upkeep


class Story:
    """`open` only reads. To change a story, hold it with `create` or `edit`, which keep other processes out."""

    def __init__(self, path: Path, record: Record, *, held: bool = False) -> None:
        self.path, self.record = path, record
        self.game = load_game(record.header.game)
        self.takes = Takes(record)
        self.telling = Telling(item="telling")
        self.seating = Seating(item="seating")
        self._held = held
        self._saved = len(record.items)
        for item in store.read_takes(path):
            if isinstance(item, Take):
                self.takes.add(item, retold=self.telling.small)
            elif isinstance(item, Telling):
                self.telling = item
            else:
                self.seating = item

    @classmethod
    def open(cls, path: Path) -> "Story":
        return cls(path, store.read_record(path))

    @classmethod
    @contextmanager
    def edit(cls, path: Path) -> Iterator["Story"]:
        store.read_header(path)
        with _locked(path):
            story = cls(path, store.read_record(path), held=True)
            story.save()
            yield story

    @classmethod
    @contextmanager
    def create(cls, path: Path, record: Record, telling: Telling) -> Iterator["Story"]:
        refuse_if_taken(path)
        try:
            path.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise BadInput(f"Cannot make the folder {path}: {error.strerror}. Name another with --out.") from None
        with _locked(path):
            refuse_if_taken(path)
            # The record comes last, since it is what makes the folder a story.
            write_atomically(path / TAKES, f"{telling.model_dump_json()}\n".encode())
            store.write_record(path, record)
            story = cls(path, record, held=True)
            story.save()
            yield story

    @property
    def book_path(self) -> Path:
        return self.path / BOOK

    def events(self, secrets: bool = False) -> list[Event]:
        shown = secrets or self.record.over
        return [event for event in self.record.events if shown or event["type"] in self.game.public]

    def scene(self, number: int) -> Scene:
        if not 1 <= number <= len(self.record.scenes):
            raise BadInput(f"There is no scene {number}. This story has scenes 1 to {len(self.record.scenes)}.")
        return self.record.scenes[number - 1]

    def text(self) -> str:
        """story.md as it should now read: the user's edits, and every take that has been saved."""
        return manuscript.render(self._book(self._read()).parts)

    def prose(self) -> dict[int, Block]:
        """The scenes that are in the book, by number."""
        return {block.number: block for block in manuscript.scenes_in(self._book(self._read()).parts)}

    def remember(self, **changes: Any) -> None:
        if (telling := self.telling.model_copy(update=changes)) != self.telling:
            store.append(self.path / TAKES, telling)
            self.telling = telling

    def seat(self, **changes: Any) -> None:
        if (seating := self.seating.model_copy(update=changes)) != self.seating:
            store.append(self.path / TAKES, seating)
            self.seating = seating

    def add_take(self, beat: Beat, by: str, markdown: str, *, asked: bool = False) -> None:
        """It is safe on disk when this returns, and reaches story.md at the next `save`."""
        take = Take(item="take", beat=beat.id, by=by, text=markdown, asked=asked, renames=len(self.record.renames))
        if self._held:
            store.append(self.path / TAKES, take)
        self.takes.add(take, retold=self.telling.small)

    def save_record(self) -> None:
        if unsaved := self.record.items[self._saved :]:
            store.append(self.path / RECORD, *unsaved)
            self._saved = len(self.record.items)

    def save(self, rename: Rename | None = None) -> None:
        """Stores what the record has gained, takes in the user's edits, and brings story.md up to date."""
        self.save_record()
        while not self._rewrite(self._read(), rename):
            pass
        if self.record.header.live:
            self.seat(laid=len(self.record.beats))

    def _rewrite(self, before: bytes | None, rename: Rename | None) -> bool:
        """False if an editor saved the file meanwhile."""
        book = self._book(before)
        if rename:
            book.rename(rename)
        after = manuscript.render(book.parts)
        if before is not None and after == self._decoded(before):
            return True
        return write_atomically(self.book_path, after.encode(), unless=lambda: self._read() != before)

    def _read(self) -> bytes | None:
        return read_bytes(self.book_path) if self.book_path.exists() else None

    def _decoded(self, data: bytes) -> str:
        try:
            return TextIOWrapper(BytesIO(data), "utf-8-sig").read()
        except UnicodeDecodeError:
            raise BadInput(
                f"{self.book_path} is not UTF-8 text. Save it again as UTF-8. Nothing was changed."
            ) from None

    def _book(self, data: bytes | None) -> Upkeep:
        text = self._decoded(data or b"")
        if data is not None and not text.strip():
            # Some editors empty a file just before they write it.
            raise BadInput(f"{self.book_path} is empty. Delete it, and it will be made again from the saved scenes.")
        parts = manuscript.parse(text, str(self.book_path)) if text else None
        laid = self.seating.laid if self.record.header.live else len(self.record.beats)
        book = Upkeep(parts, self.game, self.record, self.takes, laid)
        for beat, edited in book.edits():
            self.add_take(beat, PLAYER, edited)
        book.update(self.telling)
        return book


def refuse_if_taken(path: Path) -> None:
    try:
        takes = store.read_takes(path)
        taken = (path / RECORD).exists() or (path / BOOK).exists() or any(isinstance(take, Take) for take in takes)
    except OSError as error:
        raise BadInput(f"Cannot use the folder {path}: {error.strerror}. Name another with --out.") from None
    if taken:
        raise BadInput(f"{path} already holds a story. Carry it on with `moonlit resume`, or name another --out.")


@contextmanager
def _locked(path: Path) -> Iterator[None]:
    lock = FileLock(path / ".lock", timeout=0)
    try:
        lock.acquire()
    except Timeout:
        raise Stopped(f"Another moonlit is working on {path}. Let it finish, and try again.") from None
    except OSError as error:
        raise BadInput(f"Cannot write in {path}: {error.strerror}. Check its permissions.") from None
    try:
        yield
    finally:
        lock.release()
