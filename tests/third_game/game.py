"""The smallest game that uses the whole engine: keep a lamp alight for three nights."""

from dataclasses import dataclass
from pathlib import Path

from engine.play.game import Game
from engine.play.hosting import Hosting
from engine.play.requests import Choose, Roll
from engine.story.ledger import Cue


@dataclass
class Watch:
    night: int = 0
    over: bool = False


def turn(watch):
    watch.night += 1
    duty = yield Choose(f"{watch.night}/duty", "keeper", "duty", ["trim the wick", "sleep"])
    (die,) = yield Roll(f"{watch.night}/wind", "the wind", 6)
    lit = die > (1 if duty == "trim the wick" else 3)
    watch.over = not lit or watch.night == 3
    yield {"type": "night", "night": watch.night, "lit": lit}


class Logbook:
    def suggest(self, dealer, key, answers, again):
        raise AssertionError("these rules ask no questions")

    def check(self, key, answer):
        raise AssertionError("these rules ask no questions")

    def tell(self, dealer, events, start):
        for event in events[start:]:
            cue = Cue(key=str(event["night"]), time=event["night"], when=f"Night {event['night']}", chapter="The Watch")
            dealer.deal(cue, "lit" if event["lit"] else "dark")

    def title(self, ledger):
        return "The Lamp"

    def cast(self, ledger):
        return [("The keeper", "who would rather be asleep")]


GAME = Game(
    key="lamp",
    title="The Lamp",
    address="an example",
    begin=lambda options: Watch(),
    turn=turn,
    policy=lambda options: lambda choice, watch, chance: chance.pick(choice.key, choice.options),
    options={},
    questions=(),
    public=frozenset({"night"}),
    revealing=frozenset(),
    describe=lambda event, ledger: f"Night {event['night']}: {'alight' if event['lit'] else 'out'}.",
    tally=lambda events: [("lit" if events[-1]["lit"] else "dark", 1)],
    report=lambda sums: {"endings": dict(sums)},
    storyteller=Logbook(),
    hosting=Hosting(),
    tables=(Path(__file__).with_name("tables"),),
)
