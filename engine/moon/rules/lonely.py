"""Lonely people: you never see them coming, and they always need you for something."""

from engine.moon.rules import witchery
from engine.moon.rules.claims import wrong
from engine.moon.rules.combat import fight
from engine.moon.rules.larder import kill_beasts
from engine.moon.rules.meetings import appear, parted
from engine.moon.rules.rolls import character_roll
from engine.moon.rules.screen import chance, decide, row, volunteer
from engine.moon.rules.state import LONELY, PARTY, SMALL, Member, Person, World
from engine.play.requests import Rules

NEEDS = ("sleep", "bathe", "grieve", "eat", "lure", "witch")
# Once learned: the vain are easier to help, one who counts is easier to run from, one who bargains must take a meal
# and go, and the brittle give an advantage in a fight.
TRUTHS = ("vain", "counts", "bargains", "brittle")
TRUTH_BONUS = 4
GIFT = 3


def lonely_person(state: World, key: str) -> Rules[Person]:
    person = state.newcomer(LONELY, (yield from row(key, "needs", NEEDS)))
    for number in (1, 2):
        person.truths.append((yield from row(key, f"truth-{number}", [t for t in TRUTHS if t not in person.truths])))
    return person


def meet_lonely(state: World, key: str, other: Person | None = None, reason: str = "", about: str = "") -> Rules[None]:
    """With the reason "home", the party has found them there, and so has the ambush."""
    key = f"{key}/lonely"
    other = other or (yield from lonely_person(state, key))
    unlearned = [truth for truth in other.truths if truth not in other.learned]
    if unlearned and (yield from chance(state, key, "truth-shows")):
        other.learned.append(unlearned[0])
    yield appear(state, other, reason, about)
    ways = ["help", *["pay"] * ("bargains" in other.learned and bool(state.meals)), "run", "fight"]
    while (way := (yield from decide(f"{key}/{len(ways)}", PARTY, "lonely", tuple(ways)))) != "fight":
        ways.remove(way)
        if way == "pay":
            del state.meals[:1]
            yield parted(state, other, state.able[0], "paid")
            return
        member = yield from volunteer(state, f"{key}/{way}", way)
        bonus = TRUTH_BONUS * (("vain" if way == "help" else "counts") in other.learned)
        if (yield from character_roll(state, key, member, way, bonus)):
            yield parted(state, other, member, "helped" if way == "help" else "ran")
            yield from _helped(state, key, other, member) if way == "help" else wrong(state, key, other)
            return
    yield from fight(state, key, other, ambushed="foe" if reason == "home" else PARTY)


def _helped(state: World, key: str, other: Person, helper: Member) -> Rules[None]:
    state.lead = True
    if other.trait == "eat":
        del state.meals[:1]
    else:
        state.meals += ["food"] * GIFT
    if other.trait == "lure":
        yield from kill_beasts(state, key, helper, [state.newcomer(SMALL)], "lured")
    yield from witchery.undo(state, "lonely-help", state.party)
    if other.trait == "witch":
        yield from witchery.bewitch(state, key, helper)
