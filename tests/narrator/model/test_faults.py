"""The ways in which real services misbehave, each played by a real HTTP server."""

import asyncio
import time
from dataclasses import replace
from email.utils import formatdate

import pytest

from engine.errors import Stopped
from narrator.config import Settings
from narrator.model import choice as choosing
from narrator.model.base import Unusable
from narrator.model.choice import choose
from narrator.model.client import Client
from narrator.model.faults import Busy, Fault
from narrator.model.presets import COMPATIBLE, PRESETS
from tests.narrator.model.calls import PROMPT, TEXT, ask, book, choice_for, run
from tests.support.endpoint import Answer, Endpoint, completion, error, says, stream

GOOD = says(TEXT)


def gemini(*details):
    return Answer([{"error": {"code": 429, "status": "RESOURCE_EXHAUSTED", "details": list(details)}}], 429)


PASSING = {
    "server error": error(500),
    "overloaded": error(529, "Overloaded", type="overloaded_error"),
    "gateway page": Answer(b"<html>Bad gateway</html>", 502),
    "rate limit": error(429),
    "in-flight budget": error(402, headers={"Retry-After": "0"}, metadata={"limit_source": "in_flight_budget"}),
    "quota for the minute": gemini({"violations": [{"quotaId": "RequestsPerMinute"}]}, {"retryDelay": "0.01s"}),
    "dropped connection": Answer(None),
    "short body": Answer(b'{"choices"', headers={"Content-Length": "500"}),
    "cut off": completion("The ti", "length"),
    "out of resources": completion("The ti", "insufficient_system_resource"),
    "aborted": completion("The ti", "aborted"),
    "blank": completion(" \n"),
    "only control codes": completion("\x00\x1b"),
    "error under 200": Answer({"error": {"code": 502, "message": "Upstream"}}),
    "error in the choice": Answer({"choices": [{"finish_reason": "error", "error": {"code": 502, "message": "Up"}}]}),
    "empty body": Answer(b""),
    "cut JSON": Answer(b'{"choices": [{"message": {"content": "The'),
    "JSON of another shape": Answer({"choices": "none", "usage": [1]}),
    "stream with no ending": stream("The ti", finish=None),
    "error in a stream": stream("The ti", {"error": {"message": "Upstream"}}),
    "unclosed reasoning": completion("<think>First I should"),
    "reasoning alone": completion("", reasoning="First I should"),
}


@pytest.mark.parametrize("fault", PASSING.values(), ids=PASSING)
def test_a_passing_fault_is_retried(fault):
    endpoint = Endpoint(fault, GOOD)
    assert ask(endpoint).result == TEXT
    assert len(endpoint.requests) == 2


LASTING = {
    "wrong key": (error(401, "Incorrect API key"), "MOONLIT_API_KEY"),
    "wrong key as 400": (error(400, "Please pass a valid API key"), "MOONLIT_API_KEY"),
    "forbidden": (error(403, "Country not supported"), "Country not supported"),
    "wrong model": (error(404, "The model `any` does not exist", code="model_not_found"), "no model called any"),
    "wrong model as 400": (error(400, "any is not a valid model ID"), "no model called any"),
    "wrong path": (Answer(b"404 page not found", 404), "--base-url"),
    "redirect": (Answer(b"", 307, {"Location": "/elsewhere"}), "--base-url"),
    "web page": (Answer(b"<!doctype html><p>Welcome", headers={"Content-Type": "text/html"}), "web page"),
    "quota by type": (error(429, type="insufficient_quota"), "credit"),
    "no balance": (error(429, code="credit_balance_exhausted"), "credit"),
    "usage limit": (error(429, code="organization_usage_limit_exceeded"), "credit"),
    "project limit": (error(429, code="project_spend_limit_exceeded"), "credit"),
    "payment required": (error(402, "Insufficient Balance"), "credit"),
    "quota for the day": (gemini({"violations": [{"quotaId": "GenerateRequestsPerDayPerProject"}]}), "quota"),
    "spend cap as 400": (error(400, "You have reached your specified API usage limits."), "credit"),
    "spend cap as 429": (error(429, details={"error_code": "enforced_spend_limit_reached"}), "credit"),
    "excessive wait": (error(429, headers={"Retry-After": "3600"}), "60 minutes"),
    "inner code": (Answer({"error": {"code": 402, "message": "No", "metadata": {"raw": "Top up"}}}), "No: Top up"),
    "unknown complaint": (error(400, "Roles must alternate"), "Roles must alternate"),
}


@pytest.mark.parametrize(("fault", "advice"), LASTING.values(), ids=LASTING)
def test_nothing_more_is_sent_after_a_fault_that_hits_every_scene(fault, advice):
    endpoint = Endpoint(fault, GOOD)
    results = ask(endpoint, book(20), concurrency=1).results
    assert all(isinstance(result, Stopped) and advice in str(result) for result in results)
    assert len(endpoint.requests) == 1


