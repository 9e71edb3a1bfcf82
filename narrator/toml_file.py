"""Reads the TOML files that users write."""

import tomllib
from pathlib import Path
from typing import Any

from engine.errors import BadInput
from narrator.text import one_line

MAX_TOML_BYTES = 256 * 1024


def read_toml(path: Path) -> dict[str, Any]:
    """A TOML file as people save it, with its keys in lower case."""
    try:
        with path.open("rb") as file:
            data = file.read(MAX_TOML_BYTES + 1)
        if len(data) > MAX_TOML_BYTES:
            raise BadInput(f"{path} is larger than {MAX_TOML_BYTES // 1024} KB. Check that it is the right file.")
        # Text pasted from a web page brings no-break spaces, which look the same and are not TOML.
        table: dict[str, Any] = _lower_keys(tomllib.loads(data.decode("utf-8-sig").replace("\xa0", " ")), path)
    except OSError as error:
        raise BadInput(f"Cannot read {path}: {error.strerror}. Check the path.") from None
    except UnicodeDecodeError as error:
        line = error.object[: error.start].count(b"\n") + 1
        raise BadInput(f"{path} is not UTF-8 text (at line {line}). Save it again as UTF-8.") from None
    except ValueError as error:
        raise BadInput(
            f'{path} is not valid TOML: {error}. A line looks like: name = "text in straight quotes"'
        ) from None
    except RecursionError:
        raise BadInput(f"{path} is nested too deeply. Check that it is the right file.") from None
    return table


def _lower_keys(value: Any, path: Path) -> Any:
    if isinstance(value, list):
        return [_lower_keys(item, path) for item in value]
    if not isinstance(value, dict):
        return value
    table = {}
    for key, item in value.items():
        if key.lower() in table:
            raise BadInput(f"{path} sets {one_line(key.lower())} twice, in different case. Keep one.")
        table[key.lower()] = _lower_keys(item, path)
    return table
