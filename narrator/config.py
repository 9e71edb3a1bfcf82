"""The user's settings: a flag beats a MOONLIT_* variable, which beats the config file."""

import math
import os
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from platformdirs import user_config_path

from engine.errors import BadInput, suggest
from narrator.model.presets import has_own_address
from narrator.text import one_line
from narrator.toml_file import read_toml

MAX_CONCURRENCY = 256


@dataclass(frozen=True)
class Settings:
    model: str | None = None
    base_url: str | None = None
    concurrency: int | None = None
    max_cost: float | None = None
    length: str | None = None
    templates: Path | None = None


def config_path() -> Path:
    if named := os.environ.get("MOONLIT_CONFIG"):
        return Path(named).expanduser()
    return user_config_path("moonlit", appauthor=False) / "config.toml"


def load_settings(**flags: object) -> Settings:
    """Merges the three sources. A flag that is None was not given."""
    merged: dict[str, Any] = {}
    for layer in (_from_file(config_path()), _from_environment(), _from_flags(flags)):
        # A standing URL belongs to the standing model, and must not divert `--model openai:NAME`.
        if has_own_address(layer.get("model", "")):
            merged.pop("base_url", None)
        merged |= layer
    return Settings(**merged)


def _text(value: object) -> str:
    if not isinstance(value, str | Path) or not str(value).strip():
        raise ValueError
    return str(value).strip()


def _count(value: object) -> int:
    if not 1 <= (count := int(str(value))) <= MAX_CONCURRENCY:
        raise ValueError
    return count


def _dollars(value: object) -> float:
    if not 0 <= (dollars := float(str(value).strip().removeprefix("$"))) < math.inf:
        raise ValueError
    return dollars


# For each setting: how to read it, and what it must be.
_READERS: dict[str, tuple[Callable[[object], object], str]] = {
    "model": (_text, 'the name of a model, such as "local"'),
    "base_url": (_text, 'an address, such as "http://localhost:8000/v1"'),
    "concurrency": (_count, f"a whole number from 1 to {MAX_CONCURRENCY}"),
    "max_cost": (_dollars, "a number of dollars, such as 2 or 0.50"),
    "length": (lambda value: _text(value).lower(), "the name of a length"),
    "templates": (lambda value: Path(_text(value)).expanduser(), "the path of a folder"),
}


def _read(name: str, value: object, source: str) -> Any:
    reader, expected = _READERS[name]
    try:
        return reader(value)
    except (ValueError, RuntimeError):
        raise BadInput(f"{source} must be {expected}.") from None


def _from_flags(flags: dict[str, object]) -> dict[str, Any]:
    given = {name: value for name, value in flags.items() if value is not None}
    return {name: _read(name, value, f"--{name.replace('_', '-')}") for name, value in given.items()}


def _from_environment() -> dict[str, Any]:
    variables = {name: f"MOONLIT_{name.upper()}" for name in _READERS}
    return {
        name: _read(name, value, variable)
        for name, variable in variables.items()
        if (value := os.environ.get(variable, "").strip())
    }


def _from_file(path: Path) -> dict[str, Any]:
    if not path.exists():
        return {}
    layer: dict[str, Any] = {}
    for key, value in read_toml(path).items():
        name = key.replace("-", "_")
        if name.endswith("key"):
            raise BadInput(f"{path} cannot hold a key. Put it in a variable, such as MOONLIT_API_KEY, instead.")
        if name not in _READERS:
            raise BadInput(f"{path} has no setting called {one_line(key)}. {suggest(name, _READERS)}")
        if name in layer:
            raise BadInput(f"{path} sets {name} twice. Keep one.")
        layer[name] = _read(name, value, f"{key} in {path}")
    if "templates" in layer:
        layer["templates"] = path.parent / layer["templates"]
    return layer
