"""Each day's routine entry: its small rolls in a paragraph, and then the night."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import takewhile

from engine.moon.journal.asides import fills_an_empty_bag, find, has_had_pure_water, pending
from engine.moon.journal.bag import bag_at
from engine.moon.journal.page import NEEDS, Aside, Page
from engine.moon.journal.register import DYING
from engine.moon.journal.thinning import FULL, thinned
from engine.moon.mechanics import PEOPLES
from engine.play.requests import Event
from engine.story.casting import Cast
from engine.story.ledger import MET, Entry

_FINDS = ("food", "water", "shelter", "fire")
# The causes of a difficulty that get a sentence, each with the result that it explains.
_EXPLAINED = {"unfinished": True, "big-people": True, "small-beast": False}
_HUNTS = ("hunt", "also/hunted")
_THIRSTY = 3
# A wound is not said to have healed until this many days after it was got.
_DAYS_TO_HEAL = 2
_DAYS_BETWEEN_SIGNS, _DAYS_BETWEEN_MEMORIES = 2, 3
# A meeting may be left out of the journal, or have gone badly, so no memory hangs on one.
_NOT_REMEMBERED = ("coax", "humour", "talk", "help", "escape", "kiss")


def close_the_day(page: Page, dead: Entry | None = None) -> None:
    """`dead` has just died far off."""
    dying = _dying(page)
    lately = page.told_lately(("memory", "also/memory"), _DAYS_BETWEEN_MEMORIES)
    remembered = _remember(page, quiet=not (dying or lately or page.today("lawbreak")))
    asides = [*_news(page), *_finds(page), *_supper(page), *_homeless(page), *([] if dying else _healing(page))]
    if not dying and len(asides) + bool(dead) < FULL + bool(remembered):
        asides += remembered or _chore(page)
    # A wound from the last scene is named before anything else comes between.
    first = list(takewhile(lambda aside: aside.index < 0 or aside.outcome.startswith("also/hurt"), asides))
    asides = thinned(page, sorted(asides, key=lambda aside: (aside not in first, aside.index)))
    lines = [event for _, event in page.today("supper", "drank")] + ([_obituary(page, dead)] if dead else [])
    pressing = ("night/vigil", {"who": dying}) if dying else _pressing(page)
    if dead and not dying and (MET in dead.tags or _sign_has_the_turn(page, pressing, crowded=len(asides) > FULL)):
        tell_the_sign(page, dead, asides, lines)
        return
    if dead:
        asides.append(_passing_sign(page, dead, brief=bool(dying) or len(asides) >= FULL))
    outcome, given = pressing or _quiet_night(page)
    page.scene(outcome, given | _camp(page), asides, lines=lines)


def _dying(page: Page) -> Entry | None:
    """The evening is theirs. A writer who is dying is in no state to sit up with anyone else."""
    dying = [member for member in page.register.living if member.tags & DYING]
    return max(dying, key=lambda member: (member == page.register.writer, "failing" in member.tags), default=None)


def _passing_sign(page: Page, dead: Entry, brief: bool) -> Aside:
    """Somebody dies on most nights, so most signs get only a few words."""
    if MET in dead.tags:
        return Aside(page.index, "also/sign/known", {"dead": dead})
    if brief or page.told_lately(("sign/", *(f"also/sign/{kind}" for kind in PEOPLES)), days=_DAYS_BETWEEN_SIGNS):
        stranger = Entry(id="far-stranger", name=PEOPLES[page.event["kind"]])
        return Aside(page.index, "also/sign/brief", {"stranger": stranger})
    return Aside(page.index, f"also/sign/{page.event['kind']}")


def tell_the_sign(page: Page, dead: Entry, asides: list[Aside], lines: list[Event]) -> None:
    if MET in dead.tags:
        page.scene("sign/known", {"dead": dead} | _camp(page), asides, lines=lines)
    else:
        page.scene(f"sign/{page.event['kind']}", _camp(page), asides, lines=lines)


def _news(page: Page) -> list[Aside]:
    """Food and water go next to supper, unless a law has had them since."""
    (at, _), asides = page.today("supper")[0], pending(page, page.index)
    return [
        replace(a, index=at) if a.outcome.endswith(("food", "water")) and a.index > _emptied(page) else a
        for a in asides
    ]


def _emptied(page: Page) -> int:
    """When a law last took the supplies today."""
    return max((index for index, event in page.today("lawbreak") if event["penalty"] == "forfeit"), default=-1)


def _obituary(page: Page, dead: Entry) -> Event:
    """Whoever was left out of the journal is a stranger to the reader."""
    return page.event if MET in dead.tags else page.event | {"who": PEOPLES[page.event["kind"]]}


def _sign_has_the_turn(page: Page, pressing: tuple[str, Cast] | None, crowded: bool) -> bool:
    """A stranger's death gives way to the party's own affairs, unless it is one of them or the entry is full."""
    if pressing and pressing[0] == "night/grief":
        return False
    if crowded:
        return True
    if page.picks_up_a_thread(f"sign/{page.event['kind']}"):
        return page.has_room("sign", days_apart=2, scenes=9)
    return not pressing and page.has_room("sign", days_apart=4, scenes=9)


def _camp(page: Page) -> Cast:
    """A place that the last few scenes have named is only "the camp" by nightfall."""
    place = page.ledger[page.last("arrive")["place"]]
    named = MET in place.tags and any(place.name in beat.draft for beat in page.ledger.beats[-3:])
    return {"place": place.model_copy(update={"name": "the camp"})} if named and "manor" not in place.tags else {}


def _nights(page: Page) -> list[str]:
    return [beat.outcome for beat in page.ledger.beats if beat.outcome.startswith("night/")]


def _pressing(page: Page) -> tuple[str, Cast] | None:
    """Grief comes first, then hunger, then anything that an earlier scene left open."""
    living, told = page.register.living, _nights(page)
    for dead in page.ledger.tagged("party", "dead"):
        if "mourned" not in dead.tags:
            return "night/grief", {"dead": dead}
    hunger = page.last("supper")["hunger"]
    hungriest = max(living, key=lambda member: hunger[member.id])
    # A lodger adds to the count, which can then be more than the days that have passed.
    if min(hunger[hungriest.id], page.day) > 2 and "night/hunger" not in told[-2:]:
        return "night/hunger", {"who": hungriest}
    if told[-2:] != ["night/world"] * 2 and page.picks_up_a_thread("night/world"):
        return "night/world", {}
    return None


def _quiet_night(page: Page) -> tuple[str, Cast]:
    """Each member has a turn to show what they want, love or will not do."""
    living, chance, told = page.register.afoot, page.dealer.chance, _nights(page)
    nights: list[tuple[str, Cast]] = [("night/world", {})] * len(living)
    had = {event["knowledge"] for event in page.events[: page.index] if event["type"] == "learned"}
    had |= {"clean-water"} if has_had_pure_water(page, page.index) else set()
    for member in living:
        dear = [{"dear": other} for other in living if other.id == member.of]
        topics: dict[str, list[Cast]] = {"want": [{}], "scruple": [{}], "bond": dear}
        if any(f"wants-{piece}" in member.tags for piece in had):
            del topics["want"]
        for topic, casts in topics.items():
            nights += [(f"night/{topic}", {"who": member} | c) for c in casts if f"shown-{topic}" not in member.tags]
    return chance.pick(f"{page.day}/night", [night for night in nights if [night[0]] != told[-1:]] or nights)


def _remember(page: Page, quiet: bool) -> list[Aside]:
    """At most one memory a day. A friend's death is told once, and gets a scene of its own.

    A player's own memory is always told, and the rest only on a `quiet` day.
    """
    for index, event in page.today("memory")[:1]:
        who = page.ledger[event["who"]]
        if who not in (page.register.living if event["text"] else page.register.afoot):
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
        elif not quiet or event["action"] in _NOT_REMEMBERED:
            break
        elif friend := _friend_to_remember(page, who, event["images"]):
            if event["images"] == 1:
                return [Aside(index, "also/memory", given | {"friend": friend})]
            if page.has_room("memory", days_apart=2, scenes=3):
                wounds = [aside.index for aside in pending(page) if aside.outcome.startswith("also/hurt")]
                upto = max(index, page.told_to, *wounds)
                page.scene("memory", given | {"friend": friend}, pending(page, upto), upto=upto, lines=[event])
    return []


def _friend_to_remember(page: Page, who: Entry, images: int) -> Entry | None:
    friends = page.register.belongings(who, "friend -fondly" if images == 1 else "friend -mourned")
    return max(friends, key=lambda friend: MET in friend.tags, default=None)


def _doings(page: Page, *types: str) -> list[tuple[int, Event]]:
    """Told at night, so not of anyone who has since died or lain down to."""
    afoot = {member.id for member in page.register.afoot}
    return [(index, event) for index, event in page.today(*types) if event["who"] in afoot]


def _finds(page: Page) -> list[Aside]:
    """They are told with supper, so not if they were lost again or left behind before it."""
    (at, supper), (_, drank) = page.today("supper", "drank")
    kept = {"food": supper["meals"] or supper["left"], "water": drank["had_water"]}
    found = [
        (index, event)
        for index, event in _doings(page, "found")
        if event["what"] in _FINDS and kept.get(event["what"], page.last("arrive", index) is page.last("arrive"))
    ]
    told = {find(page, i) for i, _ in page.today("found") if i > _emptied(page) and fills_an_empty_bag(page, i)}
    finds = {find(page, index): event for index, event in found}
    # Making camp comes before getting supper.
    ordered = sorted(finds.items(), key=lambda found: found[1]["what"] in kept)
    asides = [Aside(at, outcome, page.cast(event, "who")) for outcome, event in ordered if outcome not in told]
    # The finder may since have died, or lain down to.
    unclaimed = {event["what"] for _, event in page.today("found")} - {event["what"] for _, event in found}
    hunters = [page.ledger[event["by"]] for _, event in page.today("death") if event["cause"] == "hunted"]
    if any(hunter not in page.register.living for hunter in hunters) and not page.told_lately(_HUNTS, days=0):
        unclaimed.add("food")
    return asides + [Aside(at, "also/found/earlier")] * ("food" in unclaimed and bool(kept["food"]))


def _homeless(page: Page) -> list[Aside]:
    """A lodger whose host has been mourned, in a scene that may have seen to the lodger too."""
    return [
        Aside(page.index, "also/lodger-leaves", {"other": lodger, "dead": host})
        for host in page.ledger.tagged("party", "dead", "mourned")
        for lodger in page.register.belongings(host, "lodger")
        if not lodger.tags & {"dead", "gone"}
    ][:1]


def _healing(page: Page) -> list[Aside]:
    """One wound that mended on an earlier night, and has been had for long enough."""
    for member in page.register.afoot:
        for wound in page.register.belongings(member, f"wound mended {MET} -lost -gone -scarred"):
            got = page.events[int(wound.id.split("/")[1])]["day"]
            tonight = {f"mended-{index}" for index, _ in page.today("healed")}
            if page.day - got >= _DAYS_TO_HEAL and not wound.tags & tonight:
                return [Aside(page.index, "also/healed", {"who": member, "wound": wound})]
    return []


def _chore(page: Page) -> list[Aside]:
    """On a day with no find or broken law: one thing that never got done, or why one try went as it did."""
    rolls = [(index, event) for index, event in _doings(page, "roll") if event["action"] not in ("improvise", *NEEDS)]
    managed = {*NEEDS, *(event["action"] for _, event in rolls if event["success"])}
    failures = [(index, event) for index, event in _doings(page, "failed") if event["action"] not in managed]
    explained = [(i, event) for i, event in rolls if _EXPLAINED.get(event.get("cause", "")) is event["success"]]
    explained = [(i, event) for i, event in explained if event["success"] or event["action"] not in managed]
    # The way is not said to have been easy on a day that got nowhere.
    explained = [(i, event) for i, event in explained if event["action"] != "travel" or page.today("arrive")]
    if page.today("lawbreak") or _doings(page, "found") or not (failures or explained):
        return []
    index, event = explained[0] if explained and (page.day % 2 or not failures) else failures[-1]
    given = page.cast(event, "who") | {"task": page.task(event["action"])}
    return [Aside(index, f"also/{event.get('cause', 'failed')}", given)]


def _supper(page: Page) -> Iterator[Aside]:
    (at, supper), (_, drank) = page.today("supper", "drank")
    meal, given = _meal(page, supper)
    if meal.startswith("flesh") or not (_balked(supper) and _balked(page.last("supper", at - 1))):
        yield Aside(at, f"also/supper/{meal}", given)
    else:
        hungriest = max(page.register.living, key=lambda member: supper["hunger"][member.id])
        yield Aside(at, "also/supper/again", {"who": hungriest})
    driest = max(page.register.living, key=lambda member: drank["thirst"][member.id])
    if drank["thirst"][driest.id] >= _THIRSTY:
        yield Aside(at, "also/thirst/spilt" if drank["had_water"] else "also/thirst/dry", {"who": driest})
    elif (
        drank["had_water"] and drank["thirst"][driest.id] and any(e["what"] == "water" for _, e in page.today("found"))
    ):
        yield Aside(at, "also/thirst/missed", {"who": driest})


def _balked(supper: Event) -> bool:
    """There was food to spare, and yet somebody went without."""
    return bool(supper and supper["left"] and any(supper["hunger"].values()))


def _fed_from_the_bag(page: Page) -> list[Entry]:
    """Their scenes are dealt whether the bag is full or empty, and so do not say that a meal was spent."""
    helped = [(index, event) for index, event in page.today("parted") if event["result"] == "helped"]
    return [page.ledger[event["other"]] for index, event in helped if bag_at(page.events, index).taken]


def _meal(page: Page, supper: Event) -> tuple[str, Cast]:
    if not (supper["meals"] or supper["left"]) and (fed := _fed_from_the_bag(page)):
        return "given", {"other": fed[-1]}
    if not supper["meals"]:
        return "uneaten" if supper["left"] else "none", {}
    living = page.register.living
    unfed = [member for member in living if supper["hunger"][member.id]]
    if {"big", "lonely"} & set(supper["meals"]):
        refusers = [member for member in living if "scruple-flesh" in member.tags]
        if refusers and all(member in refusers for member in unfed):
            return "flesh-refused", {"who": refusers[0]}
        if not unfed:
            return "flesh", {}
        return "flesh-short", {"who": unfed[0]}
    if len(unfed) > 1:
        return "few", {"who": next(member for member in living if member not in unfed)}
    return ("one-short", {"who": unfed[0]}) if unfed else ("all", {})
