"""Checks that tables agree with themselves, so that a slip shows on loading and not in someone's book."""

import re
from collections import Counter
from collections.abc import Container, Iterable, Iterator
from functools import cache
from pathlib import Path

from engine.errors import BadInput
from engine.story.grammar import ATTRIBUTES, PLACEHOLDER
from engine.story.query import query
from engine.story.subjects import SUBJECTS
from engine.story.tables import Situation, Tables

_CHANGE = re.compile(r"[+-][a-z][a-z0-9-]*|of:[a-z_]+")
_FIXED_VERB = re.compile(r"\.they\} (was|is|has|does|were|are)(n't)?\b")
_FIXED_ARTICLE = re.compile(r"\{(?:(?<=\b[Aa] \{)|(?<=\b[Aa]n \{)|(?<=\b[Tt]he \{))[a-z_]+(\.a)?\}")


@cache
def load_tables(*folders: Path) -> Tables:
    tables = Tables(path for folder in folders for path in sorted(folder.rglob("*.yaml")))
    if faults := list(_Validator(tables).faults()):
        raise BadInput("The tables have faults:\n" + "\n".join(faults))
    return tables


class _Validator:
    def __init__(self, tables: Tables) -> None:
        self.tables = tables
        changes = [change for situation in tables.situations for change in situation.changes.values()]
        planted = {term[1:] for change in changes for term in change.split() if term[0] == "+"}
        self.tags = tables.common_tags | planted
        stocked = {fact for stock in tables.stock.values() for row in stock.rows for fact in stock.facts | row.facts}
        self.attributes = ATTRIBUTES | stocked | set(tables.vocabulary.facts)

    def faults(self) -> Iterator[str]:
        for id, count in Counter(situation.id for situation in self.tables.situations).items():
            if count > 1:
                yield f"{id}: {count} situations have this id"
        for name, stock in self.tables.stock.items():
            for row in stock.rows:
                for value in (row.name, *row.facts.values(), *stock.facts.values()):
                    if value.startswith("@") and value[1:] not in self.tables.lists:
                        yield f"stock {name}: there is no list {value}"
        for situation in self.tables.situations:
            try:
                yield from (f"{situation.id}: {fault}" for fault in self._situation(situation))
            except ValueError as error:
                yield f"{situation.id}: {error}"

    def _situation(self, situation: Situation) -> Iterator[str]:
        tables = self.tables
        yield from _unknown("outcome", situation.outcome, tables.outcomes)
        yield from _unknown("subject", situation.subjects, SUBJECTS)
        yield from _unknown("era", situation.era.split(), tables.vocabulary.period_words)
        yield from _unknown("flag", query(situation.when).mentioned, tables.vocabulary.flags)
        yield from _unknown("tag", query(situation.unless).mentioned, self.tags)
        yield from _unknown("situation to follow", situation.follows.split(), tables.by_id)
        outcomes = [tables.outcomes[name] for name in situation.outcome if name in tables.outcomes]
        inherited = tables.by_id.get(situation.follows)
        known = {*tables.vocabulary.fixtures, *((*inherited.slots, *inherited.props) if inherited else ())}
        known |= set.intersection(*(set(outcome.given) for outcome in outcomes)) if outcomes else set()
        for slot, text in situation.slots.items():
            wanted = query(text)
            yield from _unknown("tag", wanted.mentioned, self.tags)
            yield from _unknown("stock", wanted.new.split(), tables.stock)
            yield from _unknown("earlier slot", f"{wanted.of} {wanted.owner}".split(), known)
            if "ago" in situation.mentions.get(slot, ()) and not (wanted.ago and wanted.ago.start > 1):
                yield f"{{{slot}.ago}} needs a term such as ago:2- in its slot"
            known.add(slot)
        known |= set(situation.props)
        yield from _unknown("slot", [*situation.mentions, *situation.notes, *situation.facts], known)
        yield from _unknown("fact", set().union(*situation.facts.values()), self.attributes - ATTRIBUTES)
        yield from _unknown("slot", situation.changes, known | ({"leaves"} if situation.leaves else set()))
        yield from _unknown("attribute", set().union(*situation.mentions.values()), self.attributes)
        yield from self._changes(situation, known)
        yield from _wording(situation)
        for outcome in outcomes:
            if outcome.needs and not situation.slots:
                yield f"its first slot must be the outcome's target ({outcome.needs})"
            if outcome.leaves and not situation.leaves:
                yield "it must name what it leaves"
            if outcome.kind != "aside" and not all((situation.title, situation.closing, situation.memory)):
                yield "it needs a title, a closing and a memory"

    def _changes(self, situation: Situation, known: set[str]) -> Iterator[str]:
        for slot, change in situation.changes.items():
            terms = change.split()
            yield from (f"cannot read the change {term!r}" for term in terms if not _CHANGE.fullmatch(term))
            yield from _unknown("slot", [term[3:] for term in terms if term.startswith("of:")], known)
            is_new = slot in situation.props or query(situation.slots.get(slot, "")).new
            if is_new and self.tables.is_loss(change):
                yield f"{slot} is lost in the scene that brings it in"


def _wording(situation: Situation) -> Iterator[str]:
    if not situation.text.count("{") == situation.text.count("}") == len(PLACEHOLDER.findall(situation.text)):
        yield "a brace is not part of a placeholder"
    if found := _FIXED_VERB.search(situation.text):
        yield f"the verb in {found[0]!r} must agree: write it as a placeholder, such as {{slot.was}}"
    if "again}" in situation.memory:
        yield "a memory stands alone, so it must name everyone"
    if found := _FIXED_ARTICLE.search(situation.text):
        yield f"{found[0]} comes after an article, but a name brings its own article"


def _unknown(what: str, names: Iterable[str], known: Container[str]) -> Iterator[str]:
    return (f"unknown {what} {name!r}" for name in names if name not in known)
