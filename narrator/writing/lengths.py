"""How long scenes are, as a multiple of the length that the engine deals each one."""

from engine.errors import BadInput, suggest

LENGTHS = {"flash": 0.45, "short": 0.7, "standard": 1.0, "full": 2.0}


def scale_of(length: str) -> float:
    if length not in LENGTHS:
        raise BadInput(f"There is no length called {length!r}. {suggest(length, LENGTHS)}")
    return LENGTHS[length]
