"""A scene's prose, cut up as the checks read it."""

import re
from functools import cached_property

from narrator.text import NOT_A_TITLE, straight_quotes

_BREAK = re.compile(rf"""(?<=[.!?]){NOT_A_TITLE}(?:(["']) +(?=["']?[A-Z])| +)""")


class Passage:
    def __init__(self, text: str, draft: str) -> None:
        self.text, self.draft = straight_quotes(text), straight_quotes(draft)

    @cached_property
    def sentences(self) -> list[str]:
        """The narrator's own, since the engine's are right."""
        drafted = set(_sentences(self.draft))
        return [sentence for sentence in _sentences(self.text) if sentence not in drafted]

    @cached_property
    def words(self) -> list[str]:
        return words_of(self.text)


def words_of(text: str) -> list[str]:
    return re.findall(r"[^\W\d_]+", text)


def _sentences(text: str) -> list[str]:
    return [line.strip() for line in _BREAK.sub("\\1\n", text).splitlines() if line.strip()]
