"""The two ways in which a command fails. Each message names the cause and what to try."""

from collections.abc import Iterable
from difflib import get_close_matches


class BadInput(Exception):
    """Something that the user gave cannot be used. Nothing was changed."""


class Stopped(Exception):
    """The work cannot go on just now. What was finished is kept."""


def suggest(word: str, known: Iterable[str]) -> str:
    """The sentence that follows "no such word": the nearest known one, or else all of them."""
    names = list(known)
    if near := get_close_matches(word.lower(), names, n=1):
        return f"Did you mean {near[0]}?"
    return f"Choose from: {', '.join(names)}."
