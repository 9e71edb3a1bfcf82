"""The record of a game. It only grows: an undo is one more item."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated, Any, Literal, Self, TypeVar

from pydantic import Field, model_validator

from engine.play.requests import Event
from engine.story.ledger import Beat, Data, Entry, Ledger
from engine.story.premise import Premise, Wish

FORMAT = 1

Answer = str | list[int] | list[str]
D = TypeVar("D", bound=Data)


class Header(Data):
    format: int
    game: str
    seed: int
    # Played at a table, so its seed and secrets are kept until the end.
    live: bool = False
    premise: Premise = Premise()


class Step(Data):
    """One answer, and all that followed from it up to the next request."""

    item: Literal["step"]
    # Empty for the step that starts the game.
    request: Literal["", "roll", "draw", "choose", "ask"] = ""
    key: str = ""
    answer: Answer = ""
    by_player: bool = False
    wish: Wish = Wish()
    events: tuple[Event, ...] = ()
    told: tuple[Beat | Entry, ...] = ()
    # The rule state, if a new year or day began in this step.
    snapshot: dict[str, Any] | None = None

    @property
    def beats(self) -> list[Beat]:
        return [part for part in self.told if isinstance(part, Beat)]

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        if not all("type" in event for event in self.events):
            raise ValueError("an event has no type")
        if (self.snapshot is not None or not self.request) and "over" not in (self.snapshot or {}):
            raise ValueError("the snapshot is not whole")
        return self


class Undo(Data):
    item: Literal["undo"]
    # How many steps still stand.
    to: int


class Fact(Data):
    """Something that a player added to the ledger. An undo leaves it."""

    item: Literal["fact"]
    entry: Entry


class Revision(Data):
    """The premise from here on, as after a new line or veil."""

    item: Literal["premise"]
    premise: Premise


class Rename(Data):
    item: Literal["rename"]
    old: str
    new: str

    def apply(self, text: str) -> str:
        return re.sub(rf"(?<![^\W_]){re.escape(self.old)}(?![^\W_])", lambda _: self.new, text)


Item = Annotated[Step | Undo | Fact | Revision | Rename, Field(discriminator="item")]

# The parts of a beat or entry that are not prose, and that a new name must not touch.
_NOT_PROSE = frozenset({"id", "key", "of", "tags", "pronouns", "outcome", "kind", "situations", "flags", "card"})


@dataclass(frozen=True)
class Scene:
    """A beat in its place in the book."""

    # From 1.
    number: int
    beat: Beat
    # The ledger's entries as the scene opens.
    world: dict[str, Entry]


class Record:
    def __init__(self, header: Header, items: Iterable[Item] = ()) -> None:
        self.header = header
        self.items: list[Item] = []
        self.premise = header.premise
        self.renames: list[Rename] = []
        # Every roll and draw ever made, undone or not, by key: what was seen is never rolled again.
        self.seen: dict[str, Answer] = {}
        # Every beat ever dealt, as it was dealt, by id.
        self.dealt: dict[str, Beat] = {}
        # What stands after the undos.
        self.steps: list[Step] = []
        self.events: list[Event] = []
        self.ledger = Ledger()
        self.scenes: list[Scene] = []
        self._standing: list[Step | Fact] = []
        for item in items:
            self.append(item)

    @property
    def beats(self) -> list[Beat]:
        return self.ledger.beats

    @property
    def over(self) -> bool:
        return bool(self.steps and self.steps[-1].snapshot and self.steps[-1].snapshot["over"])

    @property
    def keeps_secrets(self) -> bool:
        return self.header.live and not self.over

    def append(self, item: Item) -> None:
        self.items.append(item)
        match item:
            case Step() | Fact():
                self.dealt |= {part.id: part for part in _told(item) if isinstance(part, Beat)}
                self._stand(item)
            case Undo():
                undone = {id(step) for step in self.steps[item.to :]}
                self._rebuild([kept for kept in self._standing if id(kept) not in undone])
            case Revision():
                self.premise = item.premise
            case Rename():
                self.renames.append(item)
                self._rebuild([_renamed(kept, item) for kept in self._standing])

    def renamed(self, text: str, since: int) -> str:
        """Text that was written after the first `since` renames, with the rest applied."""
        for rename in self.renames[since:]:
            text = rename.apply(text)
        return text

    def _stand(self, item: Step | Fact) -> None:
        self._standing.append(item)
        for part in _told(item):
            if isinstance(part, Beat):
                self.scenes.append(Scene(len(self.scenes) + 1, part, dict(self.ledger.entries)))
            self.ledger.add(part)
        if isinstance(item, Step):
            self.steps.append(item)
            self.events += item.events
            if item.request in ("roll", "draw"):
                self.seen[item.key] = item.answer

    def _rebuild(self, standing: list[Step | Fact]) -> None:
        self.steps, self.events, self.ledger, self.scenes, self._standing = [], [], Ledger(), [], []
        for item in standing:
            self._stand(item)


def _told(item: Step | Fact) -> tuple[Beat | Entry, ...]:
    return item.told if isinstance(item, Step) else (item.entry,)


def _renamed(item: Step | Fact, rename: Rename) -> Step | Fact:
    def through(value: Any) -> Any:
        match value:
            case str():
                return rename.apply(value)
            case list() | tuple():
                return [through(part) for part in value]
            case dict():
                return {key: part if key in _NOT_PROSE else through(part) for key, part in value.items()}
        return value

    def anew(data: D) -> D:
        return data.model_validate(through(data.model_dump()))

    if isinstance(item, Fact):
        return item.model_copy(update={"entry": anew(item.entry)})
    return item.model_copy(update={"told": tuple(map(anew, item.told))})
