"""How Elias and Alberich choose in automatic play. They see the rule state and nothing of the story."""

from collections.abc import Mapping

from engine.ill_met.rules import ELIAS, INTERACTIONS, WAIT, Life
from engine.play.chance import Chance
from engine.play.game import Policy
from engine.play.requests import Choose

# How much of his life Elias would give to each, left to himself.
_LEANING = {"business": 10.0, "reputation": 5.0, "passions": 3.0, "family": 1.6}
# By the marks on a focus: one stings him into action, and two make him look away.
_WORRY = (1.0, 1.5, 0.5)
# By the marks on a focus, how often he is humble enough to repair. He seldom mends what was only done to him.
_HUMILITY = (0.25, 0.5, 0.7)
# A focus left alone this many years begins to nag.
_NEGLECT = 9

# The interactions that may oppose each focus in automatic play. Ruin Prospects suits any, and so is kept for last.
_SUITED = {
    focus: [name for own in (focus, "") for name in INTERACTIONS if INTERACTIONS[name] == own] for focus in _LEANING
}
_USEFULNESS = {name: _LEANING.get(focus, 99) for name, focus in INTERACTIONS.items()}


def in_character(choice: Choose, life: Life, chance: Chance) -> str:
    options = choice.options
    if choice.what == "focus":
        marks, damage, tended, long_ago = life.marks, life.damage, life.tended, life.year - _NEGLECT
        weights = [
            _LEANING[focus]
            * _WORRY[marks[focus]]
            * (1.3 if damage[focus] else 1)
            * (3 if tended[focus] < long_ago else 1)
            for focus in options
        ]
        return chance.weighted(choice.key, options, weights)
    point = chance.fraction(choice.key)
    if options[0] == "repair":
        humility = _HUMILITY[life.marks[life.focus]]
        if point < humility:
            return "repair"
        options, point = options[1:], (point - humility) / (1 - humility)
    return options[int(point * len(options))]


def prudent(choice: Choose, life: Life, chance: Chance) -> str:
    if choice.what == "pick" and choice.options[0] == "repair" and life.marks[life.focus]:
        return "repair"
    return heedless(choice, life, chance)


def heedless(choice: Choose, life: Life, chance: Chance) -> str:
    if choice.what == "focus":
        # Focuses are listed from the best modifier down.
        return choice.options[0]
    return chance.pick(choice.key, [pick for pick in choice.options if pick != "repair"])


def spiteful(choice: Choose, life: Life, chance: Chance) -> str:
    if choice.what == "oppose":
        # A repair matters most, then any rare good year at home. The rest is worth it only when time is short.
        matters = (life.pick == "repair" and life.marks[life.focus]) or life.focus == "family"
        if matters or life.years_left < len(life.hand):
            for name in _SUITED[life.focus]:
                if name in life.hand:
                    return name
        return WAIT
    if choice.what == "strike" and life.years_left:
        if len(life.hand) <= life.years_left:
            return WAIT
        # What is least likely to be needed against Elias's favourite pursuits goes first.
        return min(life.hand, key=_USEFULNESS.__getitem__)
    return chance.pick(choice.key, choice.options)


def idle(choice: Choose, life: Life, chance: Chance) -> str:
    if choice.what == "oppose":
        return WAIT
    if choice.what == "strike" and life.years_left:
        due = chance.fraction(choice.key) * (life.years_left + 2) < len(life.hand)
        return life.hand[0] if due else WAIT
    return chance.pick(choice.key, choice.options)


PLAYERS: dict[str, dict[str, Policy[Life]]] = {
    "elias": {"in-character": in_character, "prudent": prudent, "heedless": heedless},
    "alberich": {"spiteful": spiteful, "idle": idle},
}


def policy(options: Mapping[str, str]) -> Policy[Life]:
    elias, alberich = (ways[options[seat]] for seat, ways in PLAYERS.items())

    def decide(choice: Choose, life: Life, chance: Chance) -> str:
        return (elias if choice.who == ELIAS else alberich)(choice, life, chance)

    return decide
