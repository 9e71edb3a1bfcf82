"""The look that fits any game. A game's own look overrides what it likes."""

from collections.abc import Sequence

from engine.story.ledger import Beat
from narrator.folder.story import Story
from narrator.publish.art import nature, tokens
from narrator.publish.art.svg import Hand, Picture
from narrator.publish.book import Section


class Look:
    # Of its Typst and CSS files in templates/looks/.
    name = "plain"

    def __init__(self, story: Story) -> None:
        self.record = story.record
        # Only those that players may see.
        self.events = story.events()

    def cover(self, hand: Hand) -> Picture:
        return nature.night(hand)

    def emblem(self, hand: Hand) -> Picture:
        """For the title page and the back cover."""
        return nature.phases()

    def headpiece(self, hand: Hand, beats: Sequence[Beat]) -> Picture | None:
        """For the chapter that tells these beats."""
        return None

    def sign(self, beat: Beat) -> Picture | None:
        """Beside the first heading of each year or day."""
        return None

    def die(self, face: int) -> Picture:
        return tokens.any_die(face)

    def plates(self, until: int | None) -> list[Section]:
        """Pages of pictures, which show nothing after the year or day `until`."""
        return []

    def notation(self, beat: Beat) -> list[str]:
        """A scene's mechanics in Lonelog."""
        return [f"d: {beat.cue.mechanics}"]

    def is_player(self, id: str) -> bool:
        return False
