from pathlib import Path

from engine.games import GAMES
from tests.support.books import Folder, prose, using
from tests.support.endpoint import Endpoint


def test_a_new_game_needs_only_its_own_module(moonlit, monkeypatch):
    monkeypatch.setitem(GAMES, "lamp", "tests.third_game.game")
    with Endpoint(prose()) as endpoint:
        moonlit("tell", "lamp", "--seed", 1, "--out", "told", "--export", "pdf", *using(endpoint))
    assert set(Folder(Path("told")).by.values()) == {"simulated"} and Path("told/the-lamp.pdf").exists()
    assert "The end." in moonlit("play", "lamp", "--model", "draft", typed="\n" * 20).out
    assert "lit: " in moonlit("simulate", "lamp", "--games", 50).out
