"""One event, and what had happened by then."""

from collections.abc import Sequence

from engine.moon.journal.register import Register
from engine.play.requests import Event
from engine.story.dealer import Dealer

_IN_THE_NIGHT = ("hunger", "thirst", "wounds")


class Moment:
    def __init__(self, dealer: Dealer, events: Sequence[Event], index: int) -> None:
        self.dealer, self.ledger, self.register = dealer, dealer.ledger, Register(dealer)
        self.events, self.index, self.event = events, index, events[index]
        self.day: int = self.event["day"]

    @property
    def past(self) -> Sequence[Event]:
        return self.events[: self.index + 1]

    def last(self, type: str, before: int | None = None) -> Event:
        """The latest event of a type, or an empty one."""
        earlier = range(self.index if before is None else before, -1, -1)
        return next((self.events[index] for index in earlier if self.events[index]["type"] == type), {})

    def today(self, *types: str) -> list[tuple[int, Event]]:
        return [(index, e) for index, e in enumerate(self.past) if e["day"] == self.day and e["type"] in types]

    @property
    def lost_tonight(self) -> list[Event]:
        """The members' deaths so far that came after this day's evening."""
        deaths = [event for _, event in self.today("death") if event["cause"] in _IN_THE_NIGHT]
        return [event for event in deaths if "party" in self.ledger[event["who"]].tags]

    @property
    def days_of_loss(self) -> list[int]:
        """The day on which each lost member went."""
        ends = (event for event in self.past if event["type"] in ("death", "ascended"))
        return [event["day"] for event in ends if "party" in self.ledger[event["who"]].tags]

    def knows(self, piece: str) -> bool:
        return any(event["type"] == "learned" and event["knowledge"] == piece for event in self.past)

    @property
    def doses(self) -> int:
        found = sum(e["type"] == "found" and e["what"] == "medicine" for e in self.past)
        given = sum(e["type"] == "explored" and e["holds"] == "aunt" and e["success"] for e in self.past)
        return found + given + self.knows("medicine") - sum(e["type"] == "saved" for e in self.past)
