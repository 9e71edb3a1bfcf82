"""One exchange with a server, through the openai SDK. Whatever goes wrong comes out as a Fault."""

import json
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import httpx2
import openai

from engine.errors import Stopped
from narrator.model.address import Address
from narrator.model.choice import Service
from narrator.model.faults import Blank, Fault, Unreachable, classify, dig, wrong_address
from narrator.model.presets import PRESETS
from narrator.model.reply import Reply
from narrator.text import one_line

CONNECT_SECONDS = 10
MAX_REPLY_BYTES = 1_000_000
MAX_REPLY_CHUNKS = 50_000


class Wire:
    def __init__(self, service: Service) -> None:
        self._service = service
        self._headers = _headers(service)
        self._sdk = openai.AsyncOpenAI(
            api_key=service.key or "none",
            base_url=service.address.url,
            max_retries=0,
            timeout=httpx2.Timeout(None, connect=CONNECT_SECONDS),
            http_client=_http_client(service.address),
        )

    async def close(self) -> None:
        await self._sdk.close()

    async def exchange(self, body: dict[str, Any], reply: Reply, on_chunk: Callable[[], None]) -> None:
        """Fills in `reply`, so that what was learnt before a fault or a cancellation is not lost."""
        with self._as_faults():
            # To the SDK every call is a stream, because a server may answer in either form whichever was asked for.
            stream = await self._sdk.post(
                "/chat/completions",
                body=body,
                options={"headers": self._headers},
                cast_to=object,
                stream=True,
                stream_cls=openai.AsyncStream[object],
            )
        reply.accepted = True
        async with stream:
            if "event-stream" not in stream.response.headers.get("content-type", ""):
                with self._as_faults():
                    self._take(await self._read_whole(stream.response), reply, stream.response)
                return
            for _ in range(MAX_REPLY_CHUNKS):
                with self._as_faults():
                    if (chunk := await anext(stream, None)) is None:
                        return
                self._take(chunk, reply, stream.response)
                if len(reply.content) > MAX_REPLY_BYTES:
                    break
                on_chunk()
            raise Blank("the reply was endless")

    async def models(self) -> list[Any]:
        with self._as_faults():
            listing = await self._sdk.get("/models", cast_to=object, options={"headers": self._headers, "timeout": 10})
        return models if isinstance(models := dig(listing, "data"), list) else []

    async def _read_whole(self, response: httpx2.Response) -> Any:
        data = bytearray()
        async for piece in response.aiter_bytes():
            data += piece
            if len(data) > MAX_REPLY_BYTES:
                raise Blank("the reply was endless")
        if data.lstrip().startswith(b"<"):
            raise wrong_address(self._service, "(it sent a web page)")
        return json.loads(data.decode("utf-8-sig", "replace"))

    def _take(self, data: Any, reply: Reply, response: httpx2.Response) -> None:
        reply.add(data)
        if error := dig(data, "error") or dig(data, "choices", 0, "error"):
            reply.accepted = bool(reply.content or reply.usage)
            raise classify(self._service, 200, error, response.headers)

    @contextmanager
    def _as_faults(self) -> Iterator[None]:
        service, url = self._service, self._service.address.url
        try:
            yield
        except openai.APIStatusError as error:
            raise classify(service, error.status_code, error.body, error.response.headers) from None
        except (openai.APIConnectionError, httpx2.RequestError, OSError) as error:
            cause = error.__cause__ or error
            detail = service.redact(one_line(str(cause))) or type(cause).__name__
            if isinstance(cause, httpx2.ConnectError | httpx2.ConnectTimeout | httpx2.ProxyError):
                raise Unreachable(f"cannot connect to {url} ({detail})") from None
            raise Fault(f"the connection to {url} broke ({detail})") from None
        except openai.APIError as error:
            raise classify(service, 200, error.body, {}) from None
        except (ValueError, RecursionError):
            raise Fault(f"{url} sent a reply that is not valid JSON") from None


def _http_client(address: Address) -> httpx2.AsyncClient:
    try:
        # A redirect would take the story to a server that nobody named, and no proxy can reach our loopback.
        return openai.DefaultAsyncHttpxClient(
            follow_redirects=False, trust_env=not address.is_loopback, auth=address.login
        )
    except (ImportError, ValueError, OSError):
        raise Stopped("The network settings cannot be used. Check HTTPS_PROXY, ALL_PROXY and SSL_CERT_FILE.") from None


def _headers(service: Service) -> dict[str, str | openai.Omit]:
    """Left alone, the SDK hands the user's OpenAI settings to whichever server it is pointed at."""
    names = []
    if service.key_variable != PRESETS["openai"].key_variable:
        custom = os.environ.get("OPENAI_CUSTOM_HEADERS", "").splitlines()
        names = ["OpenAI-Organization", "OpenAI-Project", *(line.partition(":")[0].strip() for line in custom)]
    headers: dict[str, str | openai.Omit] = {name: openai.omit for name in names if name.lower() != "authorization"}
    return headers | {"Authorization": f"Bearer {service.key}" if service.key else openai.omit}
