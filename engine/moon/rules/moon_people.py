"""Moon People notice you only in the moonlight, or when you say their name."""

from engine.moon.rules.deaths import Ended, count, depart, die
from engine.moon.rules.rolls import character_roll
from engine.moon.rules.screen import chance, decide, hidden_die, row
from engine.moon.rules.state import MOON, Member, World
from engine.play.requests import Rules

_FAVOUR = 4


def risk_the_light(state: World, key: str) -> Rules[None]:
    if state.hidden or not (yield from chance(state, key, "moon-person-passes")):
        return
    member = yield from row(key, "lit", state.able)
    yield {"type": "lit", "day": state.day, "who": member.id}
    ways = ("name", "dodge") if can_call(state, member) else ("dodge",)
    if (yield from decide(key, member.id, "light", ways)) == "name":
        yield from call_by_name(state, key, member)
    elif (yield from character_roll(state, key, member, "dodge")):
        yield {"type": "dodged", "day": state.day, "who": member.id}
    else:
        yield from die(state, member, "stamped")


def can_call(state: World, member: Member) -> bool:
    return bool(state.name) and "tongue" not in member.lost


def call_by_name(state: World, key: str, member: Member) -> Rules[None]:
    """A name works once. Only while delighted can a Moon Person be killed."""
    other, state.name = state.others[state.name], ""
    state.facing = other.id
    yield {"type": "delighted", "day": state.day, "who": member.id, "other": other.id}
    if (yield from decide(key, member.id, "delight", ("bow", "slay"))) == "bow":
        state.meals += ["quiet"] * _FAVOUR
        yield {"type": "favoured", "day": state.day, "who": member.id, "other": other.id, "meals": _FAVOUR}
    elif not (yield from character_roll(state, key, member, "slay")):
        yield from die(state, member, "stamped", other.id)
    else:
        yield from die(state, other, "slain", member.id)
        if (yield from decide(key, member.id, "moon-meal", ("eat", "leave"))) == "eat":
            yield from _ascend(state, key, member)


def _ascend(state: World, key: str, member: Member) -> Rules[None]:
    member.fate, member.kind = "ascended", MOON
    depart(state, member)
    yield {"type": "ascended", "day": state.day, "who": member.id, "other": state.facing}
    yield from count(state, "moon-meal", (yield from hidden_die(key, "reprieve", 6)))
    if not state.party:
        raise Ended
