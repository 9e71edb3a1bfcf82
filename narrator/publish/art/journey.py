"""The party's route, and how far each of them came."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import ceil
from textwrap import wrap

from narrator.publish.art.moonrise import LETTERING, MANOR, MANOR_WINDOWS
from narrator.publish.art.nature import pine
from narrator.publish.art.svg import (
    WHITE,
    Hand,
    Picture,
    Point,
    circle,
    curve,
    fill,
    label,
    line,
    picture,
    place,
    stroke,
    toward,
)
from narrator.publish.art.tokens import GRAVE

_ROW = 92


@dataclass(frozen=True)
class Stop:
    day: int
    name: str
    manor: bool
    moonlit: bool
    graves: int


@dataclass(frozen=True)
class Fate:
    name: str
    since: int
    words: str
    # The day on which they were lost to the party, if they were.
    until: int | None = None
    dead: bool = False


def journey(stops: Sequence[Stop], fates: Sequence[Fate], days: int) -> Picture:
    hand, columns = Hand("the way"), 3 if len(stops) <= 9 else 4 if len(stops) <= 16 else 5
    spots = [_spot(hand, number, columns) for number in range(len(stops))]
    foot = ceil(len(stops) / columns) * _ROW + 14
    drawn = [stroke(_trail(hand, spots, columns), 1.6, stroke_dasharray="0.1 4.5")] if len(spots) > 1 else []
    drawn += [place(*spot, _stop(hand, stop, 72 // columns + 1)) for stop, spot in zip(stops, spots, strict=True)]
    drawn += [place(0, foot + 34 + 26 * row, _lifeline(fate, days)) for row, fate in enumerate(fates)]
    drawn.append(stroke(line([(0, foot), (400, foot)]), 2))
    drawn += [label(_along(day, days), foot + 16, str(day), 8) for day in range(1, days + 1, ceil(days / 16))]
    drawn.append(label(0, foot + 16, "DAY", 8, "start", font_weight=700, letter_spacing=1))
    told = "; ".join(f"{fate.name} {fate.words}" for fate in fates)
    return picture(400, foot + 26 + 26 * len(fates), f"A map of the route. {told}", *drawn, font=LETTERING)


def _spot(hand: Hand, number: int, columns: int) -> Point:
    row, column = divmod(number, columns)
    across = columns - 1 - column if row % 2 else column
    return 14 + (across + 0.5) * 372 / columns, row * _ROW + 32 + hand(-5, 5)


def _trail(hand: Hand, spots: Sequence[Point], columns: int) -> str:
    legs = []
    for number, ((x, y), (to_x, to_y)) in enumerate(pairwise(spots), 1):
        if number % columns:
            sway = hand(6, 16) * (-1) ** number
            bends = [((2 * x + to_x) / 3, y + sway), ((x + 2 * to_x) / 3, to_y - sway)]
        else:
            edge = 397.0 if x > 200 else 3.0
            bends = [(edge, y), (edge, to_y)]
        legs.append(curve([(x, y), *bends, (to_x, to_y)]))
    return "".join(legs)


def _stop(hand: Hand, stop: Stop, letters: int) -> str:
    drawn = [fill(circle(0, -4, 23), WHITE)]
    if stop.moonlit:
        rays = (line([toward((0, -4), degrees, far) for far in (20.5, 26)]) for degrees in range(-120, 121, 12))
        drawn.append(stroke("".join(rays), 0.8))
    if stop.manor:
        drawn.append(place(0, 7, fill(MANOR), fill(MANOR_WINDOWS, WHITE)))
    else:
        trees = ((-9, hand(14, 21)), (9, hand(14, 21)), (0, hand(24, 28)))
        drawn += [fill(pine(hand, x, 7, tall)) for x, tall in trees]
    drawn.append(stroke("M-16,7.5h32", 1.2))
    drawn += [place(25 + 10 * grave, -20, fill(GRAVE)) for grave in range(min(stop.graves, 2))]
    drawn.append(label(0, 20, f"DAY {stop.day}", 8, font_weight=700, letter_spacing=0.8))
    lines = wrap(stop.name, letters, max_lines=3, placeholder="…")
    return "".join(drawn + [label(0, 31 + 9.5 * row, words, 9.5) for row, words in enumerate(lines)])


def _along(day: int, days: int) -> float:
    return 92 + 196 * (day - 1) / max(days - 1, 1)


def _lifeline(fate: Fate, days: int) -> str:
    end = _along(fate.until or days, days)
    if fate.dead:
        sign = fill(GRAVE)
    else:
        sign = stroke(circle(0, 0, 4.5), 1.4, inside=WHITE) if fate.until else fill("M-4-5L5,0-4,5z")
    return (
        label(0, 3, fate.name if len(fate.name) < 15 else f"{fate.name[:13]}…", 11, "start", font_weight=700)
        + stroke(line([(_along(fate.since, days) - 10, 0), (end - (8 if fate.dead else 0), 0)]), 3)
        + place(end, 0, sign)
        + label(end + 11, 3, fate.words, 9.5, "start")
    )
