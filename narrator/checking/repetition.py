"""Finds what makes a long book stale: shared phrases, like openings and stock words."""

import re
from collections.abc import Iterator, Mapping

from engine.play.record import Record
from narrator.checking.continuity import Finding
from narrator.checking.words import pattern

PHRASE_WORDS = 7
OPENING_WORDS = 5

_STOCK = r"<stock>|\bnot (?:just|only|merely) [^.!?,]{1,40},? but\b"


def repetition(record: Record, prose: Mapping[int, str]) -> Iterator[Finding]:
    """A repeat is laid to the later scene."""
    refrains = _refrains(record)
    phrases: dict[tuple[str, ...], int] = {}
    openings: dict[tuple[str, ...], int] = {}
    for number, text in sorted(prose.items()):
        words = _words(text)
        shared: dict[int, str] = {}
        for phrase in _runs(words, PHRASE_WORDS):
            first = phrases.setdefault(phrase, number)
            if first != number and refrains.isdisjoint(_runs(phrase, _REFRAIN_WORDS)):
                shared.setdefault(first, " ".join(phrase))
        for first, quoted in shared.items():
            yield Finding(number, "phrase", f"“{quoted}” is in scene {first} too")
        opening = words[:OPENING_WORDS]
        if len(opening) == OPENING_WORDS and (first := openings.setdefault(opening, number)) != number:
            yield Finding(number, "opening", f"it opens like scene {first}: “{' '.join(opening)}”")
        if stock := pattern(_STOCK).findall(text.replace("’", "'")):
            yield Finding(number, "stock", f"stock words: {', '.join(dict.fromkeys(s.lower() for s in stock))}")


_REFRAIN_WORDS = 3


def _refrains(record: Record) -> set[tuple[str, ...]]:
    """Names, particulars and the set-up's speeches are meant to come again."""
    entries = record.ledger.entries.values()
    fixed = (text for entry in entries for text in (entry.name, *entry.facts.values()))
    return {run for text in fixed for run in _runs(_words(text), _REFRAIN_WORDS)}


def _words(text: str) -> tuple[str, ...]:
    return tuple(re.findall(r"\w+(?:'\w+)?", text.lower().replace("’", "'")))


def _runs(words: tuple[str, ...], length: int) -> Iterator[tuple[str, ...]]:
    return zip(*(words[start:] for start in range(length)), strict=False)
