"""Times the embedded model on one whole chronicle, with its default slots and then one scene at a time.

python benchmarks/embedded.py [FOLDER]

Loading the model is included. On two cores it takes about an hour. It exits 1 if the default is not 1.5 times as
fast. With FOLDER, the two books are kept there.
"""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from narrator import api

SEED = 1820


def seconds(folder: Path, slots: int | None) -> float:
    api.save(api.play("ill-met", SEED), folder)
    run = api.narrate(folder, api.Settings(model="local", concurrency=slots))
    scenes = f"{len(run.written)} scenes written, {len(run.failed)} left in draft, {run.retakes} retakes"
    print(f"{folder.name}: {run.seconds:.0f} s, {scenes}, {run.spent}", flush=True)
    return run.seconds


def main(keep: str = "") -> None:
    with TemporaryDirectory() as scratch:
        folder = Path(keep or scratch)
        default = seconds(folder / "default", None)
        ratio = seconds(folder / "one-at-a-time", 1) / default
    print(f"The default is {ratio:.2f} times as fast.")
    sys.exit(ratio < 1.5)


if __name__ == "__main__":
    main(*sys.argv[1:])
