"""Every telling of every beat, and which of them stands."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate

from engine.play.record import Record
from engine.story.ledger import Beat
from narrator.folder.markdown import escape
from narrator.folder.store import DRAFT, PLAYER, Take
from narrator.text import straight_quotes

# Every save compares every scene with its draft.
_escaped = lru_cache(maxsize=4096)(escape)


def same_words(text: str) -> str:
    """What is left when an editor's re-wrapping, curled quotes and way of storing accents are set aside."""
    paragraphs = re.split(r"\n[ \t]*\n", straight_quotes(unicodedata.normalize("NFC", text)))
    return "\n".join(filter(None, (" ".join(paragraph.split()) for paragraph in paragraphs)))


class Takes:
    def __init__(self, record: Record) -> None:
        self._record = record
        self._by_beat: dict[str, list[Take]] = defaultdict(list)
        self._narrators = {DRAFT, PLAYER}
        # The small models among the narrators.
        self.retellers: set[str] = set()

    def add(self, take: Take, *, retold: bool) -> None:
        """`retold` is whether the story's model was a small one at the time."""
        self._by_beat[take.beat].append(take)
        # Going back to an earlier take stores it again, under whichever model is then in use.
        if take.by not in self._narrators and retold:
            self.retellers.add(take.by)
        self._narrators.add(take.by)

    def of(self, beat: Beat) -> list[Take]:
        """Oldest first, from the draft on, under the names that people have now."""
        stored = self._by_beat[beat.id]
        return [_draft(beat), *(t.model_copy(update={"text": self._record.renamed(t.text, t.renames)}) for t in stored)]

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
        known = self._known(beat)
        if standing.by == PLAYER and not standing.asked:
            # Going back to an earlier wording of one's own is an edit like any other.
            latest = next(take for take in reversed(known) if take.by == PLAYER)
            known = [take for take in known if take.by != PLAYER]
            if text in self._under_each_name(latest):
                return False
        return not self._tells(text, known)

    def undone_beat(self, text: str) -> Beat | None:
        """The beat that this text tells, if an undo has taken it out of the story."""
        return next((beat for beat in self.undone() if self._tells(text, self._known(beat))), None)

    def undone(self) -> list[Beat]:
        standing = {beat.id for beat in self._record.beats}
        return [beat for id, beat in self._record.dealt.items() if id not in standing]

    def _known(self, beat: Beat) -> list[Take]:
        """As they were first written, and the draft as it is now."""
        return [_draft(beat), _draft(self._record.dealt[beat.id]), *self._by_beat[beat.id]]

    def _tells(self, text: str, takes: list[Take]) -> bool:
        return same_words(text) in (same_words(old) for take in takes for old in self._under_each_name(take))

    def _under_each_name(self, take: Take) -> Iterator[str]:
        renames = self._record.renames[take.renames :]
        return accumulate(renames, lambda text, rename: rename.apply(text), initial=take.text)


def _draft(beat: Beat) -> Take:
    return Take(item="take", beat=beat.id, by=DRAFT, text=_escaped(beat.draft))
