"""The little language in which a situation says who can fill a slot: "person kin|friend adult -hurt"."""

import re
from collections.abc import Set
from dataclasses import dataclass
from functools import cache

_TERM = re.compile(r"[-?]?[a-z][a-z0-9-]*(\|[a-z][a-z0-9-]*)*|(new|of|owner):[a-z_-]+|ago:\d+-\d*")


@dataclass(frozen=True)
class Query:
    # One tag from each of these sets, and none of the barred.
    wanted: tuple[frozenset[str], ...]
    barred: frozenset[str]
    # Every tag that it speaks of. The dead and the lost are cast only by a query that mentions their state.
    mentioned: frozenset[str]
    # The stock to make a new entry from.
    new: str
    # Slots that this entry must belong to, or be the owner of.
    of: str
    owner: str
    # How long since the story last changed it.
    ago: range | None

    def fits(self, tags: Set[str]) -> bool:
        return tags.isdisjoint(self.barred) and not any(map(tags.isdisjoint, self.wanted))


@cache
def query(text: str) -> Query:
    terms = text.split()
    if bad := [term for term in terms if not _TERM.fullmatch(term)]:
        raise ValueError(f"cannot read {bad[0]!r} in {text!r}")
    named = dict(term.split(":") for term in terms if ":" in term)
    tags = [term for term in terms if ":" not in term]
    least, _, most = named.get("ago", "").partition("-")
    return Query(
        wanted=tuple(frozenset(term.split("|")) for term in tags if term[0] not in "-?"),
        barred=frozenset(tag for term in tags if term[0] == "-" for tag in term[1:].split("|")),
        mentioned=frozenset(tag for term in tags for tag in term.lstrip("-?").split("|")),
        new=named.get("new", ""),
        of=named.get("of", ""),
        owner=named.get("owner", ""),
        ago=range(int(least), int(most or 999) + 1) if least else None,
    )
