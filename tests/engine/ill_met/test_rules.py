"""Each rule, with scripted dice and cards."""

import pytest

from engine.ill_met.rules import INTERACTIONS, QUESTIONS, Life, turn
from engine.play.deck import PACK
from tests.support.script import Played

FAILS, ONE_PICK, TWO_PICKS = (1, 1), (4, 4), (6, 6)
NO_MARKS = {"business": 0, "reputation": 0, "passions": 0, "family": 0}


def life(year=1, marks=(), damage=(), **changes):
    """Elias at the end of this year."""
    return Life(begun=True, year=year, marks=NO_MARKS | dict(marks), damage=NO_MARKS | dict(damage), **changes)


def options(played, what):
    return [list(request.options) for request in played.requests if getattr(request, "what", "") == what]


def test_ten_answers_come_before_play():
    played = Played(turn(Life()), *"abcdefghij")
    assert list(played.one("setup")["answers"].values()) == list("abcdefghij")
    assert len(QUESTIONS) == 10


@pytest.mark.parametrize(
    ("card", "season", "die", "count"),
    [("2H", "spring", 5, 5), ("2C", "autumn", 1, 1)] + [("2D", "winter", die, (die + 1) // 2) for die in range(1, 7)],
)
def test_the_seventh_card_gives_season_and_power(card, season, die, count):
    state, picked = life(0), list(INTERACTIONS)[:count]
    played = Played(turn(state), f"AS 2S 3S 4S 5S 6S {card}", die, *picked, "business", FAILS, "wait")
    visit = played.one("visit")
    assert (visit["season"], visit["card"], visit["interactions"], len(visit["discarded"])) == (season, card, count, 6)
    assert len(state.deck) == 45
    assert [len(left) for left in options(played, "interaction")] == [6, 5, 4, 3, 2][:count]


def test_summer_gives_all_six_and_a_real_deck_hides_its_discards():
    visit = Played(turn(life(7)), "KS", "business", FAILS, "wait").one("visit")
    assert (visit["year"], visit["hand"], visit["discarded"]) == (8, list(INTERACTIONS), None)


@pytest.mark.parametrize(
    ("focus", "dice", "total", "picks"),
    [
        ("business", (2, 2), 6, []),
        ("business", (2, 3), 7, ["enhance"]),
        ("reputation", (4, 5), 10, ["blossom"]),
        ("passions", (5, 6), 11, ["enhance", "fascinate"]),
        ("family", (3, 4), 6, []),
        ("family", (6, 6), 11, ["blossom", "enhance"]),
        ("business", (6, 6), 14, ["enhance", "blossom"]),
    ],
)
def test_the_total_gives_a_mark_or_picks(focus, dice, total, picks):
    state = life()
    event = Played(turn(state), focus, dice, *picks).one("focus")
    assert (event["total"], event["picks"], state.marks[focus]) == (total, picks, int(not picks))


def test_two_picks_differ_and_repair_needs_something_to_repair():
    played = Played(turn(life(marks={"family": 1})), "business", TWO_PICKS, "enhance", "blossom")
    assert options(played, "pick") == [["enhance", "fascinate", "blossom"], ["fascinate", "blossom"]]


def test_repair_takes_a_mark_before_damage():
    state = life(marks={"business": 1, "family": 1}, damage={"business": 1})
    assert Played(turn(state), "business", ONE_PICK, "repair").one("focus")["repairs"] == "mark"
    assert (state.marks["business"], state.marks["family"], state.damage["business"]) == (0, 1, 1)
    assert Played(turn(state), "business", ONE_PICK, "repair").one("focus")["repairs"] == "damage"
    assert state.damage["business"] == 0


def test_each_pick_can_be_opposed_and_a_cancelled_repair_leaves_the_mark():
    state = life(marks={"business": 2}, hand=["take-wealth", "do-harm"])
    played = Played(turn(state), "business", TWO_PICKS, "repair", "enhance", "take-wealth", "do-harm")
    assert [(e["interaction"], e["opposes"]) for e in played.all("interaction")] == [
        ("take-wealth", "repair"),
        ("do-harm", "enhance"),
    ]
    assert (state.marks["business"], state.hand) == (2, [])


def test_a_failure_cannot_be_opposed_and_an_interaction_makes_no_mark():
    state = life(hand=["break-bonds"])
    played = Played(turn(state), "business", FAILS, "break-bonds")
    assert played.one("interaction")["opposes"] is None
    assert (state.marks["family"], state.damage["family"]) == (0, 1)


def test_interactions_cannot_wait_past_the_seventh_year():
    played = Played(turn(life(6, hand=["do-harm", "take-wealth"])), "business", FAILS, "do-harm", "take-wealth")
    assert options(played, "strike") == [["do-harm", "take-wealth"], ["take-wealth"]]


def test_a_third_mark_is_ruin_for_good():
    state = life(marks={"business": 2})
    Played(turn(state), "business", FAILS)
    assert options(Played(turn(state), "family", FAILS), "focus") == [["reputation", "passions", "family"]]


def test_destitution_ends_the_game_at_once_with_a_shuffled_pack():
    marks = {"business": 3, "reputation": 3, "passions": 3, "family": 2}
    state = life(20, marks, unruined=["family"], hand=["do-harm"], deck=["AS"])
    assert not Played(turn(state), "family", FAILS).all("interaction")
    played = Played(turn(state), "KH", "2D", "AS")
    assert [len(request.deck) for request in played.requests] == [len(PACK), 51, 50]
    assert [event["type"] for event in played.events] == ["reveal", "vision", "vision", "vision", "end"]
    assert (played.one("end")["ending"], state.over) == ("destitute", True)


def test_the_last_three_cards_are_a_survivors_visions():
    played = Played(turn(life(49, deck=["AS", "2H", "3C"])), "2H", "AS", "3C")
    assert list(played.requests[-1].deck) == ["3C"]
    assert played.one("end")["ending"] == "survived"
