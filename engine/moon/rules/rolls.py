"""World and Character Rolls: one d20 sets the difficulty and says why, and a second must beat it."""

from engine.moon.rules import witchery
from engine.moon.rules.screen import decide, hidden_die
from engine.moon.rules.state import Member, World
from engine.play.requests import Ask, Event, Roll, Rules

BANDS = {
    "unfinished": range(1, 5),
    "big-people": range(5, 8),
    "witched": range(12, 14),
    "small-beast": range(15, 18),
    "moon-people": range(18, 21),
}
_CAUSES = {difficulty: cause for cause, band in BANDS.items() for difficulty in band}
# How many sensory images of a lost friend a Character Roll's difficulty calls for.
_IMAGES = dict.fromkeys(range(1, 5), 1) | dict.fromkeys(range(18, 21), 3)

ATTEMPTS = {
    "eat": "eat",
    "drink": "drink",
    "sleep": "sleep",
    "travel": "travel on",
    "food": "find food",
    "water": "find water",
    "shelter": "find shelter",
    "fire": "make a fire",
    "medicine": "fetch medicine",
    "seek": "uncover knowledge",
    "escape": "come away unhurt",
    "hunt": "catch Small Beasts",
    "coax": "coax a Small Beast out of the way",
    "humour": "humour a Small Beast",
    "talk": "talk them round",
    "steal": "steal from them",
    "help": "help a lonely person",
    "run": "get away",
    "dodge": "get out of the moonlight",
    "slay": "kill a Moon Person",
    "explore": "explore the manor",
    "visit": "find the lonely person's home",
    "hide": "hide",
    "kiss": "be kissed in true love",
    "improvise": "do as described",
}
_WORLD = {action: f"World Roll to {words}: the difficulty, then your die" for action, words in ATTEMPTS.items()}
_CHARACTER = {action: why.replace("World", "Character") for action, why in _WORLD.items()}


def world_roll(
    state: World, key: str, member: Member, action: str, bonus: int = 0, spared: str = "", again: bool = False
) -> Rules[bool]:
    """`spared` is a cause that cannot apply, as witching cannot to pure water. The difficulty stands."""
    key = f"{key}/{member.id}"
    difficulty, die = yield Roll(f"{key}/world", _WORLD[action], 20, 2, who=member.id)
    event = _rolled(state, member, "world", action, difficulty, die, bonus + witchery.PENALTY * bool(member.witchery))
    cause = _CAUSES.get(difficulty, "")
    if cause and cause == spared:
        event["spared"], cause = cause, ""
    event["cause"] = cause
    yield event
    if cause in ("big-people", "moon-people") and (yield from hidden_die(key, "still-there", 4)) == 1:
        state.place.neighbours |= cause == "big-people"
        yield {"type": "glimpse", "day": state.day, "who": member.id, "of": cause, "action": action}
    if event["success"]:
        return True
    if not again and cause in ("small-beast", "witched") and (yield from _deal_with(state, key, member, action, cause)):
        return (yield from world_roll(state, f"{key}/again", member, action, bonus, spared, again=True))
    if cause == "witched":
        yield from witchery.bewitch(state, key, member)
    return False


def character_roll(state: World, key: str, member: Member, action: str, bonus: int = 0) -> Rules[bool]:
    key = f"{key}/{member.id}/{action}"
    difficulty, die = yield Roll(f"{key}/character", _CHARACTER[action], 20, 2, who=member.id)
    event = _rolled(state, member, "character", action, difficulty, die, bonus)
    yield event
    if difficulty in _IMAGES:
        yield from _remember(state, key, member, action, _IMAGES[difficulty])
    return bool(event["success"])


def _rolled(state: World, member: Member, roll: str, action: str, difficulty: int, die: int, modifier: int) -> Event:
    return {
        "type": "roll",
        "day": state.day,
        "who": member.id,
        "roll": roll,
        "action": action,
        "difficulty": difficulty,
        "die": die,
        "modifier": modifier,
        "success": die + modifier > difficulty,
    }


def _deal_with(state: World, key: str, member: Member, action: str, cause: str) -> Rules[bool]:
    """Dealing with the cause of a difficulty allows a new one."""
    state.doing = action
    if cause == "small-beast":
        way = yield from decide(key, member.id, "obstacle", ("coax", "give-up"))
        dealt = way == "coax" and (yield from character_roll(state, key, member, "coax"))
    else:
        ways = ("rinse", "give-up") if state.pure and state.water > 1 else ("give-up",)
        dealt = (yield from decide(key, member.id, "obstacle", ways)) == "rinse"
        state.water -= dealt
    if dealt:
        yield {"type": "cleared", "day": state.day, "who": member.id, "cause": cause}
    return dealt


def _remember(state: World, key: str, member: Member, action: str, images: int) -> Rules[None]:
    """The log has every memory, and the journal only the day's first."""
    first, state.last_memory = state.last_memory < state.day, state.day
    text = ""
    if first and state.options["memories"] == "players":
        question = (
            "You learned this from someone who is gone. Give one sight, sound, smell or touch that brings them back."
            if images == 1
            else "A friend died doing something like this. Give three things that you saw, heard or felt then."
        )
        text = yield Ask(f"memory/{member.id}/{images}/{key}", question, "I remembered a friend.")
    event = {"type": "memory", "day": state.day, "who": member.id, "action": action, "images": images}
    yield event | {"first": first, "text": text}