def test_an_address_without_v1_is_told_so():
    with Endpoint(Answer({"error": "Unexpected endpoint or method. (POST /chat/completions)"})) as endpoint:
        result = run(choose(Settings("any", endpoint.url.removesuffix("/v1")))).result
    assert isinstance(result, Stopped)
    assert f"--base-url {endpoint.url}" in str(result)


REFUSALS = {
    "refusal": completion(None, refusal="I cannot help with that."),
    "filter": completion("The ti", "content_filter"),
    "filter with no message": Answer({"choices": [{"finish_reason": "content_filter: PROHIBITED_CONTENT"}]}),
    "moderation": error(403, "Your input was flagged", metadata={"reasons": ["violence"]}),
}


@pytest.mark.parametrize("refusal", REFUSALS.values(), ids=REFUSALS)
def test_a_refusal_is_final_for_that_scene_alone(refusal):
    endpoint = Endpoint(refusal, GOOD)
    refused, written = ask(endpoint, book(2), concurrency=1).results
    assert isinstance(refused, Unusable)
    assert (refused.final, written, len(endpoint.requests)) == (True, TEXT, 2)


USABLE = {
    "eos": completion(TEXT, "eos"),
    "eos_token": completion(TEXT, "eos_token"),
    "reasoning block": completion(f"<think>Hm.</think>\n\n{TEXT}"),
    "closing tag alone": completion(f"Hm.</think>{TEXT}"),
    "reasoning apart": completion(TEXT, reasoning_content="Hm."),
    "parts": completion(
        [{"type": "thinking", "thinking": [{"type": "text", "text": "Hm."}]}, {"type": "text", "text": TEXT}]
    ),
    "control codes": completion(f"\x00{TEXT}\x1b\ud83d"),
    "keep-alive lines": Answer(
        [b"\n", b"\n", b'{"choices":[{"finish_reason":"stop","message":{"content":"%b"}}]}' % TEXT.encode()]
    ),
    "a stream unasked": stream(TEXT),
}


@pytest.mark.parametrize("answer", USABLE.values(), ids=USABLE)
def test_only_the_prose_is_kept(answer):
    endpoint = Endpoint(answer)
    assert ask(endpoint).result == TEXT
    assert len(endpoint.requests) == 1


@pytest.mark.parametrize(("filler", "kind"), [(b"\n", "application/json"), (b": keep-alive\n\n", "text/event-stream")])
def test_keeping_the_connection_alive_does_not_put_off_the_deadline(monkeypatch, filler, kind):
    monkeypatch.setattr(choosing, "COMPATIBLE", replace(COMPATIBLE, deadline=0.5))
    outcome = ask(Endpoint(Answer([filler] * 10_000, headers={"Content-Type": kind}, gap=0.02), GOOD))
    assert (outcome.result, outcome.spent.unfinished) == (TEXT, 1)


def test_a_server_that_never_answers_stops_the_run(monkeypatch):
    monkeypatch.setattr(choosing, "COMPATIBLE", replace(COMPATIBLE, deadline=0.1))
    result = ask(Endpoint(says(TEXT, delay=30))).result
    assert isinstance(result, Stopped)
    assert "no answer" in str(result)


def test_an_endless_reply_is_dropped():
    assert ask(Endpoint(Answer([b" " * 100_000] * 10_000), stream(*["x" * 100_000] * 20), GOOD)).result == TEXT


def test_the_limit_is_raised_once_and_cut_text_is_never_returned():
    endpoint = Endpoint(completion("The ti", "length"))
    assert isinstance(ask(endpoint).result, Unusable)
    assert [request.body["max_tokens"] for request in endpoint.requests] == [100, 200, 200, 200, 200]


@pytest.mark.parametrize("field", ["reasoning", "reasoning_content"])
def test_a_reasoning_model_is_given_room_for_the_rest_of_the_run(field):
    def thinker(request):
        return completion(TEXT) if request.body["max_tokens"] > 3000 else completion("", "length", **{field: "Hm."})

    endpoint = Endpoint(thinker)
    assert ask(endpoint, book(5), concurrency=1).results == [TEXT] * 5
    assert len(endpoint.requests) == 6


@pytest.mark.parametrize(
    ("fault", "seconds"),
    [
        (lambda: error(429, headers={"retry-after-ms": "200", "Retry-After": "3600"}), 0.2),
        (lambda: error(429, headers={"retry-after-ms": "soon", "Retry-After": "0.2"}), 0.2),
        (lambda: error(503, headers={"Retry-After": formatdate(time.time() + 1.3, usegmt=True)}), 0.2),
        (lambda: gemini({"retryDelay": "0.2s"}), 0.2),
        (lambda: error(429, headers={"retry-after-ms": "-5", "Retry-After": "inf"}), 0),
    ],
)
def test_a_requested_wait_holds_back_every_scene(fault, seconds):
    endpoint = Endpoint(lambda request: fault(), GOOD)
    assert ask(endpoint, book(4), concurrency=1).results == [TEXT] * 4
    first, *rest = endpoint.requests
    assert min(request.arrived for request in rest) - first.arrived >= seconds


