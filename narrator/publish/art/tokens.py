"""Dice, playing cards and other small signs."""

from functools import cache

from engine.play.deck import card_name
from narrator.publish.art.svg import (
    BLACK,
    WHITE,
    Picture,
    circle,
    fill,
    label,
    line,
    picture,
    place,
    stroke,
    tag,
    toward,
)

GRAVE = "M-1.2-6h2.4v3.4h3.4v2.3h-3.4V6h-2.4V-.3h-3.4v-2.3h3.4z"

_CORNERS = [(-1, -1), (1, 1), (1, -1), (-1, 1), (-1, 0), (1, 0)]
_STEM = "M0,1Q-.5,7-3.5,9.5h7Q.5,7 0,1z"
_SUITS = {
    "H": "M0,9C-3,4-9,0-9-4.5C-9-10-1.5-10.5 0-4.5C1.5-10.5 9-10 9-4.5C9,0 3,4 0,9z",
    "D": "M0-10Q3-4.5 7.5,0Q3,4.5 0,10Q-3,4.5-7.5,0Q-3-4.5 0-10z",
    "S": "M0-10C3-5 9-2 9,2C9,7 2,7.5 0,3C-2,7.5-9,7-9,2C-9-2-3-5 0-10z" + _STEM,
    "C": circle(0, -5.2, 4.3) + circle(-4.7, 2, 4.3) + circle(4.7, 2, 4.3) + circle(0, 0, 2.5) + _STEM,
}


@cache
def d6(face: int) -> Picture:
    pips = _CORNERS[: face - face % 2] + [(0, 0)] * (face % 2)
    body = tag("rect", x=2, y=2, width=32, height=32, rx=6, fill=WHITE, stroke=BLACK, stroke_width=1.5)
    return picture(36, 36, f"A die showing {face}", body, *(fill(circle(18 + 8 * x, 18 + 8 * y, 3)) for x, y in pips))


@cache
def d20(face: int) -> Picture:
    rim = [toward((22, 22), degrees, 21) for degrees in range(0, 360, 60)]
    top = [toward((22, 22), degrees, 17.5) for degrees in range(0, 360, 120)]
    facets = "".join(line([top[n], rim[(2 * n + side) % 6]]) for n in range(3) for side in (-1, 0, 1))
    return picture(
        44,
        44,
        f"A die showing {face}",
        stroke(line(rim) + "z", 1.2, inside=BLACK),
        stroke(facets + line(top) + "z", 0.7, WHITE),
        label(22, 28.5, str(face), 17, fill=WHITE, stroke=BLACK, stroke_width=3, paint_order="stroke", font_weight=700),
        font="League Spartan, Futura, sans-serif",
    )


def any_die(face: int) -> Picture:
    return d6(face) if 1 <= face <= 6 else d20(face)


def card_face(card: str) -> str:
    """36 wide and 50 high, about its centre. Red suits are hollow, so that they tell apart in one ink."""
    suit = _SUITS[card[-1]]
    return (
        tag("rect", x=-17, y=-24, width=34, height=48, rx=3.5, fill=WHITE, stroke=BLACK, stroke_width=1.3)
        + label(0, -4, card[:-1], 21, font_family="Libertinus Serif, Times New Roman, serif")
        + place(0, 11, stroke(suit, 1.5, inside=WHITE) if card[-1] in "HD" else fill(suit), scale=0.85)
    )


@cache
def playing_card(card: str) -> Picture:
    return picture(36, 50, f"The {card_name(card)}", place(18, 25, card_face(card)))
