"""What the writing pipeline needs from a model. Light to import: no SDK is loaded here."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol


@dataclass(frozen=True)
class Prompt:
    # The same for every scene of a book, so that providers can cache it.
    system: str
    user: str
    max_tokens: int
    # For the embedded model only: the start of its reply, and a GBNF grammar that the rest must match.
    prefill: str = ""
    grammar: str = ""


class Unusable(Exception):
    """This request gave no usable text, after the client's own retries. Other scenes may still succeed."""

    def __init__(self, reason: str, *, final: bool = False) -> None:
        super().__init__(reason)
        # Asking again for this scene is pointless, as after a refusal.
        self.final = final


class Model(Protocol):
    @property
    def name(self) -> str:
        """What stands after `by:` in a scene's marker."""

    @property
    def small(self) -> bool:
        """Whether it is given the short, framed prompts."""

    async def write(self, prompt: Prompt, on_text: Callable[[str], None] | None = None) -> str:
        """The reply, whole and clean, without the prefill. With `on_text` it is streamed as well.

        Any number of calls may be made at once: they are served in the order made. Raises `Unusable` when this
        request fails, and `Stopped` when every request would. Requests already sent then still finish.

        What is streamed is a preview. If the stream breaks off, the reply returned is a fresh one, not streamed.
        """
