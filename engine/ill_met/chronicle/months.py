"""Keeps the scenes of one year in the order of the months that they name."""

import re
from collections.abc import Callable

from engine.story.dealer import Dealer
from engine.story.staging import Dealt

_NAMES = "January February March April May June July August September October November December"
# Winter lies at both ends of a year, and so says nothing.
_MONTHS = {name: number for number, name in enumerate(_NAMES.split(), 1)}
_MONTHS |= {"Easter": 4, "spring": 4, "summer": 7, "autumn": 10, "Christmas": 12}
_NAMED = re.compile(rf"\b({'|'.join(_MONTHS)})\b(?! you)")


def in_order(dealer: Dealer, year: int, choose: Callable[[Dealer], Dealt]) -> Dealt:
    """What `choose` deals, unless it begins earlier than the year has got to and another fresh situation would do."""
    told = [beat.draft for beat in dealer.ledger.beats if beat.cue.time == year]
    reached = max((month for draft in told for month in months_in(draft)), default=0)

    def is_past(text: str) -> bool:
        return any(month < reached for month in months_in(text)[:1])

    first = choose(dealer)
    if first.situation.follows or not is_past(first.situation.text):
        return first
    past = [s.id for s in dealer.tables.by_outcome[first.outcome] if is_past(s.text)]
    other = choose(dealer.wishing(refused=(*dealer.wish.refused, *past)))
    fresh = other.situation.id and other.outcome == first.outcome
    aimed = not dealer.wish.target or any(entry.id == dealer.wish.target for entry in other.cast.values())
    return other if fresh and aimed else first


def months_in(text: str) -> tuple[int, ...]:
    return tuple(_MONTHS[name] for name in _NAMED.findall(text))
