"""What players can type at any prompt."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from engine.errors import BadInput, suggest
from engine.play.hosting import GM
from narrator.play.players import Players
from narrator.play.table import Table
from narrator.play.typed import read_option

T = TypeVar("T")

HELP = """\
Enter takes the suggestion. These work at any prompt:
  /sheet           Where things stand
  /recap           The story so far
  /undo            Take back your last choice. Dice that were seen stay.
  /line SUBJECT    Keep something out of the story
  /veil SUBJECT    Keep something off the page
  /person WHO      Add someone: /person Ada, neighbour, she, 40
  /remember FACT   Have later scenes bear something in mind
  /montage         Let the quiet times go by, as far as the next big scene
  /auto            Hand the rest of the game to the automatic players
  /screen          The secrets, for a human GM
  /quit            Stop for now. Every step is saved already."""

_RECAP_SCENES = 5
# These are understood without their slash, since nobody means them as an answer.
_BARE = ("help", "undo", "quit", "sheet", "recap")


class Changed(Exception):
    """A command has moved the game, so the question that was being asked may no longer stand."""


class Montage(Changed):
    pass


class Handover(Changed):
    pass


class Asker:
    """Asks until the answer will do, and runs any command that is typed instead."""

    def __init__(self, table: Table, players: Players) -> None:
        self.table, self.players = table, players
        self._plain: dict[str, Callable[[], None]] = {
            "help": lambda: players.show(HELP),
            "sheet": self.sheet,
            "recap": self.recap,
            "undo": self._undo,
            "montage": lambda: _raise(Montage),
            "auto": self._auto,
            "screen": self._screen,
            "quit": lambda: _raise(EOFError),
        }
        self._worded: dict[str, Callable[[str], None]] = {
            "line": lambda text: self._limit("lines", text),
            "veil": lambda text: self._limit("veils", text),
            "person": lambda text: self._fact(text, person=True),
            "remember": self._fact,
        }

    def ask(self, prompt: str, use: Callable[[str], T], *, secret: bool = False) -> T:
        """`use` raises BadInput to have the question asked again."""
        while True:
            try:
                line = self.players.read(prompt, secret=secret)
                if not (line.startswith("/") or line.lower() in (*_BARE, "?")):
                    return use(line)
                self._run("help" if line == "?" else line.removeprefix("/"))
            except BadInput as error:
                self.players.show(str(error), "problem")

    def choose(self, question: str, labels: Sequence[str], suggested: int = 0) -> int:
        self.players.show(question, "question")
        self.players.show("\n".join(f"{number:>2}. {label}" for number, label in enumerate(labels, 1)))
        return self.ask(f"[{suggested + 1}] >", lambda line: read_option(line, labels) if line else suggested)

    def sheet(self) -> None:
        lines = self.table.hosting.sheet(self.table.session.state, self.table.record.ledger)
        self.players.show("\n".join(lines), "rules")

    def recap(self) -> None:
        beats = self.table.record.beats[: self.table.story.seating.scenes][-_RECAP_SCENES:]
        self.players.show("The story so far", "heading")
        self.players.show("\n".join(f"{beat.cue.when}: {beat.memory}" for beat in beats) or "Nothing has happened yet.")

    def _run(self, line: str) -> None:
        name, _, text = line.strip().partition(" ")
        name, text = name.lower(), text.strip()
        if name in self._plain:
            self._plain[name]()
        elif name not in self._worded:
            raise BadInput(f"There is no command /{name}. {suggest(name, [*self._plain, *self._worded])}")
        elif not text:
            raise BadInput(f"Say what, after /{name}. /help has examples.")
        else:
            self._worded[name](text)

    def _undo(self) -> None:
        self.table.undo()
        self.players.show("Undone.", "hint")
        raise Changed

    def _auto(self) -> None:
        if self.players.read("Play the rest automatically? This cannot be undone. [y/N]").lower() in ("y", "yes"):
            raise Handover

    def _screen(self) -> None:
        table = self.table
        lines = table.hosting.screen(table.session.state, table.record.ledger)
        if not lines or table.story.seating.automatic is None or GM in table.story.seating.automatic:
            raise BadInput("Only a human GM may look behind the screen, and this game has none.")
        self.players.show_privately(lines)

    def _limit(self, kind: str, text: str) -> None:
        self.table.limit(kind, text)
        self.players.show(f"The {kind} are now: {', '.join(getattr(self.table.record.premise, kind))}.", "hint")
        raise Changed

    def _fact(self, text: str, person: bool = False) -> None:
        self.table.add_fact(text, person=person)
        self.players.show("That is in the ledger, for later scenes.", "hint")


def _raise(signal: type[Exception]) -> None:
    raise signal
