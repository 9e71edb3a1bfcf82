"""Reads from a situation's own words who cannot be cast in it, so that no writer has to remember every case."""

import re
from functools import cache

from engine.story.query import query
from engine.story.tables import Tables

_SPEECH = re.compile(r'"[^"]*"')
# The slot in question is given this name in the text, so that each pattern is compiled once and not for every slot.
_ANYONE = "anyone"


@cache
def barred(tables: Tables, id: str) -> list[tuple[str, str]]:
    """Pairs of a slot and a tag that it may not have. A slot whose query speaks of the tag is left alone."""
    situation, writer = tables.by_id[id], tables.vocabulary.first_person
    text = _SPEECH.sub('""', " ".join((situation.opening, situation.happens, situation.closing)))
    found = []
    mentioned = (*situation.mentions, writer)
    for slot in dict.fromkeys((*mentioned, *(bar.slot for bar in tables.vocabulary.bars))):
        spoken_of = query(situation.slots.get(slot, "")).mentioned
        for bar in (
            bar for bar in tables.vocabulary.bars if slot and (bar.slot == slot or (not bar.slot and slot in mentioned))
        ):
            name = slot if bar.slot or slot == writer else _ANYONE
            if bar.tag not in spoken_of and _pattern(bar.pattern, name, slot == writer).search(_as(name, slot, text)):
                found.append((slot, bar.tag))
    return found


def _as(name: str, slot: str, text: str) -> str:
    for spelling in (slot, slot.capitalize()):
        text = text.replace(f"{{{spelling}}}", f"{{{name}}}").replace(f"{{{spelling}.", f"{{{name}.")
    return text


@cache
def _pattern(pattern: str, slot: str, first_person: bool) -> re.Pattern[str]:
    subject = rf"\{{(?i:{slot})(?:\.they|\.name)?\}}" + r"|\bI\b" * first_person
    owner = rf"\{{(?i:{slot})\.(?:s|their)\}}" + r"|\b[Mm]y\b" * first_person
    return re.compile(pattern.replace("SUBJECT", f"(?:{subject})").replace("OWNER", f"(?:{owner})"))
