"""What leaves this computer, and what a message may repeat."""

import base64
import socket

import pytest

from engine.errors import Stopped
from narrator.config import Settings
from narrator.model.choice import choose
from tests.narrator.model.calls import TEXT, ask, book, run
from tests.support.endpoint import Endpoint, error, says


@pytest.fixture
def openai_settings(monkeypatch):
    for name in ("API_KEY", "ADMIN_KEY", "ORG_ID", "PROJECT_ID"):
        monkeypatch.setenv(f"OPENAI_{name}", f"private-{name}")
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", "X-Team: private-team\nauthorization: Bearer private-gateway")


@pytest.mark.parametrize("model", ["any", "openai:any"])
@pytest.mark.parametrize("key", ["", "its-own-key"])
def test_another_server_gets_nothing_of_openais(monkeypatch, openai_settings, model, key):
    monkeypatch.setenv("MOONLIT_API_KEY", key)
    endpoint = Endpoint(says(TEXT))
    assert ask(endpoint, model=model).result == TEXT
    headers = endpoint.requests[0].headers
    assert "private" not in str(headers)
    assert headers.get("authorization") == (f"Bearer {key}" if key else None)


def test_openais_key_follows_its_own_url_variable(monkeypatch, openai_settings):
    with Endpoint(says(TEXT)) as endpoint:
        monkeypatch.setenv("OPENAI_BASE_URL", endpoint.url)
        run(choose(Settings()))
    assert endpoint.requests[0].headers["authorization"] == "Bearer private-API_KEY"


@pytest.mark.parametrize("spec", ["any", "openai:any", "gemini:any"])
def test_a_remembered_loopback_server_gets_no_key(monkeypatch, openai_settings, spec):
    monkeypatch.setenv("MOONLIT_API_KEY", "private-key")
    monkeypatch.setenv("GEMINI_API_KEY", "private-key")
    with Endpoint(says(TEXT)) as endpoint:
        assert run(choose(Settings(), (spec, endpoint.url))).result == TEXT
    assert "private" not in str(endpoint.requests[0].headers)


def test_a_login_in_the_url_is_sent_and_never_shown():
    with Endpoint(error(401, "hunter2 is wrong")) as endpoint:
        choice = choose(Settings("any", endpoint.url.replace("//", "//ann:hunter2@")))
        result = run(choice).result
    assert endpoint.requests[0].headers["authorization"] == f"Basic {base64.b64encode(b'ann:hunter2').decode()}"
    assert choice.base_url == endpoint.url
    assert "hunter2" not in f"{result} {choice!r}"


def test_a_message_repeats_neither_the_key_nor_control_codes(monkeypatch):
    monkeypatch.setenv("MOONLIT_API_KEY", "sk-abcdef123456")
    message = str(ask(Endpoint(error(401, "\x1b[2JBad: sk-abcdef123456, or sk-abc******3456."))).result)
    assert "Bad: [key], or [key]." in message
    assert "\x1b" not in message


def test_a_reply_that_holds_the_key_is_not_used(monkeypatch):
    monkeypatch.setenv("MOONLIT_API_KEY", "sk-abcdef1234567890")
    assert ask(Endpoint(says(lambda request: str(request.headers)), says(TEXT))).result == TEXT


def test_an_unusable_proxy_is_explained(monkeypatch):
    monkeypatch.setenv("https_proxy", "gopher://127.0.0.1")
    with pytest.raises(Stopped, match="HTTPS_PROXY"):
        run(choose(Settings("any", "https://models.example/v1")), prompts=[])


def test_a_proxy_is_not_used_for_loopback(monkeypatch):
    with Endpoint(error(502)) as proxy:
        monkeypatch.setenv("http_proxy", proxy.url.removesuffix("/v1"))
        monkeypatch.setenv("no_proxy", "")
        assert ask(Endpoint(says(TEXT))).result == TEXT
    assert not proxy.requests


def test_a_server_that_is_not_there_gets_one_try_and_one_message():
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{unused.getsockname()[1]}/v1"
        outcome = run(choose(Settings("any", url, concurrency=1)), book(30))
    assert all(isinstance(result, Stopped) for result in outcome.results)
    (message,) = set(map(str, outcome.results))
    assert f"cannot connect to {url}" in message
    assert outcome.spent.requests == 1
