"""Measures what `moonlit check` catches, and how often it cries wolf.

python benchmarks/checks.py

Each sentence of check_cases.toml is added to a real scene in which it would be a fault, or would look like one.
"""

import tomllib
from itertools import count
from pathlib import Path

from engine.play.record import Record, Scene
from narrator import api
from narrator.checking.continuity import Continuity


def stage(game: str) -> tuple[Record, Scene, dict[str, str]]:
    """An ordinary scene, with someone dead and something lost before it."""
    for seed in count():
        record = api.play(game, seed)
        for scene in (scene for scene in record.scenes if scene.beat.kind in ("success", "routine")):
            absent = [entry for entry in scene.world.values() if entry.name not in scene.beat.draft]
            dead = [entry.name for entry in absent if {"dead", "person"} <= entry.tags]
            lost = [entry.name for entry in absent if {"gone", "treasure"} <= entry.tags]
            if game == "moon" or (dead and lost):
                return record, scene, {"name": "".join(dead[:1]), "thing": "".join(lost[:1])}
    raise AssertionError


def main() -> None:
    stages = {game: stage(game) for game in ("ill-met", "moon")}
    print("| Fault | Caught | False alarms | Takes turned down | Wrongly |")
    for kind, cases in tomllib.loads(Path(__file__).with_name("check_cases.toml").read_text("utf-8")).items():
        record, scene, names = stages["moon" if kind == "moon" else "ill-met"]
        continuity = Continuity(record)
        counts = [
            f"{sum(bool(grade(scene, f'{scene.beat.draft} {case.format(**names)}')) for case in sentences)}"
            f" of {len(sentences)}"
            for grade in (continuity.all, continuity.certain)
            for sentences in (cases["faulty"], cases["clean"])
        ]
        print(f"| {kind} | {' | '.join(counts)} |")


if __name__ == "__main__":
    main()
