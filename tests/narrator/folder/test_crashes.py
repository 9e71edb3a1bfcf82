"""Nothing that was saved is lost or paid for twice. KILLS=50 in the environment makes the first test thorough."""

import errno
import json
import os
import random
import signal
import subprocess
import time

import pytest

from narrator.folder.files import read_lines
from narrator.folder.story import Story
from tests.support.books import COMMAND, Folder, prose, using
from tests.support.endpoint import Endpoint


def saved(story):
    return [take for take in map(json.loads, read_lines(story.path / "takes.jsonl")) if take["item"] == "take"]


def start(endpoint, story, requests):
    """A run in another process, once it has made this many requests."""
    arguments = ["tell", "--seed", "7", "--out", str(story), "--concurrency", "4", *using(endpoint)]
    process = subprocess.Popen([*COMMAND, *arguments], stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True)
    while len(endpoint.requests) < requests and process.poll() is None:
        time.sleep(0.002)
    return process


@pytest.mark.parametrize("seed", range(int(os.environ.get("KILLS", 3))))
def test_a_killed_run_resumes_with_only_what_is_missing(moonlit, tmp_path, seed):
    story, chance = Folder(tmp_path / "story"), random.Random(seed)
    with Endpoint(prose(delay=0.03)) as endpoint, start(endpoint, story, chance.randint(1, 85)) as process:
        time.sleep(chance.random() * 0.03)
        process.kill()
    before = saved(story)
    with Endpoint(prose()) as endpoint:
        moonlit("resume", story, *using(endpoint, "second"))
    assert len(endpoint.requests) == len(story.by) - len(before)
    assert sorted(take["text"] for take in before) == sorted(
        story.prose[n] for n, by in story.by.items() if by != "second"
    )


@pytest.mark.skipif(os.name != "posix", reason="sends SIGINT")
def test_ctrl_c_keeps_what_has_arrived(tmp_path):
    story = Folder(tmp_path / "story")
    with Endpoint(prose(delay=0.1)) as endpoint, start(endpoint, story, 12) as process:
        process.send_signal(signal.SIGINT)
        message = process.communicate()[1]
    assert process.returncode == 130 and "moonlit resume" in message and "Traceback" not in message
    assert list(story.by.values()).count("simulated") == len(saved(story)) >= 8


def test_a_torn_last_line_is_set_aside(moonlit, drafted):
    with Endpoint(prose()) as endpoint:
        moonlit("resume", drafted, "--limit", 2, *using(endpoint))
        with (drafted.path / "takes.jsonl").open("a") as takes:
            takes.write('{"item":"take","beat":"12')
        moonlit("resume", drafted, "--limit", 1)
    assert len(saved(drafted)) == len(endpoint.requests) == 3


def test_a_full_disk_stops_the_spending(moonlit, drafted, monkeypatch):
    def no_space(_):
        if len(endpoint.requests) > 3:
            raise OSError(errno.ENOSPC, "No space left on device")

    with Endpoint(prose()) as endpoint:
        with monkeypatch.context() as full:
            full.setattr("os.fsync", no_space)
            ran = moonlit("resume", drafted, "--concurrency", 1, *using(endpoint), expect=1)
        assert "No space left" in ran.err and len(endpoint.requests) <= 5
        assert set(drafted.files) == {"story.md", "record.jsonl", "takes.jsonl"}
        moonlit("resume", drafted)
    assert set(drafted.by.values()) == {"simulated"}


def test_a_second_process_is_kept_out_but_may_read(moonlit, drafted):
    with Story.edit(drafted.path):
        second = subprocess.run([*COMMAND, "resume", str(drafted)], capture_output=True, text=True)
        moonlit("log", drafted)
    assert second.returncode == 1 and "Another moonlit" in second.stderr
