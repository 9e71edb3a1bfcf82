"""An undone repair loses again whoever or whatever it had brought back, and the reader is told so."""

from dataclasses import replace

from engine.ill_met.chronicle.moment import Moment
from engine.story.ledger import Entry
from engine.story.staging import Dealt
from engine.story.tables import Situation

_LOSSES = {"gone": "+gone", "estranged": "+estranged -home"}


def lose_again(now: Moment, repair: Dealt, undoing: Dealt) -> Dealt:
    """The undoing, with the loss and a last line on it unless it has them already. `repair` is as it was dealt."""
    for before in repair.cast.values():
        for state, change in _LOSSES.items():
            if state in before.tags and state not in (regained := now.dealer.ledger[before.id]).tags:
                return undoing if _takes(now, undoing, regained) else _with_loss(now, undoing, regained, change)
    return undoing


def _takes(now: Moment, undoing: Dealt, entry: Entry) -> bool:
    situation = undoing.situation
    slots = [slot for slot, cast in undoing.cast.items() if cast.id == entry.id]
    changes = " ".join(situation.changes.get(slot, "") for slot in slots).split()
    if situation.target in slots:
        changes += now.dealer.tables.outcomes[undoing.outcome].does
    return not {"+dead", "+gone", "+estranged"}.isdisjoint(changes)


def _with_loss(now: Moment, undoing: Dealt, regained: Entry, change: str) -> Dealt:
    line = now.dealer.choose(now.cue("lost-again"), "also/lost-again", given={"regained": regained})
    fields = undoing.situation.model_dump()
    # A veiled scene is told by its memory alone.
    last = "memory" if undoing.veiled else "closing"
    fields[last] = f"{fields[last]} {line.situation.opening}"
    fields["changes"] = fields["changes"] | {"regained": change}
    return replace(undoing, situation=Situation(**fields), cast=undoing.cast | {"regained": regained})
