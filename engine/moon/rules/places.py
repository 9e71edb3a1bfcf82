"""Regions and their laws, places, moonlight and the Moon Manors."""

from dataclasses import asdict

from engine.moon.rules import witchery
from engine.moon.rules.injuries import injure
from engine.moon.rules.larder import find_water, kill_beasts
from engine.moon.rules.lonely import meet_lonely
from engine.moon.rules.meetings import meet_beast, meet_big
from engine.moon.rules.moon_people import risk_the_light
from engine.moon.rules.rolls import character_roll
from engine.moon.rules.screen import chance, decide, hidden_die, row, volunteer
from engine.moon.rules.state import BIG, LONELY, PARTY, SMALL, Law, Member, Place, World
from engine.play.requests import Rules

MANORS = ("fog", "doves", "aunt", "marbles", "city", "staircase")
EGGS = 3
DEEDS = ("travel", "food", "water", "fire", "seek", "hunt")
PENALTIES = ("injury", "witchery", "forfeit", "delay")
PLACES_IN_A_REGION = 3
# Moonlight lies on a place on a d30 up to the day, and it is drawn to those who carry a Moon Person's name.
_MOONLIGHT_DIE, _NAME_DRAWS = 30, 5

MEETINGS = {BIG: meet_big, SMALL: meet_beast, LONELY: meet_lonely}


def arrive(state: World, key: str) -> Rules[None]:
    if state.places % PLACES_IN_A_REGION == 0:
        yield from _enter_region(state, key)
    state.places += 1
    place = Place(f"place-{state.places}", state.day)
    if (yield from chance(state, key, "manor")):
        place.manor, place.shelter = (yield from row(key, "manor-holds", MANORS)), True
    light = yield from hidden_die(key, "moonlight", _MOONLIGHT_DIE)
    place.moonlit = state.places > 1 and light <= state.day + _NAME_DRAWS * bool(state.name)
    place.cover = bool(place.manor) or (yield from chance(state, key, "cover"))
    state.lead = state.lead or (yield from chance(state, key, "lead"))
    state.place = place
    event = {"type": "arrive", "day": state.day, "place": place.id, "region": f"region-{state.regions}"}
    yield event | {"manor": place.manor, "moonlit": place.moonlit, "cover": place.cover}
    if place.moonlit:
        yield from witchery.undo(state, "moonlight", state.party)
        yield from risk_the_light(state, key)
    if place.manor:
        yield from _explore(state, key, place.manor)
    for people, meet in MEETINGS.items():
        if (yield from chance(state, key, f"{people}-around")):
            yield from meet(state, key)


def _enter_region(state: World, key: str) -> Rules[None]:
    laws: list[Law] = []
    for number in (1, 2):
        deed = yield from row(key, f"law-{number}", [deed for deed in DEEDS if all(law.deed != deed for law in laws)])
        laws.append(Law(deed, (yield from row(key, f"penalty-{number}", PENALTIES))))
    state.regions, state.laws = state.regions + 1, laws
    yield {"type": "region", "day": state.day, "region": f"region-{state.regions}", "laws": list(map(asdict, laws))}


def answer_to_the_law(state: World, key: str, member: Member, deed: str) -> Rules[None]:
    """Whoever fails at something that a law governs may have broken it."""
    for law in state.laws:
        if law.deed == deed and (yield from chance(state, key, "law-broken")):
            # A penalty that could take nothing costs time instead.
            idle = {"witchery": bool(member.witchery), "forfeit": not (state.meals or state.water)}.get(law.penalty)
            penalty = "delay" if idle else law.penalty
            yield {"type": "lawbreak", "day": state.day, "who": member.id, "deed": deed, "penalty": penalty}
            match penalty:
                case "injury":
                    yield from injure(state, f"{key}/law", member, "law")
                case "witchery":
                    yield from witchery.bewitch(state, f"{key}/law", member)
                case "forfeit":
                    state.meals, state.water = [], 0
                case "delay":
                    state.actions = 0


def _explore(state: World, key: str, holds: str) -> Rules[None]:
    key = f"{key}/manor"
    if (yield from decide(key, PARTY, "manor", ("explore", "keep-out"))) == "keep-out":
        return
    member = yield from volunteer(state, key, "explore")
    success = yield from character_roll(state, key, member, "explore")
    yield {"type": "explored", "day": state.day, "who": member.id, "holds": holds, "success": success}
    if success:
        yield from _loot(state, key, member, holds)
    elif holds == "city":
        yield from kill_beasts(state, key, member, [state.newcomer(SMALL)], "trodden")
    elif holds == "doves":
        del state.meals[:1]
    elif holds == "aunt":
        state.actions = 0
    else:
        yield from injure(state, key, member, holds)


def _loot(state: World, key: str, member: Member, holds: str) -> Rules[None]:
    match holds:
        case "fog":
            state.place.fire = True
        case "doves":
            state.meals += ["quiet"] * EGGS
        case "aunt":
            state.doses += 1
        case "marbles" if "marbles" not in state.assets:
            state.assets.append("marbles")
        case "city":
            state.lead = True
        case "staircase":
            find_water(state, pure=True)
    if not member.armoured and (yield from chance(state, key, "armour")):
        member.armoured = True
        yield {"type": "found", "day": state.day, "who": member.id, "what": "armour", "amount": 1}
