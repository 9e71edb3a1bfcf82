"""Violence, one body part at a time."""

from engine.moon.rules.claims import vanish, wrong
from engine.moon.rules.deaths import die
from engine.moon.rules.injuries import injure, sink, treat
from engine.moon.rules.larder import lay_out
from engine.moon.rules.rolls import character_roll
from engine.moon.rules.screen import decide, row
from engine.moon.rules.state import ARMS, BIG, BODY, LEGS, LONELY, PARTY, SMALL, Fight, Member, Person, World
from engine.play.requests import Event, Roll, Rules

TO_HIT = 16
TO_LIVE = 16
PER_INJURY = -2

# How the program fights each people.
# A mob of beasts fights as one. Each always has a strike, so that every fight ends.
_TACTICS = {
    BIG: {"right-arm": "throw", "left-arm": "throw", "head": "strike"},
    SMALL: {"right-arm": "throw", "head": "strike"},
    LONELY: {"right-arm": "strike", "left-arm": "strike"},
}


def fight(state: World, key: str, foe: Person, ambushed: str = "") -> Rules[None]:
    """`ambushed` is "party", "foe" or nobody."""
    key, state.facing = f"{key}/fight", foe.id
    state.fight = battle = Fight(foe.id, [member.id for member in state.able], ours=_advantages(state, foe))
    battle.theirs = ["ambush"] if ambushed == PARTY else []
    battle.ours += ["ambush"] if ambushed == "foe" else []
    ours, theirs = _fears(state, foe)
    first = "foe" if ambushed == PARTY or (not ambushed and len(ours) > len(theirs)) else PARTY
    event = {"type": "fight", "day": state.day, "other": foe.id, "ambushed": ambushed, "first": first}
    yield event | {"our_fears": ours, "their_fears": theirs, "advantages": list(battle.ours)}
    turn = int(first == "foe")
    while _raging(battle):
        yield from (_foe_turn if turn % 2 else _party_turn)(state, f"{key}/{turn}", battle)
        turn += 1
    state.assets = [asset for asset in state.assets if asset != "gm"]
    yield from _aftermath(state, key, battle)


def modifier(battle: Fight, person: Person) -> int:
    advantages = len(battle.theirs if person.id == battle.foe else battle.ours) + (person.id in battle.dragged)
    return PER_INJURY * len(person.injuries) + advantages + person.fed


def _advantages(state: World, foe: Person) -> list[str]:
    return [*state.assets, *["fire"] * state.place.fire, *["truth"] * ("brittle" in foe.learned)]


def _fears(state: World, foe: Person) -> tuple[list[str], list[str]]:
    ours = {
        "wounds": any(member.injuries for member in state.party),
        "hunger": any(member.hunger > 1 for member in state.party),
        "witchery": any(member.witchery for member in state.party),
        "numbers": foe.kind == SMALL,
        "strangeness": foe.kind == LONELY,
    }
    theirs = {
        "wounds": bool(foe.injuries),
        "numbers": foe.kind != SMALL and len(state.able) > 1,
        "size": foe.kind == SMALL,
        "sword": "sword" in state.assets,
        "fire": state.place.fire,
    }
    return [fear for fear in ours if ours[fear]], [fear for fear in theirs if theirs[fear]]


def _raging(battle: Fight) -> bool:
    return bool(battle.standing) and battle.foe not in battle.down


def _party_turn(state: World, key: str, battle: Fight) -> Rules[None]:
    for member in map(state.member, list(battle.standing)):
        for part in BODY:
            if part not in member.lost and member.id in battle.standing and _raging(battle):
                battle.part, at = part, f"{key}/{member.id}/{part}"
                move = yield from decide(at, member.id, "move", _moves(state, battle, member, part))
                yield from _move(state, at, battle, member, move)


def _moves(state: World, battle: Fight, member: Member, part: str) -> list[str]:
    possible = {
        "strike": True,
        "throw": part in ARMS,
        "drag": part in ARMS and len(battle.dragged) < len(battle.down),
        "cover": part in LEGS and state.place.cover and member.id not in battle.covered,
        "flee": part in LEGS,
        "shout": part == "head" and "tongue" not in member.lost and "shout" not in battle.ours,
        "wait": True,
    }
    return [move for move in possible if possible[move]]


