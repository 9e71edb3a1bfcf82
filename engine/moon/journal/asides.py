"""The lesser events that must be told, but get a sentence or two rather than a scene."""

from collections.abc import Container
from dataclasses import replace

from engine.moon.journal.bag import bag_at
from engine.moon.journal.page import Aside, Page
from engine.moon.journal.thinning import thinned
from engine.moon.rules.larder import BEASTS_TO_A_MEAL
from engine.moon.rules.state import BIG
from engine.play.requests import Event
from engine.story.casting import Cast
from engine.story.grammar import fill
from engine.story.ledger import MET

_BETTER = {"food": "quiet-food", "water": "clean-water"}


def pending(page: Page, upto: int | None = None, covered: Container[str] = ()) -> list[Aside]:
    """All that the journal has yet to catch up with, but for the types of event that the coming scene covers."""
    indices = range(page.told_to + 1, page.index if upto is None else upto + 1)
    found = [
        Aside(index, *told)
        for index in indices
        if page.events[index]["type"] not in covered and (told := _aside(page, page.events[index], index))
    ]
    found = _without_repeated_breaches(page, found)
    through = range(indices.start, (page.index if upto is None else upto) + 1)
    found = [*_long_dusk(page, through), *found, *_friend_spent(page, through)]
    found = sorted((aside for aside in found if _among_the_living(page, aside)), key=lambda aside: aside.index)
    return thinned(page, [*_new_hand(page), *_introductions(page), *found])


def _without_repeated_breaches(page: Page, asides: list[Aside]) -> list[Aside]:
    """One breach of a law is enough for a paragraph, unless another member is witched or hurt for the next."""
    breaches = [aside for aside in asides if aside.outcome.startswith("also/law")]
    kept: list[Aside] = []
    punished: set[str] = set()
    for aside in asides:
        if aside not in breaches or aside.given["law"].id != breaches[0].given["law"].id:
            kept.append(aside)
        elif (breach := page.events[aside.index])["who"] not in punished:
            if not punished:
                kept.append(aside)
            elif breach["penalty"] in ("witchery", "injury"):
                kept.append(replace(aside, outcome="also/law-again"))
            punished.add(breach["who"])
    return kept


def _long_dusk(page: Page, indices: range) -> list[Aside]:
    """A law takes the day's actions, but callers still come, so the journal finds them some light."""
    lost = [index for index, event in page.today("lawbreak") if event["penalty"] == "delay"]
    after = [index for index, _ in page.today("meet", "arrive") if lost and index > lost[0]]
    return [Aside(index, "also/long-dusk") for index in after[:1] if index in indices]


def _friend_spent(page: Page, indices: range) -> list[Aside]:
    """A dead member's flesh is not paid out or confiscated without a word."""
    for index in (index for index in indices if page.events[index]["type"] in ("parted", "lawbreak", "explored")):
        body = page.last("butchered", index).get("who")
        if body and "party" in page.ledger[body].tags and BIG in bag_at(page.events, index).taken:
            return [Aside(index, "also/friend-spent", {"dead": page.ledger[body]})]
    return []


def _catch(page: Page, event: Event, index: int) -> tuple[str, Cast] | None:
    """A killing for the pot that was given no scene. A hunt is told at the last of its deaths."""
    hunter = {"who": page.ledger[event["by"]]}
    if event["cause"] == "caught":
        return "also/caught", hunter | {"dead": page.ledger[event["who"]]}
    bag = [page.ledger[e["who"]] for e in page.events[: index + 1] if e.get("cause") == "hunted" and "by" in e]
    if len(bag) % BEASTS_TO_A_MEAL:
        return None
    return "also/hunted", hunter | dict(zip(("first", "second", "third"), bag[-BEASTS_TO_A_MEAL:], strict=True))


def spell(page: Page, event: Event, index: int) -> Cast:
    given = page.cast(event, "who")
    if event["type"] == "witched":
        return given | {"spell": page.ledger[f"witchery/{index}"]}
    return given | {"spell": page.ledger.tagged(f"undone-{index}")[0].with_facts(cure=_cure(page, event, index))}


def _cure(page: Page, event: Event, index: int) -> str:
    """Why a witchery went, naming whoever brought it about."""
    undoing, death = event["undoing"], page.last("death", index)
    if undoing == "big-death" and death["cause"] == "far-off":
        undoing = "far-death" if death["day"] == page.day else "far-death-last-night"
    causes = {
        "kiss": page.ledger[event["who"]].of,
        "big-death": death.get("who"),
        "lonely-help": page.last("parted", index).get("other"),
    }
    by = causes.get(undoing)
    # Taken in turn, since one death may cure several people in a row.
    wordings = page.dealer.tables.lists[f"cure/{undoing}"]
    cast = page.cast(event, "who") | ({"by": page.ledger[by]} if by else {})
    # Filled as the middle of a sentence, so that a name gets no capital.
    return fill(f"because {wordings[index % len(wordings)]}", cast).removeprefix("because ")


