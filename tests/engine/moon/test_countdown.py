import pytest

from engine.moon.game import GAME
from engine.moon.rules.actions import act
from engine.moon.rules.day import turn
from engine.moon.rules.deaths import die, die_far_off
from engine.moon.rules.moon_people import call_by_name, risk_the_light
from engine.moon.rules.party import welcome_newcomers
from engine.moon.rules.state import BIG, MOON
from tests.engine.moon.scripted import FAIL, GASH, NO, PASS, YES, Played, world

# For a party of one with nothing: three idle actions, and a good night's sleep.
IDLE_DAY = ("rest", "rest", "rest", PASS)


@pytest.mark.parametrize("face", [1, 20])
def test_the_countdown_starts_at_a_secret_d20_and_ten(face):
    state = GAME.begin(GAME.settle({}))
    played = Played(turn(state), "Ada, she, missing her tongue", "It will hum.", face, 1, 1)
    assert state.countdown == played.one("countdown")["value"] == face + 10
    assert [request.secret for request in played.requests] == [False, True, True, True, True]
    assert state.predictions == ["It will hum."] and state.party[0].lost == ["tongue"]


def test_a_meal_of_three_beasts_is_three_deaths():
    state = world(1, knowledge=["sword"])
    played = Played(act(state, "k"), "hunt", PASS, NO, 4)
    assert [event["value"] for event in played.all("countdown")] == [19, 18, 17]
    assert state.meals == ["small"]


def test_at_zero_the_moon_is_born_at_once():
    state = world(1, countdown=2, aim="sword")
    played = Played(turn(state), "hunt", PASS)
    assert len(played.all("death")) == 2 and played.events[-1]["type"] == "born"


def test_someone_dies_far_off_after_a_day_without_a_death_unless_that_is_turned_off():
    assert Played(turn(world(1, aim="sword")), *IDLE_DAY, 6).one("death")["kind"] == "lonely"
    assert not Played(turn(world(1, aim="sword", options={"far_deaths": "off"})), *IDLE_DAY).all("death")
    assert len(Played(turn(world(1, aim="sword")), "hunt", PASS, NO, 6, "rest", "rest", "fast", PASS).all("death")) == 3


def test_a_far_death_may_be_someone_met():
    state = world()
    met = state.newcomer(BIG, "nose")
    assert Played(die_far_off(state, "k"), 1, YES).one("death")["who"] == met.id


def test_the_death_of_a_big_person_undoes_a_witchery():
    state = world()
    state.party[0].witchery = "big-death"
    assert not Played(die(state, state.newcomer("small"), "far-off")).all("unwitched")
    assert Played(die(state, state.newcomer(BIG), "far-off")).one("unwitched")["who"] == "member-1"


@pytest.mark.parametrize(("gm", "answer"), [("program", 2), ("human", "2")])
def test_one_prediction_comes_true(gm, answer):
    end = Played(turn(world(ended=True, options={"gm": gm})), answer).one("end")
    assert (end["ending"], end["prediction"]) == ("moon-born", "second")


def test_the_game_ends_when_the_party_is_gone():
    state = world(1)
    assert Played(die(state, state.party[0], "hunger")).ended
    state.ended = True
    assert Played(turn(state), 1).one("end")["ending"] == "all-dead" and state.over


def test_whoever_is_caught_in_the_light_is_stamped_out_unless_they_get_clear():
    assert Played(risk_the_light(world(), "k"), YES, 2, FAIL).one("death")["who"] == "member-2"
    assert Played(risk_the_light(world(), "k"), YES, 2, PASS).one("dodged")
    assert not Played(risk_the_light(world(hidden=True), "k")).events


def named():
    state = world()
    state.name = state.newcomer(MOON).id
    return state


def test_a_name_delights_and_works_once():
    state = named()
    assert Played(risk_the_light(state, "k"), YES, 1, "name", "bow").one("favoured")
    assert state.meals and Played(risk_the_light(state, "k"), YES, 1, FAIL).one("death")


def test_someone_with_no_tongue_cannot_say_the_name():
    state = named()
    state.party[0].lost = ["tongue"]
    assert Played(risk_the_light(state, "k"), YES, 1, PASS).one("dodged")


def test_eating_a_moon_person_counts_the_death_then_adds_a_d6_and_takes_the_eater():
    state = named()
    played = Played(call_by_name(state, "k", state.party[0]), "slay", PASS, "eat", 5)
    assert [(e["cause"], e["value"]) for e in played.all("countdown")] == [("death", 19), ("moon-meal", 24)]
    assert [member.id for member in state.party] == ["member-2"] and state.departed[0].kind == MOON


def test_failing_to_kill_a_moon_person_is_death():
    state = named()
    assert Played(call_by_name(state, "k", state.party[0]), "slay", FAIL).one("death")["cause"] == "stamped"


def test_a_human_gm_can_add_a_death_an_advantage_or_an_encounter():
    state = world(1, aim="sword", options={"gm": "human"})
    script = ("death", 3, "rest", "advantage", "rest", "encounter", "big", 1, "avoid", "rest", PASS)
    played = Played(turn(state), *script)
    assert played.one("death") and played.one("meet")["kind"] == "big" and state.assets == ["gm"]


def test_a_dead_members_player_may_bring_in_a_newcomer_once():
    state = world()
    Played(die(state, state.party[0], "hunger"))
    Played(welcome_newcomers(state), "join", "Wren, they", *GASH, 1, 1)
    assert [member.id for member in state.party] == ["member-2", "member-3"]
    assert not Played(welcome_newcomers(state)).events
