"""Where an embedded model's weights come from, and where they are kept."""

import math
import os
import re
from dataclasses import dataclass
from pathlib import Path

from platformdirs import user_cache_path

from engine.errors import BadInput

DEFAULT_REPO = "HuggingFaceTB/SmolLM3-3B"
TESTED_REPOS = (DEFAULT_REPO, "HuggingFaceTB/SmolLM2-1.7B-Instruct", "HuggingFaceTB/SmolLM2-135M-Instruct")
OTHER_WAYS = (
    "You can also run with --model draft (no model at all), with a key such as OPENAI_API_KEY, "
    "or with a local server (--model ollama:NAME)."
)

_REPO = re.compile(r"(\w[\w.-]{0,95}/\w[\w.-]{0,95})(?::(\w{1,24}))?", re.ASCII)
_PARAMETERS = re.compile(r"(?<![a-z\d.])(\d+(?:\.\d+)?)([mb])(?![a-z\d])")
_SMALL_BILLIONS = 4
_TOY_BILLIONS = 1


@dataclass(frozen=True)
class Source:
    name: str
    # The GGUF file. For a repository, it exists once the model has been fetched.
    path: Path
    repo: str | None = None
    # Which of a GGUF repository's files is wanted, such as Q4_K_M.
    quantisation: str | None = None

    @property
    def small(self) -> bool:
        return self._billions < _SMALL_BILLIONS

    @property
    def toy(self) -> bool:
        return self._billions < _TOY_BILLIONS

    @property
    def _billions(self) -> float:
        """Its parameters, by its name, or else by the size of its file at about half a byte each."""
        if size := _PARAMETERS.search(self.name.lower()):
            return float(size[1]) / (1000 if size[2] == "m" else 1)
        return math.inf if self.repo else self.path.stat().st_size * 2 / 1e9


def cache_folder() -> Path:
    if named := os.environ.get("MOONLIT_CACHE"):
        return Path(named).expanduser()
    return user_cache_path("moonlit", appauthor=False)


def names_a_file(text: str) -> bool:
    return text.lower().endswith(".gguf")


def find_source(text: str) -> Source:
    """Reads what follows `local:`."""
    if names_a_file(text):
        path = Path(text).expanduser()
        if not path.is_file():
            raise BadInput(f"There is no model file at {path}. Check the path, or use --model local.")
        return Source(path.stem, path)
    if not (match := _REPO.fullmatch(text or DEFAULT_REPO)):
        raise BadInput(f"After local: comes a .gguf file or a Hugging Face repository, such as local:{DEFAULT_REPO}")
    repo, quantisation = match.groups()
    stem = re.sub("[/:]", "--", match[0])
    return Source(repo.partition("/")[2], cache_folder() / f"{stem}.gguf", repo, quantisation)
