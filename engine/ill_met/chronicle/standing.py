"""How Elias stands in a given year, as the flags that the vocabulary explains."""

from collections.abc import Sequence

from engine.ill_met.rules import YEARS
from engine.story.casting import Caster
from engine.story.ledger import Entry

LAST_YEARS = 3
_CROWD = 3


def standing(caster: Caster, year: int, ruined: Sequence[str]) -> list[str]:
    def count(text: str) -> int:
        return len(caster.find(text, year))

    people = count("person close")
    holds = {
        "few-left": people < _CROWD,
        "alone": not people,
        "last-years": year > YEARS - LAST_YEARS,
        "thriving": "business" not in ruined and not count("trouble business ago:0-5"),
        "in-disgrace": "reputation" in ruined or count("trouble reputation ago:0-3"),
        "mourning": lately_dead(caster, year, "0-1"),
        "much-promised": count("prospect reputation") > 1,
    }
    age = "young" if year <= 14 else "middle" if year <= 35 else "late"
    return [age, *(flag for flag, so in holds.items() if so), *(f"{focus}-ruined" for focus in ruined)]


def lately_dead(caster: Caster, year: int, ago: str) -> list[Entry]:
    griefs = caster.find(f"trouble grief -reopened ago:{ago}", year)
    return [person for grief in griefs if grief.of and "dead" in (person := caster.ledger[grief.of]).tags]
