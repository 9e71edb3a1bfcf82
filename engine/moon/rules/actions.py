"""What the party can do with each of the day's three actions."""

from engine.moon.rules.knowledge import uncover
from engine.moon.rules.larder import BEASTS_TO_A_MEAL, find_food, find_water, kill_beasts
from engine.moon.rules.lonely import meet_lonely
from engine.moon.rules.meetings import meet_big
from engine.moon.rules.moon_people import call_by_name, can_call
from engine.moon.rules.places import answer_to_the_law, arrive
from engine.moon.rules.rolls import character_roll, world_roll
from engine.moon.rules.screen import decide, volunteer
from engine.moon.rules.state import PARTY, SMALL, Member, World
from engine.play.requests import Rules

_IMPROVISED = {"improvise-world": world_roll, "improvise-character": character_roll}


def act(state: World, key: str) -> Rules[None]:
    action = yield from decide(key, PARTY, "action", _possible(state))
    key = f"{key}/{action}"
    if action == "approach":
        yield from meet_big(state, key)
    elif action == "call":
        state.doing = action
        caller = yield from decide(key, PARTY, "actor", [m.id for m in state.able if can_call(state, m)])
        yield from call_by_name(state, key, state.member(caller))
    elif action != "rest":
        yield from _attempt(state, key, (yield from volunteer(state, key, action)), action)


def _possible(state: World) -> list[str]:
    place = state.place
    possible = {
        "travel": True,
        "food": True,
        "water": True,
        "hunt": True,
        "shelter": not place.shelter,
        "fire": not place.fire,
        "seek": state.aim and state.lead,
        "medicine": "medicine" in state.knowledge,
        "approach": place.neighbours,
        "visit": state.home,
        "call": state.name and (place.moonlit or place.manor) and any(can_call(state, m) for m in state.able),
        "hide": not state.hidden,
    }
    return [*[action for action in possible if possible[action]], *_IMPROVISED, "rest"]


def _attempt(state: World, key: str, member: Member, action: str) -> Rules[None]:
    if action in _IMPROVISED:
        success = yield from _IMPROVISED[action](state, key, member, "improvise")
        yield {"type": "improvised", "day": state.day, "who": member.id, "success": success}
    elif (yield from (character_roll if action == "hunt" else world_roll)(state, key, member, action)):
        yield from _succeed(state, key, member, action)
    else:
        yield {"type": "failed", "day": state.day, "who": member.id, "action": action}
        yield from answer_to_the_law(state, key, member, action)


def _succeed(state: World, key: str, member: Member, action: str) -> Rules[None]:
    match action:
        case "travel":
            yield from arrive(state, key)
        case "seek":
            yield from uncover(state, key, member)
        case "hunt":
            beasts = [state.newcomer(SMALL) for _ in range(BEASTS_TO_A_MEAL)]
            yield from kill_beasts(state, key, member, beasts, "hunted")
        case "visit":
            host, state.home = state.others[state.home], ""
            state.claims = [claim for claim in state.claims if claim.about != host.id]
            yield from meet_lonely(state, key, host, "home")
        case _:
            amount = _find(state, action)
            yield {"type": "found", "day": state.day, "who": member.id, "what": action, "amount": amount}


def _find(state: World, what: str) -> int:
    match what:
        case "food":
            return find_food(state)
        case "water":
            find_water(state)
            return state.water
        case "shelter":
            state.place.shelter = True
        case "fire":
            state.place.fire = True
        case "medicine":
            state.doses += 1
        case "hide":
            state.hidden = True
    return 1
