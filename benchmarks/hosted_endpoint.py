"""A simulated hosted model service, for benchmarks. It writes nonsense of the length asked for, at a service's pace.

python benchmarks/hosted_endpoint.py --port 8000
moonlit tell --model simulated --base-url http://127.0.0.1:8000/v1
"""

import argparse
import asyncio
import json
import random
import re
import threading
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from typing import Any

FIRST_TOKEN_SECONDS = 0.6
TOKENS_A_SECOND = 60
JITTER_SIGMA = 0.2
SLOW_SHARE = 0.02
SLOW_FACTOR = 3
MAX_IN_FLIGHT = 64
TOKENS_A_WORD = 4 / 3
DEFAULT_WORDS = 200

_LENGTH = re.compile(r"about (\d+) words", re.IGNORECASE)
_SUBJECTS = ("The tide", "A gull", "The lamp", "Some rain", "The road", "A bell", "The wind", "One window")
_VERBS = ("crossed", "found", "left", "touched", "passed", "woke", "followed", "hid")
_OBJECTS = ("the quay.", "a field.", "the stair.", "an orchard.", "the ferry.", "a hedge.", "the mill.", "a gate.")


@dataclass(frozen=True)
class Served:
    input_tokens: int
    output_tokens: int
    # How long the request was open, in simulated seconds.
    seconds: float
    # False if the client hung up first.
    finished: bool


@dataclass
class HostedEndpoint:
    seed: int = 0
    # Above 1, simulated time runs faster than the clock. A sequential baseline can then be measured in less time.
    speed: float = 1
    url: str = field(default="", init=False)
    served: list[Served] = field(default_factory=list, init=False)
    rejected: int = field(default=0, init=False)
    _in_flight: int = field(default=0, init=False)
    _asked: Counter[str] = field(default_factory=Counter, init=False)

    @property
    def slowest(self) -> float:
        return max(request.seconds for request in self.served)

    @property
    def tokens(self) -> int:
        return sum(request.input_tokens + request.output_tokens for request in self.served)

    async def start(self, port: int = 0) -> asyncio.Server:
        server = await asyncio.start_server(self._converse, "127.0.0.1", port, backlog=512)
        self.url = f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}/v1"
        return server

    @contextmanager
    def running(self) -> Iterator["HostedEndpoint"]:
        """Serves from a thread of its own."""
        with asyncio.Runner(loop_factory=asyncio.new_event_loop) as runner:
            loop = runner.get_loop()
            server = loop.run_until_complete(self.start())
            thread = threading.Thread(target=loop.run_forever)
            thread.start()
            try:
                yield self
            finally:
                loop.call_soon_threadsafe(loop.stop)
                thread.join()
                server.close()

    async def _converse(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        with suppress(asyncio.IncompleteReadError, ConnectionError, asyncio.CancelledError):
            while True:
                head = await reader.readuntil(b"\r\n\r\n")
                if length := re.search(rb"content-length: *(\d+)", head.lower()):
                    await self._answer(json.loads(await reader.readexactly(int(length[1]))), reader, writer)
                else:
                    _send(writer, "200 OK", {"data": [{"id": "simulated"}]})
        writer.close()

    async def _answer(self, body: Any, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        if self._in_flight >= MAX_IN_FLIGHT:
            self.rejected += 1
            error = {"error": {"message": "Too many requests in flight.", "type": "rate_limit_error"}}
            _send(writer, "429 Too Many Requests", error, f"Retry-After: {1 / self.speed:g}\r\n")
            return
        prompt = "\n".join(message["content"] for message in body["messages"])
        # Keyed by the prompt, so that a request's luck does not depend on the order of arrival.
        self._asked[prompt] += 1
        chance = random.Random(f"{self.seed} {self._asked[prompt]} {prompt}")
        words = int((_LENGTH.findall(prompt) or [DEFAULT_WORDS])[-1])
        sent, written = round(len(prompt.split()) * TOKENS_A_WORD), round(words * TOKENS_A_WORD)
        seconds = (FIRST_TOKEN_SECONDS + written / TOKENS_A_SECOND) * chance.lognormvariate(0, JITTER_SIGMA)
        seconds *= SLOW_FACTOR if chance.random() < SLOW_SHARE else 1

        self._in_flight += 1
        started, finished = time.monotonic(), False
        try:
            # The client sends nothing more until it is answered, so this read ends only if it hangs up.
            await asyncio.wait_for(reader.read(1), seconds / self.speed)
        except TimeoutError:
            finished = True
        finally:
            self._in_flight -= 1
            self.served.append(Served(sent, written, (time.monotonic() - started) * self.speed, finished))
        if finished:
            choice = {"finish_reason": "stop", "message": {"role": "assistant", "content": _prose(words, chance)}}
            usage = {"prompt_tokens": sent, "completion_tokens": written, "total_tokens": sent + written}
            _send(writer, "200 OK", {"model": "simulated", "choices": [choice], "usage": usage})


def _prose(words: int, chance: random.Random) -> str:
    sentences = max(1, round(words / 5))
    return " ".join(chance.choice(part) for _ in range(sentences) for part in (_SUBJECTS, _VERBS, _OBJECTS))


def _send(writer: asyncio.StreamWriter, status: str, data: object, headers: str = "") -> None:
    body = json.dumps(data)
    head = f"HTTP/1.1 {status}\r\n{headers}Content-Type: application/json\r\nContent-Length: {len(body)}"
    writer.write(f"{head}\r\n\r\n{body}".encode())


async def _serve(endpoint: HostedEndpoint, port: int) -> None:
    server = await endpoint.start(port)
    print(endpoint.url, flush=True)
    await server.serve_forever()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--port", type=int, default=0)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    with suppress(KeyboardInterrupt):
        asyncio.run(_serve(HostedEndpoint(options.seed), options.port))
