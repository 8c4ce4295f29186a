"""Colours and sizes. Nothing is smaller than these sizes, so that it still reads on a phone."""

from dataclasses import dataclass

Rgb = tuple[int, int, int]
XY = tuple[float, float]
Box = tuple[float, float, float, float]

WIDTH = 960
MARGIN = 16
SMALL, MEDIUM, LARGE, HUGE = 28, 34, 44, 64  # text, in pixels

NIGHT: Rgb = (18, 26, 58)
HILL: Rgb = (26, 38, 80)
CARD: Rgb = (38, 52, 104)
CARD_LIT: Rgb = (56, 76, 144)
INK: Rgb = (22, 28, 56)
MIST: Rgb = (170, 186, 228)
SNOW: Rgb = (246, 250, 255)
SNOW_SHADE: Rgb = (203, 218, 242)
ICE: Rgb = (176, 222, 246)
GOLD: Rgb = (255, 205, 66)
GOOD: Rgb = (96, 214, 140)
BAD: Rgb = (240, 84, 88)
WOOD: Rgb = (176, 112, 66)


@dataclass(frozen=True)
class Livery:
    """A colour never stands alone: it always comes with its emblem."""

    colour: Rgb
    emblem: str


SEATS = (
    Livery((255, 140, 50), "diamond"),
    Livery((158, 112, 250), "bolt"),
    Livery((32, 198, 190), "triangle"),
    Livery((232, 62, 84), "plus"),
    Livery((176, 216, 66), "square"),
    Livery((240, 222, 196), "moon"),
)
BLUE, GREEN, YELLOW = Livery((40, 108, 232), "drop"), Livery((30, 156, 88), "tree"), Livery((255, 200, 40), "star")
"""For pieces and cards, so that a colour has the same emblem in every game."""


def mix(a: Rgb, b: Rgb, share: float) -> Rgb:
    red, green, blue = (round(x + (y - x) * share) for x, y in zip(a, b, strict=True))
    return red, green, blue


def shade(colour: Rgb, share: float = 0.28) -> Rgb:
    return mix(colour, INK, share)


def tint(colour: Rgb, share: float = 0.5) -> Rgb:
    return mix(colour, (255, 255, 255), share)


def readable_on(colour: Rgb) -> Rgb:
    return INK if 0.3 * colour[0] + 0.59 * colour[1] + 0.11 * colour[2] > 150 else SNOW
