"""Sorts the many ways in which servers fail by what should be done next."""

import math
import re
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from email.utils import parsedate_to_datetime
from typing import Any

from narrator.model.choice import Service
from narrator.text import one_line

MAX_WAIT = 120
MAX_QUOTED = 300

_NO_CREDIT = re.compile(
    r"insufficient_quota|credit.balance|usage_limit_exceeded|spend_limit|api usage limits|quotaid'?: '[\w-]*perday"
)
_TOO_LONG = re.compile(r"exceed_context_size|context.(length|size|window)|prompt is too long")
_MODERATED = re.compile(r"moderation|flagged|content_filter|content_policy")
_BAD_KEY = re.compile(r"api.key")
_BAD_MODEL = re.compile(r"model_not_found|(valid|unknown) model|model.{0,200}(not found|not exist)")


class Fault(Exception):
    """A request went wrong in a way that may pass. The message is fit to show."""

    # How often one prompt may meet this kind of fault.
    tries: float = 10
    # Seconds for which a service may give nothing else.
    patience: float = 20

    def __init__(self, message: str, wait: float | None = None) -> None:
        super().__init__(message)
        self.wait = wait


class Fatal(Fault):
    """Every request would go the same way."""


class NoSuchModel(Fatal):
    """The server is there, but has no model of that name."""


class Unreachable(Fault):
    """No connection could be made."""


class Silent(Fault):
    """The deadline passed."""

    tries = 2
    patience = 0


class Busy(Fault):
    """We are asking too much at once."""

    tries = math.inf
    # Longer than the minute over which services count requests.
    patience = 90


class Loading(Busy):
    patience = 300


class Blank(Fault):
    """A reply with no text to use. Such replies are charged for."""

    patience = 0


class CutOff(Blank):
    """The reply reached its token limit."""

    tries = 4


class Refused(Fault):
    """The service will not write this scene."""

    tries = 1


class TooLong(Fault):
    """This prompt does not fit the model."""

    tries = 1
    patience = 0


class Invalid(Fault):
    """The server dislikes something in the request."""

    tries = 1
    patience = 0

    def __init__(self, message: str, complaint: str) -> None:
        super().__init__(message)
        self._complaint = complaint

    def names(self, field: str) -> bool:
        return re.search(rf"\b{field}\b", self._complaint) is not None


def dig(data: Any, *path: str | int) -> Any:
    """What lies at that path in some JSON, or None if the JSON has another shape."""
    try:
        for step in path:
            data = data[step]
    except (LookupError, TypeError):
        return None
    return data


def classify(service: Service, status: int, body: Any, headers: Mapping[str, str]) -> Fault:
    """The fault that an error body means. Under status 200, its own code stands for the status."""
    error = dig(body, "error") or dig(body, 0, "error") or body
    if status == 200 and str(code := dig(error, "code")).isdecimal():
        status = int(code)
    said = _quote(service, status, error)
    everything = str(error).lower()
    wait = _requested_wait(headers, everything)
    url = service.address.url

    if _NO_CREDIT.search(everything) or (status == 402 and wait is None):
        return Fatal(f"The account at {url} is out of credit or quota {said}. Add credit, wait, or change --model.")
    if "loading model" in everything and status == 503:
        return Loading(f"{url} is still loading its model", wait)
    if wait is not None and wait > MAX_WAIT and status >= 402:
        return Fatal(f"{url} asks for a wait of {wait / 60:.0f} minutes {said}. Try later, or change --model.")
    if status in (402, 429):
        return Busy(f"{url} is limiting requests {said}", wait)
    if _TOO_LONG.search(everything):
        sent, room = dig(error, "n_prompt_tokens"), dig(error, "n_ctx")
        sizes = f": {sent} tokens, with room for {room}" if type(sent) is type(room) is int else f" {said}"
        return TooLong(f"the prompt is too long for the model's context{sizes}")
    if status in (400, 403) and _MODERATED.search(everything):
        return Refused(f"the service's moderation refused this scene {said}")
    if status in (401, 403) or (status == 400 and _BAD_KEY.search(everything)):
        return Fatal(f"{url} refused access {said}. {_key_advice(service)}")
    if status in (200, 400, 404) and _BAD_MODEL.search(everything):
        return NoSuchModel(f"{url} has no model called {service.model} {said}. Check the name given to --model.")
    if status in (404, 405, 501) or 300 <= status < 400 or "unexpected endpoint" in everything:
        return wrong_address(service, said)
    if 400 <= status < 500 and status not in (408, 409, 425, 499):
        return Invalid(f"{url} rejected the request {said}", everything)
    return Fault(f"{url} failed {said}", wait)


def wrong_address(service: Service, said: str) -> Fatal:
    url = service.address.url
    advice = "Check --base-url and the model's name." if url.endswith("/v1") else f"Try --base-url {url}/v1"
    return Fatal(f"{url} does not answer as a model server {said}. {advice}")


def _key_advice(service: Service) -> str:
    if service.key_variable is None:
        return "No key was sent. To send one, name the server with --base-url and set MOONLIT_API_KEY."
    return f"{'Check the' if service.key else 'Put its'} key in {service.key_variable}."


def _quote(service: Service, status: int, error: Any) -> str:
    parts = (dig(error, "message") or dig(error, "detail") or error, dig(error, "metadata", "raw"))
    words = service.redact(one_line(": ".join(str(part) for part in parts if part)))
    words = "a web page" if words.startswith("<") else words[:MAX_QUOTED]
    return f"({words})" if status == 200 else f"(HTTP {status}: {words or 'no reason given'})"


def _requested_wait(headers: Mapping[str, str], error: str) -> float | None:
    after = headers.get("retry-after", "")
    readings: tuple[Callable[[], float], ...] = (
        lambda: float(headers.get("retry-after-ms", "")) / 1000,
        lambda: float(after),
        lambda: parsedate_to_datetime(after).timestamp() - time.time(),
        lambda: float(re.findall(r"retrydelay': '([\d.]+)s", error)[0]),
    )
    for read in readings:
        with suppress(ValueError, IndexError, OverflowError):
            if 0 <= (seconds := read()) < math.inf:
                return seconds
    return None
