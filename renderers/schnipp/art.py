"""Schnipp's pieces."""

from dataclasses import dataclass
from functools import cache, lru_cache
from random import Random

from PIL import Image

from bot.games.schnipp import pitch
from renderers.kit import theme
from renderers.kit.canvas import Canvas, polar
from renderers.kit.emblems import draw_emblem
from renderers.kit.stage import Sprite
from renderers.kit.text import label
from renderers.kit.theme import INK, SNOW, Rgb, shade, tint
from renderers.kit.zoom import ZoomedCanvas

SCALE = 1.38  # pixels to the millimetre
PAWN, BALL = round(pitch.PAWN_RADIUS * SCALE), round(pitch.BALL_RADIUS * SCALE)
DIE = 42
LAWN: Rgb = (58, 160, 84)
WOOL: Rgb = (252, 190, 218)
FALL_STEPS = 3


@dataclass(frozen=True)
class Kit:
    """One is light and plain, and the other dark and in a bobble hat, so that colour is not the only difference."""

    shirt: Rgb
    shorts: Rgb
    number: Rgb
    skin: Rgb
    hat: bool


KITS = (
    Kit(theme.SEATS[0].colour, SNOW, INK, (255, 218, 178), hat=False),
    Kit(theme.mix(theme.SEATS[1].colour, (96, 48, 200), 0.45), theme.CARD, SNOW, (226, 168, 122), hat=True),
)


@lru_cache(maxsize=4)
def _figure(side: int, number: int, unit: float) -> Image.Image:
    """Base, shirt and head, with the middle of the base in the middle of the image. Number 0 is a plain shirt."""
    kit, size = KITS[side], 2 * round(76 * unit)
    canvas = Canvas(size, size, scale=3, centred=True)

    def circle(x: float, y: float, radius: float, colour: Rgb) -> None:
        canvas.circle((x * unit, y * unit), radius * unit, colour)

    def box(left: float, top: float, right: float, bottom: float, colour: Rgb, radius: float) -> None:
        canvas.box((left * unit, top * unit, right * unit, bottom * unit), colour, radius * unit)

    circle(0, 0, PAWN, INK)
    circle(0, 0, PAWN - 2, shade(kit.shorts, 0.3))
    canvas.ellipse((-(PAWN - 2) * unit, -(PAWN - 2) * unit, (PAWN - 2) * unit, (PAWN - 7) * unit), kit.shorts)
    box(-19, -28, 19, 11, INK, 13)
    with canvas.layer():
        box(-17, -26, 17, 9, shade(kit.shirt, 0.22), 11)
        with canvas.layer(inside=True):
            box(-20, -29, 12, 6, kit.shirt, 11)
            box(-14, -18, -11, -2, tint(kit.shirt, 0.55), 1.5)
    circle(0, -36, 15, INK)
    with canvas.layer():
        circle(0, -36, 13, shade(kit.skin, 0.14))
        with canvas.layer(inside=True):
            circle(-1.5, -38, 12.5, kit.skin)
            box(-14, -52, 14, -41, kit.shirt if kit.hat else (120, 70, 36), 3)
            if kit.hat:
                box(-14, -43, 14, -39, SNOW, 1)
    if kit.hat:
        circle(0, -53, 6, INK)
        circle(0, -53, 4.4, SNOW)
    facing = -2 if side else 2
    for eye in (-4.5, 4.5):
        circle(eye + facing, -34, 1.9, INK)
    digit = label(str(number or ""), round(28 * unit), kit.number)
    return canvas.sprite().bearing(digit.at((size / 2, size / 2 - 7 * unit))).image


def _shadowed(image: Image.Image) -> Sprite:
    """Cut down to what is drawn, about the same middle, since a replay pays for every pixel of a sprite."""
    canvas = Canvas(*image.size, scale=1)
    canvas.image = image
    image = canvas.sprite(shadow=3).image
    left, top, right, bottom = image.getbbox() or (0, 0, *image.size)
    x, y = min(left, image.width - right), min(top, image.height - bottom)
    return Sprite(image.crop((x, y, image.width - x, image.height - y)))


@cache
def pawn(side: int, number: int, fall: int = 0, unit: float = 1.0) -> Sprite:
    """`fall` runs to `FALL_STEPS` for lying flat, and is negative for falling to the left."""
    figure = _figure(side, number, unit)
    return _shadowed(figure.rotate(-90 * fall / FALL_STEPS, Image.Resampling.BICUBIC) if fall else figure)


@cache
def ghost(side: int, number: int) -> Sprite:
    return pawn(side, number).faded(0.55)


@cache
def ball(radius: int = BALL, spin: int = 0) -> Sprite:
    """`spin` is in steps of 18°, of which four bring it back to the same look."""
    canvas = Canvas(2 * radius + 14, 2 * radius + 14, centred=True)
    canvas.circle((0, 0), radius, INK)
    with canvas.layer():
        canvas.circle((0, 0), radius * 0.92, theme.SNOW_SHADE)
        with canvas.layer(inside=True):
            canvas.circle((-radius * 0.12, -radius * 0.14), radius * 0.86, SNOW)
            corners = range(18 * spin - 90, 18 * spin + 270, 72)
            canvas.polygon([polar((0, 0), radius * 0.36, angle) for angle in corners], INK)
            for angle in corners:
                patch = polar((0, 0), radius * 0.95, angle)
                canvas.line([(0, 0), patch], radius * 0.06, INK)
                canvas.polygon([polar(patch, radius * 0.29, angle + 180 + 72 * n) for n in range(5)], INK)
    return canvas.sprite(shadow=3)


