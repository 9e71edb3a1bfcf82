"""before the moon was born: a field journal, heavy with black."""

import re
from collections.abc import Sequence
from dataclasses import replace

from engine.moon.mechanics import mechanics
from engine.moon.rules.rolls import ATTEMPTS
from engine.play.requests import Event
from engine.story.ledger import Beat
from narrator.publish.art import moonrise, tokens
from narrator.publish.art.journey import Fate, Stop, journey
from narrator.publish.art.svg import Hand, Picture
from narrator.publish.book import Section, Span, paragraph
from narrator.publish.looks.plain import Look

_DEATHS = {
    "stamped": "stamped out",
    "fight": "killed in a fight",
    "wounds": "died of wounds",
    "hunger": "starved",
    "thirst": "died of thirst",
}
_MAP_KEY = "A house is a Moon Manor, rays are moonlight, and a cross is a grave of ours."


class MoonLook(Look):
    name = "moon"

    def cover(self, hand: Hand) -> Picture:
        return moonrise.cover(hand, next((len(e["members"]) for e in self.events if e["type"] == "setup"), 0))

    def emblem(self, hand: Hand) -> Picture:
        return moonrise.emblem(hand)

    def headpiece(self, hand: Hand, beats: Sequence[Beat]) -> Picture:
        return moonrise.headpiece(hand, max(beats[0].cue.time, 1), self._is_born(beats[0]))

    def sign(self, beat: Beat) -> Picture:
        return moonrise.sign(max(beat.cue.time, 1), self._is_born(beat))

    def die(self, face: int) -> Picture:
        return tokens.d20(face)

    def plates(self, until: int | None) -> list[Section]:
        events = [event for event in self.events if until is None or event.get("day", 0) <= until]
        days = max((event.get("day", 0) for event in events), default=0)
        if not days:
            return []
        born = any(event["type"] == "end" for event in events)
        route = journey(self._stops(events), self._fates(events, born), days)
        return [
            Section("plate", [Span("The Moon, Day by Day")], picture=moonrise.calendar(days, born)),
            Section("plate", [Span("The Way We Went")], blocks=[paragraph(_MAP_KEY)], picture=route),
        ]

    def notation(self, beat: Beat) -> list[str]:
        rolls = (event for event in self.events if event["type"] == "roll" and event["day"] == beat.cue.time)
        by_line = {mechanics(roll, self.record.ledger): roll for roll in rolls}
        lines = []
        for piece in re.split(f"({'|'.join(map(re.escape, by_line)) or '$'})", beat.cue.mechanics):
            if roll := by_line.get(piece):
                thrown = f"d20{roll['modifier']:+}={roll['die'] + roll['modifier']} vs {roll['difficulty']}"
                lines.append(f"@ {self._name(roll['who'])} tries to {ATTEMPTS[roll['action']]}")
                lines.append(f"d: {roll['roll'].title()} Roll {thrown} -> {'Success' if roll['success'] else 'Fail'}")
            elif piece.strip():
                lines.append(f"=> {piece}")
        return lines

    def is_player(self, id: str) -> bool:
        return id.startswith("member-")

    def _is_born(self, beat: Beat) -> bool:
        return self.record.over and beat.cue.chapter == self.record.beats[-1].cue.chapter

    def _name(self, id: str) -> str:
        """Empty for a place or person that the journal has yet to tell of."""
        entry = self.record.ledger.entries.get(id)
        return entry.name if entry else ""

    def _stops(self, events: Sequence[Event]) -> list[Stop]:
        stops: list[Stop] = []
        for event in events:
            if event["type"] == "arrive":
                stops.append(Stop(event["day"], self._name(event["place"]), event["manor"], event["moonlit"], 0))
            elif event["type"] == "death" and self.is_player(event["who"]) and stops:
                stops[-1] = replace(stops[-1], graves=stops[-1].graves + 1)
        return stops

    def _fates(self, events: Sequence[Event], born: bool) -> list[Fate]:
        fates: dict[str, Fate] = {}
        for event in events:
            match event:
                case {"type": "setup" | "joined", "members": members, "day": day}:
                    words = "saw the Moon born" if born else "walks on"
                    fates |= {one["who"]: Fate(self._name(one["who"]), max(day, 1), words) for one in members}
                case {"type": "death", "who": who, "day": day} if who in fates:
                    words = _DEATHS.get(event["cause"], "died")
                    fates[who] = replace(fates[who], until=day, words=words, dead=True)
                case {"type": "ascended", "who": who, "day": day}:
                    fates[who] = replace(fates[who], until=day, words="became a Moon Person")
        return list(fates.values())
