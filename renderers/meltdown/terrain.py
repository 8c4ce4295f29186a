"""The comet, its tiles, and the marks that lie on a tile."""

import math
from functools import cache
from random import Random

from PIL import Image

from bot.games.meltdown import comet
from bot.games.meltdown.model import Square, Tile
from renderers.kit import furniture, theme
from renderers.kit.canvas import Canvas, polar
from renderers.kit.stage import Sprite
from renderers.kit.text import label, phrase
from renderers.kit.theme import WIDTH, XY, Rgb, shade, tint
from renderers.meltdown import art

PITCH, TILE = 200, 192
CENTRE = (WIDTH / 2 - 22, furniture.HEADLINE_HEIGHT + 446)
HEIGHT = round(CENTRE[1]) + 470
SIGN_Y = -69
"""From the middle of a tile to the middle of the sign along its top."""

_ROCK = theme.mix(theme.ICE, theme.CARD_LIT, 0.5)
_CRACK = shade(_ROCK, 0.35)
_HAZE = theme.mix(theme.NIGHT, art.WATER, 0.2)


def middle(square: Square) -> XY:
    row, column = divmod(square, comet.SIDE)
    return CENTRE[0] + PITCH * (column - 1.5), CENTRE[1] + PITCH * (row - 1.5)


def within(square: Square, x: float, y: float) -> XY:
    return middle(square)[0] + x, middle(square)[1] + y


