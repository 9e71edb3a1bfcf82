"""Plays many games by the rules alone, on every core."""

import os
from collections import Counter
from collections.abc import Mapping
from concurrent.futures import ProcessPoolExecutor
from itertools import repeat
from typing import Any

from engine.games import load_game
from engine.play.automatic import tally_games

# Small enough that Ctrl-C is soon obeyed, and that a short run starts no processes.
_BATCH = 250


def simulate(game: str, games: int, seed: int, options: Mapping[str, str]) -> dict[str, Any]:
    """Game number n, from 0, is the one that `tell --seed` gives for `seed + n`."""
    rules = load_game(game)
    settled = rules.settle(options)
    seeds = range(seed, seed + games)
    batches = [seeds[start : start + _BATCH] for start in range(0, games, _BATCH)]
    if len(batches) == 1:
        sums = _tally(game, seeds, settled)
    else:
        with ProcessPoolExecutor(min(os.cpu_count() or 1, len(batches), 32)) as pool:
            sums = sum(pool.map(_tally, repeat(game), batches, repeat(settled)), Counter[str]())
    return {"game": rules.key, "games": games, "seed": seed, **rules.report(sums)}


def _tally(game: str, seeds: range, options: Mapping[str, str]) -> Counter[str]:
    return tally_games(load_game(game), seeds, options)
