"""Runs one rule with scripted dice and choices."""

from engine.moon.game import GAME
from engine.moon.rules.deaths import Ended
from engine.moon.rules.state import BIG, Member, Place
from engine.play.requests import Choose, Roll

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


class Played:
    """Every answer must be possible, and be used."""

    def __init__(self, rules, *answers):
        self.events, self.requests, self.ended, self.result = [], [], False, None
        left, answer = list(answers), None
        try:
            while True:
                asked, answer = rules.send(answer), None
                if isinstance(asked, dict):
                    self.events.append(asked)
                    continue
                assert left, f"no answer is scripted for {asked}"
                self.requests.append(asked)
                answer = left.pop(0)
                if isinstance(asked, Roll):
                    answer = list(answer) if isinstance(answer, tuple) else [answer]
                    assert len(answer) == asked.count and all(1 <= face <= asked.sides for face in answer), asked
                elif isinstance(asked, Choose):
                    assert answer in asked.options, asked
        except StopIteration as stop:
            self.result = stop.value
        except Ended:
            self.ended = True
        assert not left, f"never asked for {left}"

    def all(self, type):
        return [event for event in self.events if event["type"] == type]

    def one(self, type):
        (event,) = self.all(type)
        return event
