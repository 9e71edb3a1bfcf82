"""The lists of words that the checks go by."""

import re
import tomllib
from collections.abc import Iterable
from functools import cache
from pathlib import Path


@cache
def _lists() -> dict[str, str]:
    return tomllib.loads(Path(__file__).with_name("words.toml").read_text("utf-8"))


def word_list(name: str) -> list[str]:
    return [" ".join(phrase.split()) for phrase in _lists()[name].split(",")]


def either(phrases: Iterable[str]) -> str:
    return "|".join(map(re.escape, phrases))
