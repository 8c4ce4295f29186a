"""The nine faces, each with its own outline and colour, drawn on a square from -50 to 50."""

from collections.abc import Callable
from functools import cache

from PIL import Image

from bot.games.snipsnap.model import Face
from renderers.kit import theme
from renderers.kit.canvas import Canvas, curve, polar
from renderers.kit.emblems import draw_emblem
from renderers.kit.stage import Sprite
from renderers.kit.theme import INK, SNOW, Rgb, shade, tint

DIE = 104
_O = (0, 0)


def _snow(canvas: Canvas) -> None:
    draw_emblem(canvas, "flake", _O, 36, (40, 140, 236))
    canvas.circle(_O, 8, (40, 140, 236))
    canvas.circle(_O, 3.5, SNOW)


def _star(canvas: Canvas) -> None:
    draw_emblem(canvas, "star", (0, 1), 42, (196, 132, 0))
    draw_emblem(canvas, "star", (0, 1), 36, (255, 212, 40))
    canvas.line([(-4, -12), (-1, -20)], 3, SNOW)


def _shark(canvas: Canvas) -> None:
    skin = (84, 106, 140)
    canvas.polygon([*curve((-12, -12), (-2, -32), (12, -35)), (10, -10)], shade(skin))
    canvas.polygon([(22, 0), (41, -22), (36, 2), (41, 20)], shade(skin), 1)
    with canvas.layer():
        canvas.polygon(
            [*curve((-43, 0), (-24, -26), (14, -18), (32, 2)), *curve((32, 2), (10, 24), (-28, 30), (-43, 0))], skin
        )
        with canvas.layer(inside=True):
            canvas.ellipse((-56, 4, 26, 44), tint(skin, 0.65))
    canvas.polygon([(-2, 12), (10, 33), (12, 10)], shade(skin), 1)
    canvas.polygon([(-38, 6), (-13, 6), (-21, 16), (-31, 14)], (190, 40, 60))
    for x in (-35, -28, -21):
        canvas.polygon([(x - 3, 6), (x + 4, 6), (x + 1, 12)], SNOW)
    canvas.circle((-24, -5), 4.5, SNOW)
    canvas.circle((-25, -5), 2.5, INK)
    for x in (-8, -2):
        canvas.arc((x - 9, -2), 9, -35, 35, 1.6, shade(skin, 0.5))


def _sun(canvas: Canvas) -> None:
    for angle in range(0, 360, 36):
        canvas.line([polar(_O, 31, angle), polar(_O, 38, angle)], 6.5, (244, 106, 20))
    canvas.circle(_O, 25, (244, 106, 20))
    canvas.circle(_O, 21.5, (255, 160, 36))
    for x in (-8, 8):
        canvas.circle((x, -5), 3, INK)
    canvas.arc((0, 1), 11, 30, 150, 3, INK)


def _shoe(canvas: Canvas) -> None:
    red = (226, 48, 62)
    upper = [
        (-38, 18),
        (-37, -24),
        *curve((-37, -24), (-26, -12), (-12, -28)),
        *curve((-12, -28), (4, -2), (40, -8), (40, 18)),
    ]
    with canvas.layer():
        canvas.polygon(upper, red, 1.5)
        with canvas.layer(inside=True):
            canvas.circle((40, 18), 20, tint(red, 0.75))
            canvas.box((-42, -30, -30, 20), shade(red))
    for x, y in ((-6, -17), (2, -10), (11, -6)):
        canvas.line([(x, y), (x - 6, y + 7)], 3.4, SNOW)
    canvas.box((-41, 14, 43, 28), INK, 6)
    canvas.box((-38, 16, 40, 23), SNOW, 3)


def _splat(canvas: Canvas) -> None:
    paint = (208, 50, 170)
    canvas.circle(_O, 21, paint)
    for angle, reach, blob in (
        (5, 31, 8),
        (62, 26, 6),
        (110, 33, 7),
        (168, 28, 9),
        (222, 34, 6),
        (268, 26, 8),
        (318, 36, 5),
    ):
        tip = polar(_O, reach, angle)
        canvas.polygon(
            [
                polar(_O, 19, angle - 26),
                polar(tip, blob / 2, angle - 90),
                polar(tip, blob / 2, angle + 90),
                polar(_O, 19, angle + 26),
            ],
            paint,
        )
        canvas.circle(tip, blob, paint)
    for angle, size in ((38, 3.5), (140, 3), (196, 2.5), (292, 2.5)):
        canvas.circle(polar(_O, 41, angle), size, paint)
    canvas.arc(_O, 12, 200, 260, 4, tint(paint, 0.6))


