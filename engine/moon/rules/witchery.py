"""Witchery names its undoing as it is cast."""

from collections.abc import Iterable

from engine.moon.rules.screen import row
from engine.moon.rules.state import Member, World
from engine.play.requests import Rules

UNDOINGS = ("kiss", "pure-water", "big-death", "moonlight", "manor-night", "lonely-help")
PENALTY = -1


def bewitch(state: World, key: str, member: Member) -> Rules[None]:
    if not member.witchery:
        member.witchery = yield from row(key, "undoing", UNDOINGS)
        yield {"type": "witched", "day": state.day, "who": member.id, "undoing": member.witchery}


def undo(state: World, undoing: str, members: Iterable[Member]) -> Rules[None]:
    for member in members:
        if member.witchery == undoing:
            member.witchery = ""
            yield {"type": "unwitched", "day": state.day, "who": member.id, "undoing": undoing}
