"""What a game needs beyond its rules to be played at a table. The defaults suit a game with nothing special."""

from collections.abc import Mapping
from typing import Generic, TypeVar

from engine.play.requests import Choose, Request
from engine.story.dealer import Dealer
from engine.story.ledger import Entry, Ledger

S = TypeVar("S")

# The seat that may look behind the screen.
GM = "gm"


class Hosting(Generic[S]):
    # Each way to share out the roles, with the seats that it leaves to the automatic players.
    seatings: Mapping[str, tuple[str, ...]] = {"You make every choice": ()}
    # The game's options in live play, where they differ from the defaults.
    options: Mapping[str, str] = {}

    def sheet(self, state: S, ledger: Ledger) -> list[str]:
        """What the players may see."""
        return []

    def screen(self, state: S, ledger: Ledger) -> list[str]:
        """What only the GM may see."""
        return []

    def question(self, choice: Choose, state: S, ledger: Ledger) -> str:
        return f"{choice.who}: which {choice.what}?"

    def option(self, choice: Choose, option: str, state: S, ledger: Ledger) -> str:
        return option

    def opens_turn(self, choice: Choose, state: S) -> bool:
        """Whether the sheet is shown before this choice."""
        return False

    def attempt(self, choice: Choose, option: str) -> str:
        """The question to ask, if whoever chose this says what they attempt before the dice fall."""
        return ""

    def targets(self, choice: Choose, option: str, state: S, dealer: Dealer) -> list[Entry]:
        """Whom or what this choice could be aimed at."""
        return []

    def interlude(self, request: Request, state: S) -> str:
        """What to say, if this request opens a chapter and so is a good place to stop."""
        return ""

    def person(self, dealer: Dealer, text: str, id: str, time: int) -> Entry | None:
        """Someone whom a player adds, as an entry that situations can cast."""
        return None