@cache
def ghost_ball() -> Sprite:
    return ball().faded(0.55)


_PIPS = {1: [(0, 0)], 2: [(-1, -1), (1, 1)], 4: [(-1, -1), (1, 1), (-1, 1), (1, -1)]}
_PIPS |= {3: _PIPS[2] + _PIPS[1], 5: _PIPS[4] + _PIPS[1], 6: [*_PIPS[4], (-1, 0), (1, 0)]}


@cache
def die(face: int, size: int = DIE) -> Sprite:
    """In a referee's black."""
    canvas, half = Canvas(size + 14, size + 14, centred=True), size / 2
    canvas.box((-half, -half, half, half), SNOW, size * 0.27)
    canvas.box((2 - half, 2 - half, half - 2, half - 2), INK, size * 0.23)
    for x, y in _PIPS[face]:
        canvas.circle((x * size * 0.23, y * size * 0.23), size * 0.095, SNOW)
    return canvas.sprite(shadow=3)


@cache
def poodle(zoom: float = 1.0) -> Sprite:
    canvas = ZoomedCanvas(76, 84, zoom)
    canvas.circle((0, 0), pitch.POODLE_RADIUS * SCALE, INK)
    canvas.circle((0, 0), pitch.POODLE_RADIUS * SCALE - 2, theme.WOOD)
    puffs = ((-20, -16, 5), (-9, -2, 9), (5, -3, 11), (-10, 14, 4.5), (7, 14, 4.5), (10, -28, 7), (3, -17, 6))
    for grow, colour in ((1.8, INK), (0, WOOL)):
        for x in (-10, 7):
            canvas.line([(x, 0), (x, 13)], 3 + 2 * grow, colour)
        canvas.line([(-14, -6), (-20, -16)], 2.5 + 2 * grow, colour)
        canvas.line([(11, -19), (22, -16)], 8 + 2 * grow, colour)
        for x, y, radius in puffs:
            canvas.circle((x, y), radius + grow, colour)
    canvas.ellipse((-2, -23, 8, -8), shade(WOOL, 0.22))
    canvas.circle((14, -20), 1.6, INK)
    canvas.circle((25, -17), 2.4, INK)
    return canvas.sprite(shadow=3)


@cache
def card(red: bool, height: int = 44) -> Sprite:
    """A red card bears a cross, and a yellow one a warning mark."""
    canvas, unit = Canvas(round(height * 0.72) + 6, height + 6, centred=True), height / 44
    canvas.box((-16 * unit, -22 * unit, 16 * unit, 22 * unit), INK, 6 * unit)
    canvas.box((-14 * unit, -20 * unit, 14 * unit, 20 * unit), theme.BAD if red else theme.GOLD, 4.5 * unit)
    if red:
        for way in (-7 * unit, 7 * unit):
            canvas.line([(-way, -7 * unit), (way, 7 * unit)], 4.5 * unit, SNOW)
    else:
        canvas.line([(0, -10 * unit), (0, 2 * unit)], 5 * unit, INK)
        canvas.circle((0, 10 * unit), 2.8 * unit, INK)
    return canvas.sprite()


@cache
def halo(colour: Rgb = theme.GOLD, zoom: float = 1.0) -> Sprite:
    canvas = ZoomedCanvas(2 * PAWN + 26, 2 * PAWN + 26, zoom)
    canvas.ring((0, 0), PAWN + 7, 9, INK)
    canvas.ring((0, 0), PAWN + 7, 6, colour)
    return canvas.sprite()


@cache
def pip(lit: bool) -> Sprite:
    """A flick that is left, or one that is spent."""
    canvas = Canvas(24, 24, centred=True)
    canvas.circle((0, 0), 11, theme.GOLD if lit else theme.MIST)
    canvas.circle((0, 0), 8.5, theme.GOLD if lit else theme.CARD)
    return canvas.sprite()


@cache
def star() -> Sprite:
    canvas = Canvas(30, 30, centred=True)
    draw_emblem(canvas, "star", (0, 0), 14, INK)
    draw_emblem(canvas, "star", (0, 0), 10.5, theme.GOLD)
    return canvas.sprite()


@cache
def confetti(index: int) -> Sprite:
    canvas, turn = Canvas(26, 26, centred=True), Random(index).uniform(0, 180)
    colour = (theme.GOLD, SNOW, *(seat.colour for seat in theme.SEATS[:4]))[index % 6]
    canvas.line([polar((0, 0), 7, turn), polar((0, 0), -7, turn)], 9, colour)
    return canvas.sprite()


@cache
def icon(size: int, side: int = 0) -> Sprite:
    canvas = Canvas(size, size, centred=True)
    canvas.circle((0, 0), size * 0.46, tint(LAWN, 0.85))
    canvas.circle((0, 0), size * 0.43, LAWN)
    pieces = ((pawn(side, 1, 0, size / 112), 0.38, 0.63), (ball(round(size * 0.15)), 0.73, 0.64))
    return canvas.sprite().bearing(*(piece.at((size * x, size * y)) for piece, x, y in pieces))
