"""What a simulation counts, and its report: pacing, what occurred, and measured rates beside the printed odds."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from engine.moon.rules.knowledge import KNOWLEDGE
from engine.moon.rules.lonely import NEEDS
from engine.moon.rules.meetings import MISSING, WANTS
from engine.moon.rules.places import MANORS, PENALTIES
from engine.moon.rules.rolls import BANDS
from engine.moon.rules.screen import PRINTED_ODDS
from engine.moon.rules.witchery import UNDOINGS
from engine.play.requests import Event

# Everything that should occur, so that a report shows a nought where something never did.
EXPECTED = {
    "manor": MANORS,
    "big": MISSING,
    "small": WANTS,
    "lonely": NEEDS,
    "learned": KNOWLEDGE,
    "used": KNOWLEDGE,
    "witched": UNDOINGS,
    "unwitched": UNDOINGS,
    "band": tuple(BANDS),
    "glimpse": ("big-people", "moon-people"),
    "cleared": ("small-beast", "witched"),
    "memory": ("1", "3"),
    "lawbreak": PENALTIES,
    "first": ("party", "foe"),
    "move": ("cover", "drag", "flee", "shout"),
    "ranged": ("miss", "down", "injured", "cover", "armour"),
    "melee": ("both-down", "costly", "clean"),
    "down": ("critical", "dead"),
    "death": ("big", "small", "lonely", "moon"),
    "eaten": ("food", "quiet", "small", "big", "lonely", "moon"),
    "claim": ("wronged", "vanished", "returned", "obsessed", "coveted", "spied-on"),
}
# The field by which each type of event is counted.
_COUNTED_BY = {
    "learned": "knowledge",
    "witched": "undoing",
    "unwitched": "undoing",
    "glimpse": "of",
    "cleared": "cause",
    "memory": "images",
    "lawbreak": "penalty",
    "move": "move",
    "ranged": "result",
    "melee": "result",
    "down": "result",
    "death": "kind",
    "claim": "reason",
}
_SPARED_BY = {"witched": "clean-water", "small-beast": "quiet-food"}
_ENDINGS = ("moon-born", "all-dead")
_SHORTEST, _LONGEST = 7, 25


def tally(events: Sequence[Event]) -> Iterable[tuple[str, int]]:
    end = events[-1]
    names = [end["ending"], f"days/{end['day']}"]
    for event in events:
        if (kind := event["type"]) == "roll":
            if event["roll"] == "world":
                names.append("band/" + (event["cause"] or event.get("spared", "")))
                if "spared" in event:
                    names.append(f"used/{_SPARED_BY[event['spared']]}")
        elif kind == "chance":
            names.append(("hit/" if event["hit"] else "missed/") + event["what"])
        elif kind in _COUNTED_BY:
            names.append(f"{kind}/{event[_COUNTED_BY[kind]]}")
        else:
            names += _others(event)
    counts = Counter(names)
    counts.update({f"games/{name}": 1 for name in ("healed", "used/medicine") if name in counts})
    return counts.items()


def _others(event: Event) -> list[str]:
    match event["type"]:
        case "supper":
            return [f"eaten/{meal}" for meal in event["meals"]]
        case "arrive":
            return [f"manor/{event['manor']}"]
        case "meet":
            return [f"{event['kind']}/{event['trait']}", *["used/home"] * (event["reason"] == "home")]
        case "fight":
            return [f"first/{event['first']}", *["used/sword"] * ("sword" in event["advantages"])]
        case "healed":
            return ["healed"]
        case "saved":
            return ["used/medicine"]
        case "delighted":
            return ["used/name"]
        case "ascended":
            return ["eaten/moon"]
    return []


def report(sums: Mapping[str, int]) -> dict[str, Any]:
    counts = Counter(sums)
    endings = {ending: counts[ending] for ending in _ENDINGS}
    games = sum(endings.values())
    days = dict(sorted((int(name[5:]), count) for name, count in counts.items() if name.startswith("days/")))
    lengths = [day for day, count in days.items() for _ in range(count)]
    world_rolls = sum(count for name, count in counts.items() if name.startswith("band/"))

    def rate(hits: int, tries: int, printed: float) -> dict[str, float | None]:
        return {"printed": round(printed, 4), "measured": round(hits / tries, 4) if tries else None, "tries": tries}

    odds = {
        what: rate(counts[f"hit/{what}"], counts[f"hit/{what}"] + counts[f"missed/{what}"], sixths / 6)
        for what, sixths in PRINTED_ODDS.items()
    }
    odds |= {f"band-{band}": rate(counts[f"band/{band}"], world_rolls, len(BANDS[band]) / 20) for band in BANDS}
    odds |= {f"{of}-seen": rate(counts[f"glimpse/{of}"], counts[f"band/{of}"], 1 / 4) for of in EXPECTED["glimpse"]}
    return {
        "endings": endings,
        "days": {str(day): count for day, count in days.items()},
        "pacing": {
            "median_days": lengths[games // 2],
            "share_of_7_to_25_days": round(sum(_SHORTEST <= day <= _LONGEST for day in lengths) / games, 4),
            "share_all_dead": round(endings["all-dead"] / games, 4),
            "share_with_healing": round(counts["games/healed"] / games, 4),
            "share_with_medicine": round(counts["games/used/medicine"] / games, 4),
        },
        "odds": odds,
        "occurred": {table: {row: counts[f"{table}/{row}"] for row in rows} for table, rows in EXPECTED.items()},
    }
