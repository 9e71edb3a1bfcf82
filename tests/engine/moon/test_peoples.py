import pytest

from engine.moon.rules.claims import repute, vanish, wrong
from engine.moon.rules.day import turn
from engine.moon.rules.lonely import meet_lonely
from engine.moon.rules.meetings import meet_beast, meet_big, settle
from engine.moon.rules.screen import chance
from engine.moon.rules.state import BIG, LONELY, SMALL, Claim
from tests.engine.moon.scripted import FAIL, GASH, NO, PASS, YES, Played, world

IN_SIX = {
    "big": {"knows": 4, "around": 1, "overhears": 2, "follows-up": 5},
    "small": {"knows": 3, "around": 3, "overhears": 4, "follows-up": 4},
    "lonely": {"around": 1},
    "obsessed": {"follows-wrong": 1, "follows-disappearance": 1},
}
# The d6 for a need, the dice for two truths (vain, and counts), and no truth showing.
SLEEPLESS_ONE = (1, 1, 1, NO)


@pytest.mark.parametrize(("what", "sixths"), [(f"{p}-{w}", n) for p in IN_SIX for w, n in IN_SIX[p].items()])
def test_the_printed_odds(what, sixths):
    assert sum(Played(chance(world(), "k", what), face).result for face in range(1, 7)) == sixths


def test_the_three_printed_tables():
    def rows(meet, *rest):
        return " ".join(Played(meet(world(1), "k"), face, *rest).one("meet")["trait"] for face in range(1, 7))

    assert rows(meet_big, "avoid") == "arm leg teeth tongue nose friends"
    assert rows(meet_beast, 1, "humour", PASS, NO) == "inside song bite steal trip friend"
    assert rows(meet_lonely, 1, 1, NO, "run", PASS, NO, 1) == "sleep bathe grieve eat lure witch"


@pytest.mark.parametrize("kind", [BIG, SMALL])
def test_a_wrong_may_be_overheard_and_followed_up(kind):
    state = world()
    victim = state.newcomer(kind)
    Played(wrong(state, "k", victim), NO, NO)
    assert (victim.word, state.claims) == ("", [])
    Played(wrong(state, "k", victim), YES, YES, 2)
    assert (victim.word, state.claims) == ("ill", [Claim(3, kind, "wronged", victim.id)])


@pytest.mark.parametrize(("face", "reason"), [(NO, "returned"), (YES, "obsessed")])
def test_a_wrong_to_a_lonely_person_is_always_followed_up_and_never_overheard(face, reason):
    state = world()
    Played(wrong(state, "k", state.newcomer(LONELY)), face, 1)
    assert state.claims[0].reason == reason


@pytest.mark.parametrize(
    ("kind", "dice", "days"),
    [
        (BIG, (NO, 1), [0]),
        (BIG, (NO, 2), [1]),
        (SMALL, (NO, 6), [6]),
        (LONELY, ((6, 5), YES), [11]),
        (LONELY, ((1, 1), NO), []),
    ],
)
def test_a_disappearance_is_noticed_after_the_printed_delay(kind, dice, days):
    state = world()
    Played(vanish(state, "k", state.newcomer(kind)), *dice)
    assert [claim.due - state.day for claim in state.claims] == days


@pytest.mark.parametrize(("word", "knows", "bonus"), [("well", YES, 3), ("ill", YES, -3), ("ill", NO, 0)])
def test_a_stranger_who_knows_someone_has_heard_of_the_party(word, knows, bonus):
    state = world()
    state.newcomer(BIG).word = word
    assert Played(repute(state, "k", state.newcomer(BIG)), knows).result == bonus


def test_neighbours_come_asking_on_the_day_unless_the_party_hides():
    state = world(1, aim="sword", options={"far_deaths": "off"}, claims=[Claim(2, SMALL, "vanished", "small-9")])
    assert not Played(turn(state), "hide", PASS, "rest", "rest", PASS).all("meet")
    played = Played(turn(state), "rest", "rest", "rest", 1, "talk", PASS, PASS)
    assert played.one("meet")["about"] == "small-9" and not state.claims


def test_each_way_out_of_a_standoff_is_tried_once():
    state = world(1, meals=["food"])
    played = Played(
        settle(state, "k", state.newcomer(BIG), ["talk", "pay", "run", "fight"]), "talk", FAIL, "run", FAIL, "pay"
    )
    assert played.requests[-1].options == ["pay", "fight"] and state.meals == []


def test_big_people_share_refuse_demand_or_are_robbed():
    def result(*script):
        state = world(1)
        return Played(meet_big(state, "k"), 1, *script).one("parted")["result"], len(state.meals), len(state.claims)

    assert result("talk", PASS, NO, NO) == ("shared", 2, 0)
    assert result("talk", FAIL, NO) == ("refused", 0, 0)
    assert result("talk", FAIL, YES, "run", PASS) == ("ran", 0, 0)
    assert result("steal", PASS, NO, YES, 1) == ("robbed", 3, 1)


@pytest.mark.parametrize(
    ("want", "dice", "befell"),
    [
        (1, (), lambda state: state.party[0].hunger == 1),
        (2, (), lambda state: state.deafened),
        (3, GASH, lambda state: state.party[0].injuries),
        (4, (), lambda state: not state.meals),
        (5, (), lambda state: state.actions == 1),
        (6, (NO, YES, 1), lambda state: state.claims),
    ],
)
def test_a_beast_that_is_not_humoured_has_its_way(want, dice, befell):
    state = world(1, meals=["food"], actions=2)
    assert not befell(state)
    Played(meet_beast(state, "k"), want, 1, "humour", FAIL, *dice)
    assert befell(state)


def test_catching_a_beast_is_a_character_roll_and_three_make_a_meal():
    state = world(1)
    for meals in (0, 0, 1):
        assert Played(meet_beast(state, "k"), 1, 1, "catch", PASS, NO, 1).one("roll")["roll"] == "character"
        assert len(state.meals) == meals


def test_a_lonely_persons_help_undoes_a_witchery():
    state = world(1)
    state.party[0].witchery = "lonely-help"
    assert Played(meet_lonely(state, "k"), *SLEEPLESS_ONE, "help", PASS).one("unwitched")


def test_a_lonely_person_has_the_ambush_after_help_and_flight_have_failed():
    played = Played(meet_lonely(world(1), "k"), *SLEEPLESS_ONE, "help", FAIL, "run", FAIL, 1, 12, 1, *GASH, 1)
    assert played.one("fight")["first"] == "foe" and played.ended


def test_a_learned_truth_can_be_used():
    assert Played(meet_lonely(world(1), "k"), 1, 1, 1, YES, "help", PASS).one("roll")["modifier"] == 4
    assert Played(meet_lonely(world(1), "k"), 1, 2, 1, YES, "run", PASS, NO, 1).one("roll")["modifier"] == 4
    assert Played(meet_lonely(world(1, meals=["food"]), "k"), 1, 3, 1, YES, "pay").one("parted")["result"] == "paid"
