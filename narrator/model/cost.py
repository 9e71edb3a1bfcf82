"""Prices, and the estimate that is shown before the first request."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from narrator.model.base import Prompt
from narrator.model.choice import Choice, Service
from narrator.model.reply import Usage
from narrator.text import counted

CHARACTERS_A_TOKEN = 4

Price = Callable[[Usage], float]


@dataclass(frozen=True)
class Estimate:
    requests: int
    input_tokens: int
    output_tokens: int
    dollars: float | None
    cap: float

    def __str__(self) -> str:
        size = (
            f"{counted(self.requests, 'request')}, about {self.input_tokens:,} tokens in and {self.output_tokens:,} out"
        )
        if self.dollars is None:
            return f"{size}. The price is unknown, so requests and tokens are capped instead of dollars."
        if not self.dollars:
            return f"{size}, at no cost."
        cost = f"{size}: about {money(self.dollars)}, and more if the model reasons."
        if self.dollars > self.cap:
            return f"{cost} It will stop early, at the cap of {money(self.cap)}, unless you raise --max-cost."
        return f"{cost} The cap is {money(self.cap)}."


def estimate(choice: Choice, prompts: Sequence[Prompt]) -> Estimate:
    # A prompt's limit is about twice the reply that it asks for.
    usages = [Usage(len(text_of(prompt)) // CHARACTERS_A_TOKEN, prompt.max_tokens // 2) for prompt in prompts]
    price = find_price(choice.service)
    return Estimate(
        len(usages),
        sum(usage.input for usage in usages),
        sum(usage.output for usage in usages),
        sum(map(price, usages)) if price else None,
        choice.max_cost,
    )


def find_price(service: Service | None) -> Price | None:
    """By the server's address if that is a known provider's, or else at the list price of the model's maker."""
    if service is None or service.dialect.free:
        return lambda usage: 0.0
    for url in (service.address.url, service.preset.url or None):
        price = partial(_list_price, service.model, url)
        try:
            price(Usage(1, 1))
        except LookupError:
            continue
        return price
    return None


def _list_price(model: str, url: str | None, usage: Usage) -> float:
    import genai_prices  # Slow to import, and a free model needs no prices.

    tokens = genai_prices.Usage(input_tokens=usage.input, output_tokens=usage.output, cache_read_tokens=usage.cached)
    return float(genai_prices.calc_price(tokens, model, provider_api_url=url).total_price)


def text_of(prompt: Prompt) -> str:
    return "".join(message["content"] for message in prompt.messages)


def money(dollars: float) -> str:
    return f"${dollars:.4f}" if 0 < dollars < 0.1 else f"${dollars:,.2f}"
