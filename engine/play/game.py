"""What a game gives the shared engine. Rules and policies read only rule state; the storyteller reads only events."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Generic, Protocol, TypeVar

from engine.errors import BadInput, suggest
from engine.play.chance import Chance
from engine.play.hosting import Hosting
from engine.play.requests import Ask, Choose, Event, Rules
from engine.story.dealer import Dealer
from engine.story.ledger import Ledger


class State(Protocol):
    """A dataclass of plain data, stored as the snapshot of each year or day."""

    over: bool


S = TypeVar("S", bound=State)

# Makes every choice in automatic play, and the suggestions in live play.
Policy = Callable[[Choose, S, Chance], str]


class Storyteller(Protocol):
    """Keeps nothing between calls: all that it remembers is in the dealer's ledger."""

    def suggest(self, dealer: Dealer, key: str, answers: Mapping[str, str], again: int) -> str:
        """An answer from the tables for an `Ask`, given the answers so far and how many were turned down."""

    def check(self, key: str, answer: str) -> None:
        """Raises BadInput if an answer to an `Ask` cannot be used."""

    def tell(self, dealer: Dealer, events: Sequence[Event], start: int) -> None:
        """Deals the scenes that are due. `events` is the whole game so far, and is new from index `start`."""

    def title(self, ledger: Ledger) -> str: ...

    def cast(self, ledger: Ledger) -> list[tuple[str, str]]:
        """A name and a description for each line of the book's cast list, giving nothing away."""


@dataclass(frozen=True)
class Game(Generic[S]):
    key: str
    title: str
    address: str
    # A game's state at the start, from its options.
    begin: Callable[[Mapping[str, str]], S]
    # Plays the set-up, one year or day, or the end. It is called until the state is over.
    turn: Callable[[S], Rules[None]]
    policy: Callable[[Mapping[str, str]], Policy[S]]
    # Each option's values, the default first.
    options: Mapping[str, Sequence[str]]
    # The set-up questions that a premise file may answer, each with an example as its default.
    questions: Sequence[Ask]
    # The types of event that players may see while the game runs, and those that cannot be undone once seen.
    public: frozenset[str]
    revealing: frozenset[str]
    # One line for a log or for the table, with the ledger's names.
    describe: Callable[[Event, Ledger], str]
    # Counts what one game adds to a simulation, and turns the sums over all games into the report.
    tally: Callable[[Sequence[Event]], Iterable[tuple[str, int]]]
    report: Callable[[Mapping[str, int]], dict[str, Any]]
    storyteller: Storyteller
    hosting: Hosting[S]
    # Folders of YAML files.
    tables: tuple[Path, ...]
    # Options of choices that a line on their subject takes off the table. Another option must always be left.
    subjects: Mapping[str, str] = field(default_factory=dict)

    def settle(self, chosen: Mapping[str, str]) -> dict[str, str]:
        """Every option: as chosen, or else its default."""
        for name, value in chosen.items():
            if name not in self.options:
                raise BadInput(f"{self.title} has no option {name!r}. {suggest(name, self.options)}")
            if value not in self.options[name]:
                raise BadInput(f"{name} cannot be {value!r}. {suggest(value, self.options[name])}")
        return {name: chosen.get(name, values[0]) for name, values in self.options.items()}
