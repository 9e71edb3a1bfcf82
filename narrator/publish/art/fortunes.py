"""The chart of Elias's four fortunes: one ribbon each, running down the years."""

from collections.abc import Sequence

from engine.ill_met.mechanics import FOCUSES
from engine.ill_met.rules import MARKS_TO_RUIN, YEARS
from engine.play.requests import Event
from narrator.publish.art.svg import WHITE, Picture, circle, curve, fill, label, line, picture, place, stroke
from narrator.publish.art.tokens import card_face

_TOP, _ROW = 46, 9.6
_COLUMNS = dict(zip(FOCUSES, (106.0, 190.0, 274.0, 358.0), strict=True))
_WIDEST = 27

_GOOD = stroke(circle(0, 0, 3), 1, inside=WHITE)
_CROSS = "M-2.6-2.6L2.6,2.6M-2.6,2.6L2.6-2.6"
_MARK = stroke(_CROSS, 4, WHITE) + stroke(_CROSS, 1.4)
_BLOW = fill("M0,0L7-3.2 5.2-.6H13V.6H5.2L7,3.2z")
_RUIN = fill("M-1.1-6h2.2v3.5h3.5v2.2h-3.5V8h-2.2V-.3h-3.5v-2.2h3.5z")


def fortunes(events: Sequence[Event]) -> Picture:
    drawn = []
    for visit in (event for event in events if event["type"] == "visit"):
        y = _y(visit["year"] - 0.5)
        drawn += [
            stroke(line([(0, y), (400, y)]), 0.5, stroke_dasharray="0.1 3"),
            label(0, y + 12, f"Year {visit['year']}", 10.5, "start"),
            place(12, y + 36, card_face(visit["card"]), scale=0.66),
        ]
    standings = {focus: _standing(events, focus) for focus in FOCUSES}
    for focus, x in _COLUMNS.items():
        first, second = FOCUSES[focus].split(" & ")
        drawn += [label(x, 13, first, 13), label(x, 26, f"& {second}", 11.5, font_style="italic")]
        drawn.append(_ribbon(x, [_half_width(standing) for standing in standings[focus]], events, focus))
    key = ((_GOOD, "a good year", 42), (_MARK, "a mark", 140), (_BLOW, "Alberich’s blow", 214), (_RUIN, "ruin", 334))
    for sign, words, x in key:
        drawn += [place(x, 538, sign), label(x + (18 if sign == _BLOW else 10), 541.5, words, 11, "start")]
    alt = "A chart of Elias’s business, reputation, passions and family, year by year"
    return picture(400, 550, alt, *drawn, font="EB Garamond 12, Georgia, serif")


def _y(year: float) -> float:
    return _TOP + (year - 0.5) * _ROW


def _standing(events: Sequence[Event], focus: str) -> list[int]:
    """At the start, and after each year up to the last that was played or to its ruin."""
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


def _half_width(standing: int) -> float:
    """It levels off at both ends, so that a ribbon never vanishes or touches the next."""
    return 1.2 + _WIDEST / (1 + 1.32 ** (3 - standing))


def _ribbon(x: float, widths: list[float], events: Sequence[Event], focus: str) -> str:
    own = [event for event in events if event.get("focus") == focus]
    ruined, last = any(event.get("marks") == MARKS_TO_RUIN for event in own), len(widths) - 1
    edge = [(0, _y(-0.9)), *((width, _y(year)) for year, width in enumerate(widths))]
    edge.append((0, _y(last + 1.3)) if ruined or last == YEARS else (widths[-1], _y(last + 0.5)))
    # Each half runs back up the middle, where the two overlap a little so that no seam shows.
    half = fill(curve(edge) + f"H-.3V{edge[0][1]:.1f}z")
    drawn = [place(x, 0, half), place(x, 0, half, mirror=True)]
    if ruined:
        drawn.append(place(x, _y(last + 2.3), _RUIN))
    struck: set[int] = set()
    for event in own:
        year = event["year"]
        if event["type"] == "focus":
            drawn.append(place(x, _y(year), _GOOD if event["picks"] else _MARK))
        else:
            side, reach = (-1 if year in struck else 1), widths[year] if year <= last else 0
            drawn.append(place(x + side * (reach + 1), _y(year), _BLOW, mirror=side < 0))
            struck.add(year)
    return "".join(drawn)
