"""Tells a request that is stuck from one that is only waiting in the server's queue."""

import time
from collections import deque

from narrator.model.base import Prompt

MIN_SAMPLES = 5
# A request is overdue at this multiple of the pace that nine answers in ten have kept, and never sooner than that.
OVERDUE = 1.25
MIN_OVERDUE_SECONDS = 2.0
# With no more than these in flight, the book waits on them alone, so they are overdue as soon as they pass that pace.
LAST_FEW = 16
ANSWERS_A_COPY = 10


class Pace:
    def __init__(self) -> None:
        self._seconds_a_token: deque[float] = deque(maxlen=200)
        self._last_movement = 0.0
        self._newest_answered = 0.0
        self._copies_earned = 2.0

    def moved(self) -> None:
        self._last_movement = time.monotonic()

    def answered(self, prompt: Prompt, sent: float) -> None:
        self.moved()
        self._seconds_a_token.append((self._last_movement - sent) / prompt.max_tokens)
        self._newest_answered = max(self._newest_answered, sent)
        self._copies_earned += 1 / ANSWERS_A_COPY

    def silence(self, sent: float) -> float:
        """Seconds for which a request has waited with no sign of life from the server."""
        return time.monotonic() - max(sent, self._last_movement)

    def grant_copy(self, prompt: Prompt, sent: float, in_flight: int) -> bool:
        """Whether to send an overdue request a second time."""
        if len(self._seconds_a_token) < MIN_SAMPLES or self._copies_earned < 1:
            return False
        slow = sorted(self._seconds_a_token)[len(self._seconds_a_token) * 9 // 10]
        # Until a later request has overtaken it, it may simply not have had its turn.
        waited = time.monotonic() - sent if self._newest_answered > sent else self.silence(sent)
        margin = OVERDUE if in_flight > LAST_FEW else 1
        if waited < max(MIN_OVERDUE_SECONDS, margin * slow * prompt.max_tokens):
            return False
        self._copies_earned -= 1
        return True
