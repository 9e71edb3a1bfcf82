import pytest

from engine.moon.rules import needs
from engine.moon.rules.actions import act
from engine.moon.rules.injuries import injure, treat
from engine.moon.rules.larder import lay_out
from engine.moon.rules.state import Injury
from tests.engine.moon.scripted import FAIL, PASS, Played, world


def test_eating_takes_a_world_roll_and_a_failure_costs_the_try_not_the_ration():
    state = world(1, meals=["food"])
    played = Played(needs.eat(state), "one", FAIL, FAIL)
    assert {(e["roll"], e["action"]) for e in played.all("roll")} == {("world", "eat")}
    assert state.meals == ["food"] and state.party[0].hunger == 1
    Played(needs.eat(state), "one", FAIL, PASS)
    assert state.meals == [] and state.party[0].hunger == 0


def test_more_meals_may_follow_one_that_went_down():
    state = world(1, meals=["food"] * 5)
    Played(needs.eat(state), "feast", PASS, FAIL, PASS, PASS)
    assert state.party[0].eaten == 3


def test_a_scruple_keeps_someone_from_eating_people():
    state = world(1, meals=["big"])
    state.party[0].scruple = "flesh"
    assert Played(needs.eat(state), "one").one("supper")["meals"] == []


@pytest.mark.parametrize(("kind", "meals"), [("big", 2), ("lonely", 3)])
def test_people_count_as_meals(kind, meals):
    state = world()
    Played(lay_out(state, "k", state.newcomer(kind)), "butcher")
    assert state.meals == [kind] * meals


@pytest.mark.parametrize(("day", "meals"), [(7, 3), (8, 2)])
def test_food_grows_scarce(day, meals):
    state = world(1, day=day)
    Played(act(state, "k"), "food", PASS)
    assert len(state.meals) == meals


def test_found_water_lasts_everyone_two_days():
    state = world()
    Played(act(state, "k"), "water", "member-2", PASS)
    for _ in range(2):
        Played(needs.drink(state), PASS, FAIL, PASS)
    assert Played(needs.drink(state)).one("drank")["thirst"] == {"member-1": 1, "member-2": 1}


def test_pure_water_is_never_witched_and_undoes_a_witchery():
    state = world(1, water=1, pure=True)
    assert not Played(needs.drink(state), (12, 1), (13, 1)).all("witched")
    state.water, state.party[0].witchery = 1, "pure-water"
    assert Played(needs.drink(state), PASS).one("unwitched")


def test_quiet_food_never_talks_back():
    assert Played(needs.eat(world(1, meals=["quiet"])), "one", (15, 1), PASS).one("supper")["meals"] == ["quiet"]


@pytest.mark.parametrize(("need", "days"), [("hunger", 6), ("thirst", 5)])
def test_going_without_kills(need, days):
    state = world()
    setattr(state.party[0], need, days - 1)
    setattr(state.party[1], need, days)
    death = Played(needs.take_toll(state), "bury").one("death")
    assert (death["who"], death["cause"]) == ("member-2", need)


def test_shelter_and_fire_each_give_two_to_sleep():
    state = world(1)
    for action, bonus in (("shelter", 2), ("fire", 4)):
        Played(act(state, "k"), action, PASS)
        assert Played(needs.sleep(state), PASS).one("roll")["modifier"] == bonus


@pytest.mark.parametrize(("use", "injuries", "bonus"), [("heal", 0, 1), ("strength", 1, 4)])
def test_three_meals_heal_an_injury_instead_of_giving_their_bonus(use, injuries, bonus):
    state = world(1)
    member = state.party[0]
    member.injuries, member.eaten = [Injury("head", "gash", 1)], 4
    Played(needs.sleep(state), PASS, use)
    assert (len(member.injuries), member.fed, member.eaten) == (injuries, bonus, 0)


def test_without_sleep_nothing_heals_and_the_bonus_stands():
    state = world(1)
    member = state.party[0]
    member.injuries, member.eaten, member.fed = [Injury("head", "gash", 1)], 3, 1
    Played(needs.sleep(state), FAIL, FAIL)
    assert (len(member.injuries), member.fed, member.eaten) == (1, 1, 3)


def test_a_night_in_a_manor_and_true_loves_kiss_undo_witcheries():
    state = world()
    first, second = state.party
    first.witchery, second.witchery, second.bond = "manor-night", "kiss", first.id
    assert not Played(needs.sleep(state), PASS, PASS).all("unwitched")
    state.place.manor = "doves"
    Played(needs.sleep(state), PASS, PASS)
    Played(needs.kiss(state), PASS)
    assert first.witchery == second.witchery == ""


def test_a_limb_can_be_lost_but_not_the_second_of_a_pair():
    state = world()
    member = state.party[0]
    wounds = [Played(injure(state, "k", member, "law"), part, 6).one("injury") for part in (1, 2, 1)]
    assert [(e["part"], e["wound"]) for e in wounds] == [("right-arm", "lost"), ("left-arm", "deep"), ("trunk", "deep")]
    assert member.lost == ["right-arm"]


@pytest.mark.parametrize("doses", [0, 1])
def test_a_deep_wound_festers_and_kills_at_the_next_days_end_without_medicine(doses):
    state = world(day=3, doses=doses)
    member = state.party[0]
    member.injuries = [Injury("head", "deep", 1)]
    assert not Played(needs.take_toll(state)).events
    state.day = 4
    assert Played(needs.take_toll(state)).one("critical")
    state.day = 5
    Played(treat(state, "k", member), *["give"] * doses)
    Played(needs.take_toll(state), *["bury"] * (not doses))
    assert (member in state.party) == bool(doses) and state.doses == 0
