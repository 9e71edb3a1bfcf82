"""Calls a model as the writing pipeline does."""

import asyncio
from dataclasses import dataclass, replace

from narrator.config import Settings
from narrator.model.base import Prompt
from narrator.model.choice import choose
from narrator.model.connect import connect

TEXT = "The tide turned at last."
PROMPT = Prompt("You narrate.", "The harbour.", 100)


@dataclass
class Run:
    results: list  # For each prompt, its text or its exception.
    spent: object
    said: list
    shown: list

    @property
    def result(self):
        (only,) = self.results
        return only


def book(count):
    return [replace(PROMPT, user=f"Scene {number}") for number in range(count)]


def choice_for(endpoint, model="any", **settings):
    return choose(Settings(model=model, base_url=endpoint.url, **settings))


def run(choice, prompts=(PROMPT,), *, streamed=False, in_turn=False):
    said, shown = [], []

    async def write_all():
        async with asyncio.timeout(60), connect(choice, said.append, quiet=True) as model:
            results = []
            for batch in [[prompt] for prompt in prompts] if in_turn else [prompts]:
                calls = (model.write(prompt, shown.append if streamed else None) for prompt in batch)
                results += await asyncio.gather(*calls, return_exceptions=True)
            return Run(results, model.spent, said, shown)

    return asyncio.run(write_all())


def ask(endpoint, prompts=(PROMPT,), *, streamed=False, in_turn=False, **settings):
    with endpoint:
        return run(choice_for(endpoint, **settings), prompts, streamed=streamed, in_turn=in_turn)
