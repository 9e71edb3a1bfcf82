"""The chart of Elias's four fortunes: each a frond that grows up the page, a pair of leaves a year."""

from collections.abc import Sequence
from math import atan2, degrees, sin

from engine.ill_met.mechanics import FOCUSES
from engine.ill_met.rules import MARKS_TO_RUIN, YEARS, YEARS_BETWEEN_VISITS
from engine.play.requests import Event
from narrator.publish.art.nature import leaf
from narrator.publish.art.svg import BLACK, WHITE, Picture, Point, curve, fill, label, line, picture, place, stroke
from narrator.publish.art.tokens import GRAVE, card_face

_GROUND, _ROW = 512, 9.7
_COLUMNS = dict(zip(FOCUSES, (88.0, 178.0, 268.0, 356.0), strict=True))

_CROSS = "M-3-3L3,3M-3,3L3-3"
_MARK = stroke(_CROSS, 5, WHITE) + stroke(_CROSS, 1.8)
_BLOW = fill("M0,0L6-3 4.5-.6H11V.6H4.5L6,3z")


def fortunes(events: Sequence[Event]) -> Picture:
    drawn = [stroke(line([(0, _GROUND), (400, _GROUND)]), 1.2)]
    cards = {event["year"]: event["card"] for event in events if event["type"] == "visit"}
    for year in range(1, YEARS, YEARS_BETWEEN_VISITS):
        y = _y(year - 0.5)
        drawn += [
            stroke(line([(0, y), (400, y)]), 0.6, stroke_dasharray="0.1 3.5"),
            label(0, y - 4, f"Year {year}", 10.5, "start"),
            place(12, y - 34, card_face(cards[year]), scale=0.66) if year in cards else "",
        ]
    for focus, x in _COLUMNS.items():
        first, second = FOCUSES[focus].split(" & ")
        drawn += [label(x, _GROUND + 16, first, 13), label(x, _GROUND + 29, f"& {second}", 11.5, font_style="italic")]
        drawn.append(_frond(x, events, focus))
    key = {
        "a good year": (48, fill(leaf((-10, 3), 70, 17, 28))),
        "a mark": (144, _MARK),
        "Alberich’s blow": (224, place(-6, 0, _BLOW)),
        "ruin": (336, fill(GRAVE)),
    }
    for words, (x, sign) in key.items():
        drawn += [place(x, 564, sign), label(x + 10, 567.5, words, 11, "start")]
    alt = "A chart of Elias’s business, reputation, passions and family, year by year"
    return picture(400, 574, alt, *drawn, font="Libertinus Serif, Georgia, serif")


def standings(events: Sequence[Event], focus: str) -> list[int]:
    """At the start, and after each year up to the last that was played, or to its ruin."""
    standing = [0]
    for event in events:
        if event["type"] == "focus":
            standing.append(standing[-1])
        if event.get("focus") != focus:
            continue
        standing[-1] += (len(event["picks"]) or -1) if event["type"] == "focus" else -1
        if event.get("marks") == MARKS_TO_RUIN:
            break
    return standing


def _y(year: float) -> float:
    return _GROUND - (year + 0.4) * _ROW


def _length(standing: int) -> float:
    """It levels off at both ends, so that a leaf never vanishes or touches the next frond."""
    return 5 + 34 / (1 + 1.3 ** (2 - standing))


def _frond(x: float, events: Sequence[Event], focus: str) -> str:
    def stem(year: float) -> Point:
        return x + 2.5 * sin(year / 6 + x), _y(year)

    own = [event for event in events if event.get("focus") == focus]
    tended = {event["year"]: event for event in own if event["type"] == "focus"}
    lengths = [_length(standing) for standing in standings(events, focus)]
    last = len(lengths) - 1
    drawn = [stroke(curve([stem(year) for year in (-0.4, *range(last + 1))]), 1.5)]
    for year in range(1, last + 1):
        if year not in tended or tended[year]["picks"]:
            plump = degrees(atan2(6.5, lengths[year] * 0.6))
            pair = "".join(leaf(stem(year - 0.5), side * 66, lengths[year], plump) for side in (-1, 1))
            drawn.append(stroke(pair, 0.6, inside=BLACK if year in tended else WHITE))
    drawn += [place(*stem(year), _MARK) for year, event in tended.items() if not event["picks"]]
    if any(event["marks"] == MARKS_TO_RUIN for event in tended.values()):
        drawn.append(place(*stem(last + 1.4), fill(GRAVE), scale=1.2))
    else:
        drawn.append(stroke(leaf(stem(last), 0, lengths[-1] * 0.55, 24), 0.6, inside=WHITE))
    struck: set[int] = set()
    for year in (event["year"] for event in own if event["type"] == "interaction"):
        side, reach = (-1 if year in struck else 1), lengths[min(year, last)] * 0.92 + 2
        drawn.append(place(stem(year)[0] + side * reach, _y(year), _BLOW, mirror=side < 0))
        struck.add(year)
    return "".join(drawn)
