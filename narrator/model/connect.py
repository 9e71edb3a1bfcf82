"""Opens the chosen model. The SDK and the model libraries are loaded only here, and only when needed."""

from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import AsyncExitStack, asynccontextmanager
from typing import TYPE_CHECKING

from engine.errors import BadInput
from narrator.model.choice import Choice

if TYPE_CHECKING:
    from narrator.model.client import Client


@asynccontextmanager
async def connect(choice: Choice, say: Callable[[str], None], *, quiet: bool = False) -> AsyncIterator["Client"]:
    """`say` is given whole sentences for the user. `quiet` hides the progress bars of a first download."""
    async with AsyncExitStack() as stack:
        service = choice.service
        sampling: Mapping[str, object] = {}
        if choice.source:
            from narrator.model.local import fetch, server

            await fetch.fetch(choice.source, say, quiet=quiet)
            service = await stack.enter_async_context(server.serve(choice.source, choice.concurrency))
            sampling = server.SMALL_SAMPLING if choice.small else server.SAMPLING
        if service is None:
            raise BadInput("The drafts are not a model. Name one with --model.")

        from narrator.model.client import Client

        client = Client(choice, service, say, sampling)
        stack.push_async_callback(client.wire.close)
        yield client
