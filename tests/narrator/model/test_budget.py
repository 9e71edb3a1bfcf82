from dataclasses import replace

import pytest

from engine.errors import Stopped
from narrator.config import Settings
from narrator.model import budget
from narrator.model.choice import choose
from narrator.model.cost import estimate
from tests.narrator.model.calls import PROMPT, TEXT, ask, book
from tests.support.endpoint import Endpoint, completion, error, says, stream

# $1 a million tokens in, a tenth of that if cached, and $5 out.
PRICED = "claude-haiku-4-5"


def test_tokens_and_cost_are_those_reported():
    usage = {"prompt_tokens": 1000, "completion_tokens": 100, "prompt_tokens_details": {"cached_tokens": 500}}
    spent = ask(Endpoint(error(500), completion(TEXT, usage=usage)), book(4), model=PRICED).spent
    assert str(spent) == "5 requests, 4,000 tokens in and 400 out, $0.0042"


def test_reasoning_that_shows_only_in_the_total_is_counted():
    usage = {"prompt_tokens": 10, "completion_tokens": 5, "total_tokens": 115, "prompt_tokens_details": None}
    assert ask(Endpoint(completion(TEXT, usage=usage))).spent.output_tokens == 105


def test_streamed_usage_is_counted():
    assert str(ask(Endpoint(says(TEXT)), streamed=True).spent) == "1 request, 1,000 tokens in and 100 out, cost unknown"


@pytest.mark.parametrize("answer", [completion(TEXT, usage=None), stream(TEXT, usage={})])
def test_missing_usage_is_unknown_and_never_zero(answer):
    spent = ask(Endpoint(answer, says(TEXT)), book(2), model=PRICED).spent
    assert (spent.input_tokens, spent.output_tokens, spent.dollars) == (None, None, None)
    assert str(spent) == "2 requests, tokens unknown, cost unknown"


@pytest.mark.parametrize("usage", [{"prompt_tokens": 20, "completion_tokens": 60_000}, None])
def test_the_default_cap_counts_requests_in_flight(usage):
    # Each may cost 30 cents.
    prompts = [replace(prompt, max_tokens=60_000) for prompt in book(30)]
    endpoint = Endpoint(completion(TEXT, usage=usage, delay=0.05))
    results = ask(endpoint, prompts, model=PRICED).results
    assert results[:6] == [TEXT] * 6
    assert all(isinstance(result, Stopped) and "$2.00" in str(result) for result in results[6:])
    assert len(endpoint.requests) == 6


def test_a_book_that_costs_less_than_its_worst_case_finishes():
    prompts = [replace(prompt, max_tokens=60_000) for prompt in book(30)]
    assert ask(Endpoint(says(TEXT)), prompts, model=PRICED).results == [TEXT] * 30


def test_a_cap_of_nothing_sends_nothing():
    endpoint = Endpoint(says(TEXT))
    assert isinstance(ask(endpoint, model=PRICED, max_cost=0).result, Stopped)
    assert not endpoint.requests


@pytest.mark.parametrize(("bound", "value"), [("MAX_REQUESTS", 5), ("MAX_TOKENS", 5500)])
def test_an_unknown_price_is_still_bounded(monkeypatch, bound, value):
    monkeypatch.setattr(budget, bound, value)
    endpoint = Endpoint(says(TEXT))
    assert isinstance(ask(endpoint, book(9), concurrency=1).results[-1], Stopped)
    assert len(endpoint.requests) == 5


@pytest.mark.parametrize(
    ("settings", "ending"),
    [
        (Settings(f"anthropic:{PRICED}"), "about $0.15, and more if the model reasons. The cap is $2.00."),
        (Settings(f"anthropic:{PRICED}", max_cost=0.1), "at the cap of $0.10, unless you raise --max-cost."),
        (Settings("anthropic:unheard-of"), "requests and tokens are capped instead of dollars."),
        (Settings("local"), "at no cost."),
        (Settings(f"ollama:{PRICED}"), "at no cost."),
    ],
)
def test_the_estimate(monkeypatch, settings, ending):
    monkeypatch.setenv("ANTHROPIC_API_KEY", "test")
    line = str(estimate(choose(settings), [replace(PROMPT, system="", user="x" * 2000, max_tokens=400)] * 100))
    assert line.startswith("100 requests, about 50,000 tokens in and 20,000 out")
    assert line.endswith(ending)


@pytest.mark.parametrize("model", [None, "openrouter:openai/gpt-6-luna", "gemini:gemini-2.5-flash"])
def test_hosted_presets_have_prices(monkeypatch, model):
    for name in ("OPENAI", "OPENROUTER", "GEMINI"):
        monkeypatch.setenv(f"{name}_API_KEY", "test")
    assert estimate(choose(Settings(model)), [PROMPT]).dollars > 0
