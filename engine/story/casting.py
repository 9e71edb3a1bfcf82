"""Finds people and things for a situation's slots in the ledger, or makes them from stock."""

from collections.abc import Iterable, Mapping, Sequence

from engine.play.chance import Chance
from engine.story.bars import is_barred
from engine.story.grammar import ATTRIBUTES
from engine.story.ledger import BUILT_IN_TAGS, MET, Entry, Ledger
from engine.story.query import query
from engine.story.subjects import Limit
from engine.story.tables import Outcome, Row, Situation, Tables

Cast = dict[str, Entry]


class Caster:
    def __init__(self, tables: Tables, ledger: Ledger, chance: Chance, lines: Limit) -> None:
        self.tables, self.ledger, self.chance, self.lines = tables, ledger, chance, lines
        # Situations and stock of any other era are passed over.
        self.era = ""

    @property
    def fixtures(self) -> Cast:
        return {slot: self.ledger[slot] for slot in self.tables.vocabulary.fixtures if slot in self.ledger.entries}

    def find(self, text: str, time: int) -> list[Entry]:
        return self._matching(self.ledger.entries.values(), text, time, {})

    def targets(self, outcome: Outcome, time: int) -> list[Entry]:
        """What an outcome could befall. Nothing is lost that the reader has not met."""
        met = MET if self.tables.is_loss(outcome.does) else ""
        return self.find(f"{outcome.needs} {met}", time) if outcome.needs else []

    def rows(self, stock: str, text: str = "") -> list[Row]:
        """The rows of a stock that suit a query, the era and the lines, and are not in the story yet."""
        shared = self.tables.stock[stock]
        names = {entry.name for entry in self.ledger.entries.values()}
        return [
            row
            for row in shared.rows
            if row.era in ("", self.era)
            and row.name not in names
            and query(text).fits({*shared.tags, *row.tags, row.pronouns})
            and not self.lines.covers(" ".join((row.name, *row.facts.values())), row.subjects)
        ]

    def make(self, stock: str, row: Row, id: str, time: int = 0, others: Iterable[Entry] = ()) -> Entry:
        """A new entry, sharing no drawn name or particular with the ledger's or with `others`."""
        shared = self.tables.stock[stock]
        everyone = [*self.ledger.entries.values(), *others]
        taken = {value for entry in everyone for value in (entry.name, *entry.facts.values())}

        def drawn(field: str, value: str) -> str:
            if value[:1] != "@" or value[1:] not in self.tables.lists:
                return value
            items = self.tables.lists[value[1:]]
            allowed = [item for item in items if not self.lines.covers(item)] or items
            return self.chance.pick(f"{id}/{field}", [item for item in allowed if item not in taken] or allowed)

        born = None
        if span := row.age or row.born:
            number = self.chance.pick(f"{id}/age", range(span[0], span[1] + 1))
            born = time - number if row.age else number
        return Entry(
            id=id,
            name=drawn("name", row.name),
            pronouns=row.pronouns,
            tags=frozenset((*shared.tags, *row.tags)),
            facts={fact: drawn(fact, value) for fact, value in (shared.facts | row.facts).items()},
            born=born,
        )

    def cast(
        self, situation: Situation, outcome: Outcome, key: str, time: int, given: Cast, favoured: Sequence[str] = ()
    ) -> Cast | None:
        """An entry for every slot, or None if the story as it stands cannot hold this situation."""
        if situation.unless and self.find(situation.unless, time):
            return None
        slots = dict(situation.slots)
        changes = dict(situation.changes)
        if outcome.needs:
            target = situation.target
            slots[target] += f" {outcome.needs}"
            changes[target] = f"{changes.get(target, '')} {outcome.does}"
        for slot in situation.mentions:
            if slot not in situation.props:
                slots.setdefault(slot, "")
        for slot in slots.keys() & given.keys():
            # What the rules put in a scene belongs there, in whatever state.
            slots[slot] += "".join(f" ?{state}" for state in self.tables.vocabulary.absent)
        for slot, change in changes.items():
            if slot in slots and slot not in given and self.tables.is_loss(change):
                slots[slot] += f" {MET}"
        fixed = {slot: self.ledger[slot] for slot in self.tables.vocabulary.fixtures if slot in slots} | given

        # The writer and "we" are in every sentence, so they are checked even where no placeholder names them.
        if any(is_barred(self.tables, situation, slot, entry.tags) for slot, entry in (self.fixtures | given).items()):
            return None

        def search(left: list[str], cast: Cast) -> Cast | None:
            if not left:
                return cast
            slot, *rest = left
            facts = situation.mentions.get(slot, set()) - ATTRIBUTES
            for entry in self._candidates(slot, slots[slot], f"{key}/{slot}", time, cast, favoured):
                barred = slot not in cast and is_barred(self.tables, situation, slot, entry.tags)
                if (
                    not barred
                    and facts <= entry.facts.keys()
                    and (whole := search(rest, cast | {slot: entry})) is not None
                ):
                    return whole
            return None

        return search(list(slots), fixed)

    def _candidates(
        self, slot: str, text: str, key: str, time: int, cast: Cast, favoured: Sequence[str]
    ) -> list[Entry]:
        if slot in cast:
            return self._matching([cast[slot]], text, time, cast)
        if stock := query(text).new:
            # What is new has not been met, so it can fill no slot that loses something.
            rows = self.rows(stock, text)
            return [self.make(stock, self.chance.pick(key, rows), key, time, cast.values())] if rows else []
        taken = {entry.id for entry in cast.values()}
        found = [e for e in self._matching(self.ledger.entries.values(), text, time, cast) if e.id not in taken]

        def turn(entry: Entry) -> tuple[bool, float]:
            # Whoever has waited longest comes on, more or less, so the unmet are shown early.
            waited = len(self.ledger.beats) + 1 - self.ledger.last_seen.get(entry.id, -50)
            return entry.id not in favoured, -waited * self.chance.fraction(f"{key}/{entry.id}")

        return sorted(found, key=turn)

    def _matching(self, entries: Iterable[Entry], text: str, time: int, cast: Mapping[str, Entry]) -> list[Entry]:
        wanted = query(text)
        # Most entries fail on a plain tag, which is quicker to see than their age.
        for either in (either for either in wanted.wanted if either.isdisjoint(BUILT_IN_TAGS)):
            entries = [entry for entry in entries if not either.isdisjoint(entry.tags)]
        absent = set(self.tables.vocabulary.absent) - wanted.mentioned

        def fits(entry: Entry) -> bool:
            if not (absent.isdisjoint(entry.tags) and wanted.fits(entry.tags_at(time))):
                return False
            if wanted.of and entry.of != (cast.get(wanted.of) or self.ledger[wanted.of]).id:
                return False
            if wanted.owner and (cast.get(wanted.owner) or self.ledger[wanted.owner]).of != entry.id:
                return False
            marked = self.ledger.marked_by.get(entry.id)
            return wanted.ago is None or (marked is not None and time - marked.cue.time in wanted.ago)

        return list(filter(fits, entries))
