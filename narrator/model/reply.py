"""Reads a reply, whole or in pieces, and separates its prose from everything else."""

import re
from dataclasses import dataclass
from typing import Any

from narrator.model.faults import Blank, CutOff, Fault, Refused, dig
from narrator.text import one_line, printable

_OPENING = re.compile(r"<(?:think|thinking|thought)>", re.IGNORECASE)
_CLOSING = re.compile(r"</(?:think|thinking|thought)>", re.IGNORECASE)
_HALF_A_TAG = re.compile(r"</?[a-z]{0,8}$", re.IGNORECASE)
_NORMAL_ENDINGS = ("stop", "eos", "eos_token")


@dataclass(frozen=True)
class Usage:
    input: int
    output: int
    cached: int = 0


@dataclass
class Reply:
    content: str = ""
    ending: str = ""
    refusal: str = ""
    usage: Usage | None = None
    # Whether the server reported reasoning apart from the content.
    reasoned_apart: bool = False
    # Whether the server took the work on, and so may charge for it.
    accepted: bool = False

    def add(self, data: Any) -> None:
        """Takes in a whole completion, or one chunk of a stream."""
        choice = dig(data, "choices", 0)
        message = dig(choice, "message") or dig(choice, "delta")
        content = dig(message, "content")
        if isinstance(content, list):
            content = "".join(str(dig(part, "text") or "") for part in content if dig(part, "type") == "text")
        if isinstance(content, str):
            self.content += printable(content)
        self.refusal += str(dig(message, "refusal") or "")
        self.ending = str(dig(choice, "finish_reason") or self.ending).lower()
        self.reasoned_apart |= bool(
            dig(message, "reasoning")
            or dig(message, "reasoning_content")
            or dig(data, "usage", "completion_tokens_details", "reasoning_tokens")
        )
        self.usage = _usage(dig(data, "usage")) or self.usage

    @property
    def reasoned(self) -> bool:
        """Whether tokens went on reasoning. Some services hide it, and only return nothing."""
        tagged = _OPENING.search(self.content) or _CLOSING.search(self.content)
        return self.reasoned_apart or bool(tagged) or not self.content.strip()

    @property
    def reasoned_unannounced(self) -> bool:
        """Whether the content began with reasoning that only its closing tag gave away."""
        return bool(_CLOSING.search(self.content)) and not _OPENING.match(self.content.lstrip())

    def so_far(self) -> str:
        """The part of an unfinished reply that can be shown."""
        return _HALF_A_TAG.sub("", _OPENING.split(_CLOSING.split(self.content)[-1])[0]).strip()

    def prose(self) -> str:
        """The text of a reply that ended well. Any other raises its fault."""
        if self.refusal or self.ending.startswith(("content_filter", "refusal")):
            raise Refused(f"the model refused this scene ({one_line(self.refusal or self.ending)[:200]})")
        if self.ending == "length":
            raise CutOff("the reply was cut off at its token limit")
        if self.ending not in _NORMAL_ENDINGS:
            raise Fault(f"the reply broke off ({one_line(self.ending)[:40] or 'no reason given'})")
        text = _CLOSING.split(self.content)[-1]
        if _OPENING.search(text):
            raise Blank("the reply held only unfinished reasoning")
        if not text.strip():
            raise Blank("the reply was blank")
        return text.strip()


def _usage(data: Any) -> Usage | None:
    sent, written, total = (dig(data, f"{kind}_tokens") for kind in ("prompt", "completion", "total"))
    if not (_is_count(sent) and _is_count(written) and sent):
        return None
    # Gemini charges for reasoning, but counts it only in the total.
    written = max(written, total - sent) if _is_count(total) else written
    cached = dig(data, "prompt_tokens_details", "cached_tokens")
    return Usage(sent, written, min(cached, sent) if _is_count(cached) else 0)


def _is_count(value: Any) -> bool:
    return isinstance(value, int) and 0 <= value < 10**9
