"""The lists of words that the checks go by, and patterns made from them."""

import re
import tomllib
from collections import ChainMap
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any


@cache
def table(name: str) -> dict[str, Any]:
    return tomllib.loads((Path(__file__).parent / "lists" / f"{name}.toml").read_text("utf-8"))


@cache
def _lists() -> Mapping[str, str]:
    return ChainMap(*map(table, ("presence", "names", "period", "style")), table("secrets")["words"])


@cache
def word_list(name: str) -> frozenset[str]:
    return frozenset(" ".join(phrase.split()) for phrase in _lists()[name].split(","))


@cache
def expanded(template: str) -> str:
    """In a template, <name> stands for a shared pattern, or any whole phrase of that list, whose * is any ending."""

    def part(found: re.Match[str]) -> str:
        if shared := table("secrets")["patterns"].get(found[1]):
            return f"(?:{expanded(shared)})"
        phrases = (re.escape(phrase).replace(r"\*", r"\w*") for phrase in sorted(word_list(found[1]), reverse=True))
        return rf"(?:\b(?:{'|'.join(phrases)})\b)"

    return re.sub(r"<([a-z-]+)>", part, template)


@cache
def pattern(template: str) -> re.Pattern[str]:
    return re.compile(expanded(template), re.IGNORECASE)


def has(template: str, text: str) -> bool:
    return bool(pattern(template).search(text))
