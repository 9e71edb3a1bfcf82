"""The journal, as the shared engine sees it."""

from collections import Counter
from collections.abc import Mapping, Sequence

from engine.errors import BadInput
from engine.moon.journal import scenes
from engine.moon.journal.page import Page
from engine.moon.journal.register import Register
from engine.moon.mechanics import PEOPLES
from engine.moon.rules.party import LARGEST_PARTY
from engine.play.requests import Event
from engine.story.dealer import Dealer
from engine.story.grammar import capital
from engine.story.ledger import Beat, Entry, Ledger
from engine.story.people import read_people

# Most events, and the journal reads nothing that is kept behind the screen.
_NEVER_A_SCENE = frozenset({"roll", "chance", "claim", "countdown", "predictions"})
_DEFAULT_PARTY = 3


class Journal:
    def suggest(self, dealer: Dealer, key: str, answers: Mapping[str, str], again: int) -> str:
        register = Register(dealer)
        if key.startswith("prediction"):
            rows = dealer.caster.rows("prediction") or dealer.tables.stock["prediction"].rows
            fresh = [row.name for row in rows if row.name not in answers.values()] or [row.name for row in rows]
            return dealer.chance.pick(f"{key}/{again}", fresh)
        if key.startswith("memory"):
            _, who, images = key.split("/")[:3]
            friend = dealer.chance.pick(f"{key}/{again}", register.belongings(dealer.ledger[who], "friend"))
            senses = ("image",) if images == "1" else ("sight", "sound", "touch")
            return f"{friend.name}. " + " ".join(f"{capital(friend.facts[sense])}." for sense in senses)
        people: list[Entry] = []
        for number in range(int(dealer.premise.options.get("party_size", _DEFAULT_PARTY)) if key == "party" else 1):
            people.append(register.draw("big", f"{key}/{number}/{again}", others=people))
        return "; ".join(f"{person.name}, {person.pronouns}" for person in people)

    def check(self, key: str, answer: str) -> None:
        if key == "party":
            read_people(answer, LARGEST_PARTY)
        if key.startswith("newcomer") and len(read_people(answer, LARGEST_PARTY)) > 1:
            raise BadInput("One newcomer joins for each who is lost. Give one name.")

    def tell(self, dealer: Dealer, events: Sequence[Event], start: int) -> None:
        for index in range(start, len(events)):
            if events[index]["type"] not in _NEVER_A_SCENE:
                page = Page(dealer, events, index)
                page.register.enter(page.event, index)
                scenes.tell(page)

    def title(self, ledger: Ledger) -> str:
        """Named for the land where most of it was written."""
        for land, _ in Counter(beat.cue.chapter for beat in ledger.beats if beat.cue.time).most_common(1):
            return f"A Journal Kept in {land.replace('The ', 'the ', 1)}"
        return "Before the Moon Was Born"

    def cast(self, ledger: Ledger) -> list[tuple[str, str]]:
        party = [(e.name, f"{e.facts['look']}, and missing {e.facts['missing']}") for e in ledger.tagged("party")]
        featured = {entry.id for beat in ledger.beats for entry in beat.cast if _has_the_scene(entry, beat)}
        others = [
            (capital(entry.name), people)
            for kind, people in PEOPLES.items()
            for entry in ledger.tagged(kind, "person")
            if "party" not in entry.tags and entry.id in featured
        ]
        friends = [
            (entry.name, f"a dead friend of {ledger[entry.of].name}'s")
            for entry in ledger.tagged("friend", "dead")
            if entry.id in featured
        ]
        return party + others + friends


def _has_the_scene(entry: Entry, beat: Beat) -> bool:
    """An aside does not count, nor a share in a hunt, nor passing by unnamed, nor a mere mention when dead."""
    if "friend" in entry.tags:
        return beat.outcome == "memory"
    named = entry.name.casefold() in f"{beat.opening} {beat.happens} {beat.closing}".casefold()
    if beat.outcome == "sign/known":
        return named
    return named and beat.outcome not in ("hunt", "moon/glimpse", "moon/dodged") and "dead" not in entry.tags
