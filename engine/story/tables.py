"""A game's tables: YAML files of situations, and of the stock that people and things are made from."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property
from pathlib import Path
from typing import Annotated, Any

import yaml
from pydantic import BeforeValidator, ValidationError

from engine.errors import BadInput
from engine.story.grammar import PLACEHOLDER
from engine.story.ledger import BUILT_IN_TAGS, Data, Pronouns

# Written as one string with spaces between.
Words = Annotated[tuple[str, ...], BeforeValidator(lambda value: value.split() if isinstance(value, str) else value)]
Prose = Annotated[str, BeforeValidator(lambda value: value.strip() if isinstance(value, str) else value)]


class Situation(Data):
    """A small, concrete plot for one outcome of the rules. docs/tables.md explains each field."""

    id: str
    outcome: Words
    title: str = ""
    era: str = ""
    subjects: Words = ()
    when: str = ""
    unless: str = ""
    follows: str = ""
    weight: float = 1
    slots: dict[str, str] = {}
    props: dict[str, str] = {}
    form: str = ""
    opening: Prose
    happens: Prose = ""
    closing: Prose = ""
    memory: Prose = ""
    leaves: str = ""
    changes: dict[str, str] = {}
    notes: dict[str, str] = {}
    facts: dict[str, dict[str, str]] = {}

    @property
    def target(self) -> str:
        """The first slot, on which the outcome falls."""
        return next(iter(self.slots), "")

    @cached_property
    def text(self) -> str:
        prose = (self.title, self.opening, self.happens, self.closing, self.memory, self.leaves)
        facts = (value for facts in self.facts.values() for value in facts.values())
        return "\n".join((*prose, *self.props.values(), *self.notes.values(), *facts))

    @cached_property
    def mentions(self) -> dict[str, set[str]]:
        """Each slot that its text names, with the attributes asked of it."""
        asked: dict[str, set[str]] = {}
        for slot, attribute, _ in PLACEHOLDER.findall(self.text):
            asked.setdefault(slot.lower(), set()).add(attribute)
        return asked


class Outcome(Data):
    """What all the situations for one outcome have in common."""

    # Names the prompt template.
    kind: str
    words: int
    # Slots that the rules fill.
    given: Words = ()
    # What the first slot must be, what then happens to it, and the outcome that brings one in if there is none.
    needs: str = ""
    does: str = ""
    arrival: str = ""
    # The tags of the consequence that each situation names under `leaves`.
    leaves: Words = ()
    # Changes to given slots, and to everything that a query finds.
    changes: dict[str, str] = {}
    sweeps: dict[str, str] = {}
    # The bare notice that stands when lines rule out every situation.
    mild: Prose
    # Its `{target}`, should the lines also have kept every target out of the story.
    unnamed: str = "something"


class Row(Data):
    """One way to make a new entry. A name or fact written "@list" is drawn from that list."""

    name: str
    pronouns: Pronouns = "it"
    tags: Words = ()
    facts: dict[str, str] = {}
    era: str = ""
    subjects: Words = ()
    # The least and the most: of age on entering the story, or of the year of birth.
    age: tuple[int, int] | None = None
    born: tuple[int, int] | None = None


class Stock(Data):
    # Shared by all its rows.
    tags: Words = ()
    facts: dict[str, str] = {}
    rows: list[Row]


class Secret(Data):
    """Something that prose must not let out, and the kinds of scene in which it at last may."""

    pattern: str
    fault: str
    revealed_in: Words = ()


class Bar(Data):
    """Wording that cannot be true of an entry with some tag, as speech cannot of someone with no tongue."""

    tag: str
    # Searched for outside quotation marks. SUBJECT and OWNER stand for the slot, as in "he" and "his".
    pattern: str
    # The one slot that it guards, whether or not the text names it. Otherwise, every slot that the text names.
    slot: str = ""


class Vocabulary(Data):
    # Entries that always exist, so that any situation may name them by id.
    fixtures: Words = ()
    # Tags and facts that the game's code sets, and tags that all its tables share.
    tags: Words = ()
    facts: Words = ()
    flags: Words = ()
    # States that keep an entry off the stage unless a slot asks for them.
    absent: Words = ()
    # States that can befall only what the reader has met.
    losses: Words = ()
    # The game's own era, if its players can leave it. An entry carries it as a tag while it holds.
    era: str = ""
    # By era, the words that belong to it alone.
    period_words: dict[str, Words] = {}
    # The slot that "I" and "my" mean.
    first_person: str = ""
    bars: tuple[Bar, ...] = ()
    # For checking prose: the kinds of scene in which the dead and the lost may appear, and the tags of those who
    # cannot speak.
    haunted: Words = ()
    mute: Words = ()
    secrets: list[Secret] = []


class _File(Data):
    vocabulary: Vocabulary | None = None
    outcomes: dict[str, Outcome] = {}
    situations: list[Situation] = []
    stock: dict[str, Stock] = {}
    lists: dict[str, list[str]] = {}


class Tables:
    def __init__(self, paths: Iterable[Path]) -> None:
        self.vocabulary = Vocabulary()
        self.outcomes: dict[str, Outcome] = {}
        self.situations: list[Situation] = []
        self.stock: dict[str, Stock] = {}
        self.lists: dict[str, list[str]] = {}
        self.by_outcome: dict[str, list[Situation]] = defaultdict(list)
        self.followers: dict[str, list[Situation]] = defaultdict(list)
        for file in map(_read, paths):
            self.vocabulary = file.vocabulary or self.vocabulary
            self.outcomes |= file.outcomes
            self.situations += file.situations
            self.stock |= file.stock
            self.lists |= file.lists
        self.by_id = {situation.id: situation for situation in self.situations}
        for situation in self.situations:
            if situation.follows:
                self.followers[situation.follows].append(situation)
            for outcome in situation.outcome:
                self.by_outcome[outcome].append(situation)

    def is_loss(self, change: str) -> bool:
        return any(term[0] == "+" and term[1:] in self.vocabulary.losses for term in change.split())

    @cached_property
    def common_tags(self) -> frozenset[str]:
        """Any other tag is planted by one situation for another to pick up: a thread."""
        stocked = {tag for stock in self.stock.values() for row in stock.rows for tag in (*stock.tags, *row.tags)}
        left = {tag for outcome in self.outcomes.values() for tag in outcome.leaves}
        declared = {*self.vocabulary.tags, *self.vocabulary.absent, *self.vocabulary.losses}
        return BUILT_IN_TAGS | declared | stocked | left


def _read(path: Path) -> _File:
    data: Any = None
    try:
        # Every value is read as text, and the schema says which are numbers.
        data = yaml.load(path.read_bytes(), yaml.CBaseLoader)
        return _File.model_validate(data)
    except yaml.YAMLError as error:
        raise BadInput(f"The table {path.name} is not valid YAML: {error}") from error
    except ValidationError as error:
        fault = error.errors()[0]
        place = list(fault["loc"])
        if place[:1] == ["situations"] and len(place) > 2:
            place[1] = data["situations"][place[1]].get("id", place[1])
        raise BadInput(f"In the table {path.name}, at {'.'.join(map(str, place))}: {fault['msg']}.") from error
