"""Treasure is the necessities of life, and some of it used to be people."""

from engine.moon.rules.claims import vanish
from engine.moon.rules.deaths import die
from engine.moon.rules.screen import decide
from engine.moon.rules.state import BIG, LONELY, PARTY, SMALL, Member, Person, World
from engine.play.requests import Rules

BEASTS_TO_A_MEAL = 3
MEALS_IN = {BIG: 2, LONELY: 3}
DAYS_OF_WATER = 2
_PLENTY, _SCARCITY, _SCARCE_FROM = 3, 2, 8
QUIET_MEALS = 5


def find_food(state: World) -> int:
    if "quiet-food" in state.knowledge:
        found = ["quiet"] * QUIET_MEALS
    else:
        found = ["food"] * (_PLENTY if state.day < _SCARCE_FROM else _SCARCITY)
    state.meals += found
    return len(found)


def find_water(state: World, pure: bool = False) -> None:
    state.water = max(state.water, DAYS_OF_WATER + (pure or "clean-water" in state.knowledge))
    state.pure = pure or "clean-water" in state.knowledge


def kill_beasts(state: World, key: str, hunter: Member, beasts: list[Person], cause: str) -> Rules[None]:
    for beast in beasts:
        yield from die(state, beast, cause, hunter.id)
    if cause in ("hunted", "caught"):
        meals, state.morsels = divmod(state.morsels + len(beasts), BEASTS_TO_A_MEAL)
        state.meals += [SMALL] * meals
    # Those who go together are missed together.
    yield from vanish(state, key, beasts[0])


def lay_out(state: World, key: str, body: Person) -> Rules[None]:
    """The party buries a body, or eats it."""
    if body.kind not in MEALS_IN:
        return
    state.facing = body.id
    if (yield from decide(f"{key}/{body.id}", PARTY, "body", ("bury", "butcher"))) == "butcher":
        meals = MEALS_IN[body.kind]
        state.meals += [body.kind] * meals
        yield {"type": "butchered", "day": state.day, "who": body.id, "kind": body.kind, "meals": meals}
