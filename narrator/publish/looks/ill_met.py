"""Ill Met By Moonlight: a chapbook with woodcuts."""

from collections.abc import Sequence

from engine.ill_met.mechanics import label
from engine.ill_met.rules import MODIFIERS, YEARS_BETWEEN_VISITS
from engine.play.deck import card_name
from engine.story.ledger import Beat
from narrator.publish.art import meeting
from narrator.publish.art.fortunes import fortunes
from narrator.publish.art.svg import Hand, Picture
from narrator.publish.book import Section, Span, paragraph
from narrator.publish.looks.plain import Look

_CAPTION = (
    "Each frond grows a pair of leaves a year. They lengthen with what Elias gains, and shorten with every mark and "
    "every blow that is not mended. The cards are the seasons of Alberich’s visits."
)


class IllMetLook(Look):
    name = "ill-met"

    def cover(self, hand: Hand) -> Picture:
        return meeting.cover(hand)

    def emblem(self, hand: Hand) -> Picture:
        return meeting.headpiece(hand, "")

    def headpiece(self, hand: Hand, beats: Sequence[Beat]) -> Picture:
        visits = (event for event in self.events if event["type"] == "visit")
        seasons = (v["season"] for v in visits if 0 <= beats[0].cue.time - v["year"] < YEARS_BETWEEN_VISITS)
        return meeting.headpiece(hand, next(seasons, ""))

    def plates(self, until: int | None) -> list[Section]:
        events = [event for event in self.events if until is None or event.get("year", 0) <= until]
        if not any(event["type"] == "focus" for event in events):
            return []
        return [Section("plate", [Span("The Four Fortunes")], blocks=[paragraph(_CAPTION)], picture=fortunes(events))]

    def notation(self, beat: Beat) -> list[str]:
        cue = beat.cue
        if cue.card:
            question = "In what season does Alberich come?" if cue.key.endswith("visit") else "What is Elias shown?"
            return [f"? {question}", f"-> {cue.mechanics.partition(': ')[2]} ({card_name(cue.card)})"]
        if not cue.dice:
            return [f"@ {cue.mechanics}" if cue.mechanics.startswith("Alberich") else f"=> {cue.mechanics}"]
        year = next(event for event in self.events if event["type"] == "focus" and event["year"] == cue.time)
        focus, result = label(year["focus"]), ", ".join(map(label, year["picks"])) or "Mark"
        roll = f"2d6{MODIFIERS[year['focus']]:+}={year['total']} ({cue.dice[0]}, {cue.dice[1]})"
        clock = [f"[Clock:{focus} {year['marks']}/3]"] if result == "Mark" or year["repairs"] == "mark" else []
        return [f"@ Elias gives the year to {focus}", f"d: {roll} -> {result}", *clock]

    def is_player(self, id: str) -> bool:
        return id in ("elias", "alberich")