def _surf(canvas: Canvas) -> None:
    sea, board = (0, 168, 178), (255, 128, 60)
    with canvas.layer():
        canvas.polygon([*curve((8, 30), (-2, -14), (30, -43)), *curve((30, -43), (46, -4), (24, 32))], board)
        with canvas.layer(inside=True):
            canvas.line([(16, 32), (30, -43)], 4, SNOW)
    crest = curve((-42, 22), (-42, -30), (6, -32), (4, -6))
    canvas.polygon([*crest, *curve((4, -6), (-20, -16), (-22, 24), (42, 20)), (42, 36), (-42, 36)], sea, 1)
    canvas.line(curve((-33, 6), (-30, -18), (-8, -19), (-3, -14)), 4, tint(sea, 0.8))
    canvas.line(curve((-24, 28), (-8, 22), (6, 34), (26, 28)), 3, tint(sea, 0.6))


def _snake(canvas: Canvas) -> None:
    green = (46, 164, 62)
    body = [*curve((-36, 28), (40, 44), (40, 2), (0, 4)), *curve((0, 4), (-42, 6), (-36, -32), (8, -24))]
    canvas.line([(26, -22), (38, -20), (42, -24)], 2.5, theme.BAD)
    canvas.line([(38, -20), (41, -15)], 2.5, theme.BAD)
    for index in range(len(body) - 1):
        canvas.line(body[index : index + 2], min(14, 5 + 3 * index), green)
    for spot in body[2:-2:3]:
        canvas.circle(spot, 3, (206, 236, 90))
    canvas.ellipse((0, -36, 31, -13), green)
    canvas.circle((17, -28), 4.5, SNOW)
    canvas.circle((18, -28), 2.4, INK)


def _sock(canvas: Canvas) -> None:
    wool = (104, 72, 204)
    with canvas.layer():
        canvas.box((-2, -38, 30, 10), wool)
        canvas.line([(14, 8), (-16, 22)], 32, wool)
        with canvas.layer(inside=True):
            for y in (-20, -6):
                canvas.box((-4, y, 32, y + 6), tint(wool, 0.75))
            canvas.circle((-32, 28), 17, theme.GOLD)
            canvas.circle((31, 21), 16, theme.GOLD)
    canvas.box((-5, -41, 33, -28), shade(wool, 0.4), 4)


FACES: dict[Face, Callable[[Canvas], None]] = dict(
    zip(Face, (_snow, _star, _shark, _sun, _shoe, _splat, _surf, _snake, _sock), strict=True)
)


def _blank(fill: Rgb) -> Canvas:
    canvas = Canvas(104, 104, scale=6, centred=True)
    canvas.box((-50, -48, 50, 52), shade(fill, 0.25), 20)
    canvas.box((-50, -52, 50, 47), fill, 20)
    return canvas


def _sized(canvas: Canvas, size: int) -> Sprite:
    return Sprite(canvas.image.resize((size, size), Image.Resampling.BOX))


@cache
def die(face: Face, size: int = DIE) -> Sprite:
    canvas = _blank(SNOW)
    canvas.origin = (52, 50)
    FACES[face](canvas)
    return _sized(canvas, size)


@cache
def claimed_die(face: Face) -> Sprite:
    return die(face, DIE - 16).faded(0.4)


@cache
def hidden_die(seat: int) -> Sprite:
    livery = theme.SEATS[seat]
    canvas = _blank(livery.colour)
    draw_emblem(canvas, livery.emblem, (0, -2), 24, shade(livery.colour, 0.3))
    return _sized(canvas, DIE)


@cache
def barred_sign(size: int = 48) -> Sprite:
    canvas = Canvas(size, size, centred=True)
    canvas.circle(_O, size / 2, theme.BAD)
    canvas.box((-size * 0.32, -size * 0.09, size * 0.32, size * 0.09), SNOW, 2)
    return canvas.sprite()


@cache
def icon(size: int) -> Sprite:
    dice = []
    for face, turn, at in ((Face.SUN, 14, 0.35), (Face.SHARK, -10, 0.64)):
        tilted = Sprite(die(face, size * 3 // 5).image.rotate(turn, Image.Resampling.BICUBIC, expand=True))
        dice.append(tilted.at((size * at + 2, size * at + 2)))
    return Sprite(Image.new("RGBA", (size, size))).bearing(*dice)
