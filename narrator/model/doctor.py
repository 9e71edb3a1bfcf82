"""Tries the chosen model with one short request, and says what is wrong."""

import time
from collections.abc import Callable
from contextlib import suppress
from difflib import get_close_matches
from importlib.resources import files
from typing import TYPE_CHECKING, Any

from engine.errors import Stopped
from narrator.model.base import Prompt, Unusable
from narrator.model.choice import Choice, Service
from narrator.model.connect import connect
from narrator.model.faults import Fault, NoSuchModel, dig
from narrator.text import one_line

if TYPE_CHECKING:
    from narrator.model.client import Client


async def diagnose(choice: Choice, say: Callable[[str], None]) -> str:
    """A short report, or else Stopped."""
    if choice.is_draft:
        return "The narrator is the engine's own drafts, which need no model."
    prompt = Prompt("", files("narrator.model").joinpath("doctor.txt").read_text("utf-8").strip(), max_tokens=300)
    service = choice.service
    async with connect(choice, say) as model:
        started = time.monotonic()
        try:
            text = await model.write(prompt)
        except Unusable as error:
            raise Stopped(f"{choice.name} answers, but not usably: {error}. Try again, or change --model.") from None
        except Stopped as error:
            if service and isinstance(error.__cause__, NoSuchModel) and (listed := await _listed(model)):
                near = get_close_matches(service.model, listed, n=5, cutoff=0)
                raise Stopped(f"{error} The nearest that it has: {', '.join(near)}.") from None
            raise
        lines = [
            f"{choice.name} works: it answered in {time.monotonic() - started:.1f} seconds.",
            f"Where: {_where(service) if service else 'on this computer'}",
            f"It wrote: {one_line(text)[:200]}",
            f"Spent: {model.spent}",
        ]
        if service and (date := dig(await _listed(model), service.model, "shutdown_date")):
            lines.append(f"The service will retire this model on {one_line(str(date))[:40]}.")
    return "\n".join(lines)


def _where(service: Service) -> str:
    return f"{service.address.url}, with {f'the key in {service.key_variable}' if service.key else 'no key'}"


async def _listed(model: "Client") -> dict[str, Any]:
    """The server's models by name. Not every server lists them."""
    with suppress(Fault):
        return {one_line(str(dig(entry, "id"))): entry for entry in await model.wire.models()}
    return {}
