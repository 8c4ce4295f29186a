"""The aiming aid of both flick games: the line of the shot, where it should stop, and the wobble."""

import math
from collections.abc import Callable
from functools import cache

from bot.engine.aim import WOBBLE_DEGREES, WOBBLE_SHARE, Aim, Launcher
from bot.engine.physics import Point
from bot.engine.touch import Mark
from renderers.kit import theme
from renderers.kit.canvas import Canvas, between
from renderers.kit.furniture import dot, dotted
from renderers.kit.stage import TOP_LEFT, Placed, Sprite
from renderers.kit.theme import XY

SHOWN_WOBBLE = 2.0  # standard deviations
SHORT_LINE = 110  # pixels
SHORT_MM = 44.0
AID: theme.Rgb = (226, 44, 72)


def aiming_aid(start: Launcher, aim: Aim, pixel: Callable[[Point], XY], radius: int, full: bool) -> list[Placed]:
    """`radius` is the flicked piece's, in pixels. Without the `full` aid there is only a short line."""
    origin, stop = pixel(start.origin), pixel(start.stop(aim))
    length, mark = math.dist(origin, stop), dot(4, AID, theme.SNOW)
    if not full:
        near, far = (between(origin, stop, pixels / length) for pixels in (radius + 10, radius + SHORT_LINE))
        return dotted(near, far, mark)
    line = [] if length < 2 * radius else dotted(between(origin, stop, (radius + 10) / length), stop, mark)
    return [tinted_shape([*map(pixel, _wobble(start, aim))], AID), *line, marker(radius).at(stop)]


def aid_marks(start: Launcher, aim: Aim, radius: float, full: bool) -> list[Mark]:
    """The same aid for the page. `radius` is in millimetres."""
    stop = start.stop(aim)
    if not full:
        return [Mark("line", [start.origin, between(start.origin, stop, (radius + SHORT_MM) / start.distance(aim))])]
    return [Mark("wobble", _wobble(start, aim)), Mark("line", [start.origin, stop]), Mark("ring", [stop], radius)]


def _wobble(start: Launcher, aim: Aim) -> list[Point]:
    outline = []
    for step in range(24):
        sway, force = (SHOWN_WOBBLE * turn(step * math.tau / 24) for turn in (math.cos, math.sin))
        astray = Aim(aim.angle + sway * WOBBLE_DEGREES, aim.power * (1 + force * WOBBLE_SHARE))
        outline.append(start.stop(astray))
    return outline


def tinted_shape(outline: list[XY], colour: theme.Rgb) -> Placed:
    canvas, (left, top) = canvas_for(outline, 3)
    canvas.polygon([(x - left, y - top) for x, y in outline], colour)
    return canvas.sprite().faded(0.28).at((left, top), TOP_LEFT)


def canvas_for(points: list[XY], room: int) -> tuple[Canvas, XY]:
    """One that just holds the points, and where its top left corner lies."""
    xs, ys = zip(*points, strict=True)
    left, top = int(min(xs)) - room, int(min(ys)) - room
    return Canvas(int(max(xs)) - left + room + 1, int(max(ys)) - top + room + 1, scale=3), (left, top)


@cache
def marker(radius: int) -> Sprite:
    canvas = Canvas(2 * radius + 14, 2 * radius + 14, centred=True)
    for width, colour in ((10, theme.SNOW), (6, AID)):
        for angle in range(0, 360, 45):
            canvas.arc((0, 0), radius, angle + 9, angle + 36, width, colour)
    return canvas.sprite()


def aid_sprites() -> list[Sprite]:
    """For a flick game's `Palette`."""
    return [marker(20), dot(12, AID).faded(0.28)]
