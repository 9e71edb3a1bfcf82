"""The order of play: the set-up, each day, and the end."""

from engine.moon.rules import needs
from engine.moon.rules.actions import act
from engine.moon.rules.claims import repute
from engine.moon.rules.deaths import Ended, die_far_off
from engine.moon.rules.injuries import treat
from engine.moon.rules.knowledge import take_aim
from engine.moon.rules.lonely import meet_lonely
from engine.moon.rules.meetings import appear, settle, stranger
from engine.moon.rules.party import set_up, welcome_newcomers
from engine.moon.rules.places import MEETINGS, arrive
from engine.moon.rules.screen import decide, row
from engine.moon.rules.state import GM, LONELY, Claim, World
from engine.play.requests import Rules

ACTIONS_A_DAY = 3


def turn(state: World) -> Rules[None]:
    if not state.begun:
        yield from set_up(state)
        state.begun = True
    elif state.ended:
        yield from _end(state)
    else:
        try:
            yield from _daylight(state)
            yield from needs.eat(state)
            yield from needs.drink(state)
            yield from needs.kiss(state)
            yield from needs.sleep(state)
            yield from needs.take_toll(state)
            if state.last_death < state.day and state.options["far_deaths"] == "on":
                yield from die_far_off(state, f"{state.day}/night")
            yield {"type": "night", "day": state.day}
        except Ended:
            state.ended = True
            if state.party:
                yield {"type": "born", "day": state.day}


def _daylight(state: World) -> Rules[None]:
    state.day += 1
    state.actions, state.hidden, state.deafened = ACTIONS_A_DAY, False, False
    yield {"type": "dawn", "day": state.day}
    if state.options["newcomers"] == "on":
        yield from welcome_newcomers(state)
    if not state.places:
        yield from arrive(state, "1/start")
    slot = 0
    while state.actions:
        slot += 1
        state.actions -= 1
        key = f"{state.day}/{slot}"
        if state.options["gm"] == "human":
            yield from _gm_moves(state, key)
        yield from take_aim(state, key)
        yield from act(state, key)
        for member in state.party:
            if member.dies_on:
                yield from treat(state, key, member)
    # Those who are due come towards evening. They miss a party that is hiding, and try again the next day.
    while not state.hidden and (due := [claim for claim in state.claims if claim.due <= state.day]):
        state.claims.remove(due[0])
        yield from _answer_for(state, f"{state.day}/claim/{due[0].reason}/{due[0].about}/{len(state.others)}", due[0])


def _answer_for(state: World, key: str, claim: Claim) -> Rules[None]:
    if claim.reason == "obsessed":
        yield from meet_lonely(state, key, None, claim.reason, claim.about)
    elif claim.people == LONELY:
        if not (other := state.others[claim.about]).fate and not other.dies_on:
            state.home = "" if state.home == other.id else state.home
            yield from meet_lonely(state, key, other, claim.reason)
    else:
        other = yield from stranger(state, key, claim.people)
        yield appear(state, other, claim.reason, claim.about)
        bonus = yield from repute(state, key, other)
        yield from settle(state, key, other, ["talk", "pay", "run", "fight"], bonus)


def _gm_moves(state: World, key: str) -> Rules[None]:
    key = f"{key}/gm"
    match (yield from decide(key, GM, "gm", ("carry-on", "death", "advantage", "encounter"))):
        case "death":
            yield from die_far_off(state, key)
        case "advantage":
            state.assets.append("gm")
            yield {"type": "advantage", "day": state.day}
        case "encounter":
            yield from MEETINGS[(yield from decide(key, GM, "encounter", tuple(MEETINGS)))](state, key)


def _end(state: World) -> Rules[None]:
    numbers = [str(number) for number in range(1, len(state.predictions) + 1)]
    human = state.options["gm"] == "human"
    number = yield from decide("end", GM, "prediction", numbers) if human else row("end", "prediction", numbers)
    state.over = True
    event = {"type": "end", "day": state.day, "ending": "moon-born" if state.party else "all-dead"}
    yield event | {"prediction": state.predictions[int(number) - 1], "who": f"member-{number}"}
