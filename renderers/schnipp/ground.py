"""The board itself, as lawn or clay, and where its millimetres fall in the picture."""

from bot.engine.physics import Point
from bot.games.schnipp import pitch
from bot.games.schnipp.pitch import AREA_DEPTH, AREA_WIDTH, LENGTH, MARGIN, MOUTH, WIDTH
from renderers.kit import furniture, theme
from renderers.kit.canvas import Canvas
from renderers.kit.emblems import draw_emblem
from renderers.kit.stage import Sprite
from renderers.kit.theme import INK, SNOW, XY, Box, Rgb, shade, tint
from renderers.schnipp.art import KITS, LAWN, SCALE

SURFACES: dict[str, Rgb] = {"lawn": LAWN, "clay": (176, 84, 60)}
NET_DEPTH = 38.0  # mm
LINE = 4  # pixels
SIZE = (theme.WIDTH, round((WIDTH + 2 * MARGIN) * SCALE) + 30)
MIDDLE = (theme.WIDTH / 2, furniture.HEADLINE_HEIGHT + SIZE[1] / 2 - 4)


def pixel(spot: Point) -> XY:
    x, y = offset(spot)
    return MIDDLE[0] + x, MIDDLE[1] + y


def offset(spot: Point) -> XY:
    return (spot[0] - LENGTH / 2) * SCALE, (spot[1] - WIDTH / 2) * SCALE


def _box(a: Point, b: Point, drop: float = 0) -> Box:
    (ax, ay), (bx, by) = offset(a), offset(b)
    return min(ax, bx), min(ay, by) + drop, max(ax, bx), max(ay, by) + drop


def board(surface: str) -> Sprite:
    canvas = Canvas(*SIZE, scale=2, centred=True)
    paint(canvas, surface)
    return canvas.sprite()


def paint(canvas: Canvas, surface: str, depth: float = 10) -> None:
    """With the centre spot on the canvas's origin. `depth` is how much of the board's near side shows."""
    turf = SURFACES[surface]
    corners = (-MARGIN - 3, -MARGIN - 3), (LENGTH + MARGIN + 3, WIDTH + MARGIN + 3)
    canvas.box(_box(*corners, drop=depth), theme.mix(theme.SNOW_SHADE, theme.CARD_LIT, 0.5), 30)
    canvas.box(_box(*corners), SNOW, 30)
    canvas.box(_box((1 - MARGIN, 1 - MARGIN), (LENGTH + MARGIN - 1, WIDTH + MARGIN - 1)), shade(turf, 0.2), 25)
    canvas.box(_box((0, 0), (LENGTH, WIDTH)), turf)
    if surface == "lawn":
        for stripe in range(0, 12, 2):
            canvas.box(_box((stripe * LENGTH / 12, 0), ((stripe + 1) * LENGTH / 12, WIDTH)), tint(turf, 0.09))
    else:
        for stripe in range(1, 16, 2):
            canvas.box(_box((0, stripe * WIDTH / 17), (LENGTH, (stripe + 1) * WIDTH / 17)), tint(turf, 0.05))
    for side in (0, 1):
        crest = offset(pitch.from_own_end(side, 160))
        draw_emblem(canvas, theme.SEATS[side].emblem, crest, 62, tint(turf, 0.19))
    _lines(canvas, tint(turf, 0.88))
    for side in (0, 1):
        _goal(canvas, side, turf)
        for y in (0.0, WIDTH):
            _flag(canvas, offset(pitch.from_own_end(side, 0, y)), side)


def _lines(canvas: Canvas, chalk: Rgb) -> None:
    def line(*spots: Point) -> None:
        canvas.line([offset(spot) for spot in spots], LINE, chalk)

    line((0, 0), (LENGTH, 0), (LENGTH, WIDTH), (0, WIDTH), (0, 0))
    line((LENGTH / 2, 0), (LENGTH / 2, WIDTH))
    canvas.ring((0, 0), pitch.CIRCLE_RADIUS * SCALE, LINE, chalk)
    canvas.circle((0, 0), 7, chalk)
    top, bottom = (WIDTH - AREA_WIDTH) / 2, (WIDTH + AREA_WIDTH) / 2
    for side in (0, 1):
        area = ((0, top), (AREA_DEPTH, top), (AREA_DEPTH, bottom), (0, bottom))
        line(*(pitch.from_own_end(side, *corner) for corner in area))
        facing = 180 * side
        canvas.arc(offset(pitch.from_own_end(side, AREA_DEPTH - 22)), 44 * SCALE, facing - 60, facing + 60, LINE, chalk)
        for y, start in ((0.0, 90 * side), (WIDTH, 270 - 90 * side)):
            canvas.arc(offset(pitch.from_own_end(side, 0, y)), 22, start, start + 90, LINE, chalk)


def _goal(canvas: Canvas, side: int, turf: Rgb) -> None:
    """A net behind the card, which is in its side's colour and stands on two posts."""
    top, bottom = (WIDTH - MOUTH) / 2, (WIDTH + MOUTH) / 2

    def at(depth: float, y: float) -> XY:
        return offset(pitch.from_own_end(side, depth, y))

    canvas.polygon([at(0, top), at(-NET_DEPTH, top), at(-NET_DEPTH, bottom), at(0, bottom)], shade(turf, 0.55))
    for step in range(1, 10):
        canvas.line([at(0, top + MOUTH * step / 10), at(-NET_DEPTH, top + MOUTH * step / 10)], 1.5, theme.MIST)
    for step in range(1, 4):
        canvas.line([at(-NET_DEPTH * step / 4, top), at(-NET_DEPTH * step / 4, bottom)], 1.5, theme.MIST)
    canvas.line([at(0, top), at(-NET_DEPTH, top), at(-NET_DEPTH, bottom), at(0, bottom)], 4, SNOW)
    canvas.line([at(-2, top), at(-2, bottom)], 13, INK)
    canvas.line([at(-2, top), at(-2, bottom)], 9, theme.SEATS[side].colour)
    for post in pitch.posts_of(side):
        canvas.circle(offset(post), pitch.POST_RADIUS * SCALE + 2, INK)
        canvas.circle(offset(post), pitch.POST_RADIUS * SCALE, SNOW)


def _flag(canvas: Canvas, foot: XY, side: int) -> None:
    (x, y), way = foot, 1 if side else -1
    pennant = [(x, y - 36), (x + way * 24, y - 27), (x, y - 18)]
    canvas.polygon(pennant, INK, 2.5)
    canvas.polygon(pennant, KITS[side].shirt, 0.5)
    canvas.line([foot, (x, y - 37)], 3.5, SNOW)
