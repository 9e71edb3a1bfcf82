"""Opens the chosen model. The SDK and the model libraries are loaded only here, and only when needed."""

from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

from engine.errors import BadInput
from narrator.model.choice import Choice

if TYPE_CHECKING:
    from narrator.model.client import Client


@asynccontextmanager
async def connect(choice: Choice, say: Callable[[str], None], *, quiet: bool = False) -> AsyncIterator["Client"]:
    """`say` is given whole sentences for the user. `quiet` hides the progress bars of a first download."""
    from narrator.model.client import Client

    async with AsyncExitStack() as stack:
        client: Client
        if choice.source:
            from narrator.model.local import fetch, prefix, server

            await fetch.fetch(choice.source, say, quiet=quiet)
            folder = Path(stack.enter_context(TemporaryDirectory(prefix="moonlit-")))
            service = await stack.enter_async_context(server.serve(choice.source, choice.concurrency, folder))
            client = prefix.PrefixSharingClient(choice, service, say, server.sampling(choice.source), folder)
        elif choice.service:
            client = Client(choice, choice.service, say, {})
        else:
            raise BadInput("The drafts are not a model. Name one with --model.")
        stack.push_async_callback(client.wire.close)
        yield client
