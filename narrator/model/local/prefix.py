"""Has the embedded server read what all of a book's prompts start with once, where each slot would read it anew."""

import asyncio
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import httpx2

from narrator.model.base import Prompt
from narrator.model.choice import Choice, Service
from narrator.model.client import Client

_SAVED = "prefix"


class PrefixSharingClient(Client):
    def __init__(
        self, choice: Choice, service: Service, say: Callable[[str], None], sampling: Mapping[str, object], folder: Path
    ) -> None:
        """`folder` is where the server saves a slot."""
        super().__init__(choice, service, say, sampling)
        self._folder = folder
        self._sharing = asyncio.Lock()
        self._shared = service.preset.concurrency == 1

    async def write(self, prompt: Prompt, on_text: Callable[[str], None] | None = None) -> str:
        async with self._sharing:
            if prompt.examples and not self._shared:
                # Should this fail, each slot reads the prefix for itself, and the scene's own request names the fault.
                with suppress(httpx2.HTTPError):
                    await self._share(replace(prompt, user="."))
                self._shared = True
        return await super().write(prompt, on_text)

    async def _share(self, prefix: Prompt) -> None:
        service, file = self.service, {"filename": _SAVED}
        async with httpx2.AsyncClient(
            base_url=service.address.url.removesuffix("/v1"),
            headers={"Authorization": f"Bearer {service.key}"},
            timeout=service.preset.deadline,
            trust_env=False,
        ) as server:
            await server.post("/v1/chat/completions", json={"messages": prefix.messages, "max_tokens": 1, "id_slot": 0})
            await server.post("/slots/0?action=save", json=file)
            for slot in range(1, service.preset.concurrency):
                await server.post(f"/slots/{slot}?action=restore", json=file)
        (self._folder / _SAVED).unlink(missing_ok=True)
