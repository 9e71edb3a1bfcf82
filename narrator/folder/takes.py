"""Every telling of every beat, and which of them stands."""

import unicodedata
from collections import defaultdict

from engine.play.record import Record, Step
from engine.story.ledger import Beat
from narrator.folder.markdown import escape
from narrator.folder.store import DRAFT, PLAYER, Take

_STRAIGHT = str.maketrans("‘’“”", "''\"\"")


def same_words(text: str) -> str:
    """What is left when an editor's re-wrapping, curled quotes and way of storing accents are set aside."""
    paragraphs = unicodedata.normalize("NFC", text).translate(_STRAIGHT).split("\n\n")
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
        versions = [*self.of(beat), *self._by_beat[beat.id]]
        if standing.by == PLAYER:
            # Going back to an earlier wording of one's own is an edit like any other.
            versions = [take for take in versions if take.by != PLAYER]
        before_renames = [escape(old.draft) for old in self._ever_dealt() if old.id == beat.id]
        return same_words(text) not in map(same_words, [*(take.text for take in versions), *before_renames])

    def undone_beat(self, text: str) -> Beat | None:
        """The beat that this text tells, if an undo has taken it out of the story."""
        return next((beat for beat in self.undone() if text in (take.text for take in self._all_names(beat))), None)

    def undone(self) -> list[Beat]:
        standing = {beat.id for beat in self._record.beats}
        return list({beat.id: beat for beat in self._ever_dealt() if beat.id not in standing}.values())

    def _all_names(self, beat: Beat) -> list[Take]:
        draft, *stored = self.of(beat)
        return [draft, draft.model_copy(update={"text": self._record.renamed(draft.text, 0)}), *stored]

    def _ever_dealt(self) -> list[Beat]:
        steps = (item for item in self._record.items if isinstance(item, Step))
        return [part for step in steps for part in step.told if isinstance(part, Beat)]
