from pathlib import Path

import pytest

from engine.errors import BadInput
from narrator.config import Settings, load_settings
from narrator.toml_file import MAX_TOML_BYTES, read_toml


@pytest.fixture
def config(monkeypatch, tmp_path):
    monkeypatch.setenv("MOONLIT_CONFIG", str(tmp_path / "config.toml"))
    return tmp_path / "config.toml"


def test_nothing_is_required(config):
    assert load_settings(model=None) == Settings()


def test_a_flag_beats_a_variable_which_beats_the_file(config, monkeypatch):
    config.write_text('model = "file"\nconcurrency = 1\nmax_cost = 1\nlength = "flash"')
    monkeypatch.setenv("MOONLIT_MODEL", "variable")
    monkeypatch.setenv("MOONLIT_CONCURRENCY", "2")
    monkeypatch.setenv("MOONLIT_LENGTH", "")
    assert load_settings(model="flag", max_cost=0) == Settings("flag", None, 2, 0, "flash")


def test_a_file_as_people_save_it(config):
    config.write_bytes(b'\xef\xbb\xbfModel = "local"\r\nMax-Cost = "$0.50"\r\ntemplates = "mine"\r\n')
    assert load_settings() == Settings("local", max_cost=0.5, templates=config.parent / "mine")
    assert load_settings(templates=Path("here")).templates == Path("here")


def test_a_standing_url_does_not_divert_a_preset(config):
    config.write_text('model = "mine"\nbase_url = "http://localhost:8000/v1"')
    assert load_settings(model="openai:x").base_url is None
    assert load_settings(model="another").base_url == "http://localhost:8000/v1"


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b'modle = "local"', "Did you mean model"),
        (b'api_key = "secret"', "MOONLIT_API_KEY"),
        (b"concurrency = 0", "from 1 to"),
        (b"concurrency = true", "whole number"),
        (b"max_cost = nan", "dollars"),
        (b"model = 4", "name of a model"),
        (b"\nmodel = local", "line 2"),
        (b'\nmodel = "caf\xe9"', "UTF-8.*line 2"),
        (b'model = "a"\nMODEL = "b"', "twice"),
        (b"a = " + b"[" * 5000, "nested"),
        (b"#" * (MAX_TOML_BYTES + 1), "larger than"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_mistake_names_the_file_and_the_cause(config, content, message):
    config.write_bytes(content)
    with pytest.raises(BadInput, match=message) as caught:
        load_settings()
    assert str(config) in str(caught.value)
    assert "secret" not in str(caught.value)


def test_a_bad_variable_or_flag_is_named(config, monkeypatch):
    with pytest.raises(BadInput, match="--max-cost"):
        load_settings(max_cost=-1)
    monkeypatch.setenv("MOONLIT_CONCURRENCY", "many")
    with pytest.raises(BadInput, match="MOONLIT_CONCURRENCY"):
        load_settings()


def test_keys_are_lower_cased_at_every_depth(config):
    with pytest.raises(BadInput, match="Cannot read"):
        read_toml(config)
    config.write_text('[[Cast]]\nName = "Ann"')
    assert read_toml(config) == {"cast": [{"name": "Ann"}]}
