"""Big People and Small Beasts: meeting them, and answering to them."""

from engine.moon.rules.claims import gossip, repute, wrong
from engine.moon.rules.combat import fight
from engine.moon.rules.injuries import injure
from engine.moon.rules.larder import kill_beasts
from engine.moon.rules.rolls import character_roll
from engine.moon.rules.screen import chance, decide, row, volunteer
from engine.moon.rules.state import BIG, PARTY, SMALL, Member, Person, World
from engine.play.requests import Event, Rules

MISSING = ("arm", "leg", "teeth", "tongue", "nose", "friends")
WANTS = ("inside", "song", "bite", "steal", "trip", "friend")
GIFT = 2
_TONGUELESS = -2


def lack(person: Person, missing: str) -> None:
    """What someone was missing at the start is no injury, but a missing limb has no action."""
    person.trait = missing
    if missing != "friends":
        person.lost.append(f"left-{missing}" if missing in ("arm", "leg") else missing)


def stranger(state: World, key: str, kind: str) -> Rules[Person]:
    person = state.newcomer(kind)
    if kind == BIG:
        lack(person, (yield from row(key, "missing", MISSING)))
    else:
        person.trait = yield from row(key, "wants", WANTS)
    return person


def appear(state: World, other: Person, reason: str = "", about: str = "") -> Event:
    state.facing = other.id
    event = {"type": "meet", "day": state.day, "other": other.id, "kind": other.kind, "trait": other.trait}
    return event | {"reason": reason, "about": about, "truths": list(other.learned)}


def parted(state: World, other: Person, member: Member, result: str) -> Event:
    return {"type": "parted", "day": state.day, "other": other.id, "who": member.id, "result": result}


def meet_big(state: World, key: str) -> Rules[None]:
    key, state.place.neighbours = f"{key}/big", False
    other = yield from stranger(state, key, BIG)
    yield appear(state, other)
    bonus = yield from repute(state, key, other)
    way = yield from decide(key, PARTY, "stranger", ("talk", "steal", "fight", "avoid"))
    if way == "fight":
        yield from fight(state, key, other, ambushed="foe")
        return
    member = state.able[0] if way == "avoid" else (yield from volunteer(state, key, way))
    if way == "avoid":
        yield parted(state, other, member, "avoided")
    elif way == "steal":
        yield from _steal(state, key, other, member)
    elif (yield from _talk(state, key, member, bonus)):
        state.meals += ["food"] * GIFT
        state.lead = True
        yield parted(state, other, member, "shared")
        if (yield from chance(state, key, "big-has-medicine")):
            state.doses += 1
            yield {"type": "found", "day": state.day, "who": member.id, "what": "medicine", "amount": 1}
        yield from gossip(state, key, other, "well")
    elif (yield from chance(state, key, "big-demands")):
        yield {"type": "demand", "day": state.day, "other": other.id}
        yield from settle(state, key, other, ["pay", "run", "fight"])
    else:
        yield parted(state, other, member, "refused")


def _steal(state: World, key: str, other: Person, thief: Member) -> Rules[None]:
    if (yield from character_roll(state, key, thief, "steal")):
        state.meals += ["food"] * (GIFT + 1)
        yield parted(state, other, thief, "robbed")
        yield from wrong(state, key, other)
    else:
        yield {"type": "demand", "day": state.day, "other": other.id}
        yield from settle(state, key, other, ["pay", "run", "fight"])


def meet_beast(state: World, key: str) -> Rules[None]:
    key = f"{key}/small"
    beast = yield from stranger(state, key, SMALL)
    yield appear(state, beast)
    bonus = yield from repute(state, key, beast)
    member = yield from row(key, "pestered", state.able)
    way = yield from decide(key, member.id, "beast", ("humour", "catch", "drive-off"))
    if way == "catch" and (yield from character_roll(state, key, member, "hunt")):
        yield from kill_beasts(state, key, member, [beast], "caught")
    elif way != "humour":
        yield parted(state, beast, member, "driven-off")
        yield from wrong(state, key, beast)
    elif (yield from character_roll(state, key, member, "humour", bonus)):
        state.lead = True
        if beast.trait == "friend" and "friend" not in state.assets:
            state.assets.append("friend")
        yield parted(state, beast, member, "humoured")
        yield from gossip(state, key, beast, "well")
    else:
        yield parted(state, beast, member, "had-its-way")
        yield from _have_its_way(state, key, beast, member)


def _have_its_way(state: World, key: str, beast: Person, member: Member) -> Rules[None]:
    match beast.trait:
        case "inside":
            member.hunger += 1
        case "song":
            state.deafened = True
        case "bite":
            yield from injure(state, key, member, "bite")
        case "steal":
            del state.meals[:1]
        case "trip":
            state.actions = max(0, state.actions - 1)
        case "friend":
            yield from wrong(state, key, beast)


def _talk(state: World, key: str, member: Member, bonus: int = 0) -> Rules[bool]:
    return (yield from character_roll(state, key, member, "talk", bonus + _TONGUELESS * ("tongue" in member.lost)))


def settle(state: World, key: str, other: Person, ways: list[str], bonus: int = 0) -> Rules[None]:
    """Someone will not let the party by. Each way out may be tried once."""
    while True:
        at = f"{key}/{len(ways)}"
        way = yield from decide(at, PARTY, "standoff", [way for way in ways if way != "pay" or state.meals])
        if way == "fight":
            yield from fight(state, key, other)
            return
        ways.remove(way)
        if way == "pay":
            del state.meals[0]
            yield parted(state, other, state.able[0], "paid")
            return
        member = yield from volunteer(state, at, way)
        tried = _talk(state, f"{key}/plea", member, bonus) if way == "talk" else character_roll(state, key, member, way)
        if (yield from tried):
            yield parted(state, other, member, "talked" if way == "talk" else "ran")
            return
