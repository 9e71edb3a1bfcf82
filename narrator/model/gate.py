"""Lets requests out in order, as many at once as the service and the budget allow."""

import asyncio
import time
from bisect import insort
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

from engine.errors import Stopped
from narrator.model.budget import Budget, Claim

# An untried service is sent one request, and the rest this many seconds later, unless that one has already failed.
HEAD_START = 0.25


@dataclass(order=True)
class _Waiter:
    ticket: int
    claim: Claim = field(compare=False)
    woken: asyncio.Event = field(compare=False, default_factory=asyncio.Event)


class Gate:
    def __init__(self, width: int, budget: Budget) -> None:
        self.in_flight = 0
        self._widest = self._width = width
        self._budget = budget
        self._queue: list[_Waiter] = []
        self._paused_until = 0.0
        self._calm = 0
        self._probing = True
        self._probe_sent = 0.0
        self._holding = False
        self._stopped: str | None = None

    @asynccontextmanager
    async def turn(self, ticket: int, claim: Claim) -> AsyncIterator[None]:
        """Waits behind all lower tickets. A retry keeps its ticket, and so its place."""
        waiter = _Waiter(ticket, claim)
        insort(self._queue, waiter)
        try:
            await self._wait(waiter)
        finally:
            self._queue = [other for other in self._queue if other is not waiter]
            self._wake()
        if not self.in_flight:
            self._probe_sent = time.monotonic()
        self.in_flight += 1
        self._budget.hold(claim)
        try:
            yield
        finally:
            self.in_flight -= 1
            self._budget.release(claim)
            self._wake()

    def has_room(self, claim: Claim) -> bool:
        """Whether one more request could go now, without keeping another waiting."""
        return not (self._queue or self._stopped or self._is_full(claim) or self._delay() > 0)

    def stop(self, reason: str) -> Stopped:
        self._stopped = self._stopped or reason
        self._wake()
        return Stopped(self._stopped)

    def pause(self, seconds: float) -> None:
        self._paused_until = max(self._paused_until, time.monotonic() + seconds)

    def narrow(self) -> None:
        """Called from a request that was turned away. The others in flight are as many as the service takes."""
        if self._probing and self.in_flight == 1:
            return
        self._width = max(1, min(self._width, self.in_flight - 1))
        self._calm = self._width

    def hold(self) -> None:
        """One request at a time, until one is answered."""
        self._holding = True

    def answered(self) -> None:
        self._probing = self._holding = False
        # A full round without complaint comes first. After that the width doubles with each round.
        if self._calm:
            self._calm -= 1
        else:
            self._width = min(self._widest, self._width + 1)

    async def _wait(self, waiter: _Waiter) -> None:
        while not self._stopped:
            delay = None
            if self._queue[0] is waiter:
                if not self.in_flight and (objection := self._budget.objection(waiter.claim)):
                    raise self.stop(objection)
                if not self._is_full(waiter.claim) and (delay := self._delay()) <= 0:
                    return
            waiter.woken.clear()
            timer = None if delay is None else asyncio.get_running_loop().call_later(delay, waiter.woken.set)
            try:
                await waiter.woken.wait()
            finally:
                if timer:
                    timer.cancel()
        raise Stopped(self._stopped)

    def _is_full(self, claim: Claim) -> bool:
        return self.in_flight >= (1 if self._holding else self._width) or bool(self._budget.objection(claim))

    def _delay(self) -> float:
        probe_ends = self._probe_sent + HEAD_START if self._probing and self.in_flight else 0
        return max(self._paused_until, probe_ends) - time.monotonic()

    def _wake(self) -> None:
        if self._queue:
            self._queue[0].woken.set()
