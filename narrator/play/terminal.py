"""The players at a terminal, or at the end of a pipe. It goes line by line, so the scrollback reads as the story."""

import os
import re
import shlex
import subprocess
import sys
from collections.abc import Iterable, Sequence
from getpass import getpass
from pathlib import Path
from shutil import rmtree
from tempfile import mkdtemp

from rich.console import Console
from rich.text import Text

from engine.errors import BadInput
from narrator.play.players import Tone
from narrator.text import printable

LONGEST_LINE = 20_000
_WIDEST = 96
_STYLES = {"heading": "bold", "question": "bold cyan", "rules": "yellow", "hint": "dim", "problem": "red"}


class Terminal:
    def __init__(self) -> None:
        self._console = Console(highlight=False)
        self._typing = None
        if sys.stdin.isatty() and sys.stdout.isatty():
            from prompt_toolkit import PromptSession

            self._typing = PromptSession[str]()

    @property
    def _width(self) -> int:
        return min(self._console.width - 1, _WIDEST)

    def show(self, text: str, tone: Tone = "plain") -> None:
        if tone in ("heading", "question", "prose"):
            self._console.print()
        for line in Text(printable(text), _STYLES.get(tone, "")).wrap(self._console, self._width):
            line.rstrip()
            self._console.print(line, soft_wrap=True)

    def stream(self, pieces: Iterable[str]) -> None:
        column, held = 0, ""

        def put(word: str) -> None:
            nonlocal column
            gap = "\n\n" if "\n" in word else "\n" if column + len(word) > self._width else " " * bool(column)
            column = len(word.strip()) + (column + len(gap) if "\n" not in gap else 0)
            print(gap + word.strip(), end="", flush=True)

        print()
        try:
            for piece in pieces:
                # The last word may be only half there, and must be whole before it can be wrapped.
                *words, held = re.findall(r"\s*\S+|\s+$", held + printable(piece)) or [""]
                for word in words:
                    put(word)
            if held.strip():
                put(held)
        finally:
            print()

    def show_privately(self, lines: Sequence[str]) -> None:
        if not self._typing:
            raise BadInput("The GM's screen needs a terminal. Open it beside the game with `moonlit screen`.")
        with self._console.screen(hide_cursor=False):
            self.show("\n".join(lines))
            self.read("Enter hides this again.", secret=True)

    def read(self, prompt: str, *, secret: bool = False) -> str:
        if self._typing:
            # A secret gets a session of its own, or the up arrow would bring it back.
            session = type(self._typing)() if secret else self._typing
            line = session.prompt(f"{prompt} ", is_password=secret)
        elif secret and sys.stdin.isatty():
            line = getpass(f"{prompt} ")
        else:
            print(prompt, end=" ", flush=True)
            if not (line := sys.stdin.readline()):
                print()
                raise EOFError
            print("" if secret or sys.stdin.isatty() else printable(line.strip()[:LONGEST_LINE]))
        if len(line) > LONGEST_LINE:
            raise BadInput(f"That line is longer than {LONGEST_LINE:,} characters. Write long scenes in story.md.")
        return printable(line).strip().removeprefix("\ufeff")

    def edit(self, text: str) -> str:
        editor = os.environ.get("VISUAL") or os.environ.get("EDITOR") or ("notepad" if os.name == "nt" else "nano")
        # On Windows the split keeps backslashes, and so the quotation marks too.
        command = [word.strip('"') for word in shlex.split(editor, posix=os.name == "posix")]
        path = Path(mkdtemp(), "scene.md")
        path.write_text(text, "utf-8")
        try:
            subprocess.run([*command, path], check=False)
            edited = path.read_text("utf-8-sig")
        except UnicodeDecodeError:
            raise BadInput(
                f"The editor did not save UTF-8. Your words are in {path}: paste them into story.md."
            ) from None
        except OSError:
            raise BadInput(f"Cannot start the editor {editor}. Set EDITOR, or edit story.md directly.") from None
        rmtree(path.parent)
        return edited
