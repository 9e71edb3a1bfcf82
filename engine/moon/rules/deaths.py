"""Every death brings the Moon's birth one nearer."""

from engine.moon.rules import witchery
from engine.moon.rules.screen import chance, row
from engine.moon.rules.state import BIG, LONELY, SMALL, Member, Person, World
from engine.play.requests import Rules

_FAR_OFF = (BIG, BIG, SMALL, SMALL, SMALL, LONELY)
# Beasts with these wants may be travelling with the party.
_STAY_CLOSE = ("friend", "inside")


class Ended(Exception):
    """The Moon is born or the party is gone, and whatever was going on stops at once."""


def count(state: World, cause: str, change: int) -> Rules[None]:
    state.countdown += change
    yield {"type": "countdown", "day": state.day, "cause": cause, "change": change, "value": state.countdown}


def die(state: World, person: Person, cause: str, by: str = "") -> Rules[None]:
    person.fate, person.dies_on, state.last_death = "dead", 0, state.day
    if isinstance(person, Member):
        depart(state, person)
    if person.id == state.home:
        state.home = ""
    yield {"type": "death", "day": state.day, "who": person.id, "kind": person.kind, "cause": cause, "by": by}
    yield from count(state, "death", -1)
    if not state.countdown or not state.party:
        raise Ended
    if person.kind == BIG:
        yield from witchery.undo(state, "big-death", state.party)


def depart(state: World, member: Member) -> None:
    # A new list, since a rule may be going through the old one.
    state.party = [other for other in state.party if other is not member]
    state.departed.append(member)


def die_far_off(state: World, key: str) -> Rules[None]:
    """It may be someone whom the party has met, unless they still have business with it."""
    kind = yield from row(key, "far-people", _FAR_OFF)
    busy = {state.home, *(claim.about for claim in state.claims)}
    busy |= {other.id for other in state.others.values() if other.trait in _STAY_CLOSE}
    met = [p for p in state.others.values() if p.kind == kind and p.trait and not p.fate and p.id not in busy]
    known = met and (yield from chance(state, key, "far-death-known"))
    yield from die(state, met[0] if known else state.newcomer(kind), "far-off")
