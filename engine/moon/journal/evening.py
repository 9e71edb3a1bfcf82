"""Each day's routine entry: its small rolls in a paragraph, and then the night."""

from collections.abc import Iterator

from engine.moon.journal.asides import pending
from engine.moon.journal.page import Aside, Page
from engine.play.requests import Event
from engine.story.casting import Cast
from engine.story.ledger import MET, Entry

_FINDS = ("food", "water", "shelter", "fire")
# The causes of a difficulty that get a sentence, each with the result that it explains.
_EXPLAINED = {"unfinished": True, "big-people": True, "small-beast": False}
_THIRSTY = 3
# With this many things that must be told, a paragraph takes no more.
_CROWDED = 4


def close_the_day(page: Page, dead: Entry | None = None) -> None:
    """`dead` has just died far off."""
    remembered = _remember(page)
    asides = [*pending(page), *_finds(page), *_supper(page)]
    if len(asides) < _CROWDED:
        asides += remembered or _chore(page)
    asides.sort(key=lambda aside: aside.index)
    lines = [event for _, event in page.today("supper", "drank", "slept")] + [page.event] * bool(dead)
    if dead and (MET in dead.tags or page.has_room("sign", days_apart=2, scenes=9)):
        tell_the_sign(page, dead, asides, lines)
        return
    if dead:
        asides.append(Aside(page.index, f"also/sign/{page.event['kind']}"))
    page.scene(*_night(page), asides, lines=lines)


def tell_the_sign(page: Page, dead: Entry, asides: list[Aside], lines: list[Event]) -> None:
    if MET in dead.tags:
        page.scene("sign/known", {"dead": dead}, asides, lines=lines)
    else:
        page.scene(f"sign/{page.event['kind']}", {}, asides, lines=lines)


def _night(page: Page) -> tuple[str, Cast]:
    """Grief and hunger come first. Otherwise each member has a turn to show what they want, love or will not do."""
    living, chance = page.register.living, page.dealer.chance
    told = [beat.outcome for beat in page.ledger.beats if beat.outcome.startswith("night/")]
    for dead in page.ledger.tagged("party", "dead"):
        if "mourned" not in dead.tags:
            return "night/grief", {"dead": dead}
    hunger = page.last("supper")["hunger"]
    hungriest = max(living, key=lambda member: hunger[member.id])
    if hunger[hungriest.id] > 2 and "night/hunger" not in told[-2:]:
        return "night/hunger", {"who": hungriest}
    nights: list[tuple[str, Cast]] = [("night/world", {})] * len(living)
    for member in living:
        dear = [{"dear": other} for other in living if other.id == member.of]
        topics: dict[str, list[Cast]] = {"want": [{}], "scruple": [{}], "bond": dear}
        if any(e["type"] == "learned" and f"wants-{e['knowledge']}" in member.tags for e in page.events[: page.index]):
            del topics["want"]
        for topic, casts in topics.items():
            nights += [(f"night/{topic}", {"who": member} | c) for c in casts if f"shown-{topic}" not in member.tags]
    return chance.pick(f"{page.day}/night", [night for night in nights if [night[0]] != told[-1:]] or nights)


def _remember(page: Page) -> list[Aside]:
    """At most one memory a day. A friend's death is told once, and gets a scene of its own."""
    for index, event in page.today("memory")[:1]:
        who = page.ledger[event["who"]]
        if who not in page.register.living:
            break
        given = {"who": who, "task": page.task(event["action"])}
        if event["text"]:
            page.scene(
                "memory/own",
                given,
                pending(page, index),
                upto=max(index, page.told_to),
                lines=[event],
                own=event["text"],
            )
        elif friend := _friend_to_remember(page, who, event["images"]):
            if event["images"] == 1:
                return [Aside(index, "also/memory", given | {"friend": friend})]
            if page.has_room("memory", days_apart=2, scenes=3):
                upto = max(index, page.told_to)
                page.scene("memory", given | {"friend": friend}, pending(page, index), upto=upto, lines=[event])
    return []


def _friend_to_remember(page: Page, who: Entry, images: int) -> Entry | None:
    friends = page.register.belongings(who, "friend -fondly" if images == 1 else "friend -mourned")
    return max(friends, key=lambda friend: MET in friend.tags, default=None)


def _doings(page: Page, *types: str) -> list[tuple[int, Event]]:
    living = {member.id for member in page.register.living}
    return [(index, event) for index, event in page.today(*types) if event["who"] in living]


def _finds(page: Page) -> list[Aside]:
    finds = {event["what"]: (index, event) for index, event in _doings(page, "found") if event["what"] in _FINDS}
    return [Aside(index, f"also/found/{what}", _there(page, event, index)) for what, (index, event) in finds.items()]


def _chore(page: Page) -> list[Aside]:
    """On a day with nothing found: one thing that never got done, or why one try went as it did."""
    rolls = [(index, event) for index, event in _doings(page, "roll") if event["action"] != "improvise"]
    managed = {event["action"] for _, event in rolls if event["success"]}
    failures = [(index, event) for index, event in _doings(page, "failed") if event["action"] not in managed]
    explained = [(i, event) for i, event in rolls if _EXPLAINED.get(event.get("cause", "")) is event["success"]]
    if _finds(page) or not (failures or explained):
        return []
    index, event = explained[0] if explained and (page.day % 2 or not failures) else failures[-1]
    given = _there(page, event, index) | {"task": page.task(event["action"])}
    return [Aside(index, f"also/{event.get('cause', 'failed')}", given)]


def _there(page: Page, event: Event, index: int) -> Cast:
    return page.cast(event, "who") | page.cast(page.last("arrive", index), "place")


def _supper(page: Page) -> Iterator[Aside]:
    (at, supper), (_, drank) = page.today("supper", "drank")
    if meal := _meal(page, supper):
        yield Aside(at, f"also/supper/{meal[0]}", meal[1])
    driest = max(page.register.living, key=lambda member: drank["thirst"][member.id])
    if drank["thirst"][driest.id] >= _THIRSTY:
        yield Aside(at, "also/thirst/spilt" if drank["had_water"] else "also/thirst/dry", {"who": driest})


def _meal(page: Page, supper: Event) -> tuple[str, Cast] | None:
    if not supper["meals"]:
        return "uneaten" if supper["left"] else "none", {}
    if {"big", "lonely"} & set(supper["meals"]):
        return "flesh", {}
    living = page.register.living
    if len(living) < len(supper["hunger"]):
        # Who ate cannot be told truly without someone who has died since.
        return None
    unfed = [member for member in living if supper["hunger"][member.id]]
    if len(unfed) > 1:
        return "few", {"who": next(member for member in living if member not in unfed)}
    return ("one-short", {"who": unfed[0]}) if unfed else ("all", {})
