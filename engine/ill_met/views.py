"""What the table sees in live play."""

from collections import Counter
from itertools import product

from engine.ill_met.mechanics import label
from engine.ill_met.rules import MARKS_TO_RUIN, MODIFIERS, WAIT, YEARS, Life, picks_for
from engine.play.requests import Choose
from engine.story.grammar import listed
from engine.story.ledger import Ledger

_MEANINGS = {
    "repair": "put the damage right",
    "enhance": "it grows, and he gains by it",
    "fascinate": "he finds a new delight in it",
    "blossom": "a new prospect opens",
    "do-harm": "illness, injury or death for one of his people",
    "take-wealth": "he loses an income, a store or a treasure",
    "ruin-prospects": "one of his plans comes apart",
    "break-bonds": "one of his people turns from him",
    "wilt-passion": "something he loved goes stale",
    "discredit-name": "his good name suffers",
}


def sheet(life: Life, ledger: Ledger) -> list[str]:
    marks = ", ".join(f"{focus} {_marks(life, focus)}" for focus in MODIFIERS)
    people = [
        f"{e.name} ({', '.join((e.facts['tie'], str(e.age(life.year)), *sorted(e.tags & {'estranged', 'hurt'})))})"
        for e in ledger.tagged("person", "close")
        if not e.tags & {"dead", "gone"}
    ]
    return [
        f"Year {life.year} of {YEARS}. Marks: {marks}.",
        f"Alberich holds: {listed([label(name) for name in life.hand]) or 'nothing'}.",
        f"His people: {listed(people) or 'nobody'}.",
    ]


def screen(life: Life, _: Ledger) -> list[str]:
    return [f"This game has no GM, and nothing is hidden but the order of the {len(life.deck)} cards in the deck."]


def question(choice: Choose, life: Life, _: Ledger) -> str:
    match choice.what:
        case "focus":
            return f"Elias, what do you give year {life.year} to?"
        case "pick":
            return f"Elias, that makes {life.total}. What comes of it?"
        case "interaction":
            return f"Alberich, pick interaction {len(life.hand) + 1} of this visit."
        case "oppose":
            return f"Alberich, do you cancel his {label(life.pick)}?"
    if life.years_left:
        return f"Alberich, do you strike this year? Years left after it: {life.years_left}."
    return "Alberich, your seven years are up. What falls next?"


def option(choice: Choose, name: str, life: Life, _: Ledger) -> str:
    if name == WAIT:
        return "Wait"
    if choice.what != "focus":
        return f"{label(name)}: {_MEANINGS[name]}"
    odds = Counter(picks_for(sum(dice) + MODIFIERS[name]) for dice in product(range(1, 7), repeat=2))
    chances = f"mark {odds[0] / 36:.0%}, one pick {odds[1] / 36:.0%}, two {odds[2] / 36:.0%}"
    return f"{label(name)} {MODIFIERS[name]:+} [{_marks(life, name)}]: {chances}"


def _marks(life: Life, focus: str) -> str:
    return "ruined" if life.marks[focus] == MARKS_TO_RUIN else f"{life.marks[focus]}/{MARKS_TO_RUIN}"
