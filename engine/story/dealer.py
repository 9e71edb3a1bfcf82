"""Deals situations like cards, so that none comes twice in a book, and turns each into a beat."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from hashlib import blake2s

from engine.play.chance import Chance
from engine.story.casting import Cast, Caster
from engine.story.grammar import capital, fill
from engine.story.ledger import MET, WRITER, Beat, Cue, Entry, Ledger
from engine.story.premise import Premise, Wish
from engine.story.query import query
from engine.story.subjects import Limit
from engine.story.tables import Outcome, Situation, Tables

# How much likelier a situation is for each thread that it picks up, and for using anything from an earlier scene.
_THREAD_WEIGHT = 12
_CALLBACK_WEIGHT = 2
# How many earlier beats a brief recalls, and how many scenes pass before a form or a way in comes again.
_RECALLED = 3
_NEIGHBOURS = 3


@dataclass(frozen=True)
class Dealt:
    """A situation with its slots filled. Once staged, `cast["leaves"]` is its consequence."""

    outcome: str
    situation: Situation
    cast: Cast
    veiled: bool = False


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

    def deal(self, cue: Cue, *outcomes: str, given: Cast | None = None, favoured: Sequence[str] = ()) -> Dealt:
        """Chooses and stages a scene."""
        return self.stage(cue, self.choose(cue, *outcomes, given=given, favoured=favoured))[0]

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
            for used in (self.ledger.used, set()):
                for dealt in self._fitting(cue, outcomes, given, favoured, after, leading_to, used):
                    return dealt
        return self._improvised(cue, outcomes[0], given, favoured)

    def stage(self, cue: Cue, main: Dealt, *asides: Dealt, attempt: str = "") -> list[Dealt]:
        """Makes one beat of a situation and any lesser ones told before it, and enters it in the ledger."""
        parts = [self._with_props(cue, dealt) for dealt in (main, *asides)]
        ago = {id: cue.time - beat.cue.time for id, beat in self.ledger.marked_by.items()}

        def text(dealt: Dealt, template: str) -> str:
            return fill(template, dealt.cast, cue.time, ago)

        def told(dealt: Dealt) -> list[str]:
            s = dealt.situation
            lines = (s.memory or self._mild(dealt), "", "") if dealt.veiled else (s.opening, s.happens, s.closing)
            return [text(dealt, line) for line in lines]

        main, outcome = parts[0], self.tables.outcomes[main.outcome]
        own = self.wish.own.get(cue.key)
        opening, happens, closing = (own, "", "") if own else told(main)
        cast = {e.id: e for dealt in parts for slot, e in dealt.cast.items() if self._appears(slot, dealt)}
        changes = self._changes(cue, parts)
        beat = Beat(
            id="",
            cue=cue,
            outcome=main.outcome,
            kind=outcome.kind,
            situations=tuple(dealt.situation.id for dealt in parts if dealt.situation.id),
            title=capital(text(main, main.situation.title)),
            aside=" ".join(line for dealt in parts[1:] for line in told(dealt) if line),
            opening=opening,
            happens=happens,
            closing=closing,
            memory=own or fill(main.situation.memory, _by_name(main.cast), cue.time, ago),
            cast=tuple(cast.values()),
            changes=tuple(changes.values()),
            plants=tuple(dealt.cast[prop].name for dealt in parts for prop in dealt.situation.props),
            because=self._because(cast),
            form=main.situation.form or self._varied(cue, "forms", "form"),
            way_in="" if main.situation.form else self._varied(cue, "ways-in", "way_in"),
            words=outcome.words,
            attempt=attempt,
            veiled=main.veiled,
        )
        self.add(beat.model_copy(update={"id": blake2s(beat.model_dump_json().encode(), digest_size=6).hexdigest()}))
        return [Dealt(d.outcome, d.situation, {s: changes.get(e.id, e) for s, e in d.cast.items()}) for d in parts]

    def _fitting(
        self,
        cue: Cue,
        outcomes: Sequence[str],
        given: Cast,
        favoured: Sequence[str],
        after: Dealt | None,
        leading_to: str,
        used: set[str],
    ) -> Iterator[Dealt]:
        for name in outcomes:
            outcome = self.tables.outcomes[name]
            aimed = self.wish.target and self.wish.target in {e.id for e in self.caster.targets(outcome, cue.time)}
            misses = []
            for situation in self._shuffled(cue, name, after, leading_to, used):
                inherited = (
                    {s: e for s, e in after.cast.items() if s != "leaves"} if after and situation.follows else {}
                )
                cast = self.caster.cast(situation, outcome, f"{cue.key}/{name}", cue.time, inherited | given, favoured)
                if cast is None:
                    continue
                dealt = Dealt(name, situation, cast, self._veils.covers(situation.text, situation.subjects))
                if aimed and cast[next(iter(situation.slots))].id != self.wish.target:
                    misses.append(dealt)
                else:
                    yield dealt
            yield from misses

    def _shuffled(self, cue: Cue, name: str, after: Dealt | None, leading_to: str, used: set[str]) -> list[Situation]:
        def open_to(situation: Situation) -> bool:
            return (
                situation.id not in used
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
        """The outcome's bare notice, for when the player tells it themself or nothing in the tables may."""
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
        return Dealt(name, situation, fixtures | given | target, veiled=cue.key not in self.wish.own)

    def _mild(self, dealt: Dealt) -> str:
        return self.tables.outcomes[dealt.outcome].mild

    def _with_props(self, cue: Cue, dealt: Dealt) -> Dealt:
        situation, cast = dealt.situation, dict(dealt.cast)
        for slot, name in situation.props.items():
            cast[slot] = Entry(
                id=f"{cue.key}/{dealt.outcome}/{slot}", name=_mid_sentence(name, cast), tags=frozenset({"prop"})
            )
        if situation.leaves:
            first = next(iter(situation.slots), "")
            cast["leaves"] = Entry(
                id=f"{cue.key}/{dealt.outcome}/leaves",
                name=_mid_sentence(situation.leaves, cast),
                tags=frozenset(self.tables.outcomes[dealt.outcome].leaves),
                of=cast[first].id if first else "",
            )
        return Dealt(dealt.outcome, situation, cast, dealt.veiled)

    def _appears(self, slot: str, dealt: Dealt) -> bool:
        return slot in (*dealt.situation.mentions, *dealt.situation.props, *self.tables.outcomes[dealt.outcome].given)

    def _changes(self, cue: Cue, parts: Sequence[Dealt]) -> dict[str, Entry]:
        changed: dict[str, Entry] = {}
        for dealt in parts:
            situation, outcome = dealt.situation, self.tables.outcomes[dealt.outcome]
            for slot, entry in dealt.cast.items():
                change = f"{situation.changes.get(slot, '')} {outcome.changes.get(slot, '')}"
                if slot == next(iter(situation.slots), ""):
                    change += f" {outcome.does}"
                if self._appears(slot, dealt) or slot == "leaves":
                    change += f" +{MET}"
                before = changed.get(entry.id, entry)
                after = before.changed(change, _mid_sentence(situation.notes.get(slot, ""), dealt.cast, cue.time))
                if owner := next((term[3:] for term in change.split() if term.startswith("of:")), ""):
                    after = after.model_copy(update={"of": (dealt.cast.get(owner) or self.ledger[owner]).id})
                if after != before or entry.id not in self.ledger.entries:
                    changed[entry.id] = after
            changed |= self._swept(cue, outcome, changed)
        return changed

    def _swept(self, cue: Cue, outcome: Outcome, changed: dict[str, Entry]) -> dict[str, Entry]:
        return {
            entry.id: changed.get(entry.id, entry).changed(change)
            for text, change in outcome.sweeps.items()
            for entry in self.caster.find(text, cue.time)
        }

    def _because(self, cast: dict[str, Entry]) -> tuple[str, ...]:
        marked = self.ledger.marked_by
        causes = {
            marked[id].id: marked[id] for id in cast if id in marked and id not in self.tables.vocabulary.fixtures
        }
        recalled = sorted(list(causes.values())[:_RECALLED], key=lambda beat: beat.cue.time)
        return tuple(f"{beat.cue.when}: {beat.memory}" for beat in recalled)

    def _varied(self, cue: Cue, table: str, field: str) -> str:
        """Writers who cannot see each other all choose alike, so the choice is dealt."""
        recent = {getattr(beat, field) for beat in self.ledger.beats[-_NEIGHBOURS:]}
        return self.chance.pick(f"{cue.key}/{field}", [item for item in self.tables.lists[table] if item not in recent])


def _mid_sentence(template: str, cast: Cast, time: int = 0) -> str:
    """Filled as the middle of a sentence, so with no capital added."""
    return fill(f", {template}", _by_name(cast), time)[2:]


def _by_name(cast: Cast) -> Cast:
    """What is kept for later scenes must stay true when the pen changes hands."""
    return {slot: entry.changed(f"-{WRITER}") if WRITER in entry.tags else entry for slot, entry in cast.items()}
