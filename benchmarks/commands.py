"""Times every command and the API, on a usual story and on one with ten times the words.

python benchmarks/commands.py [SEED]

Each time is the median of five runs, start-up included, and is also given as a ratio to `python -c "import openai"`
in the same run. Commands that narrate are given a simulated endpoint that answers at once.
"""

import random
import shutil
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import chdir
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from hosted_endpoint import HostedEndpoint

from engine.play.record import FORMAT, Header, Record
from narrator import api
from narrator.config import Settings
from narrator.play.evening import Evening
from narrator.premise_file import settle_premise
from narrator.writing.narration import Plan

RUNS = 5
WORDS = {"usual": 20_000, "large": 200_000}
PREMISE = 'business = "repairing lifts"\nera = "Lisbon in 1974"\nlines = ["fire"]\nveils = ["illness"]\n'


def command(line: str, typed: str = "") -> None:
    ran = subprocess.run([sys.executable, "-m", "narrator", *line.split()], input=typed, capture_output=True, text=True)
    # `check` exits 1 on a finding, and shuffled words give it plenty.
    assert ran.returncode == 0 or line.startswith("check"), ran.stderr


def timed(work: Callable[[], object], before: Callable[[], object] = lambda: None) -> float:
    times = []
    for _ in range(RUNS):
        before()
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return median(times)


def shelve(name: str, seed: int, words: int) -> None:
    """A narrated story, whose prose is its own drafts' words, shuffled."""
    record, chance = api.play("ill-met", seed), random.Random(seed)
    stock = " ".join(beat.draft for beat in record.beats).split()
    with api.create(record, Path(name)) as story:
        for beat in record.beats[:-1]:
            paragraphs = (chance.choices(stock, k=55) for _ in range(round(words / len(record.beats) / 56)))
            story.add_take(beat, "simulated", "\n\n".join(f"And {' '.join(words)}" for words in paragraphs))
        story.save()


def fresh_copy(name: str) -> None:
    shutil.rmtree("outputs", ignore_errors=True)
    shutil.copytree(name, "outputs/story")


class Stopwatch:
    """Players who take every suggestion, and time how long each answer takes."""

    def __init__(self) -> None:
        self.waits: list[float] = []
        self._answered = 0.0

    def read(self, prompt: str, *, secret: bool = False) -> str:
        if self._answered:
            self.waits.append(time.perf_counter() - self._answered)
        self._answered = time.perf_counter()
        return ""

    def show(self, *_: object) -> None:
        pass


def live_steps(game: str, seed: int) -> str:
    record = Record(
        Header(format=FORMAT, game=game, seed=seed, live=True, premise=settle_premise(game, None, {}, True))
    )
    with api.create(record) as story:
        Evening(story, Plan.make(Settings(model="draft"), record), players := Stopwatch()).play()
    waits = [1000 * wait for wait in players.waits]
    return (
        f"median {median(waits):.1f} ms, slowest {max(waits):.0f} ms, slowest of the last 50 {max(waits[-50:]):.0f} ms"
    )


def main(seed_text: str = "3000") -> None:
    seed = int(seed_text)
    with TemporaryDirectory() as folder, chdir(folder), HostedEndpoint(speed=1e6).running() as endpoint:
        unit = timed(partial(subprocess.run, [sys.executable, "-c", "import openai"], check=True))

        def row(name: str, *times: float) -> None:
            print(f"| `{name}` |", *(f"{seconds:.2f} s ({seconds / unit:.1f}) |" for seconds in times), flush=True)

        row('python -c "import openai"', unit)
        Path("premise.toml").write_text(PREMISE)
        model, tell = f"--model simulated --base-url {endpoint.url}", f"tell --seed {seed} --model draft"
        for line in (
            *("--help", tell, tell.replace("tell", "tell moon"), f"{tell} --premise premise.toml"),
            *(f"tell --seed {seed} {model}", "play --model draft", "premise --out outputs/p", "templates outputs/t"),
            *(f"doctor {model}", "simulate ill-met --games 20000", "simulate moon --games 2000"),
        ):
            clear = lambda: (shutil.rmtree("outputs", ignore_errors=True), Path("outputs").mkdir())  # noqa: E731
            row(line.replace(model, "(simulated)"), timed(partial(command, line), clear))
        row("api.play", timed(partial(api.play, "ill-met", seed)))
        for name, words in WORDS.items():
            shelve(name, seed, words)
        story = Path("outputs/story")
        lines = ["list", "log story", "check story", "prompt story 50", "takes story 50", "rename story Elias Ezra"]
        lines += [f"resume story {model}", f"rewrite story 50 {model}"]
        lines += [f"export story --format {format}" for format in ("pdf", "booklet", "epub", "html", "text", "lonelog")]
        works = {line.replace(model, "(simulated)"): partial(command, line) for line in lines}
        works |= {"api.check": partial(api.check, story), "api.export": partial(api.export, story)}
        for name, work in works.items():
            row(name, *(timed(work, partial(fresh_copy, size)) for size in WORDS))
        for game in ("ill-met", "moon"):
            print(f"A live step in {game}: {live_steps(game, seed)}")


if __name__ == "__main__":
    main(*sys.argv[1:])
