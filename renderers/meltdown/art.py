"""The snowmen, their suits and their belongings. Each suit is a flavour of ice, in its seat's colour."""

from functools import cache

from bot.games.meltdown.model import Suit
from renderers.kit import theme
from renderers.kit.canvas import Canvas, curve, polar
from renderers.kit.emblems import draw_emblem
from renderers.kit.furniture import blank_badge
from renderers.kit.stage import Sprite
from renderers.kit.text import label
from renderers.kit.theme import XY, Rgb, shade, tint

FEET = (0.5, 1.0)
"""The anchor that stands a snowman on a spot."""
CARROT: Rgb = (255, 110, 24)
WATER: Rgb = (92, 184, 248)

_RADII, _OVERLAP, _HAT = (21, 23, 27), 15, 27


def flavour(seat: int) -> Rgb:
    return theme.SEATS[seat].colour


def draw_suit(canvas: Canvas, seat: int, centre: XY, radius: float, colour: Rgb) -> None:
    def scaled(points: list[XY], side: int = 1) -> list[XY]:
        return [(centre[0] + side * x * radius, centre[1] + y * radius) for x, y in points]

    if seat == Suit.SUNS:
        canvas.circle(centre, radius * 0.52, colour)
        for angle in range(0, 360, 45):
            canvas.line([polar(centre, radius * 0.76, angle), polar(centre, radius * 0.92, angle)], radius / 4, colour)
    elif seat == Suit.ARMS:
        for side in (-1, 1):
            canvas.polygon(scaled(curve((0, -1.08), (0.62, -0.45), (0.06, 0.2), (0, 0.3)), side), colour)
            canvas.line(scaled(curve((0.2, 0.3), (0.4, -0.6), (1.1, -0.35), (0.74, 0.12)), side), radius * 0.3, colour)
        canvas.line(scaled([(-0.38, 0.42), (0.38, 0.42)]), radius * 0.26, colour)
        canvas.polygon(scaled([(0, 0), (0.24, 0.76), (0, 1.02), (-0.24, 0.76)]), colour)
    else:
        draw_emblem(canvas, "moon" if seat == Suit.MOONS else "crown", centre, radius * 1.05, colour)


@cache
def badge(seat: int, size: int = 44) -> Sprite:
    canvas = blank_badge(flavour(seat), size)
    draw_suit(canvas, seat, (0, -size * 0.02), size * 0.32, theme.readable_on(flavour(seat)))
    return canvas.sprite()


@cache
def snowman(seat: int, size: int, scale: float = 1.0) -> Sprite:
    """It wears its suit as a hat, so that even a lone head says whose it is."""
    colour, radii = flavour(seat), _RADII[:size]
    edge, height = shade(colour, 0.62), _HAT + 2 * sum(radii) - _OVERLAP * (size - 1) + 10
    canvas = Canvas(round(88 * scale), round(height * scale))

    def at(x: float, y: float) -> XY:
        return (44 + x) * scale, y * scale

    middles = [_HAT + 2 + 2 * sum(radii[:ball]) + radius - _OVERLAP * ball for ball, radius in enumerate(radii)]
    for side in (-1, 1) if size > 1 else ():
        y = middles[1]
        canvas.line([at(side * 20, y), at(side * 33, y - 8), at(side * 34, y - 17)], 3.6 * scale, shade(theme.WOOD))
        canvas.line([at(side * 33, y - 8), at(side * 40, y - 9)], 3.6 * scale, shade(theme.WOOD))
    for y, radius in reversed(list(zip(middles, radii, strict=True))):
        canvas.circle(at(0, y), (radius + 2) * scale, edge)
        with canvas.layer():
            canvas.circle(at(0, y), (radius - 0.6) * scale, colour)
            with canvas.layer(inside=True):
                canvas.circle(at(-4, y - 4), radius * scale, tint(colour, 0.3))
        canvas.arc(at(0, y), (radius - 6) * scale, 175, 205, 3.4 * scale, tint(colour, 0.85))
    for y in middles[1:]:
        canvas.circle(at(0, y + 5), 3.4 * scale, edge)
    head = middles[0]
    if size > 1:
        for width, cloth in ((11, edge), (7, theme.SNOW)):
            canvas.line([at(12, head + 20), at(15, head + 32)], width * scale, cloth)
            canvas.line(curve(at(-16, head + 16), at(0, head + 25), at(16, head + 16)), width * scale, cloth)
    for side in (-1, 1):
        canvas.circle(at(side * 7.5, head - 4), 3.1 * scale, theme.INK)
    canvas.arc(at(0, head + 3), 9 * scale, 55, 135, 2 * scale, theme.INK)
    nose = [at(-1, head), at(14, head + 4), at(-1, head + 5)]
    canvas.polygon(nose, shade(CARROT, 0.5), 1.8 * scale)
    canvas.polygon(nose, CARROT, 0.6 * scale)
    canvas.circle(at(0, 18), 17.5 * scale, edge)
    draw_suit(canvas, seat, at(0, 18), 13 * scale, theme.SNOW)
    return canvas.sprite(shadow=3 * scale)


