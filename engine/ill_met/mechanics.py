"""The rules' events in words: the line above each scene, and the log."""

from engine.ill_met.rules import MARKS_TO_RUIN, MODIFIERS
from engine.play.deck import card_name, suit_of
from engine.play.requests import Event
from engine.story.grammar import capital, listed
from engine.story.ledger import Ledger

FOCUSES = {
    "business": "Business & Wealth",
    "reputation": "Reputation & Standing",
    "passions": "Passions & Projects",
    "family": "Family & Friends",
}
POWERS = {"summer": "full", "spring": "waxing", "autumn": "waning", "winter": "low"}
VISION_KINDS = {"spades": "past", "hearts": "future", "clubs": "present", "diamonds": "remains"}

_VISIONS = {
    "past": "the lost past",
    "future": "the future that might have been",
    "present": "another, happier present",
    "remains": "what is left when he is dead",
}
_ENDINGS = {"survived": "He lasted the forty-nine years", "destitute": "Destitute"}
_MARKS = {1: "A first mark.", 2: "A second mark.", MARKS_TO_RUIN: "A third mark: ruin."}


def label(name: str) -> str:
    """A focus, pick or interaction as players know it."""
    return FOCUSES.get(name) or name.replace("-", " ").title()


def mechanics(event: Event) -> str:
    match event:
        case {"type": "visit", "card": card, "season": season, "hand": hand}:
            picked = listed([label(name) for name in hand])
            power = f"{POWERS[season]} power" + (f" (rolled {event['die']})" if event["die"] else "")
            return f"{capital(card_name(card))}: {season}, {power}. Alberich holds {picked}."
        case {"type": "focus", "focus": focus, "dice": [first, second], "total": total, "picks": picks}:
            modifier = MODIFIERS[focus]
            added = f" {'+' if modifier > 0 else '−'} {abs(modifier)}" if modifier else ""
            result = f"{listed([label(pick) for pick in picks])}." if picks else _MARKS[event["marks"]]
            return f"{label(focus)}: {first} + {second}{added} = {total}. {result}"
        case {"type": "interaction", "interaction": name, "opposes": pick}:
            return f"Alberich: {label(name)}{f', cancelling {label(pick)}' if pick else ''}."
        case {"type": "reveal", "ending": ending, "year": year}:
            return f"Destitute in year {year}." if ending == "destitute" else "Forty-nine years are up."
        case {"type": "vision", "card": card}:
            return f"{capital(card_name(card))}: {_VISIONS[VISION_KINDS[suit_of(card)]]}."
        case {"type": "end", "ending": ending, "marks": marks}:
            left = ", ".join(f"{focus} {count}" for focus, count in marks.items())
            return f"{_ENDINGS[ending]}. Marks left by his own rolls: {left}."
    return "The set-up is done."


def describe(event: Event, _: Ledger) -> str:
    dated = event["type"] in ("visit", "focus", "interaction")
    return f"Year {event['year']}. {mechanics(event)}" if dated else mechanics(event)
