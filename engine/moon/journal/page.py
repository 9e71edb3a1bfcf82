"""The page that an event falls on: what has been told lately, and how a scene is dealt."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from engine.moon.journal import circumstances
from engine.moon.journal.moment import Moment
from engine.moon.mechanics import mechanics
from engine.play.requests import Event
from engine.story.casting import Cast
from engine.story.grammar import title_case
from engine.story.ledger import Cue, Entry
from engine.story.query import query
from engine.story.staging import Dealt
from engine.story.tables import Situation

# The evening's rolls. Supper tells of them, and they are too slight to be called a task.
NEEDS = ("eat", "drink", "sleep")
# The asides that belong together in a paragraph, by how their outcomes begin. The rest are the day's events.
_TOPICS = (
    ("also/pen",),
    ("also/hurt", "also/died", "also/given"),
    ("also/law", "also/long-dusk", "also/witched-by-law", "also/friend-spent"),
    ("also/hunted", "also/caught"),
    ("also/memory",),
    ("also/lodger",),
    ("also/aim",),
    ("also/found/food", "also/found/quiet", "also/found/water", "also/found/clean", "also/supper", "also/thirst"),
    ("also/sign",),
)


@dataclass(frozen=True)
class Aside:
    """A lesser matter, told in a sentence or two ahead of the next scene."""

    index: int
    outcome: str
    given: Cast = field(default_factory=dict)


def _in_paragraphs(asides: Sequence[Dealt]) -> Iterator[Dealt]:
    """A new paragraph begins wherever the topic changes, so that a full day does not read as a list."""
    topics = [[aside.outcome.startswith(topic) for topic in _TOPICS] for aside in asides]
    for aside, topic, before in zip(asides, topics, topics[:1] + topics, strict=False):
        yield aside if topic == before else aside.in_new_paragraph()


class Page(Moment):
    @property
    def told_to(self) -> int:
        """The index of the last event that the journal has caught up with. A cue's key holds it."""
        return int(self.ledger.beats[-1].cue.key.split("/")[1]) if self.ledger.beats else -1

    def cast(self, event: Event, *slots: str) -> Cast:
        return {slot: self.ledger[event[slot]] for slot in slots}

    def task(self, action: str) -> Entry:
        return Entry(id=f"task/{action}", name=self.register.phrase(f"task/{action}", str(self.day)))

    def has_room(self, family: str, days_apart: int, scenes: int = 2) -> bool:
        """Whether a lesser event may have a scene: the day is not crowded, and its like has not just been told."""
        recent = [beat for beat in self.ledger.beats if self.day - beat.cue.time < days_apart]
        busy = sum(beat.cue.time == self.day for beat in recent) >= scenes
        return not busy and not any(beat.outcome.startswith(family) for beat in recent)

    def told_lately(self, outcomes: str | tuple[str, ...], days: int) -> bool:
        """Whether a scene or an aside of these families has been told today, or in the `days` before."""
        rows = self.dealer.tables.by_id
        recent = (id for beat in self.ledger.beats if self.day - beat.cue.time <= days for id in beat.situations)
        return any(name.startswith(outcomes) for id in recent if id in rows for name in rows[id].outcome)

    def preview(self, outcome: str, given: Cast) -> Dealt:
        """What would be dealt now."""
        cue = self._cue(f"{self.day}/{self.index}/{outcome}", [self.event])
        return self.dealer.choose(cue, outcome, given=self._with_setting(given))

    def picks_up_a_thread(self, outcome: str) -> bool:
        """Whether the scene that would be dealt now goes on with something that an earlier one left open."""
        slots = self.preview(outcome, {}).situation.slots
        return any(tags - self.dealer.tables.common_tags for text in slots.values() for tags in query(text).wanted)

    def scene(
        self,
        outcome: str,
        given: Cast,
        asides: Sequence[Aside] = (),
        *,
        upto: int | None = None,
        lines: Sequence[Event] = (),
        own: str = "",
    ) -> None:
        """`lines` are the events for the line above the scene, and `own` a player's words in place of a situation."""
        dealer, key = self.dealer, f"{self.day}/{self.index if upto is None else upto}/{outcome}"
        while any(beat.cue.key == key for beat in self.ledger.beats):
            key += "+"
        cue = self._cue(key, lines or [self.event])
        if own:
            dealer.wish = dealer.wish.model_copy(update={"own": {key: own} | dealer.wish.own})
        lesser, wish = [], dealer.wish
        for number, aside in enumerate(asides):
            flags = circumstances.flags(self, self.index if aside.index < 0 else aside.index)
            minor = cue.model_copy(update={"key": f"{key}/{number}", "flags": flags})
            lesser.append(dealer.choose(minor, aside.outcome, given=self._with_setting(aside.given)))
            # Two asides of one scene must differ too.
            self.ledger.used.add(lesser[-1].situation.id)
            refused = (*dealer.wish.refused, *self._ruled_out_by(lesser[-1].situation))
            dealer.wish = wish.model_copy(update={"refused": refused})
        main = dealer.choose(cue, outcome, given=self._with_setting(given))
        dealer.wish = wish
        dealer.stage(cue, main, *_in_paragraphs(lesser), attempt=dealer.wish.attempt)

    def _ruled_out_by(self, aside: Situation) -> Iterator[str]:
        """An aside's changes reach the ledger only with its scene, too late to keep these out of the same one."""
        terms = " ".join(aside.changes.values()).split()
        added, removed = ({term[1:] for term in terms if term[0] == sign} for sign in "+-")
        for row in self.dealer.tables.situations if terms else ():
            needed = (either for text in row.slots.values() for either in query(text).wanted)
            if (row.unless and query(row.unless).fits(added)) or any(either <= removed for either in needed):
                yield row.id

    def _with_setting(self, given: Cast) -> Cast:
        writer, place = self.register.writer, self.last("arrive").get("place")
        if not writer:
            # The journal may have broken off before it could tell of the last arrival.
            written = " ".join(beat.draft for beat in self.ledger.beats).lower()
            reached = [event["place"] for event in self.events[: self.index] if event["type"] == "arrive"]
            place = next((id for id in reversed(reached) if self.ledger[id].name.lower() in written), place)
        setting = ({"me": writer} if writer else {}) | ({"place": self.ledger[place]} if place else {})
        return given | {slot: entry for slot, entry in setting.items() if slot not in given}

    def _cue(self, key: str, lines: Sequence[Event]) -> Cue:
        region, rolls = self.last("region").get("region"), [line for line in lines if line["type"] == "roll"]
        ended = self.event["type"] in ("born", "end")
        chapter = title_case(self.ledger[region].name) if region else "The First Page"
        return Cue(
            key=key,
            time=self.day,
            when="Afterwards" if ended and not self.register.writer else f"Day {self.day or 1}",
            chapter="The Moon" if ended else chapter,
            mechanics=" ".join(filter(None, (mechanics(line, self.ledger) for line in lines))),
            dice=(rolls[-1]["difficulty"], rolls[-1]["die"]) if rolls else (),
            flags=circumstances.flags(self, self.index),
            details=circumstances.details(self.register),
        )
