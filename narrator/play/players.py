"""All that live play needs from whatever the players are looking at: a terminal, a pipe or a page."""

from collections.abc import Iterable, Sequence
from typing import Literal, Protocol

Tone = Literal["plain", "heading", "question", "rules", "prose", "hint", "problem"]


class Players(Protocol):
    def show(self, text: str, tone: Tone = "plain") -> None: ...

    def stream(self, pieces: Iterable[str]) -> None:
        """Shows prose as it arrives."""

    def show_privately(self, lines: Sequence[str]) -> None:
        """For the GM's eyes, and kept out of the scrollback where that can be done."""

    def read(self, prompt: str, *, secret: bool = False) -> str:
        """One line. Raises EOFError when the players have gone."""

    def edit(self, text: str) -> str:
        """The text, after a turn in the players' own editor."""
