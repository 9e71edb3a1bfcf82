import pytest

from engine.moon.rules.combat import fight
from engine.moon.rules.state import BIG, LONELY, SMALL, Injury
from engine.play.requests import Choose
from tests.engine.moon.scripted import FAIL, GASH, NO, PASS, Played, world

# With these the first member fells the foe, who dies, is buried and is missed.
FELL = ("strike", 12, 1, *GASH)
BURY = (1, "bury", NO, 1)


def fighting(*script, state=None, kind=BIG, ambushed=""):
    state = state or world()
    return Played(fight(state, "k", state.newcomer(kind), ambushed), *script)


def test_the_side_with_more_reasons_to_fear_goes_second_and_a_tie_favours_the_party():
    state = world()
    state.party[0].hunger = 2
    event = fighting(*FELL, *BURY, state=state).one("fight")
    assert (event["our_fears"], event["their_fears"], event["first"]) == (["hunger"], ["numbers"], "party")
    state.party[1].witchery = "kiss"
    assert fighting(1, 1, 1, 1, 1, 1, 12, *GASH, *BURY, state=state).one("fight")["first"] == "foe"


def test_the_ambushed_side_goes_second_whatever_it_fears():
    assert fighting(1, 1, 1, 1, 1, 1, 12, *GASH, *BURY, ambushed="party").one("fight")["first"] == "foe"
    state = world(1)
    state.party[0].hunger = 2
    assert fighting(*FELL, *BURY, state=state, ambushed="foe").one("fight")["first"] == "party"


def test_each_body_part_acts_once_and_a_missing_one_not_at_all():
    state = world()
    state.party[0].lost = ["left-arm", "tongue"]
    played = fighting(*["wait"] * 4, *FELL, *BURY, state=state)
    moves = [request for request in played.requests if isinstance(request, Choose) and request.what == "move"]
    assert [move.key.split("/")[-2] for move in moves] == ["right-arm", "right-leg", "left-leg", "head", "right-arm"]
    assert "shout" not in moves[3].options


@pytest.mark.parametrize(
    ("dice", "result"),
    [
        ((15, *FELL), "miss"),
        ((16, 8), "down"),
        ((16, 9, *GASH, *FELL), "injured"),
        ((16, 13, *GASH, *FELL), "injured"),
        ((16, 14, *GASH, *FELL), "injured"),
    ],
)
def test_ranged_attacks(dice, result):
    assert fighting("throw", *dice, *BURY).one("ranged")["result"] == result


@pytest.mark.parametrize("guard", ["cover", "armour"])
@pytest.mark.parametrize("die", [13, 14])
def test_cover_or_armour_stops_a_hit_on_fourteen(guard, die):
    state = world(1)
    state.place.cover, state.party[0].armoured = guard == "cover", guard == "armour"
    turn = ("wait", "wait", "cover" if guard == "cover" else "wait", "wait", "wait")
    played = fighting(*turn, 1, 16, die, *GASH * (die < 14), 1, 1, 12, *GASH, 1, NO, 1, state=state, kind=SMALL)
    assert played.one("ranged")["result"] == (guard if die == 14 else "injured")


@pytest.mark.parametrize(
    ("ours", "theirs", "injured", "down"),
    [(6, 6, 2, 2), (7, 6, 2, 2), (8, 6, 2, 1), (9, 6, 2, 1), (10, 6, 1, 1)],
)
def test_melee_goes_by_the_difference(ours, theirs, injured, down):
    played = fighting("strike", ours, theirs, *GASH * injured, *[20] * down, NO, 1)
    assert (len(played.all("injury")), len(played.all("down"))) == (injured, down)
    assert "big-1" in [event["who"] for event in played.all("down")]


@pytest.mark.parametrize(("die", "rest", "result"), [(18, (NO, 1), "critical"), (17, BURY[1:], "dead")])
def test_the_down_live_on_sixteen_less_two_an_injury(die, rest, result):
    down = fighting(*FELL, die, *rest).one("down")
    assert (down["fate"]["modifier"], down["result"]) == (-2, result)


def test_injuries_advantages_and_meals_all_modify_a_roll():
    state = world(assets=["sword"])
    state.place.fire, state.party[0].fed = True, 3
    state.party[0].injuries = [Injury("head", "gash", 1)] * 2
    played = fighting("throw", 15, 1, *BURY, state=state)
    assert played.one("ranged")["shot"] == {"die": 15, "modifier": -4 + 2 + 3, "total": 16}


def test_a_fallen_friend_can_be_dragged_clear_and_saved_with_medicine():
    state = world(doses=1)

    played = fighting(
        1, 12, 1, *GASH, 1, 1, 12, *GASH, 18, 1, "give", "bury", (1, 1), NO, state=state, kind=LONELY, ambushed="party"
    )
    assert played.one("saved")["who"] == "member-1" and len(state.party) == 2
    played = fighting("strike", 1, 12, *GASH, "drag", *FELL, 17, 1, "bury", NO, 1)
    assert played.all("down")[0]["result"] == "critical"


def test_everyone_may_flee():
    assert fighting("wait", "wait", "flee", FAIL, "flee", PASS, state=world(1)).one("fought")["result"] == "fled"


def test_the_moon_can_be_born_before_a_fight_is_cleared_up():
    played = fighting("strike", 6, 6, *GASH, *GASH, 1, 1, state=world(countdown=1))
    assert played.ended and len(played.all("death")) == 1


def test_only_the_players_own_dice_are_asked_of_the_table():
    rolls = [request for request in fighting(*FELL, *BURY).requests if not isinstance(request, Choose)]
    assert [roll.who for roll in rolls if not roll.secret] == ["member-1"]
