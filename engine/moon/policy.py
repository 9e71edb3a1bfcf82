"""The automatic party: it talks, else pays, else runs, else fights. Wants, bonds and scruples steer the rest."""

from collections.abc import Callable, Sequence

from engine.moon.rules.state import ARMS, SMALL, Member, World
from engine.play.chance import Chance
from engine.play.requests import Choose

# Days without a meal after which anyone would hunt, and would do worse.
_HUNGRY, _STARVING = 2, 3


def choose(choice: Choose, state: World, chance: Chance) -> str:
    """Where there is no rule of thumb, the first option is the kind or careful one."""
    thumb = _THUMBS.get(choice.what)
    return thumb(choice, state, chance) if thumb else choice.options[0]


def _first(wishes: Sequence[str], options: Sequence[str]) -> str:
    return next((wish for wish in wishes if wish in options), options[0])


def _hunger(state: World) -> int:
    return 0 if state.meals else max([member.hunger for member in state.party])


def _objects(state: World, scruple: str) -> bool:
    """One member's scruple holds the whole party back, until they are starving."""
    return _hunger(state) <= _STARVING and any(member.scruple == scruple for member in state.party)


def _action(choice: Choose, state: World, _: Chance) -> str:
    party, place, options = state.party, state.place, choice.options
    if not state.doses and any(member.dies_on for member in party):
        return _first(("medicine", "seek", "food"), options)
    if not state.water and max([member.thirst for member in party]) >= 1:
        return "water"
    hunger, hurt = _hunger(state), any(member.injuries for member in party)
    if hunger >= _HUNGRY:
        hunts = not _objects(state, "beasts") and state.last_death < state.day
        return "hunt" if hunts else _first(("approach", "food"), options)
    if hurt and len(state.meals) < len(party) + 2 and state.actions:
        return "food"
    if "call" in options or "visit" in options:
        return _first(("call", "visit"), options)
    if place.reached < state.day:
        return "seek" if "seek" in options and state.actions == 2 else "travel"
    if not state.meals:
        return "food"
    if not state.water:
        return "water"
    if state.last_death == state.day and state.claims and "hide" in options:
        return "hide"
    return _first(("seek", *["medicine"] * (not state.doses), "fire", "shelter", "food"), options)


def _actor(choice: Choose, state: World, chance: Chance) -> str:
    """Whoever longs for a thing goes after it. Otherwise they take turns, sparing those who are unfit or unwilling."""
    doing = state.doing
    members = [member for member in state.party if member.id in choice.options]
    if doing in ("seek", "call"):
        piece = "name" if doing == "call" else state.aim
        dying = [member.id for member in state.party if member.dies_on]
        keen = [member for member in members if member.want == piece or member.bond in dying]
    else:
        keen = [member for member in members if not _unfit(member, doing)]
    return chance.pick(choice.key, keen or members).id


def _unfit(member: Member, doing: str) -> bool:
    if doing == "talk":
        return "tongue" in member.lost
    return (doing, member.scruple) in (("hunt", "beasts"), ("steal", "theft"))


def _aim(choice: Choose, state: World, _: Chance) -> str:
    festering = any(injury.wound == "deep" for member in state.party for injury in member.injuries)
    wishes = [member.want for member in (*state.party, *state.departed)]
    return _first([*["medicine"] * festering, *wishes, "quiet-food", "clean-water"], choice.options)


def _obstacle(choice: Choose, state: World, _: Chance) -> str:
    member = state.member(choice.who)
    pressing = {"eat": member.hunger > 2, "drink": member.thirst > 2, "sleep": False}.get(state.doing, True)
    return choice.options[0] if pressing else "give-up"


def _rations(_: Choose, state: World, __: Chance) -> str:
    if any(member.injuries for member in state.party):
        return "nurse"
    return "feast" if len(state.meals) > 2 * len(state.party) else "one"


def _stranger(choice: Choose, state: World, chance: Chance) -> str:
    if _hunger(state) < _HUNGRY or _objects(state, "theft"):
        return "talk"
    if _hunger(state) > _STARVING and "sword" in state.assets:
        return "fight"
    return chance.pick(choice.key, ("talk", "steal"))


def _beast(choice: Choose, state: World, _: Chance) -> str:
    member = state.member(choice.who)
    if member.scruple == "beasts":
        return "humour"
    if _hunger(state) >= _HUNGRY:
        return "catch"
    return "drive-off" if member.injuries and state.others[state.facing].trait in ("bite", "inside") else "humour"


def _move(choice: Choose, state: World, _: Chance) -> str:
    member, battle = state.member(choice.who), state.fight
    assert battle
    if battle.part in ARMS:
        return _first(["drag"] * (member.bond in battle.down) + ["throw"], choice.options)
    if battle.part == "head":
        return _first(("shout", "wait"), choice.options)
    stays = member.bond in battle.down or (bool(battle.down) and member.scruple == "leaving")
    if stays or "sword" in battle.ours or "ambush" in battle.ours:
        return _first(("cover", "strike"), choice.options)
    return _first(["cover"] * (state.others[battle.foe].kind == SMALL or not battle.down) + ["flee"], choice.options)


def _body(choice: Choose, state: World, __: Chance) -> str:
    loved = any(member.bond == state.facing for member in state.party)
    needed = _HUNGRY + loved if state.facing not in state.others else 1
    willing = any(member.scruple != "flesh" for member in state.party)
    return "butcher" if "butcher" in choice.options and willing and _hunger(state) >= needed else "bury"


def _medicine(_: Choose, state: World, __: Chance) -> str:
    spare = state.doses > sum(bool(member.dies_on) for member in state.party)
    return "give" if state.facing not in state.others or spare else "keep"


def _delight(choice: Choose, state: World, _: Chance) -> str:
    """Grief or hunger makes someone lift a hand against a Moon Person."""
    member = state.member(choice.who)
    bereaved = any(lost.id == member.bond for lost in state.departed)
    return "slay" if bereaved or member.hunger >= _STARVING else "bow"


def _moon_meal(choice: Choose, state: World, _: Chance) -> str:
    return "eat" if "eat" in choice.options and state.member(choice.who).scruple != "flesh" else "leave"


_THUMBS: dict[str, Callable[[Choose, World, Chance], str]] = {
    "action": _action,
    "actor": _actor,
    "aim": _aim,
    "obstacle": _obstacle,
    "rations": _rations,
    "stranger": _stranger,
    "beast": _beast,
    "move": _move,
    "body": _body,
    "medicine": _medicine,
    "delight": _delight,
    "moon-meal": _moon_meal,
}
