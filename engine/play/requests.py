"""What rules ask for. They yield a request and are sent its answer, whoever gives it.

A request's `key` says when it falls and what it is for, and is unique in a game. Seeded chance hangs on the key
alone, so undoing a choice cannot move a seen die onto another roll.
"""

from collections.abc import Generator, Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias, TypeVar


@dataclass(slots=True)
class Roll:
    """Answered with a list of `count` faces."""

    key: str
    why: str
    sides: int
    count: int = 1
    # Rolled behind the screen: the program always rolls it, and players are not shown it.
    secret: bool = False
    # The ledger id of whoever rolls, if it matters.
    who: str = ""


@dataclass(slots=True)
class Draw:
    """Answered with a list of cards from `deck`: the `burn` discards if they were seen, then the card to read."""

    key: str
    why: str
    deck: Sequence[str]
    burn: int = 0
    # The whole pack is shuffled first.
    shuffled: bool = False


@dataclass(slots=True)
class Choose:
    """Answered with one of `options`. `who` is the seat that decides, and `what` the kind of decision."""

    key: str
    who: str
    what: str
    options: Sequence[str]


@dataclass(slots=True)
class Ask:
    """Answered with free text. `key` is also the answer's name in a premise file."""

    key: str
    question: str
    # Stands in where no story is told, as in a simulation.
    default: str = ""
    secret: bool = False


Request: TypeAlias = Roll | Draw | Choose | Ask

# Rules also yield what happened, as plain JSON data with a "type". They are sent nothing back.
Event: TypeAlias = dict[str, Any]

T = TypeVar("T")
Rules: TypeAlias = Generator[Request | Event, Any, T]
