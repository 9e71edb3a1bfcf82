"""Downloads, from a simulated hub on loopback."""

import asyncio
import hashlib
import shutil
from types import SimpleNamespace

import pytest
from huggingface_hub import constants

from engine.errors import Stopped
from narrator.model.local.fetch import fetch
from narrator.model.local.source import find_source
from tests.support.endpoint import Answer, Endpoint, error

WEIGHTS = bytes(range(256)) * 8000
LISTING = [
    {"type": "file", "path": name, "size": len(WEIGHTS), "lfs": {"oid": hashlib.sha256(WEIGHTS).hexdigest()}}
    for name in ("mmproj-Q4_K_M.gguf", "m-Q8_0.gguf", "m-Q4_K_M.gguf")
]
HALF = Answer(WEIGHTS[:1_000_000], headers={"Content-Length": str(len(WEIGHTS))})


def rest(request):
    start = int(request.headers.get("range", "bytes=0-")[6:-1])
    return Answer(WEIGHTS[start:], 206 if start else 200, delay=0.05)


@pytest.fixture
def hub(monkeypatch):
    def answer(request):
        if "/tree/" in request.path:
            return Answer(hub.listing)
        step = hub.first.pop(0) if hub.first else rest
        return step(request) if callable(step) else step

    with Endpoint(get=answer) as hub:
        hub.listing, hub.first = LISTING, []
        address = hub.url.removesuffix("/v1")
        monkeypatch.setattr(constants, "ENDPOINT", address)
        monkeypatch.setattr(constants, "HUGGINGFACE_CO_URL_TEMPLATE", address + "/{repo_id}/{revision}/{filename}")
        monkeypatch.setattr(constants, "HF_HUB_OFFLINE", False)
        monkeypatch.setattr(constants, "HF_HUB_DISABLE_IMPLICIT_TOKEN", True)
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        yield hub


def get(name="owner/m-GGUF", *, copies=1, quiet=True):
    source, said = find_source(name), []

    async def fetch_all():
        await asyncio.gather(*(fetch(source, said.append, quiet=quiet) for _ in range(copies)))

    asyncio.run(fetch_all())
    assert source.path.read_bytes() == WEIGHTS
    return said


@pytest.mark.parametrize(("name", "file"), [("owner/m", "/m-Q4_K_M.gguf"), ("owner/m:q8_0", "/m-Q8_0.gguf")])
def test_it_says_what_it_downloads_and_does_so_once(hub, capsys, name, file):
    (announcement,) = get(name)
    assert "owner/m" in announcement
    assert "2 MB" in announcement
    assert get(name) == []
    assert len(hub.gets) == 2
    assert hub.gets[1].path.endswith(file)
    assert capsys.readouterr() == ("", "")


def test_half_a_model_is_not_converted(hub, monkeypatch, tmp_path):
    monkeypatch.setattr(constants, "HF_HUB_CACHE", str(tmp_path))
    hub.listing = [{"type": "file", "path": "model-00001-of-00002.safetensors", "size": 1}]
    with pytest.raises(Stopped, match="no longer has all of"):
        get("HuggingFaceTB/SmolLM3-3B")


def test_two_runs_share_one_download(hub, capsys):
    assert any("Waiting" in line for line in get(copies=2, quiet=False))
    assert len(hub.gets) == 2
    assert not capsys.readouterr().out


def test_a_failed_download_names_the_other_ways_and_carries_on_next_time(hub):
    hub.first = [HALF, error(503)]
    with pytest.raises(Stopped, match=r"HTTP 503.*--model draft.*OPENAI_API_KEY.*ollama"):
        get()
    assert not find_source("owner/m-GGUF").path.exists()
    assert "1 MB to go" in get()[0]
    assert hub.gets[-1].headers["range"] == "bytes=1000000-"


def test_a_server_that_ignores_ranges_still_gives_a_whole_file(hub):
    hub.first = [HALF, Answer(WEIGHTS)]
    get()


def test_a_damaged_download_is_thrown_away(hub):
    hub.first = [Answer(WEIGHTS[::-1])]
    with pytest.raises(Stopped, match="damaged"):
        get()
    get()


def test_a_full_disk_is_found_before_the_download(hub, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda path: SimpleNamespace(free=1000))
    with pytest.raises(Stopped, match=r"needs 2 MB free.*MOONLIT_CACHE"):
        get()
    assert len(hub.gets) == 1


@pytest.mark.parametrize(
    ("listing", "name", "cause"),
    [([], "owner/m", "no model as a single GGUF"), (LISTING, "owner/m:Q2", "only m-Q8_0"), ("?", "owner/m", "list")],
)
def test_a_repository_without_the_file_is_explained(hub, listing, name, cause):
    hub.listing = listing
    with pytest.raises(Stopped, match=cause):
        get(name)
