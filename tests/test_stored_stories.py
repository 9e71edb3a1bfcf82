"""Stories that a release stored. They must open for ever, so they are never made again."""

import re
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from engine.games import GAMES
from narrator.folder.story import Story
from tests.support.books import Folder, prose, using
from tests.support.endpoint import Endpoint

STORED = sorted(Path(__file__).with_name("stored").glob("format-*/*"))


@pytest.fixture(params=STORED, ids=lambda path: f"{path.parent.name}/{path.name}")
def story(request, tmp_path):
    return Folder(Path(shutil.copytree(request.param, tmp_path / "story")))


def test_each_game_is_stored_finished_and_half_played():
    assert {path.name for path in STORED} >= {
        f"{game}-{how}" for game in ("ill-met", "moon") for how in ("finished", "half")
    }


def test_it_opens_whole(moonlit, story):
    before, opened = story.files, Story.open(story.path)
    assert {number: block.body for number, block in opened.prose().items()} == story.prose
    assert len(story.prose) == len(opened.record.beats) and "player" in story.by.values()
    assert moonlit("log", story).out and moonlit("prompt", story, len(story.prose)).out
    moonlit("export", story, "--format", "text", "--out", "book.txt")
    assert "written by a player" in Path("book.txt").read_text("utf-8") and story.files.items() >= before.items()


def test_it_carries_on_after_the_tables_have_changed(moonlit, story, monkeypatch, tmp_path):
    game, old = Story.open(story.path).game, story.prose
    tables = Path(shutil.copytree(game.tables[0], tmp_path / "tables"))
    for path in tables.glob("situations/*.yaml"):
        text = path.read_text("utf-8")
        path.write_text(
            re.sub(r"\b(id|follows): (?=[\w-]+\s*[,\n])", r"\1: new-", text).replace(" the ", " ye "), "utf-8"
        )
    monkeypatch.setattr(f"{GAMES[game.key]}.GAME", replace(game, tables=(tables,)))

    moonlit("resume", story, "--model", "draft", typed="/auto\ny\n")
    assert Story.open(story.path).record.over and story.prose.items() >= old.items()
    assert all(" ye " not in text for text in old.values()) and (story.prose == old or " ye " in story.text)
    with Endpoint(prose()) as endpoint:
        moonlit("resume", story, *using(endpoint))
    assert set(story.by.values()) == {"simulated", "player"}
