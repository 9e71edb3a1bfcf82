"""Which events get a scene, and who is in it."""

from engine.moon.journal import partings
from engine.moon.journal.asides import is_a_penalty, law, pending, promised, spell
from engine.moon.journal.ending import tell_the_birth, tell_the_end
from engine.moon.journal.evening import close_the_day
from engine.moon.journal.page import NEEDS, Aside, Page
from engine.moon.journal.thinning import FULL
from engine.story.casting import Cast
from engine.story.ledger import MET, Entry

_BEAST_RESULTS = {"humoured": "won", "had-its-way": "lost"}


def tell(page: Page) -> None:
    event, ledger = page.event, page.ledger
    match event:
        case {"type": "setup"}:
            page.scene("opening", {})
        case {"type": "arrive"} if MET not in ledger[event["region"]].tags:
            first, second = page.register.belongings(ledger[event["region"]], "law")
            given = {"land": ledger[event["region"]], "first": first, "second": second}
            page.scene("region", given, pending(page), lines=[page.last("region")])
        case {"type": "explored", "holds": holds, "success": success}:
            _rolled(page, f"manor/{holds}/{'won' if success else 'lost'}", page.cast(event, "who"))
        case {"type": "parted"}:
            _tell_meeting(page)
        case {"type": "learned", "knowledge": piece}:
            _rolled(page, f"discovery/{piece}", page.cast(event, "who", *["other"] * ("other" in event)))
        case {"type": "lawbreak", "penalty": penalty} if _may_stage_breach(page):
            tries = [roll for _, roll in page.today("roll") if roll["action"] == event["deed"]]
            page.scene(f"law/{penalty}", law(page, event, page.index), pending(page), lines=[tries[-1], event])
        case {"type": "witched"} if not is_a_penalty(page, page.index) and _is_due(page, "witched", days_apart=6):
            page.scene("witched", spell(page, event, page.index), pending(page))
        case {"type": "unwitched", "undoing": undoing} if _may_stage_undoing(page):
            page.scene(f"unwitched/{undoing}", spell(page, event, page.index), pending(page))
        case {"type": "glimpse", "of": "moon-people", "action": action} if _may_glimpse(page):
            given = page.cast(event, "who") | {"other": _moon_person(page), "task": page.task(action)}
            page.scene("moon/glimpse", given, pending(page))
        case {"type": "dodged"}:
            _rolled(page, "moon/dodged", page.cast(event, "who") | {"other": _moon_person(page)})
        case {"type": "favoured"}:
            asides = [*pending(page), Aside(page.index, "also/moon-person")]
            page.scene("moon/delighted", page.cast(event, "who", "other"), asides)
        case {"type": "improvised", "success": success}:
            _rolled(page, f"improvised/{'won' if success else 'lost'}", page.cast(event, "who"))
        case {"type": "critical" | "saved" as type} if ledger[event["who"]] in page.register.living:
            asides = pending(page, covered=("aim",) * (type == "saved"))
            page.scene("sinking" if type == "critical" else "saved", page.cast(event, "who"), asides)
        case {"type": "butchered"}:
            body = ledger[event["who"]]
            page.scene(f"flesh/{'friend' if 'party' in body.tags else 'stranger'}", {"dead": body}, pending(page))
        case {"type": "injury", "wound": "lost", "cause": cause} if cause != "fight":
            partings.tell_maiming(page, event, page.index)
        case {"type": "fought"}:
            partings.tell_fight(page)
        case {"type": "death"}:
            partings.tell_death(page)
        case {"type": "ascended"}:
            partings.tell_ascension(page)
        case {"type": "night"} if not (_far_death_tonight(page) or page.lost_tonight):
            close_the_day(page)
        case {"type": "born"}:
            tell_the_birth(page)
        case {"type": "end"}:
            tell_the_end(page)


def _rolled(page: Page, outcome: str, given: Cast, covered: tuple[str, ...] = ()) -> None:
    page.scene(outcome, given, pending(page, covered=covered), lines=[page.last("roll"), page.event])


def _tell_meeting(page: Page) -> None:
    met, result, given = page.last("meet"), page.event["result"], page.cast(page.event, "who", "other")
    if result in _BEAST_RESULTS:
        if met["trait"] in ("friend", "inside") or page.has_room("beast", days_apart=2):
            _rolled(page, f"beast/{met['trait']}/{_BEAST_RESULTS[result]}", given)
    elif result == "helped":
        # These scenes set their own stage, so only an errand is told ahead of them.
        _rolled(page, f"lonely/{met['trait']}", given, covered=("meet",) * (met["reason"] in ("", "home")))
    elif result in ("shared", "refused", "robbed"):
        _rolled(page, f"big/{result}", given)
    elif result != "avoided":
        outcome = "beast/driven-off" if result == "driven-off" else f"{met['kind']}/{result}"
        if (met["kind"], met["reason"]) == ("small", "vanished"):
            outcome, given = f"asking/{result}", given | page.cast(met, "about")
        lines = [*[page.last("roll")] * (result in ("talked", "ran")), page.event]
        asides = pending(page, covered=("meet",) if "about" in given else ())
        page.scene(outcome, given, asides, lines=lines)


def _is_due(page: Page, family: str, days_apart: int) -> bool:
    """A lesser event gets a scene sooner when asides are piling up, since the scene takes them with it."""
    if len(pending(page)) >= FULL - 1:
        return page.has_room(family, days_apart=2, scenes=9)
    return page.has_room(family, days_apart)


def _may_stage_breach(page: Page) -> bool:
    fresh = "broken" not in law(page, page.event, page.index)["law"].tags
    return (
        fresh and page.event["penalty"] == promised(page, page.event, page.index) and _is_due(page, "law", days_apart=5)
    )


def _may_stage_undoing(page: Page) -> bool:
    """A death or a night in a manor has its own scene, so what it undoes is only mentioned."""
    outcome = f"unwitched/{page.event['undoing']}"
    shown = MET in spell(page, page.event, page.index)["spell"].tags
    return shown and outcome in page.dealer.tables.outcomes and _is_due(page, "unwitched", days_apart=3)


def _may_glimpse(page: Page) -> bool:
    return page.event["action"] not in ("improvise", *NEEDS) and page.has_room("moon", days_apart=9, scenes=1)


def _moon_person(page: Page) -> Entry:
    return page.register.draw("moon-person", f"moon-person/{page.index}")


def _far_death_tonight(page: Page) -> bool:
    return any(event.get("cause") == "far-off" for event in page.events[page.today("slept")[0][0] : page.index])
