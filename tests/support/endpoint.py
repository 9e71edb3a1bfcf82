"""A real HTTP server on loopback that answers as an OpenAI-compatible one would, or as it is told to.

    with Endpoint(error(500), says("The tide turned.")) as endpoint:  # in turn, and then the last for ever
        run("--base-url", endpoint.url, "--model", "any")
    assert len(endpoint.requests) == 2

Each step of the script is an Answer, or a function from the Request to an Answer.
"""

import json
import threading
import time
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

USAGE = {"prompt_tokens": 1000, "completion_tokens": 100}


@dataclass
class Request:
    path: str
    headers: dict  # Names are in lower case.
    body: dict
    arrived: float
    in_flight: int  # This one included.

    @property
    def user(self):
        return next(message["content"] for message in self.body["messages"] if message["role"] == "user")


@dataclass
class Answer:
    # JSON, or bytes, or a list of bytes sent `gap` seconds apart. None drops the connection.
    body: object
    status: int = 200
    headers: dict = field(default_factory=dict)
    delay: float = 0
    gap: float = 0


def completion(content, finish="stop", *, usage=USAGE, delay=0, **message):
    choice = {"index": 0, "finish_reason": finish, "message": {"role": "assistant", "content": content, **message}}
    return Answer({"choices": [choice], "usage": usage}, delay=delay)


def stream(*pieces, finish="stop", usage=USAGE, delay=0, gap=0):
    """A piece is text, or else a whole event."""
    events = [{"choices": [{"delta": {"content": piece}}]} if isinstance(piece, str) else piece for piece in pieces]
    if finish:
        events += [{"choices": [{"delta": {}, "finish_reason": finish}]}, {"choices": [], "usage": usage}]
    lines = [f"data: {json.dumps(event)}\n\n".encode() for event in events] + [b"data: [DONE]\n\n"] * bool(finish)
    return Answer(lines, headers={"Content-Type": "text/event-stream"}, delay=delay, gap=gap)


def says(text, *, delay=0):
    """A good reply, streamed if that was asked for. `text` may be a function of the request."""

    def answer(request):
        words = text(request) if callable(text) else text
        if request.body.get("stream"):
            return stream(*(words[start : start + 12] for start in range(0, len(words), 12)), delay=delay)
        return completion(words, delay=delay)

    return answer


def error(status, message="Something went wrong.", *, headers=None, delay=0, **fields):
    return Answer({"error": {"message": message, **fields}}, status, headers or {}, delay)


class Endpoint(ThreadingHTTPServer):
    request_queue_size = 512

    def __init__(self, *script, get=None):
        """`get` answers GET requests, which are kept apart in `gets`."""
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.requests = []
        self.gets = []
        self.script = script
        self.get = get or error(404)
        self.in_flight = 0
        self.lock = threading.Lock()
        self.closing = threading.Event()

    @property
    def peak(self):
        return max(request.in_flight for request in self.requests)

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.closing.set()
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        server = self.server
        length = int(self.headers["Content-Length"])
        if len(data := self.rfile.read(length)) < length:
            return
        with server.lock:
            server.in_flight += 1
            request = self._request(json.loads(data))
            step = server.script[min(len(server.requests), len(server.script) - 1)]
            server.requests.append(request)
        answer = step(request) if callable(step) else step
        server.closing.wait(answer.delay)
        with server.lock:
            server.in_flight -= 1
        self._send(answer)

    def do_GET(self):
        request, step = self._request({}), self.server.get
        self.server.gets.append(request)
        self._send(step(request) if callable(step) else step)

    def log_message(self, *_):
        pass

    def _request(self, body):
        headers = {name.lower(): value for name, value in self.headers.items()}
        return Request(self.path, headers, body, time.monotonic(), self.server.in_flight)

    def _send(self, answer):
        body = answer.body
        if body is None:
            return
        if not (isinstance(body, list) and body and isinstance(body[0], bytes)):
            body = [body if isinstance(body, bytes) else json.dumps(body).encode()]
        with suppress(ConnectionError):
            self.send_response(answer.status)
            for name, value in ({"Content-Type": "application/json"} | answer.headers).items():
                self.send_header(name, value)
            self.end_headers()
            for piece in body:
                self.wfile.write(piece)
                self.server.closing.wait(answer.gap)
