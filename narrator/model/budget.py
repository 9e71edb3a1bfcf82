"""Counts what a run spends, and what its requests in flight could still spend."""

from dataclasses import dataclass

from narrator.model.base import Prompt
from narrator.model.choice import DEFAULT_MAX_COST
from narrator.model.cost import Price, money, text_of
from narrator.model.reply import Usage
from narrator.text import counted

# Where dollars cannot be counted, these stand for the default cap. They grow with --max-cost.
MAX_REQUESTS = 1500
MAX_TOKENS = 1_500_000


@dataclass
class Spent:
    requests: int = 0
    input_tokens: int | None = 0
    output_tokens: int | None = 0
    dollars: float | None = 0.0
    # Requests that ended without a whole reply, and that the service may have charged for.
    unfinished: int = 0

    def __str__(self) -> str:
        tokens = "tokens unknown"
        if self.input_tokens is not None:
            tokens = f"{self.input_tokens:,} tokens in and {self.output_tokens:,} out"
        cost = "cost unknown" if self.dollars is None else money(self.dollars) if self.dollars else "no cost"
        rest = f", not counting {self.unfinished} left unfinished" if self.unfinished else ""
        return f"{counted(self.requests, 'request')}, {tokens}, {cost}{rest}"


@dataclass(frozen=True)
class Claim:
    """The most that one request can use."""

    tokens: int
    dollars: float


class Budget:
    def __init__(self, price: Price | None, cap: float) -> None:
        self.spent = Spent(dollars=0.0 if price else None)
        self._price = price
        self._cap = cap
        self._scale = max(1 if price else 0, cap / DEFAULT_MAX_COST)
        # Finished requests as they were billed, and all others at their worst.
        self._requests = 0
        self._tokens = 0
        self._dollars = 0.0

    def claim(self, prompt: Prompt, limit: int) -> Claim:
        # Three bytes a token overcounts English, and is about right for Chinese.
        return self._measure(Usage(len(text_of(prompt).encode()) // 3 + 20, limit))

    def objection(self, claim: Claim) -> str | None:
        """Why this request cannot be afforded beside those in flight."""
        if claim.dollars:
            if self._dollars + claim.dollars > self._cap:
                return f"The next request could pass the spending cap of {money(self._cap)}. Raise it with --max-cost."
            return None
        requests, tokens = MAX_REQUESTS * self._scale, MAX_TOKENS * self._scale
        if self._requests >= requests or self._tokens + claim.tokens > tokens:
            return f"This run reached its limit of {requests:,.0f} requests or {tokens:,.0f} tokens."
        return None

    def hold(self, claim: Claim, sign: int = 1) -> None:
        self._requests += sign
        self._tokens += sign * claim.tokens
        self._dollars += sign * claim.dollars

    def release(self, claim: Claim) -> None:
        self.hold(claim, -1)

    def charge(self, claim: Claim, usage: Usage | None, *, whole: bool) -> None:
        """Books a request that the model worked on. Without its usage, the cap assumes the worst."""
        billed = self._measure(usage) if usage else claim
        self.hold(billed)
        spent = self.spent
        if usage is None and not whole:
            spent.unfinished += 1
        elif usage is None:
            spent.input_tokens = spent.output_tokens = None
            spent.dollars = None if claim.dollars else spent.dollars
        elif spent.input_tokens is not None and spent.output_tokens is not None:
            spent.input_tokens += usage.input
            spent.output_tokens += usage.output
            spent.dollars = None if spent.dollars is None else spent.dollars + billed.dollars

    def _measure(self, usage: Usage) -> Claim:
        return Claim(usage.input + usage.output, self._price(usage) if self._price else 0.0)
