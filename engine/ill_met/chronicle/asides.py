"""The lines told before a scene, so that the reader can follow it and is not left wondering about anybody."""

import re
from collections.abc import Sequence

from engine.ill_met.chronicle.moment import Moment
from engine.ill_met.chronicle.standing import lately_dead
from engine.ill_met.chronicle.troubles import FRESH_YEARS
from engine.story.grammar import in_words, listed
from engine.story.ledger import MET, Entry
from engine.story.staging import Dealt

_ALLUSION = re.compile(r"the (\w+ affair|(affair|business|matter|scene|day|night|week|season|winter) )")


def introductions(now: Moment, parts: Sequence[Dealt], made: Sequence[Dealt] = ()) -> list[Dealt]:
    """A word on any passion from the set-up that the reader has not heard of."""
    wanted = {e.id for dealt in parts for e in dealt.cast.values()} - {dealt.cast["passion"].id for dealt in made}
    return [
        now.dealer.choose(now.cue(passion.id), "also/passion", given={"passion": passion})
        for passion in now.find(f"passion -{MET}")
        if passion.id in wanted
    ]


def mourning(now: Moment, main: Dealt) -> list[Dealt]:
    """Last year's death is not passed over, whatever this year's scene is about."""
    lost = _unnamed(lately_dead(now.dealer.caster, now.year, "1-1"), main)
    if not lost or any("grief" in entry.tags for entry in main.cast.values()):
        return []
    return [_line(now, "mourning", lost[-1])]


def one_parent(now: Moment) -> list[Dealt]:
    """What became of the children when his wife or husband died, or left him, last year."""
    children = now.find("offspring -adult ?estranged")
    if not children:
        return []
    line = _line(now, "one-parent", children[0], names=listed([child.name for child in children]))
    return [line] if line.situation.id else []


def reminder(now: Moment, repair: Dealt) -> list[Dealt]:
    """Tells an old trouble again, once, if the scene calls it by a name that does not say what happened."""
    slot = repair.situation.target
    trouble = repair.cast[slot]
    if slot not in repair.situation.mentions or not _ALLUSION.match(trouble.name):
        return []
    if trouble not in now.find(f"trouble -reopened ago:{FRESH_YEARS + 1}-"):
        return []
    origin = next(beat for beat in now.dealer.ledger.beats if any(e.id == trouble.id for e in beat.changes))
    if origin.veiled or not origin.situations:
        return []
    story, years = origin.memory.replace('"', "'"), in_words(now.year - origin.cue.time)
    return [_line(now, "old-trouble", trouble, story=story, years=years)]


def those_left(now: Moment, ruin: Dealt) -> list[Dealt]:
    """Names everyone who is about to go, if the ruin of the family itself does not."""
    others = _unnamed(now.find("person close adult -clerk"), ruin)
    names = listed([f"his {person.facts['tie']} {person.name}" for person in now.find("person close -clerk")])
    return [_line(now, "those-left", others[0], names=names)] if others else []


def children_leave(now: Moment, ruin: Dealt) -> list[Dealt]:
    """A child cannot walk out with the rest of the family, so a word first on who takes them in."""
    children = now.find("kin -adult")
    if not _unnamed(children, ruin):
        return []
    return [_line(now, "children", children[0], *(["several"] if children[1:] else []))]


def fancies_dropped(now: Moment, ruin: Dealt) -> list[Dealt]:
    """The ruin of his passions takes his pets and plants too, which should not vanish without a word."""
    others = _unnamed(now.find(f"fancy pet|plant {MET}"), ruin)
    return [_line(now, "fancies", others[0], names=listed([fancy.name for fancy in others]))] if others else []


def _unnamed(people: Sequence[Entry], scene: Dealt) -> list[Entry]:
    named = [scene.cast.get(slot) for slot in scene.situation.mentions]
    return [person for person in people if person not in named]


def _line(now: Moment, kind: str, subject: Entry, *flags: str, **facts: str) -> Dealt:
    """An aside about one person or thing, with facts that are lent for this line alone."""
    outcome = f"also/{kind}"
    (slot,) = now.dealer.tables.outcomes[outcome].given
    return now.dealer.choose(now.cue(kind, None, *flags), outcome, given={slot: subject.with_facts(**facts)})
