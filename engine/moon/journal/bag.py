"""What is in the food bag and the bottle at any moment, worked out from the events."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from engine.moon.rules import lonely, meetings
from engine.moon.rules.larder import BEASTS_TO_A_MEAL, DAYS_OF_WATER, QUIET_MEALS
from engine.moon.rules.places import EGGS
from engine.moon.rules.state import BIG, LONELY, SMALL
from engine.play.requests import Event

_PLENTY = 3
# Most events are these, and passing them by is much quicker than matching them.
_IDLE = frozenset({"roll", "chance", "memory", "failed", "dawn", "night", "slept", "countdown", "claim"})


@dataclass(frozen=True)
class Bag:
    """The meals by kind, on either side of one event, and those that the event took out."""

    before: list[str]
    after: list[str]
    taken: list[str]

    @property
    def flags(self) -> tuple[str, ...]:
        in_hand = set(self.taken or self.after[:1])
        flags = {
            "food": self.after,
            "had-food": self.before,
            "plenty": len(self.before) >= _PLENTY,
            "beast-meat": SMALL in in_hand,
            "person-meat": in_hand & {BIG, LONELY},
            "talking": "food" in in_hand,
        }
        return tuple(flag for flag in flags if flags[flag])


def _up_to(events: Sequence[Event], index: int) -> Iterator[Event]:
    return (event for at, event in enumerate(events[: index + 1]) if at == index or event["type"] not in _IDLE)


def bag_at(events: Sequence[Event], index: int) -> Bag:
    bag, beasts, quiet, want = Bag([], [], []), 0, False, ""
    for event in _up_to(events, index):
        meals, gained = bag.after, []
        taken: list[str] = []
        match event:
            case {"type": "meet"}:
                want = event["trait"]
            case {"type": "found", "what": "food"}:
                gained = ["quiet" if quiet else "food"] * event["amount"]
            case {"type": "learned", "knowledge": "quiet-food"}:
                quiet, gained = True, ["quiet"] * QUIET_MEALS
            case {"type": "death", "cause": "hunted" | "caught"}:
                beasts += 1
                gained = [SMALL] * (beasts % BEASTS_TO_A_MEAL == 0)
            case {"type": "butchered" | "favoured"}:
                gained = [event.get("kind", "quiet")] * event["meals"]
            case {"type": "explored", "holds": "doves", "success": success}:
                gained, taken = (["quiet"] * EGGS, []) if success else ([], meals[:1])
            case {"type": "parted", "result": result}:
                if result == "paid" or (result, want) in (("helped", "eat"), ("had-its-way", "steal")):
                    taken = meals[:1]
                else:
                    gifts = {"shared": meetings.GIFT, "robbed": meetings.GIFT + 1, "helped": lonely.GIFT}
                    gained = ["food"] * gifts.get(result, 0)
            case {"type": "lawbreak", "penalty": "forfeit"}:
                taken = meals
            case {"type": "supper"}:
                taken = event["meals"]
        bag = Bag(meals, meals + gained, taken)
        for meal in taken:
            bag.after.remove(meal)
    return bag


def water_at(events: Sequence[Event], index: int) -> int:
    """The days of water in the bottle, just after an event."""
    days = 0
    for event in _up_to(events, index):
        match event:
            case {"type": "found", "what": "water", "amount": amount}:
                days = amount
            case {"type": "learned", "knowledge": "clean-water"} | {"holds": "staircase", "success": True}:
                days = DAYS_OF_WATER + 1
            case {"type": "drank"} | {"type": "cleared", "cause": "witched"}:
                days = max(0, days - 1)
            case {"type": "lawbreak", "penalty": "forfeit"}:
                days = 0
    return days
