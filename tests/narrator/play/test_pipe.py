"""Live play with piped input."""

import json
import shlex
import sys
from pathlib import Path

import pytest

from narrator.folder.story import Story
from tests.support.books import GAMES, Folder, played, prose, using
from tests.support.endpoint import Endpoint, error

SEED = 918273645
ENTERS = "\n" * 3000
# Who plays, whose dice, ten questions, lines and veils.
SET_UP = "\n" * 14
STORY = Folder(Path("story"))


@pytest.fixture
def play(moonlit):
    def play(typed, game="ill-met", *model, out="story", seed=SEED):
        return moonlit("play", game, "--seed", seed, "--out", out, *(model or ("--model", "draft")), typed=typed).out

    return play


def record(out="story"):
    return Story.open(Path(out)).record


def test_accepting_every_suggestion_plays_the_game_that_tell_does(play):
    assert "The end." in play(ENTERS, seed=7)
    assert record().events == played("ill-met", 7).events
    assert list(STORY.prose.values()) == [block.body for block in Story.open(STORY.path).prose().values()]
    assert len(STORY.prose) == len(played("ill-met", 7).beats) and "Seed 7." in STORY.text


@pytest.mark.parametrize("game", GAMES)
def test_leaving_at_any_line_and_coming_back_gives_the_same_game(moonlit, play, game):
    lines = ["2", "1", *[""] * 12, *["", "2", "", "1", "", "a", ""] * 6]
    play("\n".join(lines) + "\n" + ENTERS, game, out="straight")
    play("", game)
    # "a" asks for another suggestion, which is not a step, so it is kept with the line after it.
    for line in "\n".join([*lines, ""]).replace("a\n", "a\0").splitlines(keepends=True):
        moonlit("resume", STORY, typed=line.replace("\0", "\n"))
    assert "The story so far" in moonlit("resume", STORY, typed=ENTERS).out
    assert record().over and record().items == record("straight").items
    assert STORY.text == Folder(Path("straight")).text


def test_no_secret_shows_while_the_game_runs(moonlit):
    typed = "\n\nTuva, she; Okk, he\nAll xylophones will sing.\n\n" + "\n" * 40 + "/screen\n/sheet\n/recap\n"
    seen = moonlit("play", "moon", "--seed", SEED, "--model", "draft", typed=typed).out
    (story,) = map(Folder, Path("outputs").iterdir())
    assert not record(story.path).over and "Only a human GM" in seen
    seen += (
        str(story) + story.text + moonlit("log", story).out + moonlit("log", story, "--json").out + moonlit("list").out
    )
    seen += "".join(moonlit("prompt", story, number).out for number in story.by)
    for format in ("html", "text", "lonelog"):
        seen += Path(moonlit("export", story, "--format", format).out.strip()).read_text("utf-8")
    assert not any(secret in seen.lower() for secret in (str(SEED), "xylophone", "countdown", "deaths until"))
    assert (
        "xylophone" in moonlit("screen", story).out
        and '"countdown"' in moonlit("log", story, "--json", "--secrets").out
    )


def test_real_dice_and_cards_and_a_typo_asks_again(moonlit, play):
    year = ["banana", "bus", "He corners the market in string", "7", "3 9", "3+4", "enh", ""]
    out = play("\n2\n" + "\n" * 14 + "\n".join(["zz", "Queen of Diamonds", "1", "do harm", "", *year, ""]))
    assert all(
        hint in out for hint in ("rank and suit", "Type a number from 1 to 4", "could be a total", "from 1 to 6")
    )
    visit, focus = map(json.loads, moonlit("log", STORY, "--json").out.splitlines()[1:3])
    assert (visit["card"], visit["discarded"], visit["hand"]) == ("QD", None, ["do-harm"])
    assert (focus["dice"], focus["total"], focus["picks"]) == ([3, 4], 9, ["enhance"])
    assert "corners the market in string" in moonlit("prompt", STORY, 4).out
    while "Stop here for now" not in moonlit("resume", STORY, typed="\n").out:
        pass
    assert "drawn already" in moonlit("resume", STORY, typed="\nqd\n").out


def test_set_up_suggestions_can_be_drawn_again_or_replaced(play):
    play("\n\nanother\n\na heron in a hat\n" + "\n" * 8)
    answers = record().events[0]["answers"]
    assert answers["guise"] != played("ill-met", SEED).events[0]["answers"]["guise"]
    assert "a heron in a hat" in STORY.prose[1]


