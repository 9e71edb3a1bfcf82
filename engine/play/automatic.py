"""Automatic play: seeded dice and a policy answer every request."""

from collections import Counter
from collections.abc import Iterable, Mapping

from engine.play.chance import Chance
from engine.play.game import Game, Policy, S
from engine.play.record import Answer
from engine.play.requests import Choose, Draw, Event, Request, Roll


def automatic_answer(request: Request, state: S, policy: Policy[S], chance: Chance) -> Answer:
    if isinstance(request, Choose):
        return policy(request, state, chance)
    if isinstance(request, Roll):
        return chance.roll(request.key, request.sides, request.count)
    if isinstance(request, Draw):
        return chance.sample(request.key, request.deck, request.burn + 1)
    return request.default


def play_rules(game: Game[S], seed: int, options: Mapping[str, str]) -> list[Event]:
    """The events of a whole game, with no story and no record."""
    state, policy, chance = game.begin(options), game.policy(options), Chance(seed)
    events = []
    while not state.over:
        send = game.turn(state).send
        try:
            asked = send(None)
            while True:
                # Most requests are choices, and a simulation feels the call that this saves.
                if type(asked) is Choose:
                    asked = send(policy(asked, state, chance))
                elif isinstance(asked, dict):
                    events.append(asked)
                    asked = send(None)
                else:
                    asked = send(automatic_answer(asked, state, policy, chance))
        except StopIteration:
            pass
    return events


def tally_games(game: Game[S], seeds: Iterable[int], options: Mapping[str, str]) -> Counter[str]:
    sums: Counter[str] = Counter()
    for seed in seeds:
        for name, count in game.tally(play_rules(game, seed, options)):
            sums[name] += count
    return sums
