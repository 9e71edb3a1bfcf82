"""Reads from a situation's own words who cannot be cast in it, so that no writer has to remember every case."""

import re
from functools import cache

from engine.story.query import query
from engine.story.tables import Situation, Tables

_SPEECH = re.compile(r'"[^"]*"')
_found: dict[tuple[Tables, str], list[tuple[str, str]]] = {}


def barred(tables: Tables, situation: Situation) -> list[tuple[str, str]]:
    """Pairs of a slot and a tag that it may not have. A slot whose query speaks of the tag is left alone."""
    if (tables, situation.id) not in _found:
        text = _SPEECH.sub('""', " ".join((situation.opening, situation.happens, situation.closing)))
        writer = tables.vocabulary.first_person
        _found[tables, situation.id] = [
            (slot, bar.tag)
            for bar in tables.vocabulary.bars
            for slot in ([bar.slot] if bar.slot else dict.fromkeys((*situation.mentions, writer)))
            if bar.tag not in query(situation.slots.get(slot, "")).mentioned
            and _pattern(bar.pattern, slot, slot == writer).search(text)
        ]
    return _found[tables, situation.id]


@cache
def _pattern(pattern: str, slot: str, first_person: bool) -> re.Pattern[str]:
    subject = rf"\{{(?i:{slot})(?:\.they|\.name)?\}}" + r"|\bI\b" * first_person
    owner = rf"\{{(?i:{slot})\.(?:s|their)\}}" + r"|\b[Mm]y\b" * first_person
    return re.compile(pattern.replace("SUBJECT", f"(?:{subject})").replace("OWNER", f"(?:{owner})"))
