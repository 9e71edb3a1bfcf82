"""Live play at a pseudo-terminal."""

import os
from contextlib import closing
from pathlib import Path

import pexpect
import pytest

from narrator.folder.story import Story
from tests.support.books import COMMAND, GAMES, Folder, using
from tests.support.endpoint import Endpoint, stream

pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal")

# prompt_toolkit turns bracketed paste on once it is listening.
LISTENING = "\x1b[?2004h"


def terminal(*arguments):
    environment = os.environ | {"TERM": "xterm", "PROMPT_TOOLKIT_NO_CPR": "1"}
    child = pexpect.spawn(
        COMMAND[0], [*COMMAND[1:], *arguments], env=environment, encoding="utf-8", dimensions=(24, 80)
    )
    child.delaybeforesend = None
    return closing(child)


def answer(child, *lines):
    """What was on the screen meanwhile."""
    seen = ""
    for line in lines:
        ended = child.expect_exact([LISTENING, pexpect.EOF], timeout=60)
        seen += child.before
        if ended:
            break
        child.send(f"{line}\r")
    return seen


@pytest.mark.parametrize("game", GAMES)
def test_a_game_is_killed_resumed_and_played_to_the_end(moonlit, game):
    start = ("play", game, "--seed", "5", "--model", "draft", "--out")
    with terminal(*start, "story") as child:
        answer(child, *[""] * 33)
        child.kill(9)
    with terminal("resume", "story") as child:
        assert "The end." in answer(child, *[""] * 3000)
        assert child.wait() == 0
    moonlit(*start, "piped", typed="\n" * 3000)
    assert Folder(Path("story")).text == Folder(Path("piped")).text


def test_a_prediction_is_typed_unseen_and_cannot_be_called_back():
    with terminal("play", "moon", "--model", "draft", "--out", "story") as child:
        seen = answer(child, "", "", "Tuva, she", "Xylophones will sing.", "\x1b[A\x15", "/quit", "")
    assert "Xylophones" not in seen and "Saved." in seen
    assert any(step.answer == "Xylophones will sing." for step in Story.open(Path("story")).record.steps)


def test_ctrl_c_stops_the_narration_and_not_the_game():
    slow = stream(*["The tide came in. "] * 200, gap=0.1)
    with Endpoint(slow) as endpoint, terminal("play", "--out", "story", *using(endpoint)) as child:
        answer(child, *[""] * 15)
        while not endpoint.requests:
            child.expect([pexpect.TIMEOUT], timeout=0.05)
        child.sendintr()
        assert "Stopped. The scene stands" in answer(child, "", "/quit", "")
        assert child.wait() == 0
    assert Folder(Path("story")).by == {1: "draft", 2: "draft"}
