"""The computer players' faces: five snowfolk, each told from the others by its hat and its look."""

from functools import cache
from io import BytesIO

from bot.engine.game import Level
from bot.engine.language import N_, cache_by_language, tr
from bot.engine.scene import Picture
from renderers.kit import theme
from renderers.kit.canvas import Canvas
from renderers.kit.emblems import draw_emblem
from renderers.kit.stage import Sprite

SIZE = 240  # pixels, at which they are drawn
_CARROT, _BLUSH, _PINK = (255, 140, 50), (255, 196, 204), (244, 128, 168)
_GROUNDS = {
    Level.EASY: (120, 200, 236),
    Level.CASUAL: (88, 190, 140),
    Level.NORMAL: (72, 128, 232),
    Level.HARD: (140, 100, 224),
    Level.EXPERT: (30, 44, 100),
}
_LOOKS = {
    Level.EASY: N_("A smiling snowman in a pink bobble hat"),
    Level.CASUAL: N_("A winking snowman in earmuffs"),
    Level.NORMAL: N_("A keen snowman in a top hat"),
    Level.HARD: N_("A frowning snowman in ski goggles"),
    Level.EXPERT: N_("A calm snowman in a crown of ice"),
}


@cache_by_language()
def portrait(level: Level) -> Picture:
    file = BytesIO()
    face(level).image.save(file, "PNG")
    return Picture(file.getvalue(), tr(_LOOKS[level]))


@cache
def face(level: Level, size: int = SIZE) -> Sprite:
    if size != SIZE:
        return Sprite(face(level).image.resize((size, size)))
    canvas = Canvas(SIZE, SIZE, centred=True)
    canvas.circle((0, 0), 118, _GROUNDS[level])
    with canvas.layer(inside=True):
        canvas.circle((0, 160), 84, theme.SNOW_SHADE)
        canvas.circle((0, 18), 72, theme.SNOW_SHADE)
        canvas.circle((-4, 13), 66, theme.SNOW)
        _DRESS[level](canvas)
        canvas.polygon([(-4, 20), (-4, 34), (34, 31)], _CARROT, 2)
    return canvas.sprite()


def _scarf(canvas: Canvas, colour: theme.Rgb) -> None:
    canvas.box((20, 84, 44, 124), theme.shade(colour), 6)
    canvas.box((-56, 76, 56, 98), colour, 11)


def _eye(canvas: Canvas, x: float, y: float = 8, radius: float = 8) -> None:
    canvas.circle((x, y), radius, theme.INK)
    canvas.circle((x - radius * 0.3, y - radius * 0.35), radius * 0.32, theme.SNOW)


def _easy(canvas: Canvas) -> None:
    _scarf(canvas, _PINK)
    canvas.polygon([(-52, -32), (-40, -66), (0, -80), (40, -66), (52, -32)], _PINK, 6)
    canvas.box((-66, -42, 66, -16), theme.tint(_PINK, 0.55), 13)
    canvas.circle((0, -92), 17, theme.SNOW)
    for side in (-1, 1):
        canvas.circle((side * 46, 36), 11, _BLUSH)
        _eye(canvas, side * 26, 8, 10)
    canvas.arc((0, 38), 20, 30, 150, 6, theme.INK)


def _casual(canvas: Canvas) -> None:
    _scarf(canvas, theme.GOLD)
    canvas.arc((0, 8), 72, 190, 350, 12, theme.GOLD)
    for side in (-1, 1):
        canvas.circle((side * 70, 8), 24, theme.shade(theme.BAD))
        canvas.circle((side * 70 - 2, 5), 20, theme.BAD)
    draw_emblem(canvas, "star", (34, -60), 20, theme.tint(theme.GOLD))
    _eye(canvas, -24, 2, 9)
    canvas.arc((24, 8), 11, 200, 340, 6, theme.INK)
    canvas.arc((2, 32), 28, 35, 145, 6, theme.INK)


def _normal(canvas: Canvas) -> None:
    _scarf(canvas, theme.BAD)
    canvas.box((-42, -102, 42, -34), theme.INK, 8)
    canvas.box((-42, -58, 42, -42), theme.BAD)
    canvas.box((-68, -44, 68, -28), theme.INK, 8)
    for side in (-1, 1):
        _eye(canvas, side * 25, 4)
    for x, y in ((-26, 46), (-14, 54), (0, 57), (14, 54), (26, 46)):
        canvas.circle((x, y), 4.5, theme.INK)


def _hard(canvas: Canvas) -> None:
    _scarf(canvas, theme.INK)
    canvas.box((-72, -48, 72, -30), theme.INK, 6)
    canvas.box((-52, -64, 52, -20), theme.INK, 20)
    canvas.box((-45, -58, 45, -26), _CARROT, 15)
    canvas.line([(-28, -34), (-14, -50)], 6, theme.tint(_CARROT, 0.7))
    for side in (-1, 1):
        _eye(canvas, side * 25, 11, 7)
        canvas.line([(side * 40, -8), (side * 13, 1)], 7, theme.INK)
    canvas.line([(-18, 56), (12, 55), (22, 49)], 6, theme.INK)


def _expert(canvas: Canvas) -> None:
    for x, length in ((-30, 22), (-10, 36), (10, 32), (30, 20)):
        canvas.polygon([(x - 10, 74), (x + 10, 74), (x, 78 + length)], theme.tint(theme.BLUE.colour), 2)
    for x, tip in ((-48, -76), (48, -76), (-25, -90), (25, -90), (0, -108)):
        canvas.polygon([(x * 0.85 - 15, -36), (x * 0.85 + 15, -36), (x, tip)], theme.ICE, 2)
        canvas.polygon([(x * 0.85, -36), (x * 0.85 + 15, -36), (x, tip)], theme.tint(theme.BLUE.colour), 1)
    canvas.box((-60, -44, 60, -26), theme.GOLD, 8)
    canvas.circle((0, -35), 7, theme.BLUE.colour)
    for side in (-1, 1):
        _eye(canvas, side * 25, 8, 7)
        canvas.line([(side * 38, 0), (side * 13, 1)], 7, theme.INK)
    canvas.arc((0, 22), 34, 62, 118, 5, theme.INK)


_DRESS = {Level.EASY: _easy, Level.CASUAL: _casual, Level.NORMAL: _normal, Level.HARD: _hard, Level.EXPERT: _expert}
