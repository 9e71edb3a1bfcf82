"""Finds where a scene's prose contradicts the ledger. It goes by patterns of words, so it needs no model."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

from engine.games import load_vocabulary
from engine.play.record import Record, Scene
from engine.story.grammar import bare
from engine.story.ledger import Entry
from engine.story.subjects import Limit
from narrator.checking.words import either, word_list

_SPEAKS = either(word_list("speaking"))
_ACTS = (
    rf"{_SPEAKS}|{either(word_list('acting'))}|(?!{either(word_list('lasting'))})\w{{2,}}ed|(?:was|is) (?:\w+ )?\w+ing"
)
_HANDLES = either(word_list("handling"))
# A sentence with one of these looks back, or away from what is so.
_REMEMBERING = re.compile(rf"\b({either(word_list('remembering'))})\b", re.IGNORECASE)
_SENTENCE = re.compile(r"[^.!?\n]+")
_NAME = r"[A-Z][^\W\d_A-Z]{2,}"
_NAMING = re.compile(
    rf"\b(?:Mr|Mrs|Miss|Ms|Dr|Sir|Lady|Lord|Captain|Aunt|Uncle|Old|Little)\.? ({_NAME})"
    # In mid-sentence, unless it reads as a place or an institution.
    rf"|(?<=[a-z,] )(?<!\bthe )(?<!\bin )(?<!\bat )(?<!\bof )(?<!\b[Aa] )(?<!\bfrom )({_NAME})\b(?! [A-Z][a-z]+ [A-Z])"
    rf"|(?<![\w,] )\b({_NAME}) (?:{_ACTS})\b"
)


@dataclass(frozen=True)
class Finding:
    scene: int
    kind: str
    message: str


class Continuity:
    def __init__(self, record: Record) -> None:
        self._record = record
        self._vocabulary = load_vocabulary(record.header.game)

    def certain(self, scene: Scene, text: str) -> list[Finding]:
        """The faults that are sure enough to turn a take down for."""
        return self._found(scene, text, dead=self._dead, secret=self._secrets, line=self._lines)

    def all(self, scene: Scene, text: str) -> list[Finding]:
        doubtful = self._found(scene, text, lost=self._lost, name=self._names, period=self._period)
        return self.certain(scene, text) + doubtful

    def _found(self, scene: Scene, text: str, **checks: "Check") -> list[Finding]:
        text = text.replace("’", "'")
        if text == scene.beat.draft:
            return []
        return [
            Finding(scene.number, kind, m) for kind, check in checks.items() for m in dict.fromkeys(check(scene, text))
        ]

    def _dead(self, scene: Scene, text: str) -> Iterator[str]:
        if scene.beat.kind in self._vocabulary.haunted:
            return
        for entry in scene.world.values():
            dead = "dead" in entry.tags
            if (dead or entry.tags.intersection(self._vocabulary.mute)) and entry.name in text:
                name, verbs = re.escape(entry.name), _ACTS if dead else _SPEAKS
                doing = re.compile(
                    rf"\b{name}(, [^,]{{1,60}},| and \w+)? (\w+ly )?({verbs})\b|\b({_SPEAKS}) {name}\b(?!')"
                )
                if _happens(doing, text) and not doing.search(scene.beat.draft):
                    yield f"{entry.name} is dead, and acts" if dead else f"{entry.name} cannot speak, and does"

    def _secrets(self, scene: Scene, text: str) -> Iterator[str]:
        for secret in self._vocabulary.secrets:
            if scene.beat.kind not in secret.revealed_in and _only_in(secret.pattern, text, scene):
                yield secret.fault

    def _lines(self, scene: Scene, text: str) -> Iterator[str]:
        for line in self._record.premise.lines:
            if Limit([line]).covers(text) and not Limit([line]).covers(scene.beat.draft):
                yield f"it crosses the line on {line}"

    def _lost(self, scene: Scene, text: str) -> Iterator[str]:
        if scene.beat.kind in self._vocabulary.haunted:
            return
        for entry in scene.world.values():
            noun = bare(entry.name)
            if "gone" not in entry.tags or entry.pronouns != "it" or noun not in text or noun in scene.beat.draft:
                continue
            thing = rf"(the|his|her|their|my|our) {re.escape(noun)}"
            if _happens(re.compile(rf"\b({_HANDLES}) (\w+ )?{thing}\b|{thing} (lay|stood|hung|sat)\b", re.I), text):
                yield f"{entry.name} is lost, and is here"

    def _names(self, scene: Scene, text: str) -> Iterator[str]:
        words = set(re.findall(r"\w+", text))
        for groups in _NAMING.findall(text):
            name = "".join(groups)
            if name.lower() not in self._known_words and name.lower() not in words:
                yield f"nobody in the story is called {name}"

    def _period(self, scene: Scene, text: str) -> Iterator[str]:
        eras = self._vocabulary.period_words
        own = {tag for entry in scene.world.values() for tag in entry.tags if tag in eras}
        # Of a period that the players chose, the tables know nothing.
        if self._record.premise.era or (self._vocabulary.era and not own):
            return
        for words in (words for era, words in eras.items() if era not in own):
            for word in re.findall(rf"\b({either(words)})s?\b", text, re.IGNORECASE):
                if word.lower() not in self._story_words:
                    yield f"“{word}” belongs to another period"

    @cached_property
    def _story_words(self) -> set[str]:
        drafts = (f"{beat.draft} {beat.attempt}" for beat in self._record.beats)
        particulars = (_particulars(entry) for entry in self._record.ledger.entries.values())
        return set(re.findall(r"[^\W\d_]+", " ".join((*drafts, *particulars, self._record.premise.era)).lower()))

    @cached_property
    def _known_words(self) -> set[str]:
        return self._story_words | set(word_list("not-names"))


Check = Callable[[Scene, str], Iterable[str]]


def _particulars(entry: Entry) -> str:
    return " ".join((entry.name, *entry.facts.values(), *entry.notes))


def _happens(pattern: re.Pattern[str], text: str) -> bool:
    sentences = (sentence for sentence in _SENTENCE.findall(text) if pattern.search(sentence))
    return any(not _REMEMBERING.search(sentence) for sentence in sentences)


def _only_in(pattern: str, text: str, scene: Scene) -> bool:
    secret = re.compile(pattern, re.IGNORECASE)
    return _happens(secret, text) and not secret.search(scene.beat.draft)
