"""Snowp's pieces and its snowfield."""

from functools import cache
from random import Random

from bot.games.snowp import field
from bot.games.snowp.model import Colour
from renderers.kit import theme
from renderers.kit.canvas import Canvas, curve, polar
from renderers.kit.emblems import draw_emblem
from renderers.kit.stage import Sprite
from renderers.kit.theme import XY, Livery, shade, tint
from renderers.kit.zoom import ZoomedCanvas

SCALE = 2.5  # pixels to the millimetre
RING = round(field.RING_RADIUS * SCALE)
FIELD_SIZE = (theme.WIDTH, 840)

BELLS = {
    Colour.GRAY: Livery((104, 112, 132), "cloud"),
    Colour.BLUE: theme.BLUE,
    Colour.PINK: Livery((255, 150, 198), "heart"),
    Colour.GREEN: theme.GREEN,
    Colour.YELLOW: theme.YELLOW,
}


def _bell_outline(unit: float) -> list[XY]:
    half = [*curve((0, -21), (13, -21), (15, -10), (16, 2)), *curve((16, 2), (17, 10), (22, 13))]
    return [(x * unit, y * unit) for x, y in half + [(-x, y) for x, y in reversed(half)]]


def _bell_silhouette(size: int, colour: theme.Rgb) -> Canvas:
    canvas, unit = Canvas(round(size * 1.3), round(size * 1.3), centred=True), size / 52
    canvas.ring((0, -22 * unit), 3.4 * unit, 2.6 * unit, colour)
    canvas.circle((0, 20 * unit), 5.5 * unit, colour)
    canvas.polygon(_bell_outline(unit), colour, 1.8 * unit)
    canvas.line([(-20.5 * unit, 15 * unit), (20.5 * unit, 15 * unit)], 9.5 * unit, colour)
    return canvas


@cache
def bell(colour: Colour, size: int = 52) -> Sprite:
    livery, unit = BELLS[colour], size / 52
    canvas, outline = _bell_silhouette(size, shade(livery.colour, 0.55)), _bell_outline(unit)
    with canvas.layer():
        canvas.polygon(outline, shade(livery.colour, 0.2))
        with canvas.layer(inside=True):
            canvas.polygon([(x - 4 * unit, y) for x, y in outline], livery.colour)
    canvas.line([(-20.5 * unit, 15 * unit), (20.5 * unit, 15 * unit)], 6 * unit, tint(livery.colour, 0.3))
    canvas.arc((0, -7 * unit), 11.5 * unit, 215, 255, 2.2 * unit, tint(livery.colour, 0.65))
    mark = shade(livery.colour, 0.7) if colour in (Colour.YELLOW, Colour.PINK) else theme.SNOW
    draw_emblem(canvas, livery.emblem, (0, -1.5 * unit), 10.5 * unit, mark)
    return canvas.sprite(shadow=3 * unit)


@cache
def sled_bell(colour: Colour, held: bool) -> Sprite:
    """An empty slot is a solid hollow, since a faded bell breaks up in the palette."""
    return bell(colour, 40) if held else _bell_silhouette(40, shade(theme.CARD, 0.6)).sprite()


@cache
def ring(seat: int, radius: int = RING) -> Sprite:
    colour, width = theme.SEATS[seat].colour, radius / 6.5
    canvas = Canvas(2 * radius + 28, 2 * radius + 28, centred=True)
    canvas.ring((0, 0), radius, width + 3, shade(colour, 0.5))
    canvas.ring((0, 0), radius, width, colour)
    for start, end in ((200, 255), (264, 268), (30, 50)):
        canvas.arc((0, 0), radius, start, end, width / 3, tint(colour, 0.7))
    return canvas.sprite(shadow=3)


@cache
def ghost_ring(seat: int) -> Sprite:
    return ring(seat).faded(0.4)


@cache
def halo() -> Sprite:
    canvas = Canvas(84, 84, centred=True)
    canvas.circle((0, 0), 40, theme.GOLD)
    canvas.circle((0, 0), 35, tint(theme.GOLD, 0.65))
    return canvas.sprite()


@cache
def glove() -> Sprite:
    canvas = Canvas(36, 40, centred=True)
    canvas.box((-8, -18, 13, 12), theme.BAD, 10)
    canvas.line([(-4, 5), (-12, -4)], 9, theme.BAD)
    canvas.box((-10, 9, 15, 19), theme.SNOW, 4)
    return canvas.sprite()


def snowfield(seats: int, zoom: float = 1.0, depth: float = 12) -> Sprite:
    """`depth` is how much of the board's near side shows."""
    canvas = ZoomedCanvas(*FIELD_SIZE, zoom, scale=2)

    def hexagon(radius: float, colour: theme.Rgb, rounding: float, drop: float = 0) -> None:
        corners = field.hexagon(radius * SCALE - rounding * 1.155)
        canvas.polygon([(x, y + drop) for x, y in corners], colour, rounding)

    hexagon(field.BOARD_RADIUS + 5, theme.mix(theme.SNOW_SHADE, theme.CARD_LIT, 0.5), 30, drop=depth)
    hexagon(field.BOARD_RADIUS + 5, theme.SNOW_SHADE, 30)
    hexagon(field.BOARD_RADIUS, theme.SNOW, 20)
    scatter = Random(2)
    for side in range(6):
        for turn, distance, size in ((-13, 334, 15), (0, 326, 22), (13, 342, 12)):
            spot = polar((0, 0), distance + scatter.uniform(-8, 8), 30 + 60 * side + turn)
            draw_emblem(canvas, "flake", spot, size, theme.mix(theme.SNOW, theme.SNOW_SHADE, 0.7))
    hexagon(field.ICE_RADIUS + 2.5, theme.mix(theme.ICE, theme.CARD_LIT, 0.35), 12)
    with canvas.layer():
        hexagon(field.ICE_RADIUS, theme.ICE, 8)
        with canvas.layer(inside=True):
            for glint, width in ((-150, 70), (-70, 20), (190, 44)):
                canvas.line([(glint + 170, -330), (glint - 170, 330)], width, tint(theme.ICE, 0.25))
    marks = theme.mix(theme.ICE, theme.CARD_LIT, 0.22)
    canvas.ring((0, 0), 15, 3, marks)
    for x, y in field.dots(seats):
        canvas.circle((x * SCALE, y * SCALE), 5, marks)
    for seat in range(seats):
        x, y = field.circle(seat, seats)
        canvas.circle((x * SCALE, y * SCALE), RING - 6, tint(theme.SEATS[seat].colour, 0.72))
        canvas.ring((x * SCALE, y * SCALE), RING - 6, 3, tint(shade(theme.SEATS[seat].colour, 0.15), 0.25))
    return canvas.sprite()


@cache
def icon(size: int) -> Sprite:
    canvas = Canvas(size, size, centred=True)
    canvas.circle((0, 0), size * 0.42, theme.ICE)
    return canvas.sprite().bearing(
        bell(Colour.PINK, size // 3).at((size * 0.37, size * 0.42)),
        bell(Colour.YELLOW, size // 3).at((size * 0.62, size * 0.58)),
        ring(0, round(size * 0.42)).at((size / 2, size / 2)),
    )