def test_a_loading_model_is_waited_for_and_the_user_told_once():
    outcome = ask(Endpoint(*[error(503, "Loading model", type="unavailable_error")] * 12, GOOD))
    assert outcome.result == TEXT
    assert ["loading" in line for line in outcome.said] == [True]


@pytest.mark.parametrize("answer", [error(500), error(429), Answer(None)])
def test_retries_end(monkeypatch, answer):
    monkeypatch.setattr(Fault, "patience", 0.2)
    monkeypatch.setattr(Busy, "patience", 0.2)
    endpoint = Endpoint(answer)
    outcome = ask(endpoint, book(20), concurrency=2)
    assert all(isinstance(result, Stopped) for result in outcome.results)
    # The SDK adds no retries of its own.
    assert len(endpoint.requests) == outcome.spent.requests < 25


@pytest.mark.parametrize("preset", ["ollama", "lmstudio"])
def test_a_local_server_gets_two_at_a_time(preset):
    endpoint = Endpoint(says(TEXT, delay=0.1))
    assert ask(endpoint, book(6), model=f"{preset}:any").spent.dollars == 0
    assert endpoint.peak == 2


@pytest.mark.parametrize(("counted", "warnings"), [(2000, 1), (5500, 0)])
def test_a_silently_shortened_prompt_is_reported(counted, warnings):
    endpoint = Endpoint(completion(TEXT, usage={"prompt_tokens": counted, "completion_tokens": 9}))
    outcome = ask(endpoint, [replace(PROMPT, user="word " * 5000)] * 2)
    assert ["OLLAMA_CONTEXT_LENGTH" in line for line in outcome.said] == [True] * warnings


@pytest.mark.parametrize("status", [400, 500])
def test_a_prompt_beyond_the_context_is_final_and_shows_both_sizes(status):
    endpoint = Endpoint(error(status, type="exceed_context_size_error", n_prompt_tokens=1407, n_ctx=1024))
    result = ask(endpoint).result
    assert result.final
    assert "1407 tokens, with room for 1024" in str(result)
    assert len(endpoint.requests) == 1


def limit_fields(endpoint):
    return [name for request in endpoint.requests for name in request.body if name.startswith("max_")]


def test_the_limit_field_is_switched_for_the_run():
    endpoint = Endpoint(error(400, "Unsupported parameter", param="max_tokens"), GOOD)
    assert ask(endpoint, book(2), concurrency=1).results == [TEXT] * 2
    assert limit_fields(endpoint) == ["max_tokens", "max_completion_tokens", "max_completion_tokens"]


def test_the_limit_field_is_switched_only_once():
    endpoint = Endpoint(error(400, "Neither max_tokens nor max_completion_tokens will do"))
    assert isinstance(ask(endpoint).result, Stopped)
    assert len(endpoint.requests) == 2


@pytest.mark.parametrize(("at_home", "field"), [(True, "max_completion_tokens"), (False, "max_tokens")])
def test_only_openai_itself_is_sent_its_own_limit_field(monkeypatch, at_home, field):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-test")
    with Endpoint(GOOD) as endpoint:
        monkeypatch.setenv("OPENAI_BASE_URL", endpoint.url)
        if at_home:
            monkeypatch.setitem(PRESETS, "openai", replace(PRESETS["openai"], url=endpoint.url))
        run(choose(Settings()))
    assert limit_fields(endpoint) == [field]


def test_a_service_is_sent_no_sampling_options_or_grammar():
    endpoint = Endpoint(GOOD)
    ask(endpoint, [replace(PROMPT, grammar='root ::= "x"')])
    body = endpoint.requests[0].body
    assert set(body) == {"model", "messages", "max_tokens"}
    assert [message["role"] for message in body["messages"]] == ["system", "user"]


@pytest.mark.parametrize(
    "rejection",
    [error(400, param="temperature", code="unsupported_value"), error(400, "`temperature` is deprecated", param=None)],
)
def test_a_rejected_sampling_option_is_dropped_for_the_run(rejection):
    async def write_twice(choice):
        client = Client(choice, choice.service, print, {"temperature": 0.7})
        texts = [await client.write(PROMPT), await client.write(PROMPT)]
        await client.wire.close()
        return texts

    with Endpoint(rejection, GOOD) as endpoint:
        assert asyncio.run(write_twice(choice_for(endpoint))) == [TEXT] * 2
    assert ["temperature" in request.body for request in endpoint.requests] == [True, False, False]
