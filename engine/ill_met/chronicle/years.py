"""What the years do by themselves: plans lapse, people age, and there comes to be something more to lose."""

from engine.ill_met.chronicle.moment import Moment
from engine.ill_met.chronicle.troubles import ABSENT
from engine.ill_met.rules import INTERACTIONS
from engine.story.ledger import MET

# Alberich strikes Elias's people far oftener than he gives them a year, so the household grows by itself.
_GROWING_YEARS = (3, 9)
_LIFESPAN = 82
_PET_YEARS = 16


def lapse(now: Moment) -> None:
    """A plan or a pleasure does not outlast the person or passion that it was about."""
    for gain in now.find("gain family|passions|prospect"):
        if gain.of and now.dealer.ledger[gain.of].tags & ABSENT:
            now.dealer.add(gain.changed("+gone"))


def begin_year(now: Moment) -> None:
    _age(now)
    if now.year in _GROWING_YEARS and "family" not in now.ruined:
        now.dealer.deal(now.cue("newcomer"), "arrival/person")
    _provide_ahead(now)


def after_ruin(now: Moment, blow: str) -> tuple[str, ...]:
    """The outcome for a blow on what is already ruined, if that has anything to fall on."""
    if INTERACTIONS[blow] not in now.ruined:
        return ()
    outcome = now.dealer.tables.outcomes[f"ruined/{blow}"]
    return (f"ruined/{blow}",) if not outcome.needs or now.dealer.caster.targets(outcome, now.year) else ()


def _age(now: Moment) -> None:
    dealer = now.dealer
    for person in now.find("person old ?estranged"):
        if (person.age(now.year) or 0) < _LIFESPAN:
            continue
        if {"close", MET} <= person.tags:
            dealer.deal(now.cue(f"passing/{person.id}"), "passing", given={"elder": person})
        else:
            dealer.add(person.changed("+gone"))
    for ward in now.find("ward adult ?estranged"):
        if ward.facts["tie"] == "ward":
            dealer.add(ward.with_facts(tie="former ward"))
    for pet in now.find("fancy pet"):
        seen = [beat.cue.time for beat in dealer.ledger.beats if any(e.id == pet.id for e in beat.cast)]
        if seen and now.year - seen[0] > _PET_YEARS:
            dealer.add(pet.changed("+gone +forgotten"))


def _provide_ahead(now: Moment) -> None:
    """What a blow in Alberich's hand will need comes in now, so that Elias has it for a while before he loses it."""
    visit = next(event for event in reversed(now.past) if event["type"] == "visit")
    spent = [e["interaction"] for e in now.past if e["type"] == "interaction" and e["year"] >= visit["year"]]
    for blow in visit["hand"]:
        # A prospect does not keep, and so is still made when it is wanted.
        if blow not in spent and blow != "ruin-prospects" and not after_ruin(now, blow):
            now.dealer.provide(now.cue(f"ahead/{blow}"), blow)
