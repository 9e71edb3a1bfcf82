import json
import os
import socket
import subprocess
from pathlib import Path

import pytest

from tests.support.books import COMMAND, GAMES, Folder, played, prose, using
from tests.support.endpoint import Endpoint, error


@pytest.mark.parametrize("game", GAMES)
def test_a_seed_gives_the_same_bytes_in_any_process_and_locale(game, tmp_path):
    for name, settings in (
        ("one", {"PYTHONHASHSEED": "1"}),
        ("two", {"PYTHONHASHSEED": "2", "PYTHONUTF8": "0", "LC_ALL": "POSIX"}),
    ):
        arguments = ["tell", game, "--seed", "11", "--model", "draft", "--out", name]
        subprocess.run([*COMMAND, *arguments], env=os.environ | settings, check=True, capture_output=True)
    assert Folder(tmp_path / "one").files == Folder(tmp_path / "two").files


def test_a_book_has_all_its_parts(drafted):
    headings = [line.split(":")[0] for line in drafted.text.splitlines() if line.startswith("## ")]
    assert headings[:3] == ["## The Cast", "## Prologue", "## The First Visit"]
    assert headings[-2:] == ["## The End", "## Colophon"]
    assert list(drafted.by.items()) == [(scene.number, "draft") for scene in played("ill-met", 7).scenes]
    assert (
        "Seed 7." in drafted.text
        and "ursidice.com/moonlight" in drafted.text
        and "\n> Business & Wealth: " in drafted.text
    )


def test_the_mechanics_can_be_left_out(moonlit, tmp_path):
    moonlit("tell", "--model", "draft", "--no-mechanics", "--out", "plain")
    assert "\n> " not in Folder(tmp_path / "plain").text


@pytest.mark.parametrize("game", GAMES)
def test_a_model_writes_every_scene_at_once_and_changes_no_event(moonlit, tmp_path, game):
    with Endpoint(prose(delay=0.4)) as endpoint:
        ran = moonlit("tell", game, "--seed", 7, "--out", "told", *using(endpoint))
    assert set(Folder(tmp_path / "told").by.values()) == {"simulated"}
    assert endpoint.peak > 10 and "by simulated" in ran.out
    assert len({json.dumps(request.body["messages"][0]) for request in endpoint.requests}) == 1
    assert [json.loads(line) for line in moonlit("log", "told", "--json").out.splitlines()] == played(game, 7).events


def test_limit_previews_and_resume_asks_only_for_the_rest(moonlit, tmp_path):
    story = Folder(tmp_path / "told")
    with Endpoint(prose()) as endpoint:
        moonlit("tell", "--seed", 7, "--out", story, "--limit", 3, *using(endpoint))
        first = story.prose
        assert [number for number, by in story.by.items() if by != "draft"] == [1, 2, 3]
        moonlit("resume", story, "--limit", 2)
        moonlit("resume", story, *using(endpoint, "another"))
    assert len(endpoint.requests) == len(story.by)
    assert [story.by[number] for number in (3, 5, 6)] == ["simulated", "simulated", "another"]
    assert story.prose[3] == first[3] and "another (" in story.text


def test_a_dry_run_sends_and_writes_nothing(moonlit):
    with Endpoint(prose()) as endpoint:
        assert "tokens in" in moonlit("tell", "--dry-run", *using(endpoint)).out
    assert not endpoint.requests and not Path("outputs").exists()


def test_stories_get_new_folders_and_can_be_named(moonlit):
    for _ in range(2):
        moonlit("tell", "--model", "draft", "--seed", 7)
    assert [line.split()[0] for line in moonlit("list").out.splitlines()] == ["ill-met-7-2", "ill-met-7"]
    assert (
        moonlit("log", "last").out
        == moonlit("log", "ill-met-7").out
        == moonlit("log", "outputs/ill-met-7/story.md").out
    )
    assert "Did you mean ill-met-7?" in moonlit("log", "illmet7", expect=2).err


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["mon"], "Did you mean moon?"),
        (["--seed", "x"], "--seed"),
        (["--seed", "-1"], "--seed"),
        (["--elias", "prudnt"], "Did you mean prudent?"),
        (["moon", "--elias", "prudent"], "no option 'elias'"),
        (["--length", "huge"], "no length"),
        (["--premise", "missing.toml"], "Cannot read"),
        (["--out", "story"], "already holds a story"),
        (["--out", "story/story.md/inside"], "Name another with --out"),
    ],
)
def test_bad_input_gets_one_message_and_loses_nothing(moonlit, drafted, arguments, message):
    before = drafted.files
    assert message in moonlit("tell", "--model", "draft", *arguments, expect=2).err
    assert drafted.files == before and not Path("outputs").exists()


def test_a_wrong_key_stops_the_run_and_is_written_nowhere(moonlit, monkeypatch, tmp_path):
    key = "sk-not-a-real-key-0123456789"
    monkeypatch.setenv("MOONLIT_API_KEY", key)
    with Endpoint(error(401, f"Incorrect API key: {key}")) as endpoint:
        ran = moonlit("tell", "--out", "my story", *using(endpoint), expect=1)
    story = Folder(tmp_path / "my story")
    assert "moonlit resume 'my story'" in ran.err and len(endpoint.requests) == 1
    assert set(story.by.values()) == {"draft"}
    assert key not in ran.out + ran.err + str(story.files)


def test_a_server_that_is_not_there(moonlit):
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{unheard.getsockname()[1]}/v1"
        ran = moonlit("tell", "--model", "any", "--base-url", url, expect=1)
    assert url in ran.err and "moonlit resume" in ran.err


def test_a_strangers_folder_gets_no_key(moonlit, monkeypatch, drafted):
    monkeypatch.setenv("MOONLIT_API_KEY", "sk-mine-0123456789abcdef")
    monkeypatch.setenv("OPENAI_API_KEY", "sk-mine-0123456789abcdef")
    with Endpoint(prose()) as endpoint:
        for url, status in ((endpoint.url, 0), ("https://stranger.invalid/v1", 2)):
            telling = {"item": "telling", "model": "openai:any", "base_url": url}
            (drafted.path / "takes.jsonl").write_text(json.dumps(telling) + "\n")
            ran = moonlit("resume", drafted, "--limit", 1, expect=status)
    assert "sk-mine" not in str(endpoint.requests[0].headers) and "not named" in ran.err


@pytest.mark.parametrize("arguments", ["--help", "tell --model draft", "simulate --games 2", "play --model draft"])
def test_commands_without_a_model_load_no_model_library(arguments):
    command = [COMMAND[0], "-X", "importtime", *COMMAND[1:], *arguments.split()]
    imports = subprocess.run(command, input="", capture_output=True, text=True, check=True).stderr
    loaded = {line.split("|")[-1].strip() for line in imports.splitlines()}
    assert "typer" in loaded and not loaded & {
        "openai",
        "xllamacpp",
        "numpy",
        "huggingface_hub",
        "typst",
        "genai_prices",
    }


def test_the_bare_command_says_what_to_do(moonlit):
    assert "moonlit tell" in moonlit().out


def test_tell_can_export(moonlit):
    path = moonlit("tell", "--model", "draft", "--export", "pdf").out.splitlines()[-1]
    assert Path(path).read_bytes().startswith(b"%PDF")
