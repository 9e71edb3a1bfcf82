"""Which asides a crowded or a sad entry does without."""

from engine.moon.journal.page import Aside, Page

FULL = 3
# The day's small change, which is the first to go, in this order.
_LIGHT = (
    *("found/shelter", "failed", "unfinished", "big-people", "small-beast", "healed", "aim/need", "found/fire"),
    *("beast/humoured", "word/well", "word/ill", "aim/wish", "avoided", "found/hide"),
)
_WATER = ("found/water", "found/clean-water")
# The line above the evening has these already.
_COUNTED = ("thirst/missed", "supper/all", "thirst/dry", "supper/none")


def thinned(page: Page, asides: list[Aside], room: int = FULL) -> list[Aside]:
    """Whatever a later scene may lean on is kept, even if that overfills the entry."""
    if page.day in page.days_of_loss or page.ledger.tagged("party", "down"):
        light = _among(asides, (*_LIGHT, "beast/had-its-way"))
        asides = [aside for aside in asides if aside not in light or _leaves_a_mark(aside)]
    water_matters = any(aside.outcome.startswith(("also/thirst/spilt", "also/law")) for aside in asides)
    passed_through = _among(asides, ("arrive", "moonlit"))
    passed_through = [aside for aside in passed_through if aside.index < max(a.index for a in passed_through)]
    spare = _among(asides, _LIGHT) + _among(passed_through, ("arrive",))
    spare += _among(asides, _COUNTED if water_matters else _WATER + _COUNTED)
    shed = spare[: max(0, sum(aside.index >= 0 for aside in asides) - room)]
    return [aside for aside in asides if aside not in shed]


def _leaves_a_mark(aside: Aside) -> bool:
    """A wound will be put down to a bite, and a stolen meal will be missed at supper."""
    return aside.outcome == "also/beast/had-its-way" and bool(aside.given["other"].tags & {"wants-bite", "wants-steal"})


def _among(asides: list[Aside], outcomes: tuple[str, ...]) -> list[Aside]:
    return [aside for outcome in outcomes for aside in asides if aside.outcome == f"also/{outcome}"]
