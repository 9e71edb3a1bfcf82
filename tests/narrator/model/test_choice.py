import subprocess
import sys

import pytest

from engine.errors import BadInput
from narrator.config import Settings
from narrator.model.choice import choose
from narrator.model.presets import PRESETS

ELSEWHERE = "https://models.example/v1"


@pytest.fixture
def keys(monkeypatch):
    for name in ("OPENAI", "OPENROUTER", "ANTHROPIC", "GEMINI", "MOONLIT"):
        monkeypatch.setenv(f"{name}_API_KEY", f" {name.lower()}-secret\r\n")


def test_with_no_key_the_default_is_the_embedded_model():
    choice = choose(Settings())
    assert (choice.spec, choice.name, choice.small, choice.is_draft) == ("local", "SmolLM3-3B", True, False)


def test_with_a_key_the_default_is_openai(keys):
    choice = choose(Settings())
    assert (choice.spec, choice.base_url, choice.small) == ("openai:gpt-6-luna", None, False)
    assert "secret" not in repr(choice)


@pytest.mark.parametrize(
    ("model", "url", "key"),
    [
        ("anthropic:x", None, "anthropic-secret"),
        ("Gemini:x", None, "gemini-secret"),
        ("ollama:llama3:8b", None, None),
        ("llama3:8b", ELSEWHERE, "moonlit-secret"),
        ("openai:x", ELSEWHERE, "moonlit-secret"),
        ("openai:x", PRESETS["openai"].url + "/", "openai-secret"),
        ("x", PRESETS["openai"].url, "moonlit-secret"),
    ],
)
def test_each_key_goes_only_to_its_own_service(keys, model, url, key):
    assert choose(Settings(model, url)).service.key == key


@pytest.mark.parametrize(
    ("settings", "remembered", "key"),
    [
        (Settings(), ("openrouter:x", None), "openrouter-secret"),
        (Settings(), ("openai:x", PRESETS["openrouter"].url), "openrouter-secret"),
        (Settings(), ("x", PRESETS["gemini"].url), "gemini-secret"),
        (Settings(), ("x", "http://[::1]:8000/v1"), None),
        (Settings("y"), ("x", "http://localhost:8000/v1"), None),
        (Settings(base_url=ELSEWHERE), ("x", ELSEWHERE), "moonlit-secret"),
        (Settings("anthropic:y"), ("x", ELSEWHERE), "anthropic-secret"),
    ],
)
def test_a_remembered_server_gets_only_the_key_that_is_its_due(keys, settings, remembered, key):
    assert choose(settings, remembered).service.key == key


@pytest.mark.parametrize("spec", ["x", "openai:x", "ollama:x"])
@pytest.mark.parametrize(
    "url",
    [
        ELSEWHERE,
        "http://localhost.models.example/v1",
        "http://127.0.0.1@models.example/v1",
        "https://api.openai.com.models.example/v1",
        "http://api.openai.com/v1",
        "file:///models",
    ],
)
def test_a_remembered_stranger_is_refused(keys, spec, url):
    with pytest.raises(BadInput):
        choose(Settings(), (spec, url))


def test_a_model_that_the_user_names_goes_to_its_own_service(keys):
    assert choose(Settings("openai:x"), ("openai:x", "http://localhost:8000/v1")).base_url is None


def test_a_story_made_through_openais_url_variable_resumes_through_it(monkeypatch, keys):
    monkeypatch.setenv("OPENAI_BASE_URL", ELSEWHERE)
    first = choose(Settings())
    assert first.base_url == ELSEWHERE
    assert choose(Settings(), (first.spec, first.base_url)) == first


def test_a_story_cannot_name_a_download_or_a_file(tmp_path):
    (file := tmp_path / "tiny.gguf").touch()
    assert choose(Settings(f"local:{file}")).spec == "local:tiny.gguf"
    assert choose(Settings(), ("local", ELSEWHERE)).base_url is None
    for spec in (f"local:{file}", "local:stranger/weights"):
        with pytest.raises(BadInput, match="--model local:"):
            choose(Settings(), (spec, None))


def test_a_model_that_the_user_once_fetched_is_remembered():
    path = choose(Settings("local:owner/weights")).source.path
    path.parent.mkdir()
    path.touch()
    assert choose(Settings(), ("local:owner/weights", None)).source.path == path


@pytest.mark.parametrize(
    ("model", "name"),
    [
        ("ollama:player", "model:player"),
        ("ollama:Draft", "model:Draft"),
        ("my model --> x", "my-model-x"),
        ("/home/ann/models/big.gguf", "big.gguf"),
        ("openai/gpt-oss:20b", "openai/gpt-oss:20b"),
    ],
)
def test_a_name_is_safe_in_a_marker(model, name):
    assert choose(Settings(model, ELSEWHERE)).name == name


@pytest.mark.parametrize(("repo", "small"), [("a/SmolLM2-360M-Instruct", True), ("a/Qwen3-8B-GGUF:Q4_K_M", False)])
def test_only_small_embedded_models_are_small(repo, small):
    assert choose(Settings(f"local:{repo}")).small is small


@pytest.mark.parametrize(
    ("settings", "advice"),
    [
        (Settings("opnai:x"), "Did you mean openai:NAME"),
        (Settings("gpt-6-luna"), "--base-url"),
        (Settings("openai:"), "openai:NAME"),
        (Settings("gemini:x"), "GEMINI_API_KEY"),
        (Settings(base_url=ELSEWHERE), "--model NAME"),
        (Settings("x", "localhost:8000"), "http://localhost:8000/v1"),
        (Settings("x", f"{ELSEWHERE}?key=secret"), "MOONLIT_API_KEY"),
        (Settings("local:missing.gguf"), "no model file"),
        (Settings("local:../up"), "repository"),
        (Settings("x\x1b[2J", ELSEWHERE), "control codes"),
    ],
)
def test_a_mistake_is_explained(settings, advice):
    with pytest.raises(BadInput, match=advice) as caught:
        choose(settings)
    assert "secret" not in str(caught.value)


def test_a_badly_pasted_key_is_not_repeated(monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "“secret”")
    with pytest.raises(BadInput, match="OPENAI_API_KEY") as caught:
        choose(Settings())
    assert "secret" not in str(caught.value)


def test_choosing_loads_no_heavy_library():
    code = "import sys, narrator.model.doctor, narrator.model.cost; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert not {"openai", "httpx2", "genai_prices", "xllamacpp", "numpy", "huggingface_hub"} & set(loaded)
