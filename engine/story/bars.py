"""Reads from a situation's own words who cannot be cast in it, so that no writer has to remember every case."""

import re
from collections.abc import Set
from functools import cache

from engine.story.query import query
from engine.story.tables import Situation, Tables

_SPEECH = re.compile(r'"[^"]*"')
# The slot in question is given this name in the text, so that each pattern is compiled once and not for every slot.
_ANYONE = "anyone"


def is_barred(tables: Tables, situation: Situation, slot: str, tags: Set[str]) -> bool:
    """Whether someone with these tags may not fill the slot. A tag that the slot's query speaks of is left to it."""
    writer = tables.vocabulary.first_person
    for bar in tables.vocabulary.bars:
        applies = bar.slot == slot if bar.slot else slot in situation.mentions or slot == writer
        if bar.tag in tags and applies and bar.tag not in query(situation.slots.get(slot, "")).mentioned:
            name = slot if bar.slot or slot == writer else _ANYONE
            text = _SPEECH.sub('""', " ".join((situation.opening, situation.happens, situation.closing)))
            if _pattern(bar.pattern, name, slot == writer).search(_as(name, slot, text)):
                return True
    return False


def _as(name: str, slot: str, text: str) -> str:
    for spelling in (slot, slot.capitalize()):
        text = text.replace(f"{{{spelling}}}", f"{{{name}}}").replace(f"{{{spelling}.", f"{{{name}.")
    return text


@cache
def _pattern(pattern: str, slot: str, first_person: bool) -> re.Pattern[str]:
    subject = rf"\{{(?i:{slot})(?:\.they|\.name|\.again)?\}}" + r"|\bI\b" * first_person
    owner = rf"\{{(?i:{slot})\.(?:s|s\.again|their)\}}" + r"|\b[Mm]y\b" * first_person
    return re.compile(pattern.replace("SUBJECT", f"(?:{subject})").replace("OWNER", f"(?:{owner})"))
