"""Which trouble a repair puts right. The rules only count marks and damage; the story minds which is the sorest."""

from engine.story.dealer import Dealer
from engine.story.ledger import Entry

# How many years a trouble stays in the reader's mind.
FRESH_YEARS = 7
# Only a situation that mends damage can do justice to these, and they keep their names.
_GRAVE = frozenset({"grief", "sickbed", "treasure-lost"})
ABSENT = frozenset({"dead", "gone", "estranged"})


def sorest(dealer: Dealer, focus: str, account: str, year: int) -> Entry | None:
    """The newest trouble worth a scene, made ready to be put right on this account ("mark" or "blow")."""
    troubles = dealer.caster.find(f"trouble {focus}", year)
    due = [trouble for trouble in troubles if account in trouble.tags]
    if not due:
        return None
    fresh = dealer.caster.find(f"trouble {focus} ago:0-{FRESH_YEARS}", year)
    plain = [trouble for trouble in troubles if not _is_vague(dealer, trouble)]
    fitting = [t for t in troubles if t in due or (t in plain and t.tags.isdisjoint(_GRAVE))]
    # A loss that was made good once must go unnamed, so any other comes first.
    fitting = [t for t in fitting if not {"business", "reopened"} <= t.tags] or fitting
    trouble = ([t for t in fitting if t in fresh and t in plain] or fitting)[-1]
    if trouble not in due:
        # They change accounts, so that each still holds as many troubles as the rules have counted.
        other = "blow" if account == "mark" else "mark"
        dealer.add(due[0].changed(f"-{account} +{other}"))
        trouble = trouble.changed(f"-{other} +{account}")
    if _is_overtaken(dealer, trouble) and trouble.tags.isdisjoint(_GRAVE):
        trouble = _worn(dealer, trouble, focus)
    if trouble != dealer.ledger[trouble.id]:
        dealer.add(trouble)
    return trouble


def _is_vague(dealer: Dealer, trouble: Entry) -> bool:
    """A chance let slip, which wronged nobody."""
    owner = dealer.ledger[trouble.of].tags if trouble.of else frozenset()
    return {"blow", "neglect"} <= trouble.tags and owner.isdisjoint({"person", "passion", "fancy"})


def _is_overtaken(dealer: Dealer, trouble: Entry) -> bool:
    """A loss made good once already, or a trouble about something that he has since lost."""
    ledger = dealer.ledger
    if "business" in trouble.tags:
        return "reopened" in trouble.tags
    if not trouble.of or ledger[trouble.of].tags.isdisjoint(ABSENT):
        return False
    return [e.id for e in ledger.tagged("trouble") if e.of == trouble.of][-1] != trouble.id


def _worn(dealer: Dealer, trouble: Entry, focus: str) -> Entry:
    """Under a name that points at nothing in particular, so that one debt is not paid twice."""
    used = [entry.name for beat in dealer.ledger.beats for entry in beat.cast if "trouble" in entry.tags]
    names = dealer.tables.lists[f"worn-{focus}"]
    name = min(names, key=lambda name: (used.count(name), dealer.chance.fraction(f"worn/{name}")))
    return trouble.changed("-owing -insurable +reopened").model_copy(update={"name": name})
