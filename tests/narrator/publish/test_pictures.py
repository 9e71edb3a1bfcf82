"""The pictures follow the record, and give away nothing that players may not know."""

import re
from base64 import b64decode
from dataclasses import replace
from xml.etree import ElementTree

import pytest

from engine.games import GAMES, load_game
from engine.play.record import FORMAT, Header, Record
from engine.play.session import Session
from narrator.publish.art.fortunes import standings
from narrator.publish.export import export
from narrator.publish.formats import Format

SEED = 918273645546


def pictures(shelf, kind, **options):
    page = shelf.export("html", **options).read_text(encoding="utf-8")
    found = re.findall(rf'<img class="{kind}" src="data:image/svg\+xml;base64,([^"]*)"', page)
    return [ElementTree.fromstring(b64decode(data)) for data in found]


def words(picture):
    return " ".join(picture.itertext())


def in_play(game, scenes):
    session = Session(load_game(game), Record(Header(format=FORMAT, game=game, seed=SEED, live=True)))
    while len(session.record.beats) < scenes:
        session.answer(session.suggestion())
    return session.record


@pytest.mark.parametrize("game", GAMES)
def test_the_cover_differs_by_seed(told, game):
    (one,), (other,) = (pictures(told(game, seed), "art") for seed in (7, 8))
    assert ElementTree.tostring(one) != ElementTree.tostring(other)


def test_the_dice_and_cards_are_those_that_fell(told):
    shelf = told("ill-met")
    events = shelf.story.events()
    pips = [len(die.findall("{*}path")) for die in pictures(shelf, "die")]
    assert pips == [face for event in events for face in event.get("dice", ())]
    assert list(map(words, pictures(shelf, "card"))) == [event["card"][:-1] for event in events if "card" in event]


def test_a_fortune_rises_with_picks_falls_with_blows_and_ends_at_ruin():
    def year(focus, picks=(), marks=0):
        return {"type": "focus", "focus": focus, "picks": picks, "marks": marks}

    blow = {"type": "interaction", "focus": "family"}
    events = [year("family", ["enhance", "blossom"]), year("business"), blow, year("family", marks=3), year("business")]
    assert standings(events, "family") == [0, 2, 1, 0]
    assert standings(events, "business") == [0, 0, -1, -1, -2]


def test_an_issues_chart_stops_where_the_issue_does(told):
    (chart,) = pictures(told("ill-met"), "chart", chapters="2")
    assert len(chart.findall(".//{*}rect")) == 2, "the cards of two visits"


def test_moons_plates_have_every_day_stop_and_member(told):
    shelf = told("moon")
    events, ledger = shelf.story.events(), shelf.story.record.ledger
    calendar, route = map(words, pictures(shelf, "chart"))
    assert re.findall(r"DAY (\d+)", calendar) == [str(day + 1) for day in range(events[-1]["day"])]
    stops = [str(event["day"]) for event in events if event["type"] == "arrive"]
    assert [text[4:] for text in pictures(shelf, "chart")[1].itertext() if text.startswith("DAY ")] == stops
    assert all(ledger[f"member-{number}"].name in route for number in (1, 2, 3))


def test_the_moon_is_not_born_in_an_earlier_issue(told):
    shelf = told("moon")
    last = len({beat.cue.chapter for beat in shelf.story.record.beats}) - 1
    earlier, final = (words(pictures(shelf, "chart", chapters=f"0-{end}")[0]) for end in (last - 1, last))
    assert ("BORN" in earlier, "BORN" in final) == (False, True)


@pytest.mark.parametrize("game", GAMES)
def test_a_game_in_play_exports_the_same_whatever_its_secrets(shelve, game):
    record = in_play(game, 6)
    public = load_game(game).public
    # The same game as far as the players can tell, with another seed and with no secrets at all.
    steps = [
        step.model_copy(update={"events": tuple(event for event in step.events if event["type"] in public)})
        for step in record.steps
    ]
    one, other = shelve(record), shelve(Record(record.header.model_copy(update={"seed": 1}), steps))
    assert one.letters(one.prose()[-1]) in one.letters(one.read("text"))
    for format in ("pdf", "epub", "html", "text", "lonelog"):
        assert one.export(format).read_bytes() == other.export(format).read_bytes(), format


@pytest.mark.parametrize("game", GAMES)
def test_a_game_that_has_not_begun_exports(shelve, game):
    shelf = shelve(in_play(game, 0))
    for format in ("pdf", "html", "lonelog"):
        assert "still in play" in " ".join(shelf.read(format).split())


@pytest.mark.parametrize("format", Format)
def test_another_game_gets_the_plain_look(short, format):
    story = short.story
    story.game = replace(story.game, key="a-third-game")
    own = short.export(format).read_bytes()
    plain = export(story, format).read_bytes()
    assert len(plain) > len("".join(short.prose()))
    assert (plain == own) == (format == "text")
