"""Trees, stars and moons, cut as if in wood."""

from collections import defaultdict
from collections.abc import Callable
from math import pi, sin

from narrator.publish.art.svg import (
    BLACK,
    WHITE,
    Hand,
    Picture,
    Point,
    box,
    circle,
    curve,
    fill,
    line,
    picture,
    place,
    stroke,
    toward,
    within,
)


class Tree:
    """A bare tree, or with few forks an antler."""

    def __init__(self, hand: Hand, root: Point, lean: float, trunk: float, girth: float, forks: int) -> None:
        self.twigs: list[Point] = []
        self._limbs: dict[float, str] = defaultdict(str)
        self._hand = hand
        self._grow(root, lean, trunk, girth, forks)

    def drawn(self, colour: str = BLACK, thicker: float = 0) -> str:
        return "".join(stroke(limbs, girth + thicker, colour) for girth, limbs in self._limbs.items())

    def _grow(self, start: Point, lean: float, length: float, girth: float, forks: int) -> None:
        hand = self._hand
        end = toward(start, lean, length)
        self._limbs[girth] += curve([start, toward(start, lean + hand(-24, 24), length / 2), end])
        if forks < 2:
            self.twigs.append(end)
        if forks:
            for side in (-1, 1):
                turned = lean * 0.92 + side * hand(12, 42)
                self._grow(end, turned, length * hand(0.62, 0.86), girth * 0.66, forks - 1)


def pine(hand: Hand, x: float, foot: float, height: float) -> str:
    tiers, lean = max(4, min(13, int(height / 9))), hand(-0.04, 0.04)
    sides: list[list[Point]] = []
    for side in (-1, 1):
        sides.append([])
        for tier in range(1, tiers + 1):
            down = tier / tiers * 0.88
            reach, y = height * (0.02 + 0.17 * down) * hand(0.75, 1.15), foot - height * (1 - down)
            axis = x + lean * (foot - y)
            sides[-1] += [
                (axis + side * reach, y + hand(0, height / 40)),
                (axis + side * reach * 0.35, y - height / 70),
            ]
        sides[-1] += [(x + side * height / 50, foot - height * 0.12), (x + side * height / 45, foot)]
    return line([(x + lean * height, foot - height), *sides[0], *reversed(sides[1])]) + "z"


def leaf(start: Point, degrees: float, length: float, plump: float = 42) -> str:
    tip, left, right = (
        toward(start, degrees + turn, length * far) for turn, far in ((0, 1), (-plump, 0.6), (plump, 0.6))
    )
    return line([start]) + "Q{:.1f},{:.1f} {:.1f},{:.1f}Q{:.1f},{:.1f} {:.1f},{:.1f}z".format(
        *left, *tip, *right, *start
    )


def _sparkle(x: float, y: float, size: float) -> str:
    tips = [toward((x, y), degrees, size) for degrees in (90, 180, 270, 0)]
    return line(tips[-1:]) + "".join(f"Q{x:.1f},{y:.1f} {to_x:.1f},{to_y:.1f}" for to_x, to_y in tips) + "z"


def stars(hand: Hand, width: float, height: float, count: int) -> str:
    spots = [(hand(0, width), hand(0, height)) for _ in range(count)]
    bright = (_sparkle(x, y, hand(3, 6)) for x, y in spots[: count // 7])
    return fill("".join(bright) + "".join(circle(x, y, hand(0.4, 1.1)) for x, y in spots[count // 7 :]), WHITE)


def halo(hand: Hand, centre: Point, radius: float, rings: int, gap: float) -> str:
    """Broken rings of light, thinner as they spread."""
    drawn = []
    for ring in range(1, rings + 1):
        light, around = 1 - ring / (rings + 1), radius + ring * gap
        dashes = " ".join(
            f"{hand(2, 14 + 90 * light**2):.0f} {hand(3, 6 + 26 * (1 - light) ** 2):.0f}" for _ in range(9)
        )
        width = 0.45 + gap * 0.62 * light**2
        drawn.append(
            stroke(
                circle(*centre, around), width, WHITE, stroke_dasharray=dashes, stroke_dashoffset=hand(0, around * pi)
            )
        )
    return "".join(drawn)


def full_moon(hand: Hand, centre: Point, radius: float) -> str:
    """Stippled along one limb, with a few craters."""
    shaded = hand(0, 1) < 0.5
    specks = (
        toward(centre, (60 if shaded else -60) + hand(-55, 55) + hand(-55, 55), radius * (0.985 - hand(0, 0.6) ** 3))
        for _ in range(int(radius**2 / 22))
    )
    craters = "".join(
        circle(*toward(centre, degrees + hand(-9, 9), radius * hand(0.66, 0.84)), radius * hand(0.025, 0.075))
        for degrees in (-62, -30, 14, 44, 70)
    )
    return (
        fill(circle(*centre, radius), WHITE)
        + stroke("".join(f"{line([speck])}h.1" for speck in specks), 1)
        + stroke(craters, 0.7, stroke_dasharray="14 2 .1 2 .1 2.5 .1 3")
    )


def crescent(x: float, y: float, radius: float) -> str:
    top, wide = line([(x, y - radius)]), radius * 0.45
    return f"{top}a{radius:g},{radius:g} 0 0 0 0,{2 * radius:g}a{wide:g},{radius:g} 0 0 1 0,{-2 * radius:g}z"


def hillside(hand: Hand, ground: Callable[[float], float], width: int, height: float) -> str:
    """Black land below a skyline, with moonlight along its folds."""
    skyline = [(float(x), ground(x)) for x in range(-10, width + 20, 10)]
    drawn = [stroke(line([*skyline, (width + 10, height + 5), (-10, height + 5)]) + "z", 1, WHITE, BLACK)]
    depth = 6.0
    while depth < height - ground(width / 2):
        dashes = " ".join(f"{hand(4, 40):.0f} {hand(5, 14 + depth):.0f}" for _ in range(7))
        drawn.append(stroke(line((x, y + depth) for x, y in skyline), 0.7, WHITE, stroke_dasharray=dashes))
        depth = depth * 1.13 + 4
    return "".join(drawn)


def grass(hand: Hand, x: float, y: float, height: float) -> str:
    blades = (
        curve(
            [(x + n, y), toward((x + n, y), n * 5, height * 0.6), toward((x + n, y), n * 13, height * hand(0.7, 1.1))]
        )
        for n in range(-2, 3)
    )
    return "".join(blades)


def night(hand: Hand) -> Picture:
    moon, roll, frame = (hand(120, 280), hand(130, 190)), hand(0, 6), box(0, 0, 400, 440)
    sky = fill(frame) + stars(hand, 400, 360, 160) + halo(hand, moon, 70, 14, 6) + full_moon(hand, moon, 70)
    hills = hillside(hand, lambda at: 350 + 16 * sin(at / 70 + roll), 400, 440)
    return picture(400, 440, "A full moon over hills", within(frame, sky, hills))


def phases() -> Picture:
    waning = fill(crescent(0, 0, 9)) + stroke(circle(0, 0, 9), 0.6)
    moons = place(102, 12, waning), fill(circle(130, 12, 9)), place(158, 12, waning, mirror=True)
    return picture(260, 24, "Three moons", *moons)
