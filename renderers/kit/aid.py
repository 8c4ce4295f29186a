"""What both flick games draw for an aim: with the aid its line, stop and wobble, and without it marks to judge by."""

import math
from collections.abc import Callable
from functools import cache

from bot.engine.aim import Aim, Launcher
from bot.engine.language import tr
from bot.engine.physics import Point
from bot.engine.touch import Mark
from renderers.kit import theme
from renderers.kit.canvas import Canvas, between
from renderers.kit.furniture import dot, dotted
from renderers.kit.stage import TOP_LEFT, Placed, Sprite
from renderers.kit.text import label
from renderers.kit.theme import XY

SHOWN_WOBBLE = 2.0  # standard deviations
AID: theme.Rgb = (226, 44, 72)
BUTTON: theme.Rgb = (30, 122, 66)
"""As green as the button that a mark stands for."""
TICK_MM = 9.0


def aiming_aid(start: Launcher, aim: Aim, pixel: Callable[[Point], XY], radius: int) -> list[Placed]:
    """`radius` is the flicked piece's, in pixels."""
    origin, stop = pixel(start.origin), pixel(start.stop(aim))
    length, mark = math.dist(origin, stop), dot(4, AID, theme.SNOW)
    line = [] if length < 2 * radius else dotted(between(origin, stop, (radius + 10) / length), stop, mark)
    return [tinted_shape([*map(pixel, _wobble(start, aim))], AID), *line, marker(radius).at(stop)]


def aid_marks(start: Launcher, aim: Aim, radius: float) -> list[Mark]:
    """The same aid for the page. `radius` is in millimetres."""
    stop = start.stop(aim)
    return [Mark("wobble", _wobble(start, aim)), Mark("line", [start.origin, stop]), Mark("ring", [stop], radius)]


def bare_line(start: Launcher, aim: Aim) -> list[Mark]:
    """For the page without the aid: as far as a pull would slide with nothing in the way."""
    (x, y), (along_x, along_y) = start.stop(aim), start.heading(aim)
    tick = [(x - along_y * aside, y + along_x * aside) for aside in (-TICK_MM, TICK_MM)]
    return [Mark("line", [start.origin, (x, y)]), Mark("line", tick)]


def slide_in_words(start: Launcher, aim: Aim) -> str:
    return tr("With nothing in the way, this slides {distance} mm.", distance=round(start.distance(aim)))


def stroke(start: XY, end: XY, colour: theme.Rgb = BUTTON, edge: theme.Rgb = theme.SNOW) -> Placed:
    canvas, (left, top) = canvas_for([start, end], 6)
    for width, paint in ((7, edge), (4, colour)):
        canvas.line([(x - left, y - top) for x, y in (start, end)], width, paint)
    return canvas.sprite().at((left, top), TOP_LEFT)


@cache
def button_mark(text: str) -> Sprite:
    disc = dot(22, BUTTON, theme.SNOW)
    return disc.bearing(label(text, 28).at((disc.width / 2, disc.height / 2)))


def _wobble(start: Launcher, aim: Aim) -> list[Point]:
    outline = []
    for step in range(24):
        sway, force = (SHOWN_WOBBLE * turn(step * math.tau / 24) for turn in (math.cos, math.sin))
        outline.append(start.stop(aim.astray(sway, force)))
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
    return [marker(20), dot(12, AID).faded(0.28), button_mark("48")]
