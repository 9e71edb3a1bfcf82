"""A story's files, and the two safe ways to write: replace a file whole, or add lines to its end."""

import json
import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from engine.errors import BadInput, Stopped

BOOK, RECORD, TAKES = "story.md", "record.jsonl", "takes.jsonl"
LARGEST_FILE = 50 * 2**20


def read_bytes(path: Path) -> bytes:
    try:
        if path.stat().st_size > LARGEST_FILE:
            raise BadInput(f"{path} is larger than {LARGEST_FILE // 2**20} MB. Check that it is the right file.")
        return path.read_bytes()
    except OSError as error:
        raise BadInput(f"Cannot read {path}: {error.strerror}. Check the path and its permissions.") from None


def write_atomically(path: Path, data: bytes, unless: Callable[[], bool] = lambda: False) -> bool:
    """Whether it was written. `unless` is asked at the last moment."""
    temporary = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    with _writing(path):
        try:
            with temporary.open("xb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            if unless():
                return False
            temporary.replace(path)
        finally:
            temporary.unlink(missing_ok=True)
    return True


def read_lines(path: Path) -> list[bytes]:
    """The lines of a JSON Lines file, without a last one that a crash cut short."""
    *lines, last = read_bytes(path).split(b"\n")
    return [*lines, last] if _is_whole(last) else lines


def append_lines(path: Path, lines: Iterable[str]) -> None:
    data = "".join(f"{line}\n" for line in lines).encode()
    with _writing(path), path.open("a+b") as file:
        file.seek(max(0, file.tell() - 1))
        if file.read() not in (b"", b"\n"):
            file.seek(0)
            last = file.read().rpartition(b"\n")[2]
            if _is_whole(last):
                data = b"\n" + data
            else:
                file.truncate(file.tell() - len(last))
        file.write(data)
        file.flush()
        os.fsync(file.fileno())


def _is_whole(line: bytes) -> bool:
    try:
        return isinstance(json.loads(line), dict)
    except (ValueError, RecursionError):
        return False


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    if path.is_symlink():
        raise BadInput(f"{path} is a link to a file elsewhere, so it is left alone. Put the file itself there.")
    try:
        yield
    except OSError as error:
        raise Stopped(f"Cannot write {path}: {error.strerror}. Check the disk's space and permissions.") from None
