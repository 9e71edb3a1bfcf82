"""What is so at a moment: the flags that choose among situations, and the details that a writer is told."""

from engine.moon.journal.bag import bag_at, water_at
from engine.moon.journal.moment import Moment
from engine.moon.journal.register import DYING, Register
from engine.story.grammar import listed
from engine.story.ledger import Entry

_EARLY, _LATE = 4, 11
_HUNGRY = 2
_FRESH_GRIEF = 2


def flags(now: Moment, bag_index: int) -> tuple[str, ...]:
    """The bag and the bottle are as they were at `bag_index`, since an aside may be told some time after its event."""
    facts = _the_day(now) | _the_camp(now) | _the_party(now) | _the_stores(now)
    facts |= {"water": water_at(now.events, bag_index), "had-water": water_at(now.events, bag_index - 1)}
    return (*(flag for flag in facts if facts[flag]), *bag_at(now.events, bag_index).flags)


def _the_day(now: Moment) -> dict[str, object]:
    kind = now.event["type"]
    rowdies = [now.ledger[e["other"]] for _, e in now.today("parted") if e["result"] == "had-its-way"]
    return {
        "early": now.day <= _EARLY,
        "late": now.day >= _LATE,
        "born": kind in ("born", "end"),
        "day-lost": any(event["penalty"] == "delay" for _, event in now.today("lawbreak")),
        "visiting": kind in ("parted", "fought") and now.last("meet")["reason"] == "home",
        # The singer is left out of the journal on the day of a death.
        "din": any("wants-song" in beast.tags for beast in rowdies) and now.day not in now.days_of_loss,
    }


def _the_camp(now: Moment) -> dict[str, object]:
    arrival, writer = now.last("arrive"), now.register.writer
    here = now.past[now.past.index(arrival) :] if arrival else []
    found = {event["what"] for event in here if event["type"] == "found"}
    awake = next((event["sleepless"] for _, event in now.today("slept")), None)
    return {
        "manor": arrival.get("manor"),
        "moonlit": arrival.get("moonlit"),
        "fire": "fire" in found,
        "shelter": "shelter" in found or arrival.get("manor"),
        "slept": awake == [],
        "sleepless": awake and writer and writer.id in awake,
    }


def _the_party(now: Moment) -> dict[str, object]:
    living, losses, down = now.register.living, now.days_of_loss, now.ledger.tagged("party", "down")
    hunger = now.last("supper").get("hunger", {})
    harmed = [now.ledger[event["who"]] for _, event in now.today("injury", "critical", "death")]
    return {
        "alone": len(living) == 1,
        "several": len(living) > 2,
        "hungry": any(hunger.get(member.id, 0) >= _HUNGRY for member in living),
        "dying": any(member.tags & DYING for member in living),
        "hurt-today": any("party" in entry.tags for entry in harmed),
        "fatal": now.event["type"] == "fought" and down,
        "bereaved": losses,
        "grieving": losses and now.day - losses[-1] <= _FRESH_GRIEF,
        "death-today": now.day in losses,
        "shared-death": losses.count(now.day) > 1 or len(down) > 1,
    }


def _the_stores(now: Moment) -> dict[str, object]:
    return {
        "left-over": now.last("supper").get("left"),
        "seconds": any(len(e["meals"]) > list(e["hunger"].values()).count(0) for _, e in now.today("supper")),
        "dry": any(not event["had_water"] for _, event in now.today("drank")),
        "medicine": now.doses > 0,
        "doses": now.doses > 1,
        **{piece: now.knows(piece) for piece in ("sword", "clean-water", "quiet-food")},
    }


def details(register: Register) -> dict[str, str]:
    writer, living = register.writer, register.living
    lines = {
        "writer": writer.name if writer else "",
        "voice": writer.facts["voice"] if writer else "",
        "party": ", ".join(_condition(register, member) for member in living),
        "lost": listed([entry.name for entry in register.ledger.tagged("party") if entry not in living]),
        "laws": "; ".join(law.facts["rule"] for law in register.dealer.caster.find("law", 0)),
    }
    return {name: words for name, words in lines.items() if words}


def _condition(register: Register, member: Entry) -> str:
    wounds = [f"{w.name} ({w.facts['part']})" for w in register.belongings(member, "wound -mended -lost -gone")]
    spells = [spell.facts["sign"] for spell in register.belongings(member, "witchery -undone")]
    return f"{member.name} ({'; '.join((member.pronouns, *member.notes, *wounds, *spells))})"
