"""Compares `moonlit tell` with two sequential writers, on the same beats and the same simulated endpoint.

python benchmarks/hosted.py

The baselines follow published methods. AgentWrite sends the plan and all the text so far with each request, and GOAT
sends the plan and the last 400 words. They only wait, so all of them run side by side, each with an endpoint of its
own, in about ten minutes. It exits 1 if a target is missed.
"""

import asyncio
import subprocess
import sys
import time
from itertools import count, islice
from statistics import median
from tempfile import TemporaryDirectory

from hosted_endpoint import HostedEndpoint
from openai import AsyncOpenAI

from engine.play.record import Record
from narrator import api
from narrator.writing.briefs import Briefs

SEEDS = 5
FIRST_SEED = 2000
GOAT_WORDS = 400


def ours(game: str, seed: int) -> tuple[float, HostedEndpoint]:
    """The whole command, start-up included, with its default settings."""
    with HostedEndpoint(seed).running() as endpoint, TemporaryDirectory() as folder:
        arguments = ["tell", game, "--seed", str(seed), "--out", folder, "--model", "simulated"]
        start = time.perf_counter()
        ran = subprocess.run(
            [sys.executable, "-m", "narrator", *arguments, "--base-url", endpoint.url], capture_output=True, check=True
        )
        assert b"in draft" not in ran.stdout
        return time.perf_counter() - start, endpoint


async def sequential(record: Record, context_words: int | None) -> tuple[float, HostedEndpoint]:
    endpoint, briefs = HostedEndpoint(record.header.seed), Briefs(record)
    plan = "\n".join(beat.memory for beat in record.beats)
    written: list[str] = []
    async with await endpoint.start(), AsyncOpenAI(base_url=endpoint.url, api_key="none") as client:
        start = time.perf_counter()
        for scene in record.scenes:
            prompt = briefs.prompt(scene, small=False)
            so_far = " ".join(written[-context_words:] if context_words else written)
            reply = await client.chat.completions.create(
                model="simulated",
                messages=[
                    {"role": "system", "content": prompt.system},
                    {"role": "user", "content": f"{plan}\n\n{so_far}\n\n{prompt.user}"},
                ],
            )
            written += (reply.choices[0].message.content or "").split()
        return time.perf_counter() - start, endpoint


async def baselines(records: list[Record]) -> list[list[tuple[float, HostedEndpoint]]]:
    return await asyncio.gather(*(asyncio.gather(sequential(r, None), sequential(r, GOAT_WORDS)) for r in records))


def main() -> None:
    games = (api.play("ill-met", seed) for seed in count(FIRST_SEED))
    records = list(islice((record for record in games if record.events[-1]["ending"] == "survived"), SEEDS))
    seeds = [record.header.seed for record in records]
    runs = {game: [ours(game, seed) for seed in seeds] for game in ("ill-met", "moon")}
    over_slowest = {game: [seconds / endpoint.slowest for seconds, endpoint in runs[game]] for game in runs}
    for game, ratios in over_slowest.items():
        print(f"{game}, book over its slowest request:", *(f"{ratio:.2f}" for ratio in ratios), flush=True)

    speedups, shares = [], []
    print("seed  scenes  ours s  AgentWrite s  GOAT s  our tokens  AgentWrite tokens  GOAT tokens")
    for record, (seconds, used), (whole, last) in zip(
        records, runs["ill-met"], asyncio.run(baselines(records)), strict=True
    ):
        speedups.append(min(whole[0], last[0]) / seconds)
        shares.append(used.tokens / whole[1].tokens)
        print(
            f"{record.header.seed}  {len(record.scenes):6}  {seconds:6.1f}  {whole[0]:12.0f}  {last[0]:6.0f}"
            f"  {used.tokens:10,}  {whole[1].tokens:17,}  {last[1].tokens:11,}"
        )
    print(f"Median: {median(speedups):.1f} times sooner, on {median(shares):.1%} of the whole-history tokens.")
    sys.exit(median(speedups) < 20 or max(shares) > 0.2 or max(map(max, over_slowest.values())) > 1.5)


if __name__ == "__main__":
    main()
