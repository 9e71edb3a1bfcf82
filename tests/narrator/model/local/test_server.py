import asyncio
from dataclasses import replace

import httpx2
import pytest

from engine.errors import Stopped
from narrator.config import Settings
from narrator.model.base import Prompt, Unusable
from narrator.model.choice import choose
from narrator.model.connect import connect
from tests.narrator.model.calls import run

FRAMED = Prompt(
    "You are a storyteller.",
    "Tell of a ship.",
    max_tokens=80,
    prefill="The ship left at dawn.",
    grammar='root ::= " She" [a-z ]{4,12} ". The end."',
)
COUNTING = Prompt("", "Count to ten.", 20, prefill="One, two, three, four, five,", grammar='root ::= " " [a-z]{3} ","')


def test_the_real_135m_model_is_fetched_converted_and_run(monkeypatch):
    monkeypatch.setattr("narrator.model.local.server.SMALL_SAMPLING", {"temperature": 0})
    choice = choose(Settings("local:HuggingFaceTB/SmolLM2-135M-Instruct", concurrency=2))
    said, shown = [], []

    async def narrate():
        async with connect(choice, said.append, quiet=True) as model, httpx2.AsyncClient(trust_env=False) as stranger:
            assert (model.name, model.small) == ("SmolLM2-135M-Instruct", True)
            url = f"{model.service.address.url}/chat/completions"
            assert (await stranger.post(url, json={})).status_code == 401

            plain, streamed = await asyncio.gather(model.write(FRAMED), model.write(FRAMED, shown.append))
            for text in (plain, streamed):
                assert text.startswith(" She")
                assert text.endswith(". The end.")
            assert "".join(shown) == streamed
            assert len(shown) > 3

            # Weights that were converted wrongly would not know this.
            assert await model.write(COUNTING) == " six,"
            with pytest.raises(Unusable, match="cut off"):
                await model.write(replace(FRAMED, max_tokens=2))
            with pytest.raises(Unusable, match="room for 1024"):
                await model.write(replace(FRAMED, user="ship " * 2000))
            assert (model.spent.requests, model.spent.dollars) == (5, 0)
        with pytest.raises(httpx2.ConnectError):
            httpx2.post(url, trust_env=False)

    asyncio.run(narrate())
    assert "Converting" in said[-1]
    assert [path.name for path in choice.source.path.parent.iterdir() if path.suffix != ".lock"] == [
        choice.source.path.name
    ]


def test_a_file_that_is_no_model_is_explained(tmp_path):
    (file := tmp_path / "notes.gguf").write_text("Not a model.")
    with pytest.raises(Stopped, match=r"Cannot load .*notes\.gguf.*--model draft"):
        run(choose(Settings(f"local:{file}")))
