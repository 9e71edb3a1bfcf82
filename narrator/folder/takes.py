"""Every telling of every beat, and which of them stands."""

import re
import unicodedata
from collections import defaultdict

from engine.play.record import Record, Step
from engine.story.ledger import Beat
from narrator.folder.markdown import escape
from narrator.folder.store import DRAFT, PLAYER, Take

_STRAIGHT = str.maketrans("‘’“”", "''\"\"")


def same_words(text: str) -> str:
    """What is left when an editor's re-wrapping, curled quotes and way of storing accents are set aside."""
    paragraphs = re.split(r"\n[ \t]*\n", unicodedata.normalize("NFC", text).translate(_STRAIGHT))
    return "\n".join(filter(None, (" ".join(paragraph.split()) for paragraph in paragraphs)))


class Takes:
    def __init__(self, record: Record) -> None:
        self._record = record
        self._by_beat: dict[str, list[Take]] = defaultdict(list)

    def add(self, take: Take) -> None:
        self._by_beat[take.beat].append(take)

    def of(self, beat: Beat) -> list[Take]:
        """Oldest first, from the draft on, under the names that people have now."""
        draft = Take(item="take", beat=beat.id, by=DRAFT, text=escape(beat.draft))
        stored = self._by_beat[beat.id]
        return [draft, *(t.model_copy(update={"text": self._record.renamed(t.text, t.renames)}) for t in stored)]

    def standing(self, beat: Beat) -> Take:
        """The latest, except that nothing displaces the player's own words unless they asked."""
        standing, *later = self.of(beat)
        for take in later:
            if standing.by != PLAYER or take.by == PLAYER or take.asked:
                standing = take
        return standing

    def is_edit(self, beat: Beat, text: str) -> bool:
        """Text that the program once wrote is no edit: an editor may have saved a stale copy."""
        standing = self.standing(beat)
        if text == standing.text:
            return False
        # Going back to an earlier wording of one's own is an edit like any other.
        stale = [take for take in self.of(beat) if not take.by == standing.by == PLAYER]
        if standing.by == PLAYER and standing.text in self._under_new_names(text):
            return False
        return not self._tells(text, stale)

    def undone_beat(self, text: str) -> Beat | None:
        """The beat that this text tells, if an undo has taken it out of the story."""
        return next((beat for beat in self.undone() if self._tells(text, self.of(beat))), None)

    def undone(self) -> list[Beat]:
        standing = {beat.id for beat in self._record.beats}
        dealt = (part for item in self._record.items if isinstance(item, Step) for part in item.told)
        return list({beat.id: beat for beat in dealt if isinstance(beat, Beat) and beat.id not in standing}.values())

    def _tells(self, text: str, takes: list[Take]) -> bool:
        known = {same_words(self._record.renamed(t.text, 0) if t.by == DRAFT else t.text) for t in takes}
        known |= {same_words(take.text) for take in takes}
        return not known.isdisjoint(map(same_words, self._under_new_names(text)))

    def _under_new_names(self, text: str) -> set[str]:
        """It may have been written before any of the renames."""
        return {self._record.renamed(text, since) for since in range(len(self._record.renames) + 1)}
