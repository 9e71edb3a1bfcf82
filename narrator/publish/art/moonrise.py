"""The Moon bulging out of the earth: the cover, chapter heads and calendar of before the moon was born."""

from functools import cache
from math import ceil, sin

from narrator.publish.art.nature import full_moon, grass, hillside, pine, stars
from narrator.publish.art.svg import (
    BLACK,
    WHITE,
    Hand,
    Picture,
    Point,
    box,
    circle,
    fill,
    label,
    line,
    picture,
    place,
    stroke,
    tag,
    toward,
    within,
)

LETTERING = "League Spartan, Futura, Avenir Next, sans-serif"
MANOR = "M-15,0V-11L-10-18-8-15V-21h2.5v6H3L8-22 11-17.5V-22h2.3v8L15-11V0z"
MANOR_WINDOWS = "".join(box(x, y, 2.2, 3) for x in (-12, -7, -1.1, 5, 10) for y in (-10.5, -5.5))


def swelling(day: int) -> float:
    """From 0 towards 1. It goes by the days, so it tells nothing of the secret countdown."""
    return day / (day + 7)


def cover(hand: Hand, walkers: int) -> Picture:
    x, radius, roll = hand(175, 225), hand(150, 172), hand(0, 6)
    moon = (x, 372 - radius * hand(0.25, 0.42))

    def ground(at: float) -> float:
        return 362 + ((at - x) / 200) ** 2 * 14 + 4 * sin(at / 45 + roll)

    side = 1 if hand(0, 1) < 0.5 else -1
    manor, first = x + side * 76, x - side * 18 + side * walkers * 9
    party = [first - side * n * hand(21, 23) for n in range(walkers)]
    far = [at for at in (hand(0, 400) for _ in range(70)) if abs(at - x) > 112]
    near = [(hand(-8, 8) + at, tall) for at, tall in ((42, 235), (360, 225), (2, 360), (400, 345))]
    scene = within(
        box(0, 0, 400, 440),
        fill(box(0, 0, 400, 440)),
        stars(hand, 400, 300, 150),
        _glare(hand, moon, radius, 110),
        full_moon(hand, moon, radius),
        *(fill(pine(hand, at, ground(at) + 4, hand(0.4, 1) * (abs(at - x) - 50))) for at in far),
        place(manor, ground(manor) + 2, fill(MANOR), fill(MANOR_WINDOWS, WHITE), scale=1.6),
        hillside(hand, ground, 400, 440),
        *(
            place(at, ground(at), _walker(hand, n), scale=hand(0.95, 1.25), mirror=side < 0)
            for n, at in enumerate(party)
        ),
        *(stroke(pine(hand, at, 462, tall * hand(0.9, 1.1)), 0.9, WHITE, BLACK) for at, tall in near),
        stroke("".join(grass(hand, hand(70, 330), hand(395, 432), hand(7, 13)) for _ in range(9)), 0.8, WHITE),
        *(_eyes(hand(at, at + 50), hand(385, 425)) for at in (90, 175, 260)),
    )
    return picture(400, 440, "Small figures walk past a huge moon that bulges out of a pine forest", scene)


def headpiece(hand: Hand, day: int, born: bool) -> Picture:
    grown, x = swelling(day), hand(150, 250)
    radius = 34 if born else 26 + 92 * grown
    moon = (x, 52 if born else 122 + radius - 10 - 128 * grown)
    trees = [(at, hand(0.5, 1) * min(95, 14 + abs(at - x) * 0.42)) for at in (hand(0, 400) for _ in range(46))]
    scene = within(
        box(0, 0, 400, 136),
        fill(box(0, 0, 400, 136)),
        stars(hand, 400, 100, 60),
        _glare(hand, moon, radius, 16 + 30 * grown),
        full_moon(hand, moon, radius),
        *(
            stroke(pine(hand, at, 124 + tall * 0.14, tall * 1.1), 0.6, WHITE, BLACK)
            for at, tall in sorted(trees, key=lambda t: t[1])
        ),
        hillside(hand, lambda at: 122 + 2 * sin(at / 40 + x), 400, 136),
    )
    return picture(400, 136, "The Moon in the sky" if born else f"The Moon over the trees on day {day}", scene)


