"""Finds words that belong to another period."""

from collections.abc import Iterable, Iterator
from itertools import pairwise

from narrator.checking.passage import words_of


class Anachronisms:
    """Looks phrases up by their first two words, since a pattern of so many would be slow."""

    def __init__(self, phrases: Iterable[str], story: list[str]) -> None:
        self._by_opening: dict[tuple[str, ...], list[list[str]]] = {}
        for phrase in phrases:
            for form in (words_of(phrase.lower()), words_of(f"{phrase.lower()}s")):
                self._by_opening.setdefault(tuple(form[:2]), []).append(form)
        self._in_story = {found.removesuffix("s") for found in self._found(story)}

    def among(self, words: list[str]) -> Iterator[str]:
        return (found for found in self._found(words) if found.removesuffix("s") not in self._in_story)

    def _found(self, words: list[str]) -> Iterator[str]:
        lower = [word.lower() for word in words]
        for place, pair in enumerate(pairwise([*lower, ""])):
            if pair[:1] in self._by_opening or pair in self._by_opening:
                for phrase in (*self._by_opening.get(pair[:1], ()), *self._by_opening.get(pair, ())):
                    if lower[place : place + len(phrase)] == phrase:
                        yield " ".join(phrase)
