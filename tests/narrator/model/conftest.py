import os

import pytest

from narrator.model import client, health


@pytest.fixture(autouse=True)
def no_settings(monkeypatch, tmp_path):
    for name in list(os.environ):
        if name.startswith(("OPENAI_", "MOONLIT_")) or name.endswith("_API_KEY"):
            monkeypatch.delenv(name)
    monkeypatch.setenv("MOONLIT_CONFIG", str(tmp_path / "config.toml"))
    monkeypatch.setenv("MOONLIT_CACHE", str(tmp_path / "cache"))


@pytest.fixture(autouse=True)
def short_waits(monkeypatch):
    monkeypatch.setattr(client, "BACKOFF", lambda state: 0.002)
    monkeypatch.setattr(health, "FIRST_PAUSE", 0.01)
    monkeypatch.setattr(health, "LONGEST_PAUSE", 0.04)
