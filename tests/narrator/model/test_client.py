"""Many scenes at once."""

import asyncio
import random
import threading
import time
from collections import Counter
from dataclasses import replace

import pytest

from engine.errors import Stopped
from narrator.model import choice as choosing
from narrator.model import gate, pace
from narrator.model.base import Unusable
from narrator.model.connect import connect
from narrator.model.presets import COMPATIBLE
from tests.narrator.model.calls import TEXT, ask, book, choice_for
from tests.narrator.model.test_faults import PASSING
from tests.support.endpoint import Endpoint, completion, error, says

ECHO = says(lambda request: request.user)


def titles(count):
    return [prompt.user for prompt in book(count)]


def test_a_whole_book_goes_out_at_once():
    everyone = threading.Barrier(90, timeout=20)

    def when_all_have_come(request):
        everyone.wait()
        return ECHO(request)

    assert ask(Endpoint(when_all_have_come), book(90)).results == titles(90)


def test_a_wrong_key_is_found_before_the_book_goes_out(monkeypatch):
    monkeypatch.setattr(gate, "HEAD_START", 10)
    endpoint = Endpoint(error(401))
    ask(endpoint, book(90))
    assert len(endpoint.requests) == 1


def test_scenes_go_in_call_order_and_a_limited_one_keeps_its_place():
    endpoint = Endpoint(ECHO, error(429), ECHO)
    ask(endpoint, book(4), concurrency=1)
    assert [request.user[-1] for request in endpoint.requests] == list("01123")


def test_it_narrows_to_what_the_service_takes():
    rejected = []

    def takes_five(request):
        if request.in_flight > 5:
            rejected.append(request)
            return error(429)
        return completion(request.user, delay=0.05)

    assert ask(Endpoint(takes_five), book(60), concurrency=20).results == titles(60)
    assert 0 < len(rejected) < 45


def test_it_widens_again():
    endpoint = Endpoint(ECHO, *[error(429)] * 16, says(TEXT, delay=0.1))
    ask(endpoint, book(70), concurrency=16)
    assert max(request.in_flight for request in endpoint.requests[-30:]) > 8


def test_a_one_slot_server_is_waited_for_while_its_queue_moves(monkeypatch):
    monkeypatch.setattr(choosing, "COMPATIBLE", replace(COMPATIBLE, deadline=0.6))
    slot = threading.Lock()

    def one_at_a_time(request):
        with slot:
            time.sleep(0.04)
        return ECHO(request)

    endpoint = Endpoint(one_at_a_time)
    assert ask(endpoint, book(30)).results == titles(30)
    assert len(endpoint.requests) == 30


def hangs_once(*numbers):
    seen = Counter()

    def answer(request):
        seen[request.user] += 1
        hangs = seen[request.user] == 1 and int(request.user.split()[1]) in numbers
        return completion(request.user, delay=600 if hangs else 0.01)

    return answer


@pytest.mark.parametrize("stuck", [3, 11])
def test_a_stuck_request_is_sent_again(monkeypatch, stuck):
    monkeypatch.setattr(pace, "MIN_OVERDUE_SECONDS", 0.4)
    outcome = ask(Endpoint(hangs_once(stuck)), book(12))
    assert outcome.results == titles(12)
    assert (outcome.spent.requests, outcome.spent.unfinished) == (13, 1)


def test_copies_are_few(monkeypatch):
    monkeypatch.setattr(pace, "MIN_OVERDUE_SECONDS", 0.1)
    endpoint = Endpoint(*[ECHO] * 6, says(TEXT, delay=0.8))
    ask(endpoint, book(30))
    assert 30 < len(endpoint.requests) <= 35


def test_no_copy_is_sent_past_the_cap(monkeypatch):
    monkeypatch.setattr(pace, "MIN_OVERDUE_SECONDS", 0.05)
    endpoint = Endpoint(*[ECHO] * 6, says(TEXT, delay=0.5))
    prompts = [*book(6), replace(book(1)[0], max_tokens=101)]
    # Each answer is billed at $0.0015, and the last request claims $0.0005 more.
    outcome = ask(endpoint, prompts, model="claude-haiku-4-5", max_cost=0.0098, in_turn=True)
    assert (outcome.results[-1], len(endpoint.requests)) == (TEXT, 7)


@pytest.mark.parametrize("seed", range(2))
def test_a_book_completes_when_three_requests_in_ten_fail(seed):
    seen = Counter()

    def unreliable(request):
        seen[request.user] += 1
        chance = random.Random(f"{seed} {request.user} {seen[request.user]}")
        return chance.choice(list(PASSING.values())) if chance.random() < 0.3 else completion(request.user, delay=0.03)

    endpoint = Endpoint(unreliable)
    assert ask(endpoint, book(90)).results == titles(90)
    assert len(endpoint.requests) > 110


@pytest.mark.parametrize(("delay", "most"), [(0, 10), (0.5, 48)])
def test_a_service_that_only_answers_blank_is_given_up_on(monkeypatch, delay, most):
    monkeypatch.setattr(gate, "HEAD_START", 0.05 if delay else 10)
    endpoint = Endpoint(completion("", delay=delay))
    results = ask(endpoint, book(40)).results
    assert all(isinstance(result, Stopped) and "blank" in str(result) for result in results)
    assert len(endpoint.requests) <= most


def test_one_hopeless_scene_does_not_stop_the_others():
    endpoint = Endpoint(lambda request: completion("" if request.user == "Scene 1" else TEXT))
    first, hopeless, last = ask(endpoint, book(3), in_turn=True).results
    assert isinstance(hopeless, Unusable)
    assert (first, hopeless.final, last) == (TEXT, False, TEXT)


def test_a_short_outage_is_ridden_out():
    assert ask(Endpoint(ECHO, *[error(503)] * 25, ECHO), book(20)).results == titles(20)


def test_replies_already_paid_for_arrive_after_the_credit_runs_out():
    endpoint = Endpoint(says(TEXT), says(TEXT, delay=0.3), error(402))
    results = ask(endpoint, book(6), concurrency=2).results
    assert (results.count(TEXT), len(endpoint.requests)) == (2, 3)


def test_cancelling_leaves_nothing_running():
    async def interrupt(endpoint):
        async with connect(choice_for(endpoint, concurrency=1), print) as model:
            calls = [asyncio.create_task(model.write(prompt)) for prompt in book(3)]
            while not endpoint.requests:
                await asyncio.sleep(0.01)
            for call in calls:
                call.cancel()
            await asyncio.wait(calls)
            assert len(asyncio.all_tasks()) == 1
            return await model.write(book(1)[0])

    with Endpoint(says("Never.", delay=600), says(TEXT)) as endpoint:
        assert asyncio.run(interrupt(endpoint)) == TEXT
    assert len(endpoint.requests) == 2
