"""Turns dealt situations into a beat: their words filled in, and all that they change."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from hashlib import blake2s

from engine.story.casting import Cast, Caster
from engine.story.grammar import capital, fill
from engine.story.ledger import MET, WRITER, Beat, Cue, Entry
from engine.story.tables import Outcome, Situation

# How many earlier beats a brief recalls, and how many scenes pass before a form or a way in comes again.
_RECALLED = 3
_NEIGHBOURS = 6


@dataclass(frozen=True)
class Dealt:
    """A situation with its slots filled. Once staged, `cast["leaves"]` is its consequence."""

    outcome: str
    situation: Situation
    cast: Cast
    veiled: bool = False

    def in_new_paragraph(self) -> "Dealt":
        return replace(self, situation=self.situation.model_copy(update={"opening": f"\n\n{self.situation.opening}"}))


class Stage:
    def __init__(self, caster: Caster) -> None:
        self.caster, self.tables, self.ledger, self.chance = caster, caster.tables, caster.ledger, caster.chance

    def beat(self, cue: Cue, main: Dealt, asides: Sequence[Dealt], own: str, attempt: str) -> tuple[Beat, list[Dealt]]:
        """The beat, and each situation with its cast as the beat leaves them. `own` is a player's text for it."""
        parts = [self._with_props(cue, dealt) for dealt in (main, *asides)]
        ago = {id: cue.time - beat.cue.time for id, beat in self.ledger.marked_by.items()}

        def text(dealt: Dealt, template: str) -> str:
            return fill(template, self.caster.fixtures | dealt.cast, cue.time, ago)

        def told(dealt: Dealt) -> list[str]:
            s = dealt.situation
            lines = (s.memory or self._mild(dealt), "", "") if dealt.veiled else (s.opening, s.happens, s.closing)
            return [text(dealt, line) for line in lines]

        main, outcome = parts[0], self.tables.outcomes[main.outcome]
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
        beat = beat.model_copy(update={"id": blake2s(beat.model_dump_json().encode(), digest_size=6).hexdigest()})
        return beat, [
            Dealt(d.outcome, d.situation, {s: changes.get(e.id, e) for s, e in d.cast.items()}) for d in parts
        ]

    def _mild(self, dealt: Dealt) -> str:
        return self.tables.outcomes[dealt.outcome].mild

    def _with_props(self, cue: Cue, dealt: Dealt) -> Dealt:
        situation, cast = dealt.situation, dict(dealt.cast)
        for slot, name in situation.props.items():
            cast[slot] = Entry(
                id=f"{cue.key}/{dealt.outcome}/{slot}", name=_mid_sentence(name, cast), tags=frozenset({"prop"})
            )
        if situation.leaves:
            cast["leaves"] = Entry(
                id=f"{cue.key}/{dealt.outcome}/leaves",
                name=_mid_sentence(situation.leaves, cast),
                tags=frozenset(self.tables.outcomes[dealt.outcome].leaves),
                of=cast[situation.target].id if situation.target else "",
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
                if slot == situation.target:
                    change += f" {outcome.does}"
                if self._appears(slot, dealt) or slot == "leaves":
                    change += f" +{MET}"
                before = changed.get(entry.id, entry)
                after = before.changed(change, _mid_sentence(situation.notes.get(slot, ""), dealt.cast, cue.time))
                if owner := next((term[3:] for term in change.split() if term.startswith("of:")), ""):
                    after = after.model_copy(update={"of": (dealt.cast.get(owner) or self.ledger[owner]).id})
                if facts := situation.facts.get(slot):
                    filled = {fact: _mid_sentence(value, dealt.cast, cue.time) for fact, value in facts.items()}
                    after = after.with_facts(**filled)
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
        items, recent = self.tables.lists[table], {getattr(beat, field) for beat in self.ledger.beats[-_NEIGHBOURS:]}
        return self.chance.pick(f"{cue.key}/{field}", [item for item in items if item not in recent] or items)


def _mid_sentence(template: str, cast: Cast, time: int = 0) -> str:
    """Filled as the middle of a sentence, so with no capital added."""
    return fill(f", {template}", _by_name(cast), time)[2:]


def _by_name(cast: Cast) -> Cast:
    """What is kept for later scenes must stay true when the pen changes hands."""
    return {slot: entry.changed(f"-{WRITER}") if WRITER in entry.tags else entry for slot, entry in cast.items()}