def body() -> Sprite:
    """A lumpy ball of ice, with a tail that streams off to the right."""
    canvas, scatter = Canvas(WIDTH, HEIGHT, scale=2), Random(5)
    x, y = CENTRE
    canvas.polygon([(x + 300, y + 440), (WIDTH, y + 350), (WIDTH, y - 470), (x + 300, y - 400)], _HAZE)
    for row in range(-9, 11):
        root, length = (x + 400, y + 40 * row), scatter.uniform(62, 104)
        colour = theme.tint(art.flavour(row // 2 % 4), 0.45) if row % 2 else art.WATER
        canvas.line([root, polar(root, length - 14, -24)], scatter.uniform(9, 16), colour)
        canvas.circle(polar(root, length + 4, -24), 4, colour)

    def lump(grow: float, drop: float, colour: Rgb) -> None:
        points = []
        for degrees in range(360):
            angle = math.radians(degrees)
            squared = (abs(math.cos(angle)) ** 14 + abs(math.sin(angle)) ** 14) ** (-1 / 14)
            bumps = 4 * math.sin(13 * angle) + 3 * math.sin(22 * angle + 1)
            points.append(polar((x, y + drop), (436 + grow) * squared + bumps, degrees))
        canvas.polygon(points, colour)

    lump(3, 10, shade(_ROCK, 0.3))
    lump(3, 0, theme.SNOW)
    lump(-4, 3, theme.ICE)
    for side in range(4):
        for along in (-290, -120, 60, 250):
            spot = polar(polar((x, y), 418, 90 * side), along + scatter.uniform(-30, 30), 90 * side + 90)
            radius = scatter.uniform(5, 9)
            canvas.circle((spot[0], spot[1] + 2), radius, theme.SNOW)
            canvas.circle(spot, radius, theme.mix(theme.ICE, _ROCK, 0.6))
    canvas.box((x - 404, y - 404, x + 404, y + 404), _CRACK, 22)
    return canvas.sprite()


def _both_ways(canvas: Canvas, centre: XY, tile: Tile, reach: float, width: float, colour: Rgb) -> None:
    east, south = comet.LINES[tile.suit]
    angle = math.degrees(math.atan2(south, east))
    for turn in (0, 180):
        canvas.arrow(centre, polar(centre, reach, angle + turn), width, colour)


def tile(face: Tile) -> Sprite:
    """The line of travel is carved across the ice, and repeated on a sign that no snowman hides."""
    colour, half = art.flavour(face.suit), TILE / 2
    canvas, dark = Canvas(TILE, TILE, scale=3, centred=True), shade(colour, 0.62)
    canvas.box((-half, -half, half, half), tint(colour, 0.35), 22)
    canvas.box((-half, -half, half, half - 6), tint(colour, 0.72), 22)
    if face.value:
        _both_ways(canvas, (0, 22), face, 70 if all(comet.LINES[face.suit]) else 58, 13, tint(colour, 0.46))
    else:
        canvas.ellipse((-62, -12, 62, 62), tint(colour, 0.46))
        canvas.ellipse((-52, 4, 52, 62), tint(colour, 0.58))
    draw_at = (-half + 25, SIGN_Y)
    art.draw_suit(canvas, face.suit, draw_at, 17, shade(colour, 0.3))
    canvas.box((2, SIGN_Y - 25, half - 2, SIGN_Y + 27), dark, 19)
    _both_ways(canvas, (31, SIGN_Y + 1), face, 25 if all(comet.LINES[face.suit]) else 22, 5.6, theme.SNOW)
    return canvas.sprite().bearing(label(str(face.value), 46).at((half + 73, half + SIGN_Y + 1)))


@cache
def laid(face: Tile) -> Sprite:
    """A tile in its place on the comet. It is opaque, which is several times quicker to paste."""
    return Sprite(Image.alpha_composite(Image.new("RGBA", (TILE, TILE), _CRACK), tile(face).image))


@cache
def frame() -> Sprite:
    width = 7
    canvas, inner = Canvas(PITCH + 4, PITCH + 4, scale=3, centred=True), PITCH / 2 - 22
    corners = ((inner, inner), (-inner, inner), (-inner, -inner), (inner, -inner))
    outline = [polar(corner, 24 - width / 2, 90 * n + a) for n, corner in enumerate(corners) for a in range(0, 91, 10)]
    canvas.line([*outline, outline[0]], width, theme.GOLD)
    return canvas.sprite()


@cache
def dusk() -> Sprite:
    """Dims a tile that is out of reach."""
    return furniture.card(TILE + 2, TILE + 2, theme.NIGHT).faded(0.45)


@cache
def dome(seat: int, nested: int = 0) -> Sprite:
    """A force field, to go behind the snowmen. Several on one tile nest."""
    canvas, colour, radius = Canvas(TILE, 150, scale=3), art.flavour(seat), 89 - 10 * nested
    outline = [(96 - radius, 140), *(polar((96, 96), radius, a) for a in range(180, 361, 2)), (96 + radius, 140)]
    if not nested:
        canvas.polygon(outline, tint(art.WATER, 0.6))
        canvas.arc((96, 96), radius - 17, 200, 240, 7, theme.SNOW)
    canvas.line([*outline, outline[0]], 12, shade(colour, 0.5))
    canvas.line([*outline, outline[0]], 7, colour)
    return canvas.sprite()


@cache
def tag(text: str, fill: Rgb, fit: int = 72) -> Sprite:
    """A few letters on a pill that is small enough for the corner of a tile."""
    letters = phrase(text, theme.SMALL, theme.readable_on(fill), fit)
    pill = furniture.card(max(42, letters.width + 18), 42, fill, theme.INK, 21)
    return pill.bearing(letters.at((pill.width / 2, 21)))


@cache
def warning() -> Sprite:
    canvas = Canvas(52, 52, centred=True)
    corners = [polar((0, 5), 20, angle) for angle in (-90, 30, 150)]
    canvas.polygon(corners, theme.INK, 5)
    canvas.polygon(corners, theme.GOLD, 2)
    return canvas.sprite().bearing(label("!", theme.SMALL, theme.INK).at((26, 29)))


@cache
def target(size: int) -> Sprite:
    canvas, radius = Canvas(size, size, centred=True), size * 0.38
    for width, colour in ((9, theme.SNOW), (5, theme.BAD)):
        canvas.ring((0, 0), radius, width, colour)
        for angle in range(0, 360, 90):
            canvas.line([polar((0, 0), radius * 0.8, angle), polar((0, 0), size / 2 - 5, angle)], width, colour)
    return canvas.sprite()


@cache
def pointer(east: int, south: int) -> Sprite:
    canvas, angle = Canvas(52, 52, centred=True), math.degrees(math.atan2(south, east))
    corners = [polar((0, 0), 17, angle + turn) for turn in (0, 130, -130)]
    canvas.polygon(corners, theme.SNOW, 5)
    canvas.polygon(corners, theme.INK, 2)
    return canvas.sprite()
