"""The rolls that a GM makes behind the screen, and the small decisions that every rule needs."""

from collections.abc import Sequence
from typing import TypeVar

from engine.moon.rules.state import PARTY, Member, World
from engine.play.requests import Choose, Roll, Rules

T = TypeVar("T")

# Chances in six, as printed.
PRINTED_ODDS = {
    "big-knows": 4,
    "big-around": 1,
    "big-overhears": 2,
    "big-follows-up": 5,
    "small-knows": 3,
    "small-around": 3,
    "small-overhears": 4,
    "small-follows-up": 4,
    "lonely-around": 1,
    "obsessed-follows-wrong": 1,
    "obsessed-follows-disappearance": 1,
}
HOUSE_ODDS = {
    "manor": 1,
    "cover": 3,
    "lead": 1,
    "armour": 2,
    "law-broken": 2,
    "moon-person-passes": 3,
    "truth-shows": 3,
    "big-demands": 2,
    "big-has-medicine": 2,
    "far-death-known": 2,
}
ODDS = PRINTED_ODDS | HOUSE_ODDS


def chance(state: World, key: str, what: str) -> Rules[bool]:
    (face,) = yield Roll(f"{key}/{what}", what, 6, secret=True)
    hit: bool = face <= ODDS[what]
    yield {"type": "chance", "day": state.day, "what": what, "hit": hit}
    return hit


def hidden_die(key: str, what: str, sides: int, count: int = 1) -> Rules[int]:
    # After an undo the same roll may be on a shorter table, where the face that was seen would not fit.
    return sum((yield Roll(f"{key}/{what}/d{sides}", what, sides, count, secret=True)))


def row(key: str, what: str, table: Sequence[T]) -> Rules[T]:
    return table[(yield from hidden_die(key, what, len(table))) - 1]


def decide(key: str, who: str, what: str, options: Sequence[str]) -> Rules[str]:
    """Nobody is asked when there is only one thing to do."""
    return options[0] if len(options) == 1 else (yield Choose(f"{key}/{what}", who, what, options))


def volunteer(state: World, key: str, action: str) -> Rules[Member]:
    state.doing = action
    return state.member((yield from decide(key, PARTY, "actor", [member.id for member in state.able])))
