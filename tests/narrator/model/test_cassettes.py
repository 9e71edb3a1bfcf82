"""Replays real traffic: HuggingFaceTB/SmolLM2-135M-Instruct at Q8_0, served by llama.cpp through xllamacpp 2026.10.

To record again: python -m tests.narrator.model.test_cassettes
"""

import asyncio
import json
from dataclasses import replace
from pathlib import Path

import pytest
import vcr
import yaml

from narrator.config import Settings
from narrator.model.base import Prompt
from narrator.model.choice import choose
from tests.narrator.model.calls import run

MODEL = "SmolLM2-135M-Instruct"
CASSETTES = Path(__file__).parents[2] / "cassettes"
PROMPT = Prompt("You are a storyteller.", "In two sentences, tell of a ship that comes home at night.", 300)


def cassette(form):
    return CASSETTES / f"{MODEL}-{form}.yaml"


def play(form, choice, mode):
    options = {"record_mode": mode, "match_on": ["method", "path", "body"], "filter_headers": ["authorization"]}
    with vcr.use_cassette(cassette(form), **options):
        return run(choice, [PROMPT], streamed=form == "streamed")


@pytest.mark.parametrize("form", ["plain", "streamed"])
def test_a_real_reply_is_read_whole(form):
    (recorded,) = yaml.safe_load(cassette(form).read_bytes())["interactions"]
    lines = recorded["response"]["body"]["string"].replace("data: ", "").splitlines()
    events = [json.loads(line) for line in lines if line.startswith("{")]
    parts = [choice.get("message") or choice["delta"] for event in events for choice in event["choices"]]
    written = "".join(part.get("content") or "" for part in parts).strip()

    outcome = play(form, choose(Settings(MODEL, "http://127.0.0.1:8080/v1")), "none")
    assert len(written.split()) > 5
    assert outcome.result == written
    assert "".join(outcome.shown) == (written if form == "streamed" else "")
    assert outcome.spent.output_tokens == events[-1]["usage"]["completion_tokens"]


async def record():
    from narrator.model.local.server import serve

    async with serve(choose(Settings(f"local:HuggingFaceTB/{MODEL}")).source, 1, CASSETTES) as embedded:
        choice = choose(Settings(MODEL, embedded.address.url))
        choice = replace(choice, service=replace(choice.service, key=embedded.key))
        for form in ("plain", "streamed"):
            cassette(form).unlink(missing_ok=True)
            print((await asyncio.to_thread(play, form, choice, "once")).result)


if __name__ == "__main__":
    asyncio.run(record())
