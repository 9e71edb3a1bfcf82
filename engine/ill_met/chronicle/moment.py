"""Where an event falls in Elias's life, and what is so by then."""

from collections.abc import Sequence

from engine.ill_met.chronicle.standing import standing
from engine.ill_met.mechanics import mechanics
from engine.ill_met.rules import MARKS_TO_RUIN, YEARS, YEARS_BETWEEN_VISITS
from engine.play.requests import Event
from engine.story.dealer import Dealer
from engine.story.ledger import Cue, Entry

_ORDINALS = ("First", "Second", "Third", "Fourth", "Fifth", "Sixth", "Seventh")


class Moment:
    def __init__(self, dealer: Dealer, event: Event, past: Sequence[Event]) -> None:
        self.dealer, self.event, self.past = dealer, event, past
        self.ruined = [e["focus"] for e in past if e["type"] == "focus" and e["marks"] == MARKS_TO_RUIN]
        self.ending = next((e["ending"] for e in (*past, event) if e["type"] == "reveal"), "")
        # However early he is ruined, the End falls on the last night of his life.
        self.year: int = YEARS + 1 if self.ending else event.get("year", 0)

    def find(self, text: str) -> list[Entry]:
        return self.dealer.caster.find(text, self.year)

    def cue(self, what: str, event: Event | None = None, *flags: str) -> Cue:
        year = self.year
        if self.ending or not year:
            when, chapter = ("The last night", "The End") if self.ending else ("The beginning", "Prologue")
        else:
            when, chapter = f"Year {year}", f"The {_ORDINALS[(year - 1) // YEARS_BETWEEN_VISITS]} Visit"
        return Cue(
            key=f"{year}/{what}",
            time=year,
            when=when,
            chapter=chapter,
            mechanics=mechanics(event) if event else "",
            dice=event.get("dice", ()) if event else (),
            card=event.get("card", "") if event else "",
            flags=(*standing(self.dealer.caster, year, self.ruined), *flags, *self.ending.split()),
        )
