import pytest

from engine.moon.rules.rolls import character_roll, world_roll
from engine.moon.rules.witchery import UNDOINGS
from tests.engine.moon.scripted import FAIL, PASS, Played, world


def rolling(roll, *answers, action="food", state=None, **more):
    state = state or world()
    return Played(roll(state, "k", state.party[0], action, **more), *answers)


@pytest.mark.parametrize("roll", [world_roll, character_roll])
@pytest.mark.parametrize(("die", "success"), [(9, False), (10, False), (11, True)])
def test_the_die_must_beat_the_difficulty(roll, die, success):
    played = rolling(roll, (10, die))
    assert played.result is played.one("roll")["success"] is success


def test_every_difficulty_has_its_printed_cause():
    causes = ["unfinished"] * 4 + ["big-people"] * 3 + [""] * 4 + ["witched"] * 2 + [""]
    causes += ["small-beast"] * 3 + ["moon-people"] * 3
    for difficulty, cause in enumerate(causes, 1):
        d4 = [2] * (cause in ("big-people", "moon-people"))
        played = rolling(world_roll, (difficulty, 20), *d4, bonus=1)
        assert played.one("roll")["cause"] == cause
        assert not played.all("glimpse")


def test_a_one_on_the_d4_leaves_big_people_nearby():
    state = world()
    played = rolling(world_roll, (5, 20), 1, state=state)
    assert state.place.neighbours and played.requests[1].sides == 4


def test_a_moon_person_doing_it_effortlessly_leaves_the_roll_standing():
    played = rolling(world_roll, (18, 3), 1)
    assert played.one("glimpse")["of"] == "moon-people" and played.result is False


@pytest.mark.parametrize(("face", "undoing"), list(enumerate(UNDOINGS, 1)))
def test_a_failed_witched_roll_casts_a_witchery_that_names_its_undoing(face, undoing):
    assert rolling(world_roll, (12, 1), face).one("witched")["undoing"] == undoing


def test_a_witchery_costs_one_on_world_rolls_only_and_is_never_doubled():
    state = world()
    state.party[0].witchery = "kiss"
    assert rolling(world_roll, (13, 14), state=state).one("roll")["modifier"] == -1
    assert rolling(character_roll, PASS, state=state).one("roll")["modifier"] == 0
    assert state.party[0].witchery == "kiss"


def test_dealing_with_the_cause_allows_one_new_difficulty():
    assert rolling(world_roll, (15, 1), "coax", PASS, PASS).result
    assert not rolling(world_roll, (15, 1), "coax", FAIL).result
    assert not rolling(world_roll, (15, 1), "coax", PASS, (16, 1)).result
    state = world(water=2, pure=True)
    assert rolling(world_roll, (12, 1), "rinse", PASS, state=state).result and state.water == 1


def test_character_rolls_call_up_one_image_or_three():
    images = [[e["images"] for e in rolling(character_roll, (d, 1)).all("memory")] for d in range(1, 21)]
    assert images == [[1]] * 4 + [[]] * 13 + [[3]] * 3


def test_players_are_asked_for_the_first_memory_of_a_day():
    state = world(options={"memories": "players"})
    assert rolling(character_roll, (2, 9), "Her wet hair.", state=state).one("memory")["text"] == "Her wet hair."
    assert not rolling(character_roll, (19, 9), state=state).one("memory")["first"]
