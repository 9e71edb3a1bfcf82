"""Builds each request's body, and learns from the server what it will not take."""

from collections.abc import Mapping
from typing import Any

from narrator.model.base import Prompt
from narrator.model.faults import Invalid
from narrator.model.presets import Preset

# Added to every limit, once a model has been seen to run out while reasoning.
THINKING_ROOM = 4096

_LIMIT_FIELDS = {"max_tokens", "max_completion_tokens"}
_STREAMING = {"stream": True, "stream_options": {"include_usage": True}}


class Requests:
    def __init__(self, model: str, dialect: Preset, sampling: Mapping[str, object]) -> None:
        self._model = model
        self._dialect = dialect
        self._sampling = sampling
        self._limit_field = dialect.limit_field
        self._thinking_room = dialect.thinking_room
        self._dropped: set[str] = set()

    def limit(self, prompt: Prompt, *, raised: bool) -> int:
        return prompt.max_tokens * (2 if raised else 1) + self._thinking_room

    def make_room_to_think(self) -> None:
        self._thinking_room = THINKING_ROOM

    def body(self, prompt: Prompt, limit: int, *, stream: bool) -> dict[str, Any]:
        body: dict[str, Any] = {"model": self._model, self._limit_field: limit, "messages": prompt.messages}
        if prompt.grammar and self._dialect.takes_grammar:
            body["grammar"] = prompt.grammar
        optional = {**self._sampling, **(_STREAMING if stream and "stream" not in self._dropped else {})}
        return body | {name: value for name, value in optional.items() if name not in self._dropped}

    def adapt(self, body: dict[str, Any], complaint: Invalid) -> bool:
        """Whether the next body will differ in what the server complained of."""
        usual = self._dialect.limit_field
        if usual in body and complaint.names(usual):
            (self._limit_field,) = _LIMIT_FIELDS - {usual}
            return True
        named = {name for name in (*self._sampling, *_STREAMING) if name in body and complaint.names(name)}
        self._dropped |= named
        return bool(named)
