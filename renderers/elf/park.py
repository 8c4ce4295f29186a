"""The park, and where everyone stands in it."""

import math
from functools import cache
from random import Random

from renderers.elf import figures
from renderers.kit import theme
from renderers.kit.canvas import Canvas, between, curve
from renderers.kit.emblems import draw_emblem
from renderers.kit.stage import Sprite
from renderers.kit.theme import SNOW, SNOW_SHADE, WIDTH, XY, Rgb, mix, shade, tint

SPOTS: dict[int, tuple[XY, ...]] = {
    2: ((165, 400), (795, 400)),
    3: ((480, 700), (190, 410), (770, 410)),
    4: ((210, 700), (210, 410), (750, 410), (750, 700)),
    5: ((480, 700), (128, 600), (290, 385), (670, 385), (832, 600)),
    6: ((335, 705), (122, 530), (325, 375), (635, 375), (838, 530), (625, 705)),
}
"""Clockwise, so that a player who faces the pond has the next seat on their left."""
HORIZON = 250
ELBOW_ROOM = 80  # pixels between a player's middle and the ends of a trail
PINE: Rgb = (34, 122, 106)


def bottom(seats: int) -> int:
    return 610 if seats == 2 else 900


def centre(seats: int) -> XY:
    return WIDTH / 2, 450 if seats == 2 else 555


def plate_spot(seat: int, seats: int) -> XY:
    """On the outside of the ring, clear of the snowball's path."""
    x, y = SPOTS[seats][seat]
    return x, y + (-140 if seats > 2 and y < 450 else 140)


@cache
def flight(start: int, end: int, seats: int) -> tuple[XY, ...]:
    """Evenly spaced points on a curve that bows to one side, so that the way back is another line."""
    a, b = SPOTS[seats][start], SPOTS[seats][end]
    x, y = between(between(a, b, 0.5), centre(seats), 0.55)
    bow = (150 if seats == 2 else 84) / math.dist(a, b)
    control = x + (b[1] - a[1]) * bow, y - (b[0] - a[0]) * bow
    points: list[XY] = []
    for point in curve(a, control, b, steps=240):
        clear = min(math.dist(point, a), math.dist(point, b)) > ELBOW_ROOM
        if clear and (not points or math.dist(point, points[-1]) >= 21):
            points.append(point)
    return tuple(points)


def _skyline(canvas: Canvas) -> None:
    scatter, left = Random(11), -10.0
    while left < WIDTH:
        width, top = scatter.choice((54, 70, 86)), scatter.uniform(112, 196)
        canvas.box((left, top, left + width - 5, HORIZON + 60), scatter.choice((theme.HILL, theme.CARD)), 4)
        canvas.line([(left + 3, top), (left + width - 8, top)], 6, SNOW_SHADE)
        for x in range(10, width - 18, 16):
            for y in range(round(top) + 16, HORIZON + 30, 22):
                if scatter.random() < 0.4:
                    canvas.box((left + x, y, left + x + 8, y + 11), mix(theme.GOLD, theme.CARD, 0.25), 2)
        left += width


def _pine(canvas: Canvas, x: float, y: float, size: float) -> None:
    canvas.ellipse((x - size * 0.4, y - size * 0.07, x + size * 0.4, y + size * 0.08), SNOW_SHADE)
    canvas.box((x - size * 0.06, y - size * 0.2, x + size * 0.06, y), shade(theme.WOOD))
    for lift, half in ((0.14, 0.36), (0.38, 0.28), (0.6, 0.2)):
        base, tip = y - size * lift, y - size * (lift + 0.4)
        canvas.polygon([(x - size * half, base), (x, tip), (x + size * half, base)], PINE, 3)
        canvas.polygon([(x + size * half * 0.3, base), (x, tip), (x + size * half, base)], shade(PINE), 2)
    canvas.polygon([(x - size * 0.08, y - size * 0.84), (x, y - size), (x + size * 0.08, y - size * 0.84)], SNOW, 4)


def _lamp(canvas: Canvas, x: float, y: float) -> None:
    canvas.ellipse((x - 30, y - 7, x + 30, y + 9), tint(theme.GOLD, 0.6))
    canvas.line([(x, y), (x, y - 84)], 7, theme.INK)
    canvas.polygon([(x - 8, y - 84), (x - 13, y - 110), (x, y - 121), (x + 13, y - 110), (x + 8, y - 84)], theme.INK, 4)
    canvas.polygon([(x - 6, y - 86), (x - 10, y - 107), (x + 10, y - 107), (x + 6, y - 86)], theme.GOLD)


def _pond(canvas: Canvas, middle: XY, wide: float, high: float) -> None:
    x, y = middle
    canvas.ellipse((x - wide - 8, y - high - 8, x + wide + 8, y + high + 5), SNOW_SHADE)
    canvas.ellipse((x - wide, y - high, x + wide, y + high), tint(theme.ICE, 0.2))
    for aside, length in ((-0.5, 0.3), (-0.38, 0.16), (0.5, 0.22)):
        reach, at = high * length * 1.4, x + wide * aside
        canvas.line([(at - reach, y + reach), (at + reach, y - reach)], 9, tint(theme.ICE, 0.6))


def scenery(seats: int) -> Sprite:
    low = bottom(seats)
    canvas = Canvas(WIDTH, low, scale=2)
    _skyline(canvas)
    canvas.ellipse((-300, HORIZON - 14, 520, HORIZON + 200), SNOW_SHADE)
    canvas.ellipse((420, HORIZON - 22, 1300, HORIZON + 200), SNOW_SHADE)
    canvas.ellipse((-260, HORIZON + 8, WIDTH + 260, HORIZON + 260), SNOW)
    canvas.box((0, HORIZON + 110, WIDTH, low), SNOW_SHADE, 30)
    canvas.box((0, HORIZON + 70, WIDTH, low - 12), SNOW, 30)
    _pond(canvas, centre(seats), *((190, 74) if seats == 2 else (205, 88)))
    taken = [*SPOTS[seats], *(plate_spot(seat, seats) for seat in range(seats))]
    scatter = Random(5)
    for _ in range(70):
        spot = scatter.uniform(30, WIDTH - 30), scatter.uniform(HORIZON + 70, low - 40)
        if all(math.dist(spot, other) > 130 for other in taken) and math.dist(spot, centre(seats)) > 230:
            draw_emblem(canvas, "flake", spot, scatter.uniform(9, 15), mix(SNOW, SNOW_SHADE, 0.8))
            taken.append(spot)
    for x, y, size in ((34, 318, 130), (96, 290, 90), (926, 322, 136), (866, 288, 88)):
        _pine(canvas, x, y, size)
    _lamp(canvas, WIDTH / 2, HORIZON + 46)
    if seats > 2:
        for x in (50, WIDTH - 50):
            _pine(canvas, x, low - 30, 76 if seats == 5 else 116)
    else:
        for x, y in ((462, 574), (498, 574), (480, 548)):
            figures.draw_snowball(canvas, (x, y), 19)
    return canvas.sprite()
