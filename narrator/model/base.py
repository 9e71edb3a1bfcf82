"""What the writing pipeline needs from a model. Light to import: no SDK is loaded here."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import cycle
from typing import Protocol


@dataclass(frozen=True)
class Prompt:
    # The same for every scene of a book, so that providers can cache it.
    system: str
    user: str
    max_tokens: int
    # Requests and their replies by turns, to come before this one. They too are the same for every scene.
    examples: tuple[str, ...] = ()
    # For the embedded model only: a GBNF grammar that the reply must match.
    grammar: str = ""

    @property
    def messages(self) -> list[dict[str, str]]:
        turns = [("system", self.system), *zip(cycle(("user", "assistant")), self.examples), ("user", self.user)]
        return [{"role": role, "content": text} for role, text in turns if text]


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
        """Whether it only retells the drafts."""

    @property
    def toy(self) -> bool:
        """Whether it is too small even for that, and so good only for trying things out."""

    async def write(self, prompt: Prompt, on_text: Callable[[str], None] | None = None) -> str:
        """The reply, whole and clean. With `on_text` it is streamed as well.

        Any number of calls may be made at once: they are served in the order made. Raises `Unusable` when this
        request fails, and `Stopped` when every request would. Requests already sent then still finish.

        What is streamed is a preview. If the stream breaks off, the reply returned is a fresh one, not streamed.
        """
