"""Ill Met By Moonlight's cover and chapter heads."""

from math import sin

from narrator.publish.art.nature import Tree, crescent, full_moon, grass, halo, hillside, leaf, stars
from narrator.publish.art.svg import (
    BLACK,
    WHITE,
    Hand,
    Picture,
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

_ARCH = "M8,452V200A192,192 0 0 1 392,200V452z"
_OUTER_ARCH = "M2,458V200A198,198 0 0 1 398,200V458z"


def cover(hand: Hand) -> Picture:
    x, crest, radius, roll = hand(180, 220), hand(312, 326), hand(92, 108), hand(0, 6)
    moon = (x, crest - radius * hand(0.62, 0.8))

    def ground(at: float) -> float:
        return crest + ((at - x) / 200) ** 2 * 34 + 2 * sin(at / 37 + roll)

    trees = [
        Tree(hand, (foot, 466), side * hand(-5, 0), hand(118, 132), 20, 7)
        for side, foot in ((-1, hand(22, 40)), (1, hand(360, 378)))
    ]
    side = 1 if hand(0, 1) < 0.5 else -1
    elias, alberich = x - side * hand(32, 42), x + side * hand(26, 36)
    scene = within(
        _ARCH,
        fill(box(0, 0, 400, 460)),
        stars(hand, 400, 300, 130),
        fill(circle(*moon, radius + 88)),
        halo(hand, moon, radius, 19, 5.4),
        hillside(hand, ground, 400, 460),
        *(tree.drawn(WHITE, 1.3) for tree in trees),
        *(tree.drawn() for tree in trees),
        # The moon is laid over the trees, so that no branch crosses the two figures.
        full_moon(hand, moon, radius),
        fill(line([(at, ground(at)) for at in range(int(x - radius), int(x + radius), 4)]) + f"v50H{x - radius:.0f}z"),
        _road(hand, x, crest),
        place(elias, ground(elias) + 1, _elias(), scale=1.12, mirror=side < 0),
        place(alberich, ground(alberich) + 1, _alberich(hand), scale=1.12, mirror=side < 0),
        stroke("".join(grass(hand, at, ground(at) + 2, hand(5, 11)) for at in (x - 66, x - 57, x + 58, x + 68)), 0.8),
        stroke("".join(grass(hand, hand(10, 390), hand(415, 456), hand(9, 20)) for _ in range(26)), 0.8, WHITE),
    )
    alt = "A man in a top hat meets a tall antlered figure on a hilltop road, against a full moon"
    return picture(400, 460, alt, scene, stroke(_OUTER_ARCH, 1.2))


def headpiece(hand: Hand, season: str) -> Picture:
    """A tree in the season of Alberich's visit, or the moon alone outside the seven visits."""
    centre, disc = (130.0, 50.0), circle(130, 50, 44)
    if season:
        tree = Tree(hand, (130, 86), 0, 19.5, 5, 5)
        inside = tree.drawn(WHITE) + _foliage(hand, tree, season) + fill(circle(130, 172, 90), WHITE)
    else:
        inside = place(84, 4, stars(hand, 92, 92, 36)) + fill(circle(*centre, 27))
        inside += place(*centre, fill(crescent(4, 0, 25), WHITE), turn=-25)
    return picture(
        260,
        100,
        f"A tree in {season}" if season else "A crescent moon",
        within(disc, fill(disc), inside),
        stroke(disc + circle(*centre, 47.5), 0.8),
        *(place(130, 50, _sprig(), mirror=mirror) for mirror in (False, True)),
    )


def _foliage(hand: Hand, tree: Tree, season: str) -> str:
    air = [(hand(88, 172), hand(8, 84)) for _ in range(60)]
    match season:
        case "spring":
            petals = (circle(*toward(twig, turn, 1.5), 1) for twig in tree.twigs[::2] for turn in range(0, 360, 72))
            return fill("".join(petals), WHITE)
        case "summer":
            leaves = (leaf(twig, hand(-130, 130), hand(6, 9)) for twig in tree.twigs * 3)
            return "".join(stroke(one, 0.4, BLACK, WHITE) for one in leaves)
        case "autumn":
            falling = [(x, y) for x, y in air if y > 50]
            return fill("".join(leaf(at, hand(90, 200), 5.5) for at in tree.twigs[::4] + falling), WHITE)
    return fill("".join(circle(x, y, hand(0.5, 1.1)) for x, y in air), WHITE)


def _sprig() -> str:
    stem = [(48.0 + step * 9, 3 * sin(step * 0.8)) for step in range(8)]
    leaves = (leaf(at, 90 + side * 42, 15 - step) for step, at in enumerate(stem[1:-1]) for side in (-1, 1))
    return stroke(curve(stem), 0.8) + fill("".join(leaves) + leaf(stem[-1], 95, 11))


def _road(hand: Hand, x: float, crest: float) -> str:
    """Moonlit ruts, winding down to the reader."""
    bend, ruts = hand(34, 52) * (1 if hand(0, 1) < 0.5 else -1), []
    y, gap = crest + 5, 2.6
    while y < 458:
        near = (y - crest) / (460 - crest)
        middle, half = x + bend * sin(near**0.7 * 5.6) * (0.3 + near * 0.7), 9 + 62 * near**1.3
        left, right = middle - half * hand(0.8, 1.1), middle + half * hand(0.8, 1.1)
        over, under = f"Q{middle:.1f},{y - gap * 0.9:.1f}", f"Q{middle:.1f},{y + gap * 0.7:.1f}"
        ruts.append(f"M{left:.1f},{y:.1f}{over} {right:.1f},{y:.1f}{under} {left:.1f},{y:.1f}z")
        y, gap = y + gap, gap * 1.045
    return fill("".join(ruts), WHITE)


def _elias() -> str:
    """Facing right, with his feet at the origin."""
    hat = "M-6.5-59.5l-2.3-11.5 10.5-2 1.6,11.5 3.8-1.2 .3,1.4Q-1-58-10.5-57.4l-.2-1.3z"
    head = "M-6-59l9.5-2 .6,2.6 2,2.6-1.7,.8 0,3-3,1-.4,3-7,0 1-4z"
    coat = "M-6.5-53L3-50Q8-43 6.5-33L9-17 0-15.5-15-16.5Q-9-28-8-35Q-11-45-6.5-50z"
    legs = "M-7-18l-1.5,18h8l-4-2.5 3.5-15.5zM0-18l2.5,18h8.5l-4.7-2.5-.8-15.5z"
    return (
        fill(hat) + fill(head) + fill(coat) + fill(legs) + stroke("M2-46L9-37 15-37", 3.6) + stroke("M15-39L20,0", 1.2)
    )


def _alberich(hand: Hand) -> str:
    """Facing left, with a beggar's palm held out."""
    cloak = (
        "M-9-80Q-5-88 3-83Q6-79 6-75Q17-68 17-48Q18-28 29-13L22-16 23-8 16-14 14-6 9-13 5-7 1-14-4-8-6-15-11-10"
        "Q-5-36-8-56Q-8-64-4-69L-9-70-9.5-73.5-13-74.5z"
    )
    sleeve = "M-3-66Q-10-55-21-54L-20-42-17-46-14-37-11-44-5-38z"
    antlers = (Tree(hand, (at, -83), lean, 9.5, 2.3, 3).drawn() for at, lean in ((-4, -32), (1, 30)))
    limbs = stroke("M-20-53L-27-53-31-55.5M-27-53l-4.5,0M0-14L-1,0h-6M10-14L12,0h-5", 1.5)
    return fill(cloak) + fill(sleeve) + limbs + "".join(antlers) + fill(circle(-6.5, -77.5, 0.9), WHITE)
