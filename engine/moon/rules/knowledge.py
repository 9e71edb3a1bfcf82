"""The six things worth knowing. All are dangerous to uncover, and three are dangerous to know."""

from engine.moon.rules.claims import expect
from engine.moon.rules.injuries import injure
from engine.moon.rules.larder import find_food, find_water
from engine.moon.rules.lonely import lonely_person
from engine.moon.rules.rolls import character_roll
from engine.moon.rules.screen import decide, hidden_die
from engine.moon.rules.state import BIG, LONELY, MOON, PARTY, Member, World
from engine.play.requests import Rules

KNOWLEDGE = ("sword", "medicine", "clean-water", "quiet-food", "home", "name")


def take_aim(state: World, key: str) -> Rules[None]:
    """The party settles what it is after. A friend who is dying puts medicine before everything."""
    unknown = [piece for piece in KNOWLEDGE if piece not in state.knowledge]
    dying = [member for member in state.party if member.dies_on]
    if dying and "medicine" in unknown:
        state.lead = True
        if state.aim == "medicine":
            return
        state.aim, keen = "medicine", dying
    elif unknown and not state.aim:
        state.aim = yield from decide(key, PARTY, "aim", unknown)
        keen = [member for member in state.party if member.want == state.aim]
    else:
        return
    why = "dying" if keen is dying else "wish" if keen else "need"
    yield {"type": "aim", "day": state.day, "knowledge": state.aim, "who": (keen or state.party)[0].id, "why": why}


def uncover(state: World, key: str, member: Member) -> Rules[None]:
    piece, state.aim, state.lead = state.aim, "", False
    unhurt = yield from character_roll(state, key, member, "escape")
    state.knowledge.append(piece)
    about = yield from _gain(state, key, piece)
    yield {"type": "learned", "day": state.day, "who": member.id, "knowledge": piece, "unhurt": unhurt, **about}
    if not unhurt:
        yield from injure(state, key, member, "knowledge")


def _gain(state: World, key: str, piece: str) -> Rules[dict[str, object]]:
    match piece:
        case "sword":
            state.assets.append("sword")
            yield from expect(state, (yield from hidden_die(key, "delay", 6)), BIG, "coveted", "")
        case "medicine":
            state.doses += 1
        case "clean-water":
            find_water(state)
        case "quiet-food":
            find_food(state)
        case "home":
            host = yield from lonely_person(state, key)
            host.learned, state.home = list(host.truths), host.id
            yield from expect(state, (yield from hidden_die(key, "delay", 6)), LONELY, "spied-on", host.id)
            return {"other": host.id, "trait": host.trait, "truths": list(host.truths)}
        case "name":
            state.name = state.newcomer(MOON).id
            return {"other": state.name}
    return {}