def law(page: Page, event: Event, index: int) -> Cast:
    return page.cast(event, "who") | {"law": page.ledger[f"{page.last('region', index)['region']}/{event['deed']}"]}


def promised(page: Page, event: Event, index: int) -> str:
    """The penalty that a broken law was given out with. If that could take nothing, the rules take the day."""
    return str(next(law["penalty"] for law in page.last("region", index)["laws"] if law["deed"] == event["deed"]))


def is_a_penalty(page: Page, index: int) -> bool:
    """Whether a witchery came of a broken law, so that its cause is told already."""
    return page.last("lawbreak", index) is next((e for e in reversed(page.events[:index]) if "who" in e), None)


def find(page: Page, index: int) -> str:
    """Once the party knows of a better sort of food or water, that is what it finds."""
    what, known = page.events[index]["what"], [e["knowledge"] for e in page.events[:index] if e["type"] == "learned"]
    return f"also/found/{_BETTER[what] if _BETTER.get(what) in known else what}"


def fills_an_empty_bag(page: Page, index: int) -> bool:
    """Such a find cannot wait for supper to be told, since it may be spent or lost before then."""
    what = page.events[index]["what"]
    if what == "food" and not bag_at(page.events, index).before:
        return True
    for event in reversed(page.events[:index]):
        match event:
            case {"type": "lawbreak", "penalty": "forfeit"}:
                break
            case {"type": "found"} if event["what"] == what:
                return False
            case {"type": "supper", "left": left} if what == "food":
                return not left
            case {"type": "drank", "had_water": had_water} if what == "water":
                return not had_water
    return what in _BETTER


def _gossip(page: Page, word: Event) -> tuple[str, Cast] | None:
    """Told once for each deed, ahead of the meeting. Someone who comes with an errand has a tale of their own."""
    about = page.ledger.entries.get(word["about"])
    if not about or MET not in about.tags or about.tags & {"talked-of", "companion", "lodger"}:
        return None
    if page.last("meet", page.events.index(word))["reason"] or (word["treated"] == "well" and "dead" in about.tags):
        return None
    return f"also/word/{word['treated']}", {"about": about}


def _witchery(page: Page, event: Event, index: int) -> tuple[str, Cast] | None:
    """One that came and went between two scenes is left to the log, unless a law has promised it to the reader."""
    given = spell(page, event, index)
    if event["type"] == "witched":
        outcome = "also/witched-by-law" if is_a_penalty(page, index) else "also/witched"
        return None if "undone" in given["spell"].tags else (outcome, given)
    if MET not in given["spell"].tags:
        return ("also/witched-briefly", given) if is_a_penalty(page, int(given["spell"].id.split("/")[1])) else None
    before = page.events[index - 1]
    together = before["type"] == "unwitched" and before["undoing"] == event["undoing"] and index - 1 > page.told_to
    follows = together and MET in spell(page, before, index - 1)["spell"].tags and event["undoing"] != "kiss"
    return "also/unwitched-too" if follows else "also/unwitched", given


def _robs_an_empty_bag(page: Page, parting: Event, index: int) -> bool:
    return "wants-steal" in page.ledger[parting["other"]].tags and not bag_at(page.events, index).before


def _wound(page: Page, event: Event, index: int) -> tuple[str, Cast]:
    """A second wound is told as a second, and nobody makes light of one that leaves its bearer dying."""
    own = [(i, e) for i, e in enumerate(page.events) if i > page.told_to and e.get("who") == event["who"]]
    if any(i < index and e["type"] == "injury" and e["wound"] != "lost" for i, e in own):
        outcome = "also/hurt-too"
    elif "critical" in page.ledger[event["who"]].tags or any(e["type"] == "critical" for _, e in own):
        outcome = "also/hurt-badly"
    else:
        outcome = "also/hurt"
    return outcome, page.cast(event, "who") | {"wound": page.ledger[f"wound/{index}"]}


def has_had_pure_water(page: Page, index: int) -> bool:
    """A manor's staircase gives a bottle of it, after which nobody pines for it as a thing unknown."""
    return any(e["type"] == "explored" and e["holds"] == "staircase" and e["success"] for e in page.events[:index])


def _aim(page: Page, event: Event, index: int) -> tuple[str, Cast] | None:
    """A search that is taken up again is not announced as new, nor one for medicine with a dose in the bag."""
    piece, why = event["knowledge"], event["why"]
    resumed = any(e["type"] == "aim" and e["knowledge"] == piece for e in page.events[:index])
    if (piece == "medicine" and page.doses) or (resumed and why != "dying"):
        return None
    if piece == "clean-water" and why == "wish" and has_had_pure_water(page, index):
        return None
    return f"also/aim/{why}", page.cast(event, "who") | {"quest": page.register.draw("quest", f"quest/{index}", piece)}