def test_what_can_be_done_with_a_scene(play, monkeypatch):
    script = "import sys, pathlib; pathlib.Path(sys.argv[1]).write_text('From the editor.')"
    monkeypatch.setenv("VISUAL", shlex.join([sys.executable, "-c", script]))
    out = play(SET_UP + "p\nx\nw\n# Mine\nAnd more.\n\n\no He went home by the canal.\ne\n")
    beats = record().beats
    assert "What does the beggar ask for" in out
    assert beats[0].situations != played("ill-met", SEED).beats[0].situations
    assert beats[1].draft == "He went home by the canal."
    assert STORY.prose == {1: "\\# Mine\n\nAnd more.", 2: "From the editor."} and STORY.text.count("\n### ") == 2


def test_undo_keeps_the_dice_and_the_prose(moonlit, play):
    play(SET_UP, "ill-met")
    while len(STORY.by) < 4:
        moonlit("resume", STORY, typed="\n")
    STORY.write(4, "Typed into the file.")
    before, events = STORY.text, record().events
    moonlit("resume", STORY, typed="/undo\n")
    assert len(STORY.by) == 3 and "Typed into the file." in moonlit("takes", STORY).out
    while len(STORY.by) < 4:
        moonlit("resume", STORY, typed="\n")
    assert record().events == events
    assert STORY.prose[4] == "Typed into the file." and STORY.text.count("\n### ") == before.count("\n### ")


def test_lines_people_and_facts_reach_later_scenes(moonlit, play):
    play(SET_UP + "/line dogs\n/person Zuleika, friend, she, 30\n/remember The river is always green\n/auto\ny\n")
    assert record().over and not any(" dog " in text for text in STORY.prose.values())
    assert any("Zuleika" in text for text in STORY.prose.values())
    assert "The river is always green" in moonlit("prompt", STORY, 20).out
    assert "The river is always green" not in moonlit("prompt", STORY, 1).out


def test_a_montage_stops_at_the_next_big_scene(play):
    play(SET_UP + "/montage\n")
    assert 3 < len(record().beats) < 40 and max(beat.words for beat in record().beats[-3:]) >= 250


def test_alberich_chooses_whom_to_strike(moonlit, play):
    play("3\n2\n" + "\n" * 14 + "ks\n\n")
    while "do you strike" not in moonlit("resume", STORY, typed="").out:
        moonlit("resume", STORY, typed="1\n" if "cancel" in moonlit("resume", STORY).out else "\n")
    listed = moonlit("resume", STORY, typed="break\n").out.split("Where does it fall?")[1]
    name = listed.split(" 3. ")[1].split(",")[0]
    moonlit("resume", STORY, typed=f"{name}\n")
    assert [entry.name for entry in record().ledger.tagged("estranged")] == [name]


def test_a_human_gm_can_add_a_death(moonlit, play):
    play("2\n" + "\n" * 7, "moon")
    while "GM: anything" not in moonlit("resume", STORY).out:
        moonlit("resume", STORY, typed="\n")
    moonlit("resume", STORY, typed="add a death\n")
    assert [event["change"] for event in record().events if event["type"] == "countdown"][1:] == [-1]


def test_scenes_are_narrated_with_a_steer(play):
    with Endpoint(prose()) as endpoint:
        out = play(SET_UP + "\nn more rain\n", "ill-met", *using(endpoint))
    assert "wave 1 reached" in out and "wave 1 reached" in STORY.prose[1] and STORY.by[1] == "simulated"
    assert "more rain" in endpoint.requests[1].user and endpoint.requests[1].body["stream"]


def test_a_failing_model_never_blocks_the_game(play):
    with Endpoint(error(401, "No such key.")) as endpoint:
        out = play(ENTERS, "moon", *using(endpoint))
    assert "goes on with the drafts" in out and record().over and len(endpoint.requests) == 1


def test_a_second_version_replaces_the_first_and_scenes_stay_in_order(moonlit, play):
    play(SET_UP + "x\nw First.\n")
    moonlit("resume", STORY, typed="w Second.\nm\n/line full moon\n")
    assert list(STORY.prose) == [1, 2] and STORY.prose[1] == "Second."
    assert STORY.text.index("## Prologue") < STORY.text.index("Second.")


def test_a_line_given_at_the_table_takes_its_choices_away(play):
    def eaten(lines, seed):
        play(f"\n\n\n\n\n\n{lines}\n\n/auto\ny\n", "moon", out=(out := f"{lines}{seed}"), seed=seed)
        return any(step.answer in ("butcher", "eat") for step in record(out).steps)

    seed = next(seed for seed in range(60) if eaten("none", seed))
    assert not eaten("cannibalism", seed)


def test_an_ending_deleted_with_the_colophon_stays_deleted(moonlit, play):
    play(SET_UP + "/auto\ny\n")
    STORY.book.write_text(shorter := STORY.text[: STORY.text.rindex("\n### ")], "utf-8")
    moonlit("resume", STORY)
    assert STORY.text == shorter
