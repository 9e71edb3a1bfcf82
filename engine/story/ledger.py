"""The story's memory: who and what exists, and which scenes have been told. It is rebuilt from the record."""

from collections.abc import Iterable
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, PlainSerializer

Pronouns = Literal["he", "she", "they", "it", "we", "I"]

# The reader has seen it in a scene.
MET = "met"
# Keeps the journal, and so is "I".
WRITER = "writer"
# Something that a player asked every later brief to bear in mind.
REMEMBERED = "remembered"

_AGES = ((3, {"baby", "little"}), (7, {"child", "little"}), (13, {"child"}), (18, {"youth"}), (60, {"adult"}))
# Tags that no table has to declare. An entry's age and pronouns count as tags.
BUILT_IN_TAGS = frozenset({MET, WRITER, "prop", "old", "he", "she", "they", "it"}).union(*(t for _, t in _AGES))


class Data(BaseModel):
    """Plain, unchanging data, as it is stored."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


class Entry(Data):
    """A person, thing, place or open thread, with the particulars that every scene must agree on."""

    id: str
    name: str
    pronouns: Pronouns = "it"
    # Sorted when stored, since a set's order differs from process to process.
    tags: Annotated[frozenset[str], PlainSerializer(sorted)] = frozenset()
    facts: dict[str, str] = {}
    # What has since become true for good: an injury, something known.
    notes: tuple[str, ...] = ()
    # In the story's years, so at or below 0 for those born before it.
    born: int | None = None
    # The id of whoever or whatever it belongs to.
    of: str = ""

    def age(self, time: int) -> int | None:
        return None if self.born is None else time - self.born

    def tags_at(self, time: int) -> frozenset[str]:
        if (age := self.age(time)) is None:
            return self.tags | {self.pronouns}
        return self.tags | {self.pronouns} | next((tags for limit, tags in _AGES if age < limit), {"adult", "old"})

    def changed(self, change: str = "", note: str = "") -> "Entry":
        """A copy after a change such as "+estranged -home"."""
        terms = change.split()
        tags = (self.tags | {t[1:] for t in terms if t[0] == "+"}) - {t[1:] for t in terms if t[0] == "-"}
        return self.model_copy(update={"tags": tags, "notes": (*self.notes, note) if note else self.notes})

    def with_facts(self, **facts: str) -> "Entry":
        return self.model_copy(update={"facts": self.facts | facts})


class Cue(Data):
    """Where a scene stands in the book and what the rules decided for it."""

    # Says when and what for, like a request's key.
    key: str
    # The year or the day, and the same in words: "Year 12".
    time: int
    when: str
    chapter: str
    mechanics: str = ""
    # As shown beside the scene in print.
    dice: tuple[int, ...] = ()
    card: str = ""
    # What is so at this moment, for situations' conditions and for prompts: "winter", "business-ruined".
    flags: tuple[str, ...] = ()
    # Further facts for the brief, by a name that the game's templates know.
    details: dict[str, str] = {}


class Beat(Data):
    """One required scene, fully decided. Only its wording is left to a narrator."""

    # Made from its content, so a take can never be attached to a different scene.
    id: str
    cue: Cue
    outcome: str
    kind: str
    situations: tuple[str, ...]
    title: str
    # A lesser matter of the same year or day, told in a paragraph of its own before the opening.
    aside: str = ""
    opening: str
    happens: str = ""
    closing: str = ""
    # One sentence, by which later briefs recall it.
    memory: str
    # Who and what is in it, as they come in, and as they are left.
    cast: tuple[Entry, ...] = ()
    changes: tuple[Entry, ...] = ()
    # Things that later scenes may need, so this one must show them.
    plants: tuple[str, ...] = ()
    # The memories of the few earlier beats that it follows from.
    because: tuple[str, ...] = ()
    form: str = ""
    way_in: str = ""
    words: int
    # What the player said that their character attempts.
    attempt: str = ""
    # Kept off the page by a line or veil: the draft is a bare notice, and no model is asked for more.
    veiled: bool = False

    @property
    def heading(self) -> str:
        return f"{self.cue.when}: {self.title}" if self.title else self.cue.when

    @property
    def draft(self) -> str:
        scene = " ".join(filter(None, (self.opening, self.happens, self.closing)))
        return f"{self.aside}\n\n{scene}" if self.aside else scene


class Ledger:
    def __init__(self, told: Iterable[Entry | Beat] = ()) -> None:
        self.entries: dict[str, Entry] = {}
        self.beats: list[Beat] = []
        self.used: set[str] = set()
        # By entry id: the beat that last changed it (or first showed it), and the number of the last that it was in.
        self.marked_by: dict[str, Beat] = {}
        self.last_seen: dict[str, int] = {}
        for item in told:
            self.add(item)

    def __getitem__(self, id: str) -> Entry:
        return self.entries[id]

    def copy(self) -> "Ledger":
        other = Ledger()
        vars(other).update({name: part.copy() for name, part in vars(self).items()})
        return other

    def add(self, item: Entry | Beat) -> None:
        if isinstance(item, Entry):
            self.entries[item.id] = item
            return
        self.beats.append(item)
        self.used.update(item.situations)
        for entry in item.changes:
            self.entries[entry.id] = entry
            self.marked_by[entry.id] = item
        for entry in item.cast:
            self.last_seen[entry.id] = len(self.beats)

    def tagged(self, *tags: str) -> list[Entry]:
        return [entry for entry in self.entries.values() if entry.tags.issuperset(tags)]
