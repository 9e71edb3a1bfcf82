"""Times the embedded model on the same scenes, one at a time and with its default slots.

python benchmarks/embedded.py [SCENES]

Loading the model is included. It exits 1 if the default is not 1.5 times as fast.
"""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from narrator import api

SEED = 2000


def seconds(scenes: int, slots: int | None) -> float:
    with TemporaryDirectory() as folder:
        api.save(api.play("ill-met", SEED), Path(folder))
        run = api.narrate(Path(folder), api.Settings(model="local", concurrency=slots), limit=scenes)
    print(f"{slots or 'default'} at a time: {run.seconds:.0f} s, {len(run.written)} scenes, {run.retakes} retakes")
    return run.seconds


def main(scenes: str = "32") -> None:
    ratio = seconds(int(scenes), 1) / seconds(int(scenes), None)
    print(f"The default is {ratio:.2f} times as fast.")
    sys.exit(ratio < 1.5)


if __name__ == "__main__":
    main(*sys.argv[1:])
