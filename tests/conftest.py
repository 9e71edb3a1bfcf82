import io
import os
from dataclasses import dataclass

import pytest
from hypothesis import settings

from narrator.cli.app import main
from tests.support.books import Folder

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=150)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def nothing_of_the_users(monkeypatch, tmp_path):
    for name in list(os.environ):
        if name.startswith(("OPENAI_", "MOONLIT_")) or name.endswith("_API_KEY"):
            monkeypatch.delenv(name)
    monkeypatch.setenv("MOONLIT_CONFIG", str(tmp_path / "config.toml"))
    monkeypatch.setenv("MOONLIT_CACHE", str(tmp_path / "cache"))
    monkeypatch.chdir(tmp_path)


@dataclass
class Ran:
    status: int
    out: str
    err: str


@pytest.fixture
def moonlit(capsys, monkeypatch):
    """Runs the command in this process, with `typed` as its piped input. The status must be `expect`."""

    def run(*arguments, typed="", expect=0):
        monkeypatch.setattr("sys.stdin", io.StringIO(typed))
        capsys.readouterr()
        with pytest.raises(SystemExit) as stop:
            main([str(argument) for argument in arguments])
        ran = Ran(stop.value.code or 0, *capsys.readouterr())
        assert expect in (None, ran.status), ran
        return ran

    return run


@pytest.fixture
def drafted(moonlit, tmp_path):
    """A whole chronicle, in draft."""
    moonlit("tell", "--model", "draft", "--seed", 7, "--out", "story")
    return Folder(tmp_path / "story")
