"""The party's route, and how far each of them came."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import ceil, dist
from textwrap import wrap

from narrator.publish.art.moonrise import LETTERING, MANOR, MANOR_WINDOWS
from narrator.publish.art.nature import pine
from narrator.publish.art.svg import (
    WHITE,
    Hand,
    Picture,
    Point,
    box,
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

_MAP = 410
_TENT = ("M-13,0L-1-17-3.5-21-2.5-21.5 0-18 2.5-21.5 3.5-21 1-17 13,0z", "M-3.5,0L0-9 3.5,0z")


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
    hand, columns = Hand("".join(stop.name for stop in stops)), max(2, ceil(len(stops) ** 0.5))
    # The more stops there are, the smaller each is drawn.
    scale, rows = min(1.4, 4 / columns), ceil(len(stops) / columns)
    spots = []
    for number in range(len(stops)):
        row, column = divmod(number, columns)
        across = columns - 1 - column if row % 2 else column
        y = 10 + (row + 0.42 + hand(-0.12, 0.12) * (rows < 4)) * (_MAP - 20) / rows
        spots.append((22 + (across + 0.5) * 356 / columns, y))
    legs = list(_legs(hand, spots, columns))
    drawn = [
        _forest(hand, spots, legs, scale),
        stroke("".join(map(curve, legs)), 2, stroke_dasharray="0.1 5"),
        *(place(*spot, _stop(stop), scale=scale) for stop, spot in zip(stops, spots, strict=True)),
        stroke(box(1, 1, 398, _MAP), 2),
        label(0, _MAP + 24, "DAY", 9, "start", font_weight=700, letter_spacing=1),
        *(label(_along(day, days), _MAP + 24, str(day), 9) for day in range(1, days + 1, ceil(days / 14))),
        *(place(0, _MAP + 42 + 22 * row, _lifeline(fate, days)) for row, fate in enumerate(fates)),
    ]
    told = "; ".join(f"{fate.name} {fate.words}" for fate in fates)
    return picture(400, _MAP + 32 + 22 * len(fates), f"A map of the route. {told}", *drawn, font=LETTERING)


def _legs(hand: Hand, spots: Sequence[Point], columns: int) -> Iterator[list[Point]]:
    """The trail winds along each row, and swings wide at its end to miss the name of the place."""
    for number, ((x, y), (to_x, to_y)) in enumerate(pairwise(spots), 1):
        if number % columns:
            sway = hand(30, 70) / columns * (-1) ** number
            bends = [((2 * x + to_x) / 3, y + sway), ((x + 2 * to_x) / 3, to_y - sway)]
        else:
            edge = 388.0 if x > 200 else 12.0
            bends = [(edge, y), (edge, to_y)]
        yield [(x, y), *bends, (to_x, to_y)]


def _forest(hand: Hand, spots: Sequence[Point], legs: Sequence[list[Point]], scale: float) -> str:
    trail = [
        (x + (to_x - x) * step / 8, y + (to_y - y) * step / 8)
        for leg in legs
        for (x, y), (to_x, to_y) in pairwise(leg)
        for step in range(8)
    ]
    trees: list[Point] = []
    for _ in range(420):
        x, y = tree = hand(12, 388), hand(16, _MAP - 14)
        clearing = any(abs(x - at) < 50 * scale and -40 * scale < y - down < 54 * scale for at, down in spots)
        if not clearing and all(dist(tree, near) > 17 for near in trail) and all(dist(tree, t) > 13 for t in trees):
            trees.append(tree)
    back_to_front = sorted(trees, key=lambda tree: tree[1])
    return "".join(stroke(pine(hand, x, y + 9, hand(15, 23)), 0.6, inside=WHITE) for x, y in back_to_front)


def _stop(stop: Stop) -> str:
    drawn = [fill(circle(0, -4, 22), WHITE)]
    if stop.moonlit:
        rays = (line([toward((0, -4), degrees, far) for far in (21, 27)]) for degrees in range(-108, 109, 12))
        drawn.append(stroke("".join(rays), 0.9))
    walls, openings = (MANOR, MANOR_WINDOWS) if stop.manor else _TENT
    drawn.append(place(0, 7, fill(walls), fill(openings, WHITE), stroke("M-17,0h34", 1.2)))
    drawn += [place(26 + 10 * (n % 2), -24 + 13 * (n // 2), fill(GRAVE)) for n in range(stop.graves)]
    drawn.append(label(0, 19, f"DAY {stop.day}", 7.5, font_weight=700, letter_spacing=0.8))
    lines = wrap(stop.name, 18, max_lines=3, placeholder="…")
    return "".join(drawn + [label(0, 29.5 + 9.5 * row, words, 9.5) for row, words in enumerate(lines)])


def _along(day: int, days: int) -> float:
    return 92 + 190 * (day - 1) / max(days - 1, 1)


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
