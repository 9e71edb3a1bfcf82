"""The games, by the names that commands use. Each is imported only when it is asked for."""

from importlib import import_module
from typing import Any

from engine.errors import BadInput, suggest
from engine.play.game import Game
from engine.story.tables import Vocabulary
from engine.story.validation import load_tables

GAMES = {"ill-met": "engine.ill_met.game", "moon": "engine.moon.game"}


def load_game(key: str) -> Game[Any]:
    if key.lower() not in GAMES:
        raise BadInput(f"There is no game called {key!r}. {suggest(key, GAMES)}")
    game: Game[Any] = import_module(GAMES[key.lower()]).GAME
    return game


def load_vocabulary(key: str) -> Vocabulary:
    return load_tables(*load_game(key).tables).vocabulary