@cache
def ghost(seat: int, size: int) -> Sprite:
    """Where a snowman set out from."""
    return snowman(seat, size).faded(0.22)


@cache
def counter(seat: int, size: int, across: int = 36) -> Sprite:
    """A snowman as its number of balls, for a tile that is too full for portraits."""
    canvas, radius = Canvas(across, across, centred=True), across / 2
    canvas.circle((0, 0), radius, shade(flavour(seat), 0.35))
    canvas.circle((0, 0), radius - 3, theme.SNOW)
    return canvas.sprite().bearing(label(str(size), across - 6, theme.INK).at((radius, radius)))


@cache
def coin(size: int = 36) -> Sprite:
    canvas = Canvas(size, size, centred=True)
    canvas.circle((0, 0), size / 2, theme.mix(theme.GOLD, theme.WOOD, 0.8))
    canvas.circle((0, -size * 0.02), size * 0.43, theme.GOLD)
    draw_emblem(canvas, "star", (0, -size * 0.02), size * 0.28, theme.mix(theme.GOLD, theme.WOOD, 0.8))
    return canvas.sprite()


@cache
def snowball() -> Sprite:
    canvas = Canvas(36, 36, centred=True)
    canvas.circle((0, 0), 17, theme.SNOW_SHADE)
    canvas.circle((-2, -2), 14, theme.SNOW)
    return canvas.sprite()


@cache
def drip(fallen: bool) -> Sprite:
    """One turn of a player's clock."""
    canvas = Canvas(36, 40, centred=True)
    draw_emblem(canvas, "drop", (0, 0), 19, WATER if fallen else theme.NIGHT)
    if fallen:
        canvas.arc((0, 5), 7, 110, 180, 3, theme.SNOW)
    return canvas.sprite()


@cache
def puddle() -> Sprite:
    canvas = Canvas(112, 40, centred=True)
    for box in ((-42, -16, 38, 14), (-22, -4, 48, 19), (-55, 6, -41, 15)):
        canvas.ellipse(box, WATER)
    canvas.line([(26, 9), (38, 7)], 4, tint(WATER, 0.7))
    return canvas.sprite()


@cache
def dryer(puff: int = 0) -> Sprite:
    """It blows to the left. `puff` moves the hot air along."""
    canvas, edge = Canvas(104, 72, centred=True), theme.INK
    for grow, body, trim in ((2.5, edge, edge), (0, theme.SNOW, theme.BAD)):
        canvas.line([(26, -4), (32, 20)], 13 + 2 * grow, trim)
        canvas.polygon([(-10, -19), (26, -27), (26, 1), (-10, -7)], body, 1 + grow)
        canvas.circle((28, -13), 16 + grow, body)
        canvas.line([(-11, -21), (-11, -5)], 7 + 2 * grow, trim)
    canvas.circle((28, -13), 7, theme.BAD)
    for y in (-25, -13, -1):
        wave = [(-22 - 3 * n, y + (y + 13) * n / 24 + 2.5 * (0, 1, 0, -1)[(n + puff) % 4]) for n in range(9)]
        canvas.line(wave, 6.5, theme.SNOW)
        canvas.line(wave, 3.5, theme.BAD)
    return canvas.sprite(shadow=2)


@cache
def icon(size: int) -> Sprite:
    canvas = Canvas(size, size, centred=True)
    canvas.circle((0, 0), size * 0.42, theme.ICE)
    pair = ((snowman(Suit.MOONS, 2, size / 190), 0.68), (snowman(Suit.SUNS, 3, size / 190), 0.37))
    return canvas.sprite().bearing(*(piece.at((size * x, size * 0.88), FEET) for piece, x in pair))


@cache
def spotlight() -> Sprite:
    """Under the snowman that has been chosen."""
    canvas = Canvas(88, 36, centred=True)
    canvas.ellipse((-44, -18, 44, 18), theme.INK)
    canvas.ellipse((-41, -15, 41, 15), theme.GOLD)
    return canvas.sprite()
