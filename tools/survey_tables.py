"""Deals many books and reports how well a game's tables hold up. docs/tables.md explains the figures."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations
from pathlib import Path
from statistics import mean, median
from typing import Annotated

import typer

from engine.errors import BadInput
from engine.games import load_game
from engine.play.record import Record
from engine.play.session import play_through
from engine.story.premise import Premise
from engine.story.tables import Tables
from engine.story.validation import load_tables


def dealt(record: Record) -> list[str]:
    return [id for beat in record.beats for id in beat.situations]


def repeated_sentences(record: Record) -> list[str]:
    """Sentences of four words or more. What is said at the set-up is a refrain, and may come again."""
    refrains = " ".join(str(step.answer) for step in record.steps if step.request == "ask")
    drafts = [set(re.findall(r"[^.!?\n]+", beat.draft)) for beat in record.beats]
    sentences = Counter(sentence.strip(" \"'") for draft in drafts for sentence in draft)
    return [
        s for s, times in sentences.items() if times > 1 and len(s.split()) > 3 and s.split('"')[-1] not in refrains
    ]


def shared_situations(records: Sequence[Record]) -> float:
    """The median share of the shorter book's situations that another book has too."""
    books = [set(dealt(record)) for record in records]
    return median(len(one & other) / max(1, min(len(one), len(other))) for one, other in combinations(books, 2))


def callbacks(record: Record) -> float:
    """The share of scenes that use a thing or consequence from an earlier one, or someone whom it changed."""
    planted: set[str] = set()
    scenes = 0
    for beat in record.beats:
        scenes += any(entry.id in planted for entry in beat.cast)
        before = {entry.id: entry for entry in beat.cast}
        for entry in beat.changes:
            was = before.get(entry.id)
            thing = entry.pronouns == "it" and "/" in entry.id
            if thing or (was and (entry.tags - was.tags - {"met"} or entry.notes != was.notes)):
                planted.add(entry.id)
    return scenes / len(record.beats)


def out_of_period(tables: Tables) -> list[str]:
    """Situations and stock that use a word of an era which they do not claim."""
    texts = [(s.id, s.era, s.text) for s in tables.situations]
    texts += [(r.name, r.era, " ".join((r.name, *r.facts.values()))) for s in tables.stock.values() for r in s.rows]
    texts += [(name, "", " ".join(items)) for name, items in tables.lists.items()]
    return [
        f"{name}: {found[0]!r} belongs to the {era} era"
        for era, words in tables.vocabulary.period_words.items()
        for name, claimed, text in texts
        if claimed != era and (found := re.search(rf"\b({'|'.join(words)})\b", text))
    ]


def main(
    game: str,
    extra: Annotated[list[Path] | None, typer.Option(help="A folder of tables to try beside the game's own.")] = None,
    seeds: Annotated[int, typer.Option(min=2)] = 40,
    era: Annotated[str, typer.Option(help="Deal for a premise in this era.")] = "",
    only: Annotated[str, typer.Option(help="Report on the outcomes that match this pattern.")] = "",
    show: Annotated[bool, typer.Option(help="Print one filling of each situation of those outcomes.")] = False,
    book: Annotated[int | None, typer.Option(help="Print the drafts of this seed instead.")] = None,
) -> None:
    rules = load_game(game)
    rules = replace(rules, tables=(*rules.tables, *(extra or ())))
    tables = load_tables(*rules.tables)
    if book is not None:
        for beat in play_through(rules, book, Premise(era=era)).beats:
            print(f"### {beat.cue.when}: {beat.title} [{beat.outcome} {' '.join(beat.situations)}]\n{beat.draft}\n")
        return
    records = [play_through(rules, seed, Premise(era=era)) for seed in range(seeds)]
    examples = {id: beat for record in records for beat in record.beats for id in beat.situations}
    bare = Counter(beat.outcome for record in records for beat in record.beats if not beat.situations)
    uses = Counter(id for record in records for id in dealt(record))
    again = Counter(id for record in records for id, times in Counter(dealt(record)).items() if times > 1)
    print(f"{'outcome':34} situations  uses a book  none fitted")
    for outcome in (name for name in tables.outcomes if re.search(only, name)):
        ids = [situation.id for situation in tables.by_outcome[outcome]]
        each_book = (sum(uses[id] for id in ids) + bare[outcome]) / seeds
        print(f"{outcome:34} {len(ids):10} {each_book:12.2f} {bare[outcome]:12}")
        for id in ids:
            if (
                note := "never dealt" * (not uses[id])
                or "twice in a book" * (id in again)
                or "in most books" * (uses[id] > seeds * 0.6)
            ):
                print(f"    {id}: {note}")
            if show and id in examples:
                print(f"    [{id}] {examples[id].draft}")
    print(*out_of_period(tables), sep="\n")
    print("Repeated sentences:", Counter(s for record in records for s in repeated_sentences(record)).most_common(8))
    print(f"{len(tables.situations)} situations, {mean(len(record.beats) for record in records):.1f} scenes a book.")
    print(f"Two books share {shared_situations(records):.0%}. {mean(map(callbacks, records)):.0%} of scenes call back.")


if __name__ == "__main__":
    app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
    app.command()(main)
    try:
        app()
    except BadInput as error:
        raise SystemExit(str(error)) from None
