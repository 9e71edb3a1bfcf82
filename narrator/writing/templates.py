"""Where templates are found. A file in the user's folder stands in for ours of the same name."""

from pathlib import Path

import prompts
from engine.errors import BadInput, suggest

BUILT_IN = Path(prompts.__file__).parent


def template_folders(own: Path | None) -> list[Path]:
    if own and not own.is_dir():
        raise BadInput(f"There is no folder of templates at {own}. Make one with `moonlit templates {own}`.")
    return [own, BUILT_IN] if own else [BUILT_IN]


def voices(own: Path | None = None) -> list[str]:
    return sorted({path.stem for folder in template_folders(own) for path in folder.glob("voices/*.j2")})


def check_voice(voice: str, own: Path | None) -> None:
    if voice and voice not in voices(own):
        raise BadInput(
            f"There is no voice called {voice!r}. {suggest(voice, voices(own))} For your own words, use style."
        )
