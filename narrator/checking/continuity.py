"""Finds where a scene's prose contradicts the ledger. It goes by patterns of words, so it needs no model."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from string import punctuation

from engine.games import load_game, load_vocabulary
from engine.play.record import Record, Scene
from engine.story.grammar import bare, capital
from engine.story.ledger import Entry
from engine.story.subjects import Limit
from engine.story.validation import load_tables
from narrator.checking import presence
from narrator.checking.names import Names
from narrator.checking.passage import Passage, words_of
from narrator.checking.period import Anachronisms
from narrator.checking.secrets import as_first_named, seems_let_out
from narrator.checking.words import has, table, word_list
from narrator.text import straight_quotes


@dataclass(frozen=True)
class Finding:
    scene: int
    kind: str
    message: str


Check = Callable[[Scene, Passage], Iterable[str]]


class Continuity:
    def __init__(self, record: Record) -> None:
        self._record = record
        self._vocabulary = load_vocabulary(record.header.game)

    def certain(self, scene: Scene, text: str) -> list[Finding]:
        """The faults that are sure enough to turn a take down for."""
        return _found(scene, text, self._sure_checks)

    def all(self, scene: Scene, text: str) -> list[Finding]:
        doubtful: list[tuple[str, Check]] = [
            ("dead", self._dead_about),
            ("secret", self._secrets_hinted),
            ("lost", self._lost),
            ("name", self._strangers),
            ("period", self._period),
        ]
        return _found(scene, text, self._sure_checks + doubtful)

    @property
    def _sure_checks(self) -> list[tuple[str, Check]]:
        return [("dead", self._dead_acting), ("dead", self._mute), ("secret", self._secrets), ("line", self._lines)]

    def _dead_acting(self, scene: Scene, passage: Passage) -> Iterator[str]:
        for entry in self._named(scene, passage, "dead"):
            if _surely(presence.acts, entry, passage):
                yield _acts(entry)

    def _dead_about(self, scene: Scene, passage: Passage) -> Iterator[str]:
        for entry in self._named(scene, passage, "dead"):
            found = presence.mentions(_name(entry), passage)
            if not _is_briefed(entry, scene) and any(map(presence.seems_alive, found)):
                yield _acts(entry)

    def _mute(self, scene: Scene, passage: Passage) -> Iterator[str]:
        for entry in self._named(scene, passage, *self._vocabulary.mute):
            if "dead" not in entry.tags and _surely(presence.speaks, entry, passage):
                yield f"{entry.name} cannot speak, and does"

    def _lost(self, scene: Scene, passage: Passage) -> Iterator[str]:
        for entry in self._named(scene, passage, "gone"):
            if entry.pronouns == "it" and not _is_briefed(entry, scene):
                found = presence.mentions(rf"(?i:the|his|her|their|my|our|\w+'s) {_name(entry, bare)}", passage)
                if any(map(presence.seems_at_hand, found)):
                    yield f"{entry.name} is lost, and is here"

    def _named(self, scene: Scene, passage: Passage, *tags: str) -> Iterator[Entry]:
        """Those with one of the tags whom the prose names, by a name that can mean nobody else."""
        if scene.beat.kind in self._vocabulary.haunted:
            return
        for entry in scene.world.values():
            if entry.tags.isdisjoint(tags) or straight_quotes(bare(entry.name)) not in passage.text:
                continue
            namesakes = (other for other in (*scene.world.values(), *scene.beat.cast) if other.name == entry.name)
            if not entry.name.startswith(("a ", "an ")) and not any(o.tags.isdisjoint(tags) for o in namesakes):
                yield entry

    def _secrets(self, scene: Scene, passage: Passage) -> Iterator[str]:
        passage = as_first_named(self._record, passage)
        for secret in self._vocabulary.secrets:
            out = re.compile(secret.pattern, re.IGNORECASE)
            if scene.beat.kind in secret.revealed_in or not out.search(passage.text) or out.search(passage.draft):
                continue
            if any(out.search(sentence) and not has("<hedge>", sentence) for sentence in passage.sentences):
                yield secret.fault

    def _secrets_hinted(self, scene: Scene, passage: Passage) -> Iterator[str]:
        passage = as_first_named(self._record, passage)
        for secret in self._vocabulary.secrets:
            if scene.beat.kind in secret.revealed_in or not seems_let_out(self._record, passage):
                continue
            if not seems_let_out(self._record, Passage(passage.draft, "")):
                yield secret.fault

    def _lines(self, scene: Scene, passage: Passage) -> Iterator[str]:
        for line in self._record.premise.lines:
            if Limit([line]).covers(passage.text) and not Limit([line]).covers(passage.draft):
                yield f"it crosses the line on {line}"

    def _strangers(self, scene: Scene, passage: Passage) -> Iterator[str]:
        return (f"nobody in the story is called {name}" for name in self._names.strangers(passage))

    def _period(self, scene: Scene, passage: Passage) -> Iterator[str]:
        era = self._vocabulary.era
        # Of a period that the players chose, the tables know nothing.
        if not self._record.premise.era and (not era or any(era in entry.tags for entry in scene.world.values())):
            yield from (f"“{word}” belongs to another period" for word in self._anachronisms.among(passage.words))

    @cached_property
    def _story_words(self) -> list[str]:
        drafts = (f"{beat.draft} {beat.attempt}" for beat in self._record.beats)
        entries = (" ".join((e.name, *e.facts.values(), *e.notes)) for e in self._record.ledger.entries.values())
        return words_of(" ".join((*drafts, *entries, self._record.premise.era)))

    @cached_property
    def _names(self) -> Names:
        situations = load_tables(*load_game(self._record.header.game).tables).situations
        tables = " ".join(situation.text for situation in situations)
        return Names(self._story_words, (word.strip(punctuation) for word in set(tables.split())))

    @cached_property
    def _anachronisms(self) -> Anachronisms:
        others = [words for era, words in self._vocabulary.period_words.items() if era != self._vocabulary.era]
        later = map(word_list, table("period")["too-late-for"].get(self._record.header.game, ()))
        return Anachronisms(set[str]().union(*others, *later), self._story_words)


def _found(scene: Scene, text: str, checks: list[tuple[str, Check]]) -> list[Finding]:
    passage = Passage(text, scene.beat.draft)
    if passage.text == passage.draft:
        return []
    return list(dict.fromkeys(Finding(scene.number, kind, m) for kind, check in checks for m in check(scene, passage)))


def _name(entry: Entry, form: Callable[[str], str] = str) -> str:
    name = straight_quotes(form(entry.name))
    return f"(?:{re.escape(name)}|{re.escape(capital(name))})"


def _acts(entry: Entry) -> str:
    return f"{entry.name} is dead, and acts"


def _is_briefed(entry: Entry, scene: Scene) -> bool:
    """The scene is about them, so the narrator has cause to name them."""
    return bare(entry.name) in scene.beat.draft or any(member.id == entry.id for member in scene.beat.cast)


def _surely(does: Callable[[presence.Mention], bool], entry: Entry, passage: Passage) -> bool:
    told = presence.mentions(_name(entry), passage)
    drafted = presence.mentions(_name(entry), Passage(passage.draft, ""))
    return any(does(mention) and mention.is_unhedged for mention in told) and not any(map(does, drafted))
