"""The evening: eating, drinking and sleeping always call for a World Roll."""

from engine.moon.rules import witchery
from engine.moon.rules.deaths import die
from engine.moon.rules.injuries import fester
from engine.moon.rules.larder import lay_out
from engine.moon.rules.rolls import character_roll, world_roll
from engine.moon.rules.screen import decide
from engine.moon.rules.state import BIG, LONELY, PARTY, Member, World
from engine.play.requests import Rules

TRIES = 2
DAYS_WITHOUT_FOOD, DAYS_WITHOUT_WATER = 6, 5
MEALS_TO_HEAL = 3
COMFORT = 2


def eat(state: World) -> Rules[None]:
    key = f"{state.day}/eat"
    rations = yield from decide(key, PARTY, "rations", ("one", "nurse", "feast", "fast") if state.meals else ("fast",))
    served: list[str] = []
    tries = {member.id: TRIES for member in state.party}
    hungriest = sorted(state.party, key=lambda member: -member.hunger)
    for member in hungriest:
        member.hunger += 1
    # Everyone is offered a first meal before anyone has a second.
    for helping in range(0 if rations == "fast" else 1 if rations == "one" else MEALS_TO_HEAL):
        for member in hungriest:
            if helping and rations == "nurse" and not (member.injuries and member.eaten < MEALS_TO_HEAL):
                continue
            while tries[member.id] and (meal := _meal_for(state, member)):
                at, spared = f"{key}/{helping}/{tries[member.id]}", "small-beast" * (meal == "quiet")
                if (yield from world_roll(state, at, member, "eat", spared=spared)):
                    state.meals.remove(meal)
                    served.append(meal)
                    member.hunger, member.eaten = 0, member.eaten + 1
                    break
                tries[member.id] -= 1
    hunger = {member.id: member.hunger for member in state.party}
    yield {"type": "supper", "day": state.day, "meals": served, "hunger": hunger, "left": len(state.meals)}


def _meal_for(state: World, member: Member) -> str:
    for meal in state.meals:
        if member.scruple != "flesh" or meal not in (BIG, LONELY):
            return meal
    return ""


def drink(state: World) -> Rules[None]:
    had_water = state.water > 0
    for member in state.party:
        member.thirst += 1
        if had_water and (yield from _try_twice(state, member, "drink", spared="witched" * state.pure)):
            member.thirst = 0
            if state.pure:
                yield from witchery.undo(state, "pure-water", [member])
    state.water = max(0, state.water - 1)
    thirst = {member.id: member.thirst for member in state.party}
    yield {"type": "drank", "day": state.day, "thirst": thirst, "had_water": had_water}


def kiss(state: World) -> Rules[None]:
    """True love is whoever they are bound to, and it may take more than one night to be sure."""
    for member in state.party:
        loved = member.witchery == "kiss" and any(other.id == member.bond for other in state.party)
        if loved and (yield from character_roll(state, str(state.day), member, "kiss")):
            yield from witchery.undo(state, "kiss", [member])


def sleep(state: World) -> Rules[None]:
    place, sleepless = state.place, []
    bonus = COMFORT * (place.shelter + place.fire - state.deafened)
    for member in state.party:
        if (yield from _try_twice(state, member, "sleep", bonus)):
            yield from _wake(state, member)
        else:
            sleepless.append(member.id)
    yield {"type": "slept", "day": state.day, "sleepless": sleepless, "shelter": place.shelter, "fire": place.fire}
    if place.manor:
        yield from witchery.undo(state, "manor-night", state.party)


def _wake(state: World, member: Member) -> Rules[None]:
    meals, member.eaten = member.eaten, 0
    uses = ("heal", "strength") if member.injuries and meals >= MEALS_TO_HEAL else ("strength",)
    if (yield from decide(f"{state.day}/{member.id}", member.id, "rest", uses)) == "heal":
        meals -= MEALS_TO_HEAL
        worst = max(member.injuries, key=lambda injury: injury.wound == "deep")
        member.injuries.remove(worst)
        yield {"type": "healed", "day": state.day, "who": member.id, "part": worst.part, "wound": worst.wound}
    member.fed = meals


def _try_twice(state: World, member: Member, need: str, bonus: int = 0, spared: str = "") -> Rules[bool]:
    for attempt in range(TRIES):
        if (yield from world_roll(state, f"{state.day}/{need}/{attempt}", member, need, bonus, spared)):
            return True
    return False


def take_toll(state: World) -> Rules[None]:
    for other in [other for other in state.others.values() if other.dies_on == state.day]:
        yield from die(state, other, "wounds")
    doomed = [(member, cause) for member in state.party if (cause := _doom(state, member))]
    for member, cause in doomed:
        yield from die(state, member, cause)
    for member, _ in doomed:
        yield from lay_out(state, f"{state.day}/toll", member)
    yield from fester(state)


def _doom(state: World, member: Member) -> str:
    if member.dies_on == state.day:
        return "wounds"
    return "thirst" if member.thirst >= DAYS_WITHOUT_WATER else "hunger" * (member.hunger >= DAYS_WITHOUT_FOOD)
