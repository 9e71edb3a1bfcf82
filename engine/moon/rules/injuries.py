"""Our injury tables, and what medicine can do."""

from engine.moon.rules.screen import decide, row
from engine.moon.rules.state import ARMS, BODY, LEGS, PARTY, Injury, Person, World
from engine.play.requests import Rules

PARTS = (*BODY, "trunk")
WOUNDS = ("gash", "gash", "break", "deep", "deep", "lost")
# A deep wound that is not healed in this many days makes its bearer critically injured.
DAYS_TO_FESTER = 3


def injure(state: World, key: str, person: Person, cause: str) -> Rules[None]:
    key = f"{key}/{person.id}"
    part = yield from row(key, "part", PARTS)
    wound = yield from row(key, "wound", WOUNDS)
    if part in person.lost:
        part = "trunk"
    if wound == "lost":
        # Only a limb can be lost, and never the second of a pair.
        if any(part in pair and not set(pair) & set(person.lost) for pair in (ARMS, LEGS)):
            person.lost.append(part)
        else:
            wound = "deep"
    person.injuries.append(Injury(part, wound, state.day))
    yield {"type": "injury", "day": state.day, "who": person.id, "part": part, "wound": wound, "cause": cause}


def sink(state: World, person: Person, cause: str) -> Rules[None]:
    """Critically injured: without medicine they die at the next day's end."""
    person.dies_on = person.dies_on or state.day + 1
    yield {"type": "critical", "day": state.day, "who": person.id, "cause": cause}


def treat(state: World, key: str, person: Person) -> Rules[None]:
    if not (person.dies_on and state.doses):
        return
    state.facing = person.id
    if (yield from decide(f"{key}/{person.id}", PARTY, "medicine", ("give", "keep"))) == "give":
        state.doses -= 1
        person.dies_on = 0
        for injury in person.injuries:
            injury.wound = "gash" if injury.wound == "deep" else injury.wound
        yield {"type": "saved", "day": state.day, "who": person.id}


def fester(state: World) -> Rules[None]:
    for member in state.party:
        for injury in member.injuries:
            if injury.wound == "deep" and state.day - injury.day >= DAYS_TO_FESTER and not member.dies_on:
                yield from sink(state, member, "fever")
