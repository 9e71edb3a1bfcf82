"""What the table sees in live play."""

from collections import Counter
from itertools import product

from engine.ill_met.chronicle.setting import relative
from engine.ill_met.mechanics import label
from engine.ill_met.rules import ALBERICH, ELIAS, INTERACTIONS, MARKS_TO_RUIN, MODIFIERS, WAIT, YEARS, Life, picks_for
from engine.play.hosting import Hosting
from engine.play.requests import Choose, Draw, Request
from engine.story.dealer import Dealer
from engine.story.grammar import listed
from engine.story.ledger import MET, Entry, Ledger
from engine.story.people import read_people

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


class Host(Hosting[Life]):
    seatings = {
        "Both roles: one player, or two": (),
        "You are Elias, against an automatic Alberich": (ALBERICH,),
        "You are Alberich, against an automatic Elias": (ELIAS,),
    }

    def sheet(self, state: Life, ledger: Ledger) -> list[str]:
        marks = ", ".join(f"{focus} {_marks(state, focus)}" for focus in MODIFIERS)
        people = [
            f"{e.name} ({', '.join((e.facts['tie'], str(e.age(state.year)), *sorted(e.tags & {'estranged', 'hurt'})))})"
            for e in ledger.tagged("person", "close")
            if not e.tags & {"dead", "gone"}
        ]
        return [
            f"Year {state.year} of {YEARS}. Marks: {marks}.",
            f"Alberich holds: {listed([label(name) for name in state.hand]) or 'nothing'}.",
            f"His people: {listed(people) or 'nobody'}.",
        ]

    def question(self, choice: Choose, state: Life, ledger: Ledger) -> str:
        match choice.what:
            case "focus":
                return f"Elias, what do you give year {state.year} to?"
            case "pick":
                return f"Elias, that makes {state.total}. What comes of it?"
            case "interaction":
                return f"Alberich, pick interaction {len(state.hand) + 1} of this visit."
            case "oppose":
                return f"Alberich, do you cancel his {label(state.pick)}?"
        if state.years_left:
            return f"Alberich, do you strike this year? Years left after it: {state.years_left}."
        return "Alberich, your seven years are up. What falls next?"

    def option(self, choice: Choose, option: str, state: Life, ledger: Ledger) -> str:
        if option == WAIT:
            return "Wait"
        if choice.what != "focus":
            return f"{label(option)}: {_MEANINGS[option]}"
        odds = Counter(picks_for(sum(dice) + MODIFIERS[option]) for dice in product(range(1, 7), repeat=2))
        chances = f"mark {odds[0] / 36:.0%}, one pick {odds[1] / 36:.0%}, two {odds[2] / 36:.0%}"
        return f"{label(option)} {MODIFIERS[option]:+} [{_marks(state, option)}]: {chances}"

    def opens_turn(self, choice: Choose, state: Life) -> bool:
        return choice.what == "focus"

    def attempt(self, choice: Choose, option: str) -> str:
        return "What does Elias attempt?" if choice.what == "focus" else ""

    def targets(self, choice: Choose, option: str, state: Life, dealer: Dealer) -> list[Entry]:
        if choice.what not in ("strike", "oppose") or option == WAIT:
            return []
        outcomes = [f"undo/{option}" if choice.what == "oppose" else option]
        if choice.what == "strike" and INTERACTIONS[option] not in ("", *state.unruined):
            outcomes.insert(0, f"ruined/{option}")
        found = (dealer.caster.targets(dealer.tables.outcomes[name], state.year) for name in outcomes)
        return next(filter(None, found), [])

    def interlude(self, request: Request, state: Life) -> str:
        opens_chapter = isinstance(request, Draw) and request.burn and state.year > 1
        return f"{state.year - 1} years have gone by, and Alberich is coming back." if opens_chapter else ""

    def person(self, dealer: Dealer, text: str, id: str, time: int) -> Entry:
        (person,) = read_people(text, 1)
        return dealer.caster.make("person", relative(dealer, person), id, time).changed(f"+{MET}")


def _marks(life: Life, focus: str) -> str:
    return "ruined" if life.marks[focus] == MARKS_TO_RUIN else f"{life.marks[focus]}/{MARKS_TO_RUIN}"