def calendar(days: int, born: bool) -> Picture:
    views = [_view(day, False) + _date(f"DAY {day}") for day in range(1, days + 1)]
    views += [_view(days, True) + _date("BORN")] * born
    columns = max(3, ceil((len(views) * 0.72) ** 0.5))
    size = 408 / columns
    panels = (place(n % columns * size, n // columns * size, view, scale=size / 98) for n, view in enumerate(views))
    alt = f"The Moon swelling out of the earth over {days} days"
    return picture(404, ceil(len(views) / columns) * size, alt, *panels, font=LETTERING)


@cache
def sign(day: int, born: bool) -> Picture:
    return picture(92, 92, "The Moon in the sky" if born else f"The Moon on day {day}", _view(day, born))


def _date(words: str) -> str:
    return label(46, 88.5, words, 8.5, fill=WHITE, font_weight=700, letter_spacing=1)


def _view(day: int, born: bool) -> str:
    hand, grown = Hand("one horizon"), swelling(day)
    radius = 22 if born else 12 + 34 * grown
    moon = (46.0, 34 if born else 78 + radius - 3 - 78 * grown)
    trees = "".join(pine(hand, x, 80, tall) for x, tall in ((5, 34), (15, 22), (25, 12), (68, 14), (78, 25), (88, 38)))
    return tag(
        "svg",
        fill(box(0, 0, 92, 92)),
        _glare(hand, moon, radius, 4 + 12 * grown),
        fill(circle(*moon, radius), WHITE),
        stroke(trees + box(-2, 78, 96, 20), 0.6, WHITE, BLACK),
        width=92,
        height=92,
    )


def _glare(hand: Hand, moon: Point, radius: float, reach: float) -> str:
    count = int(radius * 1.3) + 16
    rays = []
    for ray in range(count):
        degrees, half = ray * 360 / count, 360 / count * 0.2
        tip = toward(moon, degrees, radius + 3 + reach * hand(0.35, 1) * (1 if ray % 2 else 0.5))
        rays.append(
            line([toward(moon, degrees - half, radius + 3), tip, toward(moon, degrees + half, radius + 3)]) + "z"
        )
    return fill("".join(rays), WHITE)


def _walker(hand: Hand, number: int) -> str:
    """Facing right, with feet at the origin. The first carries a lantern."""
    hats = ("M-6-30L-3-44 5-31z", "M-7-30.5h15l-4-2-1-4h-6l-1,4z", "M-3-32Q-9-30-9-20L-2-24z")
    body = fill("M-3-26h6Q7-17 7.5-7h-15Q-7-17-3-26z") + fill(circle(0.8, -29, 4)) + fill(hats[number % 3])
    legs = stroke(f"M-2-8L{-hand(3, 6):.1f},0h2M2-8L{hand(3, 6):.1f},0h2.5", 1.7)
    if number:
        return body + legs + fill(circle(-6.5, -18, 4.5)) + stroke("M2-21L9-17M10-25L8.5,0", 1.1)
    return body + legs + stroke("M2-22L13-25v3", 1.4) + stroke(box(11, -21, 4, 5.5), 1.1)


def _eyes(x: float, y: float) -> str:
    """A Small Beast in the grass."""
    eyes = (fill(circle(x + at, y, 2.6), WHITE) + fill(circle(x + at + 0.4, y - 0.6, 1.1)) for at in (-3.4, 3.4))
    return fill(circle(x, y, 10)) + "".join(eyes)


def emblem(hand: Hand) -> Picture:
    rays = (line([toward((80, 62), degrees, far) for far in (45, hand(50, 60))]) for degrees in range(-60, 61, 6))
    trees = (pine(hand, x, 62, tall) for x, tall in ((11, 40), (29, 54), (131, 48), (148, 33)))
    dome = stroke("M40,62a40,40 0 0 1 80,0", 2) + stroke("".join(rays), 1) + stroke("M1,62H159", 2)
    return picture(160, 64, "The Moon between pine trees", dome, *map(fill, trees))
