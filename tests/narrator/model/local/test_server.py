import asyncio
import re
from dataclasses import replace

import httpx2
import pytest

from engine.errors import Stopped
from narrator.config import Settings
from narrator.model.base import Prompt, Unusable
from narrator.model.choice import choose
from narrator.model.connect import connect
from narrator.model.local.server import TOY_SAMPLING
from narrator.writing.briefs import Briefs
from tests.narrator.model.calls import run
from tests.support.books import GAMES, played

FRAMED = Prompt("You are a storyteller.", "Tell of a ship.", 80, grammar='root ::= "She" [a-z ]{4,12} ". The end."')
COUNTING = Prompt("", "Count to ten.", 30, grammar='root ::= "One, two, three, four, five, " [a-z]{3} ","')


def test_the_real_135m_model_is_fetched_converted_and_run(monkeypatch, moonlit, drafted):
    monkeypatch.setitem(TOY_SAMPLING, "temperature", 0)
    choice = choose(Settings("local:HuggingFaceTB/SmolLM2-135M-Instruct", concurrency=2))
    said, shown = [], []

    async def narrate():
        async with connect(choice, said.append, quiet=True) as model, httpx2.AsyncClient(trust_env=False) as stranger:
            assert (model.name, model.small) == ("SmolLM2-135M-Instruct", True)
            url = f"{model.service.address.url}/chat/completions"
            assert (await stranger.post(url, json={})).status_code == 401

            plain, streamed = await asyncio.gather(model.write(FRAMED), model.write(FRAMED, shown.append))
            for text in (plain, streamed):
                assert text.startswith("She")
                assert text.endswith(". The end.")
            assert "".join(shown) == streamed
            assert len(shown) > 3

            # Weights that were converted wrongly would not know this.
            assert (await model.write(COUNTING)).endswith(" six,")
            with pytest.raises(Unusable, match="cut off"):
                await model.write(replace(FRAMED, max_tokens=2))
            with pytest.raises(Unusable, match="room for 1280"):
                await model.write(replace(FRAMED, user="ship " * 2000))
            assert (model.spent.requests, model.spent.dollars) == (5, 0)
        with pytest.raises(httpx2.ConnectError):
            httpx2.post(url, trust_env=False)

    asyncio.run(narrate())
    assert "Converting" in said[-1]
    assert [path.name for path in choice.source.path.parent.iterdir() if path.suffix != ".lock"] == [
        choice.source.path.name
    ]

    # The model takes a while to fetch, so the same copy serves for these.
    asyncio.run(check_with_real_prompts(choice))
    moonlit("rewrite", drafted, 5, "--model", choice.spec)
    assert drafted.by[5] == "SmolLM2-135M-Instruct"


async def check_with_real_prompts(choice):
    async with connect(choice, print, quiet=True) as model, httpx2.AsyncClient(trust_env=False) as http:
        http.headers["Authorization"] = f"Bearer {model.service.key}"
        server = model.service.address.url.removesuffix("/v1")

        async def tokens(prompt):
            chat = (await http.post(f"{server}/apply-template", json={"messages": prompt.messages})).json()["prompt"]
            return len((await http.post(f"{server}/tokenize", json={"content": chat})).json()["tokens"])

        for record in (played(game, seed) for game in GAMES for seed in range(3)):
            briefs = Briefs(record)
            for small, room in ((False, 4096), (True, 1280)):
                for prompt in (briefs.prompt(scene, small) for scene in record.scenes):
                    assert await tokens(prompt) + prompt.max_tokens <= room

        # Two slots write at once, and between them they read the examples once.
        prompts = [replace(briefs.prompt(scene, True), grammar='root ::= "1."') for scene in record.scenes[2:4]]
        await asyncio.gather(*map(model.write, prompts))
        read = re.search(r"^llamacpp:prompt_tokens_total (\d+)", (await http.get(f"{server}/metrics")).text, re.M)
        examples = await tokens(replace(prompts[0], user="."))
        assert int(read[1]) < sum([await tokens(prompt) for prompt in prompts]) - 0.9 * examples


def test_a_file_that_is_no_model_is_explained(tmp_path):
    (file := tmp_path / "notes.gguf").write_text("Not a model.")
    with pytest.raises(Stopped, match=r"Cannot load .*notes\.gguf.*--model draft"):
        run(choose(Settings(f"local:{file}")))
