"""What commands print. Results go to standard output, and all else to standard error."""

import json
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import typer

from engine.errors import Stopped
from narrator.folder.library import command_for
from narrator.text import printable

INTERRUPTED = 130


def show(text: str) -> None:
    print(printable(text))


def show_json(value: object) -> None:
    print(json.dumps(value))


def say(text: str) -> None:
    print(printable(text), file=sys.stderr)


@contextmanager
def resumable(folder: Path, verb: str = "resume", *more: object) -> Iterator[None]:
    """Whatever stops the work, the user is told how to carry on."""
    carry_on = f"Nothing is lost. To carry on: {' '.join(map(str, (command_for(folder, verb), *more)))}"
    try:
        yield
    except Stopped as stop:
        raise Stopped(f"{stop}\n{carry_on}") from None
    except KeyboardInterrupt:
        say(f"\nInterrupted. {carry_on}")
        raise typer.Exit(INTERRUPTED) from None
