"""Turns each of the rules' events into its scene."""

from collections.abc import Mapping, Sequence

from engine.ill_met.chronicle import asides, relapses, years
from engine.ill_met.chronicle.moment import Moment
from engine.ill_met.chronicle.months import in_order
from engine.ill_met.chronicle.standing import LAST_YEARS
from engine.ill_met.chronicle.troubles import sorest
from engine.ill_met.mechanics import VISION_KINDS
from engine.ill_met.rules import MARKS_TO_RUIN, YEARS
from engine.play.deck import suit_of
from engine.play.requests import Event
from engine.story.dealer import Dealer
from engine.story.ledger import Cue
from engine.story.staging import Dealt


def tell(now: Moment, later: Sequence[Event]) -> None:
    dealer, event = now.dealer, now.event
    years.lapse(now)
    match event["type"]:
        case "setup":
            dealer.deal(now.cue("prologue"), "prologue")
            dealer.deal(now.cue("household"), "household")
        case "visit":
            nth = {1: "first-visit", YEARS - 6: "last-visit"}.get(now.year, "return")
            cue = now.cue("visit", event, event["season"], nth)
            watcher = [dealer.choose(now.cue("sign"), "also/sign")] if now.year == 1 else []
            _stage(now, cue, dealer.choose(cue, "visit"), *watcher)
        case "focus":
            years.begin_year(now)
            _focus(now, {e["opposes"]: e for e in later if e["type"] == "interaction" and e["opposes"]})
        case "interaction" if not event["opposes"]:
            _blow(now)
        case "reveal":
            _reveal(now)
        case "vision":
            kind = VISION_KINDS[suit_of(event["card"])]
            dealer.deal(now.cue(f"vision/{event['number']}", event), f"vision/{kind}")
        case "end":
            dealer.deal(now.cue("farewell", event), "farewell")


def _focus(now: Moment, opposed: Mapping[str, Event]) -> None:
    dealer, event = now.dealer, now.event
    focus, cue = event["focus"], now.cue("focus", event)
    # One pick makes the scene, and a second is told in passing.
    picks = sorted(event["picks"], key=lambda pick: (pick != "repair", pick not in opposed))
    if not picks:
        result = "ruin" if event["marks"] == MARKS_TO_RUIN else f"mark-{event['marks']}"
    else:
        result = "mend" if event["repairs"] == "damage" else picks[0]
    outcome = f"{focus}/{result}"
    undoings = {pick: f"undo/{blow['interaction']}" for pick, blow in opposed.items()}
    for needed in (outcome, *undoings.values()):
        dealer.provide(cue, needed)
    # The ruin of a family is the end of his marriage before anything else.
    spouses = [e.id for e in now.find("spouse") if outcome == "family/ruin"]
    leading_to = undoings.get(picks[0], "") if picks else ""
    chooser = _aimed_at_the_sorest(now) if "repair" in picks else dealer
    main = in_order(chooser, now.year, lambda d: d.choose(cue, outcome, favoured=spouses, leading_to=leading_to))

    aside = now.cue("aside", None, *(["amends"] if "repair" in picks else []))
    lesser = [dealer.choose(aside, f"also/{focus}/{pick}") for pick in picks[1:]]
    last_year = asides.mourning(now, main)
    if outcome == "family/ruin":
        lead_in = asides.those_left(now, main) + asides.children_leave(now, main)
    else:
        last_year += asides.one_parent(now)
        lead_in = asides.reminder(now, main) if "repair" in picks else []
        lead_in += asides.fancies_dropped(now, main) if outcome == "passions/ruin" else []
    staged = _stage(now, cue, main, *last_year, *lesser, *lead_in, attempt=dealer.wish.attempt)
    successes = [staged[0], *staged[1 + len(last_year) :]]

    # The scene's own undoing comes first, since it may begin where the scene left off.
    for pick in sorted(opposed, key=picks.index):
        _undo(now, opposed[pick], undoings[pick], successes[picks.index(pick)], main)
    if outcome == "business/ruin":
        _pay_off_clerks(now)


def _aimed_at_the_sorest(now: Moment) -> Dealer:
    """A dealer that makes amends for the newest trouble, unless the player has chosen one."""
    dealer, account = now.dealer, "mark" if now.event["repairs"] == "mark" else "blow"
    if not dealer.wish.target and (trouble := sorest(dealer, now.event["focus"], account, now.year)):
        return dealer.wishing(target=trouble.id)
    return dealer


def _sparing_the_new(now: Moment, outcome: str) -> Dealer:
    """A dealer that strikes what Elias has had for a while, sooner than what came this year."""
    dealer = now.dealer
    targets = dealer.caster.targets(dealer.tables.outcomes[outcome], now.year)
    new = [entry for entry in targets if entry.id.startswith(f"{now.year}/")]
    settled = [e for e in targets if e not in new and (e.born is None or "adult" in e.tags_at(now.year))]
    if new and settled and not dealer.wish.target:
        return dealer.wishing(target=dealer.chance.pick(f"{now.year}/{outcome}/settled", settled).id)
    return dealer


def _undo(now: Moment, blow: Event, outcome: str, success: Dealt, as_dealt: Dealt) -> None:
    dealer, cue = now.dealer, now.cue(blow["interaction"], blow)
    dealer.provide(cue, outcome)
    given, favoured = {"gain": success.cast["leaves"]}, [entry.id for entry in success.cast.values()]
    main = in_order(dealer, now.year, lambda d: d.choose(cue, outcome, given=given, favoured=favoured, after=success))
    if blow["opposes"] == "repair":
        main = relapses.lose_again(now, as_dealt, main)
    (undoing,) = _stage(now, cue, main)
    if blow["opposes"] == "repair":
        old = dealer.ledger[success.cast[success.situation.target].id]
        dealer.add(old.changed("-resolved +reopened"))
    dealer.add(undoing.cast["leaves"].changed(f"+{blow['focus']}"))


def _pay_off_clerks(now: Moment) -> None:
    for clerk in now.find("clerk ?estranged"):
        now.dealer.add(clerk.changed("-clerk +friend").with_facts(tie=f"former {clerk.facts['tie']}"))


def _blow(now: Moment) -> None:
    name = now.event["interaction"]
    cue = now.cue(name, now.event)
    if not years.after_ruin(now, name):
        now.dealer.provide(cue, name)
    # What has just been brought in may be all that a ruined man has to lose.
    outcomes = (*years.after_ruin(now, name), name)
    _stage(now, cue, in_order(_sparing_the_new(now, outcomes[0]), now.year, lambda d: d.choose(cue, *outcomes)))


def _reveal(now: Moment) -> None:
    """The last night, after a word on the years since his ruin or on something left open."""
    dealer, cue = now.dealer, now.cue("reveal", now.event)
    early = ["long-destitute"] if now.event["year"] <= YEARS - LAST_YEARS else []
    gathering = dealer.choose(now.cue("last-night", None, *early), "also/last-night")
    dealer.stage(cue, dealer.choose(cue, "reveal"), *([gathering] if gathering.situation.id else []))


def _stage(now: Moment, cue: Cue, main: Dealt, *lines: Dealt, attempt: str = "") -> list[Dealt]:
    """Stages a scene after its asides, a paragraph each, introducing any passion before its first use."""
    first = asides.introductions(now, lines)
    before = [*first, *lines, *asides.introductions(now, [main], first)]
    staged = now.dealer.stage(cue, main, *before[:1], *map(Dealt.in_new_paragraph, before[1:]), attempt=attempt)
    return [staged[0], *staged[1 + len(first) :]]