def _witched_unseen(page: Page, who: str, index: int) -> bool:
    """A witchery that was left to the log cannot be given as the reason for anything."""
    cast = max(i for i, e in enumerate(page.events[:index]) if e["type"] == "witched" and e["who"] == who)
    tags = page.ledger[f"witchery/{cast}"].tags
    return "undone" in tags and MET not in tags and not is_a_penalty(page, cast)


def _breach(page: Page, event: Event, index: int) -> tuple[str, Cast]:
    due, given = promised(page, event, index), law(page, event, index)
    if due == "witchery" and event["penalty"] == "delay" and _witched_unseen(page, event["who"], index):
        due = "delay"
    if "broken" in given["law"].tags and due == "delay":
        return "also/law-delay", given
    cost = page.register.phrase(f"cost/{'instead-of-' * (due != event['penalty'])}{due}", str(index))
    outcome = "also/law-again" if "broken" in given["law"].tags else "also/law"
    return outcome, given | {"law": given["law"].with_facts(cost=cost)}


def _among_the_living(page: Page, aside: Aside) -> bool:
    """The writer does not know yet of whoever has just died far off."""
    unheard_of = page.event["who"] if page.event.get("cause") == "far-off" else ""
    cast = (entry for slot, entry in aside.given.items() if slot in ("who", "other") and entry.id != unheard_of)
    return not any(entry.tags & {"dead", "down", "gone"} for entry in cast)


def _new_hand(page: Page) -> list[Aside]:
    writer, beats = page.register.writer, page.ledger.beats
    if not (writer and beats):
        return []
    written = (entry for beat in reversed(beats) for entry in beat.cast if "writer" in entry.tags)
    former = page.ledger[next(written).id]
    outcome = "also/pen-left" if "moon" in former.tags else "also/pen"
    return [Aside(-1, outcome, {"dead": former})] if former.id != writer.id else []


def _introductions(page: Page) -> list[Aside]:
    outcome = "also/member" if page.day == 1 else "also/newcomer"
    members = sorted(page.register.living, key=lambda member: member != page.register.writer)
    return [Aside(-1, outcome, {"who": member}) for member in members if "introduced" not in member.tags]


def _aside(page: Page, event: Event, index: int) -> tuple[str, Cast] | None:
    ledger = page.ledger
    match event:
        case {"type": "arrive", "moonlit": moonlit}:
            return "also/moonlit" if moonlit else "also/arrive", page.cast(event, "place")
        case {"type": "aim"}:
            return _aim(page, event, index)
        case {"type": "meet", "reason": "vanished" | "wronged" | "obsessed" as reason}:
            return f"also/claim/{reason}", page.cast(event, "other", "about")
        case {"type": "meet", "reason": reason} if reason or event["kind"] == "lonely":
            return f"also/claim/{reason or 'lonely'}", page.cast(event, "other")
        case {"type": "demand"}:
            return "also/claim/demand", page.cast(event, "other")
        case {"type": "fight", "ambushed": "foe"}:
            return "also/ambush", page.cast(event, "other")
        case {"type": "fight"}:
            return "also/blows", page.cast(event, "other")
        case {"type": "parted", "result": "avoided"}:
            return "also/avoided", page.cast(event, "other")
        case {"type": "parted", "result": "had-its-way"} if _robs_an_empty_bag(page, event, index):
            return None
        case {"type": "parted", "result": "humoured" | "had-its-way" as result}:
            return f"also/beast/{result}", page.cast(event, "who", "other")
        case {"type": "injury", "wound": wound} if wound != "lost" and "party" in ledger[event["who"]].tags:
            return _wound(page, event, index)
        case {"type": "witched" | "unwitched"}:
            return _witchery(page, event, index)
        case {"type": "death", "cause": "hunted" | "caught"}:
            return _catch(page, event, index)
        case {"type": "word"}:
            return _gossip(page, event)
        case {"type": "lawbreak"}:
            return _breach(page, event, index)
        case {"type": "found", "what": "medicine"} if page.last("roll", index)["action"] != "medicine":
            return "also/given-medicine", page.cast(event, "who") | page.cast(page.last("parted", index), "other")
        case {"type": "found", "what": "armour"}:
            return "also/found/armour", page.cast(event, "who") | {"armour": ledger[f"armour/{event['who']}"]}
        case {"type": "found", "what": "medicine" | "hide" as what}:
            return f"also/found/{what}", page.cast(event, "who")
        case {"type": "found"} if fills_an_empty_bag(page, index) and "carried" not in ledger[event["who"]].tags:
            return find(page, index), page.cast(event, "who")
        case {"type": "saved"} if "party" not in ledger[event["who"]].tags:
            return "also/mercy", {"other": ledger[event["who"]]}
        case {"type": "death", "cause": "lured" | "trodden" | "wounds" as cause} if (
            "party" not in ledger[event["who"]].tags
        ):
            return f"also/died/{cause}", {"dead": ledger[event["who"]]}
    return None
