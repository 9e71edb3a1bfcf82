"""What the players bring to a story, before it starts and at a single scene."""

from engine.story.ledger import Data


class Premise(Data):
    # To the game's set-up questions, by key. The tables answer the rest.
    answers: dict[str, str] = {}
    # The game's own switches, such as who plays how.
    options: dict[str, str] = {}
    title: str = ""
    # A time and place other than the game's own.
    era: str = ""
    voice: str = ""
    style: str = ""
    lines: tuple[str, ...] = ()
    veils: tuple[str, ...] = ()


class Wish(Data):
    """A live player's say in the scenes that come next. It never changes an outcome."""

    attempt: str = ""
    # The id of whom or what to strike.
    target: str = ""
    # The ids of situations turned down.
    refused: tuple[str, ...] = ()
    # The player's own situations, by the key of the scene's cue.
    own: dict[str, str] = {}
