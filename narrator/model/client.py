"""The one client that serves every model: it retries what may pass, and copies what is overdue."""

import asyncio
import itertools
import time
from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from tenacity import AsyncRetrying, RetryCallState, retry_if_exception_type, wait_random_exponential

from narrator.model.base import Prompt, Unusable
from narrator.model.budget import Budget, Claim
from narrator.model.choice import Choice, Service
from narrator.model.cost import CHARACTERS_A_TOKEN, find_price, text_of
from narrator.model.faults import Blank, Busy, CutOff, Fault, Invalid, Loading, Refused, Silent, TooLong
from narrator.model.gate import Gate
from narrator.model.health import Health
from narrator.model.pace import Pace
from narrator.model.preview import Preview
from narrator.model.reply import Reply
from narrator.model.request import Requests
from narrator.model.wire import Wire

WATCH_SECONDS = 0.1
BACKOFF = wait_random_exponential(multiplier=0.25, max=4)
# A prompt shorter than this fits any context, so a low count of its tokens means nothing.
MIN_CUT_PROMPT_TOKENS = 512
MIN_REAL_KEY = 16


@dataclass
class _Job:
    prompt: Prompt
    ticket: int
    preview: Preview | None
    raised: bool = False
    faults: Counter[type[Fault]] = field(default_factory=Counter)
    # When its latest request went out. None while it waits for its turn.
    sent: float | None = None


class _Again(Exception):
    """Send the request again. The gate knows when."""


