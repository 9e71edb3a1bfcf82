"""Runs rules with scripted dice, cards and choices."""

from engine.play.requests import Choose, Draw, Roll


class Played:
    """Every answer must be possible, and be used."""

    # What the rules raise when the game ends in mid-turn.
    endings = ()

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
                elif isinstance(asked, Draw):
                    answer = answer.split()
                    assert set(answer) <= set(asked.deck), asked
                elif isinstance(asked, Choose):
                    assert answer in asked.options, asked
        except StopIteration as stop:
            self.result = stop.value
        except self.endings:
            self.ended = True
        assert not left, f"never asked for {left}"

    def all(self, type):
        return [event for event in self.events if event["type"] == type]

    def one(self, type):
        (event,) = self.all(type)
        return event
