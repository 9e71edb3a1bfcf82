"""Fights, deaths and leavings. They are told afterwards, by whoever is left to hold the pen."""

from engine.moon.journal.asides import pending
from engine.moon.journal.evening import close_the_day, tell_the_sign
from engine.moon.journal.page import Aside, Page
from engine.moon.rules.larder import BEASTS_TO_A_MEAL
from engine.play.requests import Event
from engine.story.grammar import listed
from engine.story.ledger import Entry

_DAYS_BETWEEN_KILLINGS = 3
_LAST = {"fight": "last/fight", "stamped": "last/stamped", "ascended": "last/ascended"}


def tell_fight(page: Page) -> None:
    register, fought = page.register, page.event
    _take_out_the_dying(page)
    start = max(index for index, _ in page.today("fight"))
    blows = list(enumerate(page.events))[start : page.index]
    foe = page.ledger[fought["other"]]
    if register.writer:
        killed = any(event["who"] == foe.id for event in _deaths_to_come(page))
        result = fought["result"] if fought["result"] != "won" else "killed" if killed else "felled"
        living = {member.id: member for member in register.living}
        hands = [e[side] for _, e in blows if e["type"] in ("melee", "ranged") for side in ("target", "who")]
        who = next((living[id] for id in reversed(hands) if id in living), register.writer)
        melees = [e for _, e in blows if e["type"] == "melee" and who.id in (e["who"], e["target"])]
        lines = [*melees[-1:], fought]
        asides = [*pending(page, start), *_casualties(page, foe, who)]
        page.scene(f"fight/{result}", {"who": who, "other": foe}, asides, upto=start, lines=lines)
        # The rules name no killer, but the scene does.
        if killed and "small" in foe.tags and "scruple-beasts" in who.tags:
            register.put(page.ledger[who.id], "+lapsed")
    for index, event in blows:
        if event["type"] == "injury" and event["wound"] == "lost":
            tell_maiming(page, event, index)


def _casualties(page: Page, foe: Entry, fighter: Entry) -> list[Aside]:
    """The scene follows one fighter, so it is said beforehand who else fell."""
    ids = {event["who"] for event in page.events[page.index :] if event["type"] in ("death", "critical")}
    fallen = [member for member in page.ledger.tagged("party") if member.id in ids - {fighter.id}]
    if not fallen:
        return []
    names = listed(["me" if member == page.register.writer else member.name for member in fallen])
    return [Aside(-1, "also/struck-down", {"other": foe, "fallen": Entry(id="struck-down", name=names)})]


def tell_maiming(page: Page, event: Event, index: int) -> None:
    page.register.maim(event)
    if (who := page.ledger[event["who"]]) in page.register.living:
        given = {"who": who, "wound": page.ledger[f"wound/{index}"]}
        page.scene(f"maimed/{event['part'].split('-')[1]}", given, pending(page), lines=[event])


def tell_death(page: Page) -> None:
    event, dead = page.event, page.ledger[page.event["who"]]
    if "party" in dead.tags:
        if page.lost_tonight == [event]:
            _tell_the_last_evening(page)
        _lose(page, event["cause"])
    elif event["cause"] in ("hunted", "caught"):
        _tell_catch(page)
    elif event["cause"] == "slain":
        given = {"who": page.ledger[event["by"]], "other": dead}
        page.scene("moon/slain", given, pending(page), lines=[page.last("roll"), event])
    else:
        dead = page.register.put(dead, "+dead")
        if event["cause"] == "far-off" and page.today("slept"):
            close_the_day(page, dead)
        elif event["cause"] == "far-off":
            tell_the_sign(page, dead, pending(page), [event])


def tell_ascension(page: Page) -> None:
    page.register.put(page.ledger[page.event["who"]], "+moon")
    _lose(page, "ascended")


def _tell_the_last_evening(page: Page) -> None:
    """Those who die in the night are still there at supper, so the day is closed before their deaths are told."""
    page.register.lay_down({event["who"] for event in (page.event, *_deaths_to_come(page))})
    close_the_day(Page(page.dealer, page.events, page.index - 1))


def _tell_catch(page: Page) -> None:
    """Beasts caught together die in one scene, at the last of their deaths. Soon after another, they get an aside."""
    if _deaths_to_come(page):
        return
    untold = page.events[page.told_to + 1 : page.index + 1]
    deaths = [event for event in untold if event["type"] == "death" and event["cause"] == page.event["cause"]]
    deaths = [death for death in deaths if "dead" not in page.ledger[death["who"]].tags]
    beasts = [page.ledger[death["who"]] for death in deaths]
    whole = page.event["cause"] == "caught" or len(beasts) == BEASTS_TO_A_MEAL
    if whole and page.told_lately(("hunt", "beast/caught"), _DAYS_BETWEEN_KILLINGS):
        for beast in beasts:
            page.register.put(beast, "+dead +eaten", of=page.event["by"])
        return
    hunter, roll = {"who": page.ledger[page.event["by"]]}, page.last("roll")
    if len(beasts) == BEASTS_TO_A_MEAL:
        given = hunter | dict(zip(("other", "second", "third"), beasts, strict=True))
        page.scene("hunt", given, pending(page), lines=[roll])
        return
    for beast, death in zip(beasts, deaths, strict=True):
        page.scene("beast/caught", hunter | {"other": beast}, pending(page), lines=[roll, death])


def _lose(page: Page, cause: str) -> None:
    register, id = page.register, page.event["who"]
    _take_out_the_dying(page)
    # Those who were left Down in the same fight are in no state to tend the dead.
    sinking = [event["who"] for event in page.events[page.index :] if event["type"] == "critical" and cause == "fight"]
    for member in page.ledger.tagged("party"):
        register.put(
            member, ("+last-lost" if member.id == id else "-last-lost") + " +critical" * (member.id in sinking)
        )
    given = {"dead": page.ledger[id]}
    # Whoever is stamped out by someone in particular had called that Moon Person by name, and struck.
    struck = cause == "stamped" and page.event["by"] and register.writer
    if cause == "fight" or struck:
        given["other"] = page.ledger[page.event["by"]]
    if register.writer:
        lines = [*[page.last("roll")] * (cause == "stamped"), page.event]
        outcome = "moon/ascended" if cause == "ascended" else "death/striking" if struck else f"death/{cause}"
        page.scene(outcome, given, pending(page), lines=lines)
    elif not any("party" in page.ledger[event["who"]].tags for event in _deaths_to_come(page)):
        fallen = page.ledger.tagged("party", "down")
        given["dead"] = Entry(id="fallen", name=listed([member.name for member in fallen]), pronouns="they")
        ids = {member.id for member in fallen}
        ends = [event for _, event in page.today("death", "ascended") if event["who"] in ids]
        page.scene(_LAST.get(cause, "last/worn"), given, lines=[*[page.last("fought")] * (cause == "fight"), *ends])
        for member in fallen:
            register.put(page.ledger[member.id], "-down " + ("+gone" if cause == "ascended" else "+dead"))


def _deaths_to_come(page: Page) -> list[Event]:
    """Deaths that fall together reach the journal together, with no request between them."""
    return [event for event in page.events[page.index + 1 :] if event["type"] == "death"]


def _take_out_the_dying(page: Page) -> None:
    """Nobody who dies in this same moment may write of it, or be on hand in it."""
    for event in (page.event, *_deaths_to_come(page)):
        entry = page.ledger.entries.get(event.get("who", ""))
        if entry and "party" in entry.tags:
            page.register.put(entry, "+down")
    page.register.pass_the_pen()
