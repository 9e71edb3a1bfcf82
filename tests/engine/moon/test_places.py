import pytest

from engine.moon.rules.actions import act
from engine.moon.rules.knowledge import take_aim
from engine.moon.rules.places import arrive
from engine.moon.rules.state import Law
from tests.engine.moon.scripted import FAIL, GASH, NO, PASS, YES, Played, world

DARK = 30
NOBODY = (NO, NO, NO)


def test_arriving_rolls_for_each_of_the_three_peoples():
    played = Played(arrive(world(), "k"), NO, DARK, NO, NO, *NOBODY)
    assert [event["what"] for event in played.all("chance")][-3:] == ["big-around", "small-around", "lonely-around"]


def test_every_third_place_begins_a_region_with_two_laws():
    state = world(places=3)
    Played(arrive(state, "k"), 1, 1, 1, 4, NO, DARK, NO, NO, *NOBODY)
    assert state.laws == [Law("travel", "injury"), Law("food", "delay")]


@pytest.mark.parametrize(("name", "face", "moonlit"), [("", 9, True), ("", 10, False), ("moon-1", 14, True)])
def test_moonlight_spreads_with_the_days_and_undoes_a_witchery(name, face, moonlit):
    state = world(day=9, name=name)
    state.party[0].witchery = "moonlight"
    played = Played(arrive(state, "k"), NO, face, NO, NO, *[NO] * moonlit, *NOBODY)
    assert played.one("arrive")["moonlit"] is bool(played.all("unwitched")) is moonlit


@pytest.mark.parametrize(
    ("face", "holds", "gained"),
    [
        (1, "fog", lambda state: state.place.fire),
        (2, "doves", lambda state: state.meals),
        (3, "aunt", lambda state: state.doses),
        (4, "marbles", lambda state: state.assets),
        (5, "city", lambda state: state.lead),
        (6, "staircase", lambda state: state.pure),
    ],
)
def test_each_manor_holds_something_and_may_hold_armour(face, holds, gained):
    state = world(1)
    played = Played(arrive(state, "k"), YES, face, DARK, NO, "explore", PASS, YES, *NOBODY)
    assert played.one("explored")["holds"] == holds and gained(state) and state.party[0].armoured


@pytest.mark.parametrize(("face", "dice", "harm"), [(1, GASH, "injury"), (5, (NO, 1), "death")])
def test_a_manor_can_do_harm(face, dice, harm):
    assert Played(arrive(world(1), "k"), YES, face, DARK, NO, "explore", FAIL, *dice, *NOBODY).one(harm)


@pytest.mark.parametrize(
    ("penalty", "dice", "paid"),
    [
        ("injury", GASH, lambda state: state.party[0].injuries),
        ("witchery", (1,), lambda state: state.party[0].witchery),
        ("forfeit", (), lambda state: not state.meals),
        ("delay", (), lambda state: not state.actions),
    ],
)
def test_a_broken_law_has_its_consequence(penalty, dice, paid):
    state = world(1, laws=[Law("fire", penalty)], meals=["food"], actions=2)
    Played(act(state, "k"), "water", FAIL)
    Played(act(state, "k"), "fire", FAIL, NO)
    assert not paid(state)
    Played(act(state, "k"), "fire", FAIL, YES, *dice)
    assert paid(state)


@pytest.mark.parametrize(
    ("piece", "dice", "gained"),
    [
        ("sword", (3,), lambda state: state.assets == ["sword"] and state.claims[0].reason == "coveted"),
        ("medicine", (), lambda state: state.doses == 1),
        ("clean-water", (), lambda state: state.pure),
        ("quiet-food", (), lambda state: "quiet" in state.meals),
        ("home", (1, 1, 1, 3), lambda state: state.home and state.claims[0].reason == "spied-on"),
        ("name", (), lambda state: state.name),
    ],
)
@pytest.mark.parametrize("escape", [(PASS,), (FAIL, *GASH)])
def test_knowledge_takes_a_world_roll_and_then_a_character_roll_to_come_away_unhurt(piece, dice, gained, escape):
    state = world(1, aim=piece, lead=True)
    played = Played(act(state, "k"), "seek", PASS, escape[0], *dice, *escape[1:])
    assert [event["roll"] for event in played.all("roll")] == ["world", "character"]
    assert state.knowledge == [piece] and gained(state) and len(state.party[0].injuries) == (len(escape) > 1)


def test_a_lonely_person_found_at_home_can_be_ambushed():
    state = world(1, aim="home", lead=True)
    Played(act(state, "k"), "seek", PASS, PASS, 1, 4, 1, 3)
    fight = Played(act(state, "k"), "visit", PASS, "fight", "strike", 12, 1, *GASH, 1, "bury", (1, 1), NO).one("fight")
    assert (fight["first"], fight["advantages"]) == ("party", ["truth", "ambush"]) and not state.claims


def test_a_dying_friend_puts_medicine_first():
    state = world(aim="sword")
    state.party[1].dies_on = 2
    assert Played(take_aim(state, "k")).one("aim")["who"] == "member-2" and (state.aim, state.lead) == (
        "medicine",
        True,
    )


@pytest.mark.parametrize("roll", ["world", "character"])
def test_a_player_may_improvise_with_either_roll(roll):
    played = Played(act(world(1), "k"), f"improvise-{roll}", PASS)
    assert played.one("roll")["roll"] == roll and played.one("improvised")["success"]