def _move(state: World, key: str, battle: Fight, member: Member, move: str) -> Rules[None]:
    match move:
        case "strike" | "throw":
            yield from _ATTACKS[move](state, key, battle, member, state.others[battle.foe])
            return
        case "drag":
            battle.dragged.append(battle.down[len(battle.dragged)])
        case "cover":
            battle.covered.append(member.id)
        case "shout":
            battle.ours.append("shout")
        case "flee" if (yield from character_roll(state, key, member, "run")):
            battle.standing.remove(member.id)
        case _:
            return
    yield {"type": "move", "day": state.day, "who": member.id, "move": move}


def _foe_turn(state: World, key: str, battle: Fight) -> Rules[None]:
    foe = state.others[battle.foe]
    for part, move in _TACTICS[foe.kind].items():
        if part not in foe.lost and _raging(battle):
            target = yield from row(f"{key}/{part}", "target", battle.standing)
            yield from _ATTACKS[move](state, f"{key}/{part}", battle, foe, state.member(target))


def _combat_roll(key: str, why: str, sides: int, battle: Fight, person: Person) -> Rules[Event]:
    (face,) = yield Roll(key, why, sides, secret=person.id == battle.foe, who=person.id)
    added = modifier(battle, person)
    return {"die": face, "modifier": added, "total": face + added}


def _ranged(state: World, key: str, battle: Fight, attacker: Person, target: Person) -> Rules[None]:
    shot = yield from _combat_roll(f"{key}/throw", "Throw: 16 or more hits", 20, battle, attacker)
    event = {"type": "ranged", "day": state.day, "who": attacker.id, "target": target.id, "shot": shot}
    if shot["total"] < TO_HIT:
        yield event | {"result": "miss"}
        return
    why = "You are hit: 8 or less is Down, and 14 or more is stopped by cover or armour"
    hit = yield from _combat_roll(f"{key}/hit/{target.id}", why, 20, battle, target)
    guard = "armour" if target.armoured else "cover" if target.id in battle.covered else "injured"
    result = "down" if hit["total"] <= 8 else "injured" if hit["total"] <= 13 else guard
    yield event | {"hit": hit, "result": result}
    if result == "down":
        _fell(battle, target)
    elif result == "injured":
        yield from injure(state, key, target, "fight")


def _melee(state: World, key: str, battle: Fight, attacker: Person, target: Person) -> Rules[None]:
    why = "Melee: the higher roll wins"
    blow = yield from _combat_roll(f"{key}/melee/{attacker.id}", why, 12, battle, attacker)
    answer = yield from _combat_roll(f"{key}/melee/{target.id}", why, 12, battle, target)
    gap = abs(blow["total"] - answer["total"])
    victor, loser = (attacker, target) if blow["total"] > answer["total"] else (target, attacker)
    result = "both-down" if gap <= 1 else "costly" if gap <= 3 else "clean"
    event = {"type": "melee", "day": state.day, "who": attacker.id, "target": target.id, "result": result}
    yield event | {"blow": blow, "answer": answer, "victor": "" if gap <= 1 else victor.id}
    yield from injure(state, key, loser, "fight")
    _fell(battle, loser)
    if result != "clean":
        yield from injure(state, key, victor, "fight")
    if result == "both-down":
        _fell(battle, victor)


_ATTACKS = {"strike": _melee, "throw": _ranged}


def _fell(battle: Fight, person: Person) -> None:
    battle.down.append(person.id)
    if person.id in battle.standing:
        battle.standing.remove(person.id)


def _aftermath(state: World, key: str, battle: Fight) -> Rules[None]:
    """Every roll for those Down is made before anyone dies, so that the Moon's birth leaves no fate unknown."""
    foe = state.others[battle.foe]
    dead: list[Person] = []
    sinking: list[Person] = []
    for person in map(state.person, battle.down):
        why = "You are Down: 16 or more is critically injured, and less is dead"
        fate = yield from _combat_roll(f"{key}/down/{person.id}", why, 20, battle, person)
        result = "critical" if fate["total"] >= TO_LIVE else "dead"
        (sinking if result == "critical" else dead).append(person)
        yield {"type": "down", "day": state.day, "who": person.id, "fate": fate, "result": result}
    state.fight = None
    result = "won" if foe.id in battle.down else "lost" if battle.down else "fled"
    yield {"type": "fought", "day": state.day, "other": foe.id, "result": result}
    for person in sinking:
        yield from sink(state, person, "fight")
    for person in dead:
        yield from die(state, person, "fight", "" if person is foe else foe.id)
    for person in sinking:
        yield from treat(state, key, person)
    for person in dead:
        if result == "won":
            yield from lay_out(state, key, person)
    if foe.fate or foe.dies_on:
        yield from vanish(state, key, foe)
    elif "ambush" in battle.ours:
        yield from wrong(state, key, foe)
