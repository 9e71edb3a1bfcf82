"""The stories under ./outputs, by name."""

import os
import shlex
from itertools import count
from pathlib import Path

from engine.errors import BadInput, suggest
from narrator.folder.files import BOOK, RECORD

OUTPUTS = Path("outputs")
LATEST = "last"


def stories() -> list[Path]:
    """The most recently changed first."""
    folders = [record.parent for record in OUTPUTS.glob(f"*/{RECORD}")]
    return sorted(folders, key=lambda folder: -max(file.stat().st_mtime_ns for file in folder.glob("*.jsonl")))


def find_story(name: str | Path) -> Path:
    """By its folder or its story.md, by its name under ./outputs, or as "last"."""
    path = Path(os.path.expanduser(name))  # noqa: PTH111 (never raises, whatever was typed)
    for folder in (path, path.parent if path.name == BOOK else OUTPUTS / path):
        if os.path.isfile(folder / RECORD):  # noqa: PTH113 (never raises, whatever was typed)
            return folder
    known = stories()
    if str(name) == LATEST and known:
        return known[0]
    hint = suggest(path.name, [folder.name for folder in known[:12]]) if known else "Start one with `moonlit tell`."
    raise BadInput(f"There is no story at {name}. {hint}")


def new_folder(name: str) -> Path:
    candidates = (OUTPUTS / (f"{name}-{number}" if number > 1 else name) for number in count(1))
    return next(path for path in candidates if not path.exists())


def command_for(path: Path, verb: str = "resume") -> str:
    # Windows shells know only double quotes.
    quoted = shlex.quote(str(path)) if os.name == "posix" else f'"{path}"'
    return f"moonlit {verb} {quoted}"
