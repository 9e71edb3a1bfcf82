"""The few strokes of SVG that the pictures need."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from html import escape
from math import cos, radians, sin

from engine.play.chance import Chance
from narrator.text import one_line

BLACK, WHITE = "#000", "#fff"
# The two characters that are neither control codes nor allowed in XML.
NOT_XML = {0xFFFE: None, 0xFFFF: None}

Point = tuple[float, float]


@dataclass(frozen=True)
class Picture:
    data: bytes
    # In words, for those who cannot see it.
    alt: str
    media_type: str = "image/svg+xml"

    @property
    def suffix(self) -> str:
        return self.media_type.removeprefix("image/").removesuffix("+xml")


class Hand:
    """The unevenness of a hand that draws: the same for the same key."""

    def __init__(self, key: str) -> None:
        self._chance, self._strokes = Chance(key), 0

    def __call__(self, low: float, high: float) -> float:
        self._strokes += 1
        return low + (high - low) * self._chance.fraction(str(self._strokes))


def picture(width: float, height: float, alt: str, *parts: str, font: str = "serif") -> Picture:
    svg = tag(
        "svg",
        *parts,
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {width:g} {height:g}",
        width=width,
        height=height,
        font_family=font,
        stroke_linecap="round",
        stroke_linejoin="round",
    )
    return Picture(svg.encode(), alt)


def tag(name: str, *parts: str, **attributes: str | float) -> str:
    written = "".join(
        f' {key.replace("_", "-")}="{value if isinstance(value, str) else f"{value:.5g}"}"'
        for key, value in attributes.items()
    )
    return f"<{name}{written}>{''.join(parts)}</{name}>"


def fill(outline: str, colour: str = BLACK, **more: str | float) -> str:
    return tag("path", d=outline, fill=colour, **more)


def stroke(outline: str, width: float = 1, colour: str = BLACK, inside: str = "none", **more: str | float) -> str:
    return fill(outline, inside, stroke=colour, stroke_width=width, **more)


def place(x: float, y: float, *parts: str, scale: float = 1, turn: float = 0, mirror: bool = False) -> str:
    moved = f"translate({x:.1f} {y:.1f}) rotate({turn:.0f}) scale({-scale if mirror else scale:.3f} {scale:.3f})"
    return tag("g", *parts, transform=moved)


def within(outline: str, *parts: str) -> str:
    """Once in a picture, since the frame has a fixed id."""
    return tag("clipPath", fill(outline), id="frame") + tag("g", *parts, clip_path="url(#frame)")


def label(x: float, y: float, words: str, size: float, anchor: str = "middle", **more: str | float) -> str:
    return tag("text", escape(one_line(words).translate(NOT_XML)), x=x, y=y, font_size=size, text_anchor=anchor, **more)


def line(points: Iterable[Point]) -> str:
    return "M" + " ".join(f"{x:.1f},{y:.1f}" for x, y in points)


def curve(points: Sequence[Point]) -> str:
    """From the first point to the last, rounding off those between."""
    bends = (
        f"Q{x:.1f},{y:.1f} {(x + to_x) / 2:.1f},{(y + to_y) / 2:.1f}"
        for (x, y), (to_x, to_y) in zip(points[1:], [*points[2:], points[-1]], strict=True)
    )
    return line(points[:1]) + "".join(bends)


def circle(x: float, y: float, radius: float) -> str:
    arc = f"a{radius:.1f},{radius:.1f} 0 1 0"
    return f"M{x - radius:.1f},{y:.1f}{arc} {2 * round(radius, 1):.1f},0{arc} {-2 * round(radius, 1):.1f},0z"


def box(x: float, y: float, width: float, height: float) -> str:
    return f"M{x:.1f},{y:.1f}h{width:.1f}v{height:.1f}h{-width:.1f}z"


def toward(start: Point, degrees: float, distance: float) -> Point:
    """Degrees run clockwise from straight up."""
    return start[0] + distance * sin(radians(degrees)), start[1] - distance * cos(radians(degrees))
