"""Runs one rule with scripted dice and choices."""

from engine.moon.game import GAME
from engine.moon.rules.deaths import Ended
from engine.moon.rules.state import BIG, Member, Place
from tests.support import script

# A difficulty with no cause and no memory, and a die that beats it or does not.
PASS, FAIL = (10, 20), (10, 1)
# Faces of a d6 for any chance in six.
YES, NO = 1, 6
# The injury tables' rolls for a gash on the trunk.
GASH = (6, 1)


def world(size=2, **changes):
    state = GAME.begin(GAME.settle(changes.pop("options", {})))
    state.party = [Member(f"member-{number}", BIG, "friends") for number in range(1, size + 1)]
    state.begun, state.day, state.countdown, state.places, state.regions = True, 1, 20, 1, 1
    state.place, state.predictions = Place("place-1"), ["first", "second"][:size]
    for name, value in changes.items():
        setattr(state, name, value)
    return state


class Played(script.Played):
    endings = (Ended,)
