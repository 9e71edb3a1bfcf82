"""Shows a reply as it arrives."""

from collections.abc import Callable


class Preview:
    def __init__(self, on_text: Callable[[str], None]) -> None:
        self._on_text = on_text
        self.shown = ""

    def show(self, text: str) -> None:
        """Passes on what `text` adds to what has been shown. Nothing shown can be taken back."""
        if text.startswith(self.shown) and (new := text[len(self.shown) :]):
            self.shown = text
            self._on_text(new)