class Client:
    def __init__(
        self, choice: Choice, service: Service, say: Callable[[str], None], sampling: Mapping[str, object]
    ) -> None:
        self.name = choice.name
        self.small = choice.small
        self.toy = bool(choice.source and choice.source.toy)
        self.wire = Wire(service)
        self.service = service
        self._budget = Budget(find_price(service), choice.max_cost)
        self.spent = self._budget.spent
        self._gate = Gate(choice.concurrency or service.preset.concurrency, self._budget)
        self._health = Health(self._gate)
        self._pace = Pace()
        self._requests = Requests(service.model, service.dialect, sampling)
        self._tickets = itertools.count()
        self._say = say
        self._said: set[str] = set()
        # Some models reason with no opening tag. Until a whole reply shows otherwise, nothing is shown early.
        self._safe_to_preview: bool | None = service.dialect.separates_reasoning or None

    async def write(self, prompt: Prompt, on_text: Callable[[str], None] | None = None) -> str:
        preview = on_text and Preview(on_text)
        job = _Job(prompt, next(self._tickets), preview)
        retrying = AsyncRetrying(retry=retry_if_exception_type((Fault, _Again)), wait=_backoff)
        text: str = await retrying(self._attempt, job)
        if preview:
            preview.show(text)
        return text

    async def _attempt(self, job: _Job) -> str:
        """One request and, if it is overdue, one copy. The first good reply wins."""
        job.sent = None
        tasks = [asyncio.create_task(self._request(job))]
        try:
            while pending := [task for task in tasks if not task.done()]:
                await asyncio.wait(pending, timeout=WATCH_SECONDS, return_when=asyncio.FIRST_COMPLETED)
                for task in tasks:
                    if task.done() and not task.exception():
                        return task.result()
                if len(tasks) == 1 and not tasks[0].done() and self._deserves_copy(job):
                    tasks.append(asyncio.create_task(self._request(job)))
            return tasks[0].result()
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)

    def _deserves_copy(self, job: _Job) -> bool:
        if job.sent is None or job.preview or self.service.dialect.free:
            return False
        gate = self._gate
        return gate.has_room(self._claim(job)[1]) and self._pace.grant_copy(job.prompt, job.sent, gate.in_flight)

    def _claim(self, job: _Job) -> tuple[int, Claim]:
        limit = self._requests.limit(job.prompt, raised=job.raised)
        return limit, self._budget.claim(job.prompt, limit)

    async def _request(self, job: _Job) -> str:
        limit, claim = self._claim(job)
        async with self._gate.turn(job.ticket, claim):
            if limit != self._claim(job)[0]:
                # While it waited, the model was found to need more room.
                raise _Again
            self.spent.requests += 1
            first = self.spent.requests == 1
            job.sent = sent = time.monotonic()
            body = self._requests.body(job.prompt, limit, stream=bool(job.preview and not job.preview.shown))
            reply = Reply()
            try:
                await self._exchange(job, body, reply, claim)
                text = self._prose(job.prompt, reply)
            except Fault as fault:
                if isinstance(fault, Invalid) and self._requests.adapt(body, fault):
                    raise _Again from None
                raise self._next_step(job, fault, reply, first) from None
            self._health.answered()
            self._pace.answered(job.prompt, sent)
            return text

    async def _exchange(self, job: _Job, body: dict[str, object], reply: Reply, claim: Claim) -> None:
        def on_chunk() -> None:
            if reply.content or reply.reasoned_apart:
                self._pace.moved()
            if job.preview and self._safe_to_preview:
                job.preview.show(reply.so_far())

        sent, deadline = time.monotonic(), self.service.preset.deadline
        task = asyncio.create_task(self.wire.exchange(body, reply, on_chunk))
        try:
            while not task.done():
                if (left := deadline - self._pace.silence(sent)) <= 0:
                    raise Silent(f"{self.service.address.url} gave no answer in {deadline:.0f} seconds")
                await asyncio.wait([task], timeout=left)
            task.result()
        finally:
            if reply.accepted or not task.done():
                self._budget.charge(claim, reply.usage, whole=bool(reply.ending))
            task.cancel()
            await asyncio.gather(task, return_exceptions=True)

    def _prose(self, prompt: Prompt, reply: Reply) -> str:
        text = reply.prose()
        # A placeholder key may be an ordinary word. A real one, sent back by some debugging proxy, is long.
        if (key := self.service.key) and len(key) >= MIN_REAL_KEY and key in text:
            raise Blank("the reply held the key")
        self._safe_to_preview = self._safe_to_preview is not False and not reply.reasoned_unannounced
        expected = len(text_of(prompt)) // CHARACTERS_A_TOKEN
        if reply.usage and expected > MIN_CUT_PROMPT_TOKENS and reply.usage.input < expected / 2:
            self._say_once(
                "The server seems to read only part of each prompt. Give it a larger context: "
                "for Ollama, set OLLAMA_CONTEXT_LENGTH=8192."
            )
        return text

    def _next_step(self, job: _Job, fault: Fault, reply: Reply, first: bool) -> Exception:
        """What to raise: the fault itself to retry after a while, or else _Again, Unusable or Stopped."""
        if isinstance(fault, Refused):
            self._health.answered()
            return Unusable(self.service.redact(str(fault)), final=True)
        if isinstance(fault, CutOff):
            self._pace.moved()
            if self.small:
                # A small model that runs on has lost its way, and more room would only cost time.
                return Unusable(str(fault))
            if reply.reasoned:
                self._requests.make_room_to_think()
            if not job.raised:
                job.raised = True
                return _Again()
        if isinstance(fault, Loading):
            self._say_once(f"{fault}. Waiting for it.")
        self._health.failed(job.prompt, fault, first=first)
        final = isinstance(fault, TooLong | Invalid)
        if isinstance(fault, Busy) or (self._health.in_doubt and not final):
            return _Again()
        job.faults[type(fault)] += 1
        return fault if job.faults[type(fault)] < fault.tries else Unusable(str(fault), final=final)

    def _say_once(self, message: str) -> None:
        if message not in self._said:
            self._said.add(message)
            self._say(message)


def _backoff(state: RetryCallState) -> float:
    return 0 if state.outcome and isinstance(state.outcome.exception(), _Again) else BACKOFF(state)
