"""Decides what one failed request means for all the others."""

import time

from narrator.model.base import Prompt
from narrator.model.faults import MAX_WAIT, Busy, Fatal, Fault, Invalid, Silent, Unreachable
from narrator.model.gate import Gate

# After this many failures with no answer between them, the service is in doubt and not the scenes.
DOUBT = 8
FIRST_PAUSE = 0.25
LONGEST_PAUSE = 8.0


class Health:
    def __init__(self, gate: Gate) -> None:
        self._gate = gate
        self._has_answered = False
        self._failed: list[Prompt] = []
        self._failing_since = self._last_failure = 0.0
        self._pause = FIRST_PAUSE

    @property
    def in_doubt(self) -> bool:
        # Once the service has worked, one awkward scene cannot condemn it.
        return len(set(self._failed) if self._has_answered else self._failed) >= DOUBT

    def answered(self) -> None:
        self._has_answered = True
        self._failed.clear()
        self._pause = FIRST_PAUSE
        self._gate.answered()

    def failed(self, prompt: Prompt, fault: Fault, *, first: bool) -> None:
        """Slows the run down, or raises Stopped. Called while the request still counts as in flight."""
        gate = self._gate
        now = time.monotonic()
        # In live play, a failure before a long break says nothing about this one.
        if not self._failed or now - self._last_failure > 2 * MAX_WAIT:
            self._failing_since = now
        self._last_failure = now
        self._failed.append(prompt)
        if verdict := self._verdict(fault, first):
            raise gate.stop(verdict) from fault

        if isinstance(fault, Busy | Unreachable):
            gate.narrow()
        if self.in_doubt and not isinstance(fault, Busy):
            gate.hold()
        if fault.wait is not None:
            gate.pause(fault.wait)
        if isinstance(fault, Busy) or (self.in_doubt and fault.patience):
            gate.pause(self._pause)
            if gate.in_flight == 1:
                self._pause = min(LONGEST_PAUSE, self._pause * 2)

    def _verdict(self, fault: Fault, first: bool) -> str | None:
        if isinstance(fault, Fatal):
            return str(fault)
        if isinstance(fault, Unreachable) and first:
            return f"The model is out of reach: {fault}. Check that the server is up and its address is right."
        if isinstance(fault, Invalid) and not self._has_answered:
            return f"{fault}. Check --model and --base-url."
        # While others are in flight, one of them may yet prove that the service works.
        if self._gate.in_flight > 1 or time.monotonic() - self._failing_since < fault.patience:
            return None
        never_heard = isinstance(fault, Silent) and not self._has_answered and len(self._failed) > 1
        if self.in_doubt or isinstance(fault, Busy) or never_heard:
            return f"The model gives nothing usable: {fault}. Try again later, or change --model."
        return None
