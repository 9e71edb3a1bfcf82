"""Times `moonlit export`, start-up included, on a zine and on one ten times as long.

python benchmarks/export.py [FORMAT]

The prose is the words of the story's own drafts, shuffled, so that no paragraph is set twice. It exits 1 if the long
book takes more than twelve times the CPU time of the short one, or more than 600 MB. It needs a Unix for `wait4`.
"""

import os
import random
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from narrator.folder import manuscript

MOONLIT = [sys.executable, "-c", "from narrator.cli.app import main; main()"]
SIZES = (15_000, 150_000)
RUNS = 3
PARAGRAPH = 60


class Cost(NamedTuple):
    cpu: float
    wall: float
    megabytes: float


def fill(book: Path, drafts: str, words: int) -> None:
    parts = manuscript.parse(drafts)
    scenes = manuscript.scenes_in(parts)
    stock = " ".join(scene.body for scene in scenes).split()
    chance, each = random.Random(0), -(-words // len(scenes))
    for scene in scenes:
        prose = chance.choices(stock, k=each)
        scene.body = "\n\n".join("And " + " ".join(prose[at + 1 : at + PARAGRAPH]) for at in range(0, each, PARAGRAPH))
    book.write_text(manuscript.render(parts), encoding="utf-8")


def measure(*arguments: str) -> Cost:
    start = time.perf_counter()
    process = subprocess.Popen([*MOONLIT, *arguments], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"moonlit {' '.join(arguments)} failed")
    unit = 2**20 if sys.platform == "darwin" else 2**10
    return Cost(usage.ru_utime + usage.ru_stime, time.perf_counter() - start, usage.ru_maxrss / unit)


def main(format: str = "pdf") -> None:
    costs = []
    with TemporaryDirectory() as folder:
        measure("tell", "--model", "draft", "--seed", "7", "--out", folder)
        book = Path(folder, "story.md")
        drafts = book.read_text(encoding="utf-8")
        for words in SIZES:
            fill(book, drafts, words)
            costs.append(cost := min(measure("export", folder, "--format", format) for _ in range(RUNS)))
            print(f"{words:>7,} words: {cost.cpu:.2f} s of CPU, {cost.wall:.2f} s in all, {cost.megabytes:.0f} MB")
    short, long = costs
    print(f"Ten times the words take {long.cpu / short.cpu:.1f} times the CPU.")
    sys.exit(long.cpu > 12 * short.cpu or long.megabytes > 600)


if __name__ == "__main__":
    main(*sys.argv[1:])
