"""Deals situations like cards, so that none comes twice in a book."""

from collections.abc import Iterator, Sequence
from copy import copy

from engine.play.chance import Chance
from engine.story.casting import Cast, Caster
from engine.story.ledger import Beat, Cue, Entry, Ledger
from engine.story.premise import Premise, Wish
from engine.story.query import query
from engine.story.staging import Dealt, Stage
from engine.story.subjects import Limit
from engine.story.tables import Situation, Tables

# How much likelier a situation is for each thread that it picks up, and for using anything from an earlier scene.
_THREAD_WEIGHT = 12
_CALLBACK_WEIGHT = 2


class Dealer:
    """Serves one step of a game. Whatever it adds to the ledger is also kept in `told`, for the record."""

    def __init__(self, tables: Tables, ledger: Ledger, chance: Chance, premise: Premise, wish: Wish) -> None:
        self.tables, self.ledger, self.chance, self.premise, self.wish = tables, ledger, chance, premise, wish
        self.caster = Caster(tables, ledger, chance, Limit(premise.lines))
        self.told: list[Entry | Beat] = []
        self._veils = Limit(premise.veils)

    def add(self, item: Entry | Beat) -> None:
        self.ledger.add(item)
        self.told.append(item)

    def wishing(self, **wish: object) -> "Dealer":
        """A dealer with a different wish, and the same ledger and `told`."""
        other = copy(self)
        other.wish = self.wish.model_copy(update=wish)
        return other

    def deal(self, cue: Cue, *outcomes: str, given: Cast | None = None) -> Dealt:
        """Chooses and stages a scene."""
        return self.stage(cue, self.choose(cue, *outcomes, given=given))[0]

    def provide(self, cue: Cue, outcome: str) -> None:
        """Show, then take: if an outcome has no target that the reader has met, a scene first brings one in."""
        spec = self.tables.outcomes[outcome]
        if spec.arrival and not self.caster.targets(spec, cue.time):
            plain = Cue(key=f"{cue.key}/arrival", time=cue.time, when=cue.when, chapter=cue.chapter, flags=cue.flags)
            self.deal(plain, spec.arrival)

    def choose(
        self,
        cue: Cue,
        *outcomes: str,
        given: Cast | None = None,
        favoured: Sequence[str] = (),
        after: Dealt | None = None,
        leading_to: str = "",
    ) -> Dealt:
        """A fresh situation for the first of `outcomes` that has one. It never fails.

        With `leading_to`, one that has a sequel of that outcome is preferred. With `after`, its sequel is.
        """
        given = given or {}
        favoured = (self.wish.target, *favoured)
        if cue.key not in self.wish.own:
            for dealt in self._fitting(cue, outcomes, given, favoured, after, leading_to):
                return dealt
        return self._improvised(cue, outcomes[0], given, favoured)

    def stage(self, cue: Cue, main: Dealt, *asides: Dealt, attempt: str = "") -> list[Dealt]:
        """Makes one beat of a situation and any lesser ones told before it, and enters it in the ledger."""
        beat, staged = Stage(self.caster).beat(cue, main, asides, self.wish.own.get(cue.key, ""), attempt)
        self.add(beat)
        return staged

    def _fitting(
        self,
        cue: Cue,
        outcomes: Sequence[str],
        given: Cast,
        favoured: Sequence[str],
        after: Dealt | None,
        leading_to: str,
    ) -> Iterator[Dealt]:
        for name in outcomes:
            outcome = self.tables.outcomes[name]
            aimed = self.wish.target and self.wish.target in {e.id for e in self.caster.targets(outcome, cue.time)}
            misses = []
            for situation in self._shuffled(cue, name, after, leading_to):
                inherited = (
                    {s: e for s, e in after.cast.items() if s != "leaves"} if after and situation.follows else {}
                )
                cast = self.caster.cast(situation, outcome, f"{cue.key}/{name}", cue.time, inherited | given, favoured)
                if cast is None:
                    continue
                dealt = Dealt(name, situation, cast, self._veils.covers(situation.text, situation.subjects))
                if aimed and cast[situation.target].id != self.wish.target:
                    misses.append(dealt)
                else:
                    yield dealt
            yield from misses

    def _shuffled(self, cue: Cue, name: str, after: Dealt | None, leading_to: str) -> list[Situation]:
        def open_to(situation: Situation) -> bool:
            return (
                situation.id not in self.ledger.used
                and situation.id not in self.wish.refused
                and situation.era in ("", self.caster.era)
                and query(situation.when).fits(set(cue.flags))
                and not self.caster.lines.covers(situation.text, situation.subjects)
            )

        def place(situation: Situation) -> tuple[int, float]:
            sequels = self.tables.followers.get(situation.id, ())
            paired = situation.follows or any(leading_to in s.outcome and open_to(s) for s in sequels)
            # Half of a pair comes first when the other half is due, and otherwise last.
            rank = 0 if paired else 2 if sequels else 1
            return rank, -(self.chance.fraction(f"{cue.key}/{situation.id}") ** (1 / self._weight(situation)))

        before = ("", after.situation.id if after else "")
        return sorted((s for s in self.tables.by_outcome[name] if s.follows in before and open_to(s)), key=place)

    def _weight(self, situation: Situation) -> float:
        recalled = [wanted for wanted in map(query, situation.slots.values()) if not wanted.new]
        common = self.tables.common_tags
        threads = sum(any(not either <= common for either in wanted.wanted) for wanted in recalled)
        return situation.weight * (_THREAD_WEIGHT * threads or (_CALLBACK_WEIGHT if recalled else 1))

    def _improvised(self, cue: Cue, name: str, given: Cast, favoured: Sequence[str]) -> Dealt:
        """The outcome's bare notice, for when the player tells it themself or no fresh situation may."""
        outcome = self.tables.outcomes[name]
        targets = sorted(self.caster.targets(outcome, cue.time), key=lambda e: e.id not in favoured)
        unnamed = Entry(id=f"{cue.key}/target", name=outcome.unnamed)
        target = {"target": targets[0] if targets else unnamed} if outcome.needs else {}
        situation = Situation(
            id="",
            outcome=(name,),
            slots=dict.fromkeys(target, ""),
            opening=outcome.mild,
            memory=outcome.mild,
            leaves="the whole affair" if outcome.leaves else "",
        )
        fixtures = {slot: self.ledger[slot] for slot in situation.mentions if slot in self.tables.vocabulary.fixtures}
        # If lines or veils may be why, no model is asked to fill the gap.
        veiled = bool(self.premise.lines or self.premise.veils) and cue.key not in self.wish.own
        return Dealt(name, situation, fixtures | given | target, veiled)
