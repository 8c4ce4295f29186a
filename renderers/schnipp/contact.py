"""The aiming aid: the way to the first thing that is met, and what the wobble may make of it."""

import math
from functools import cache

from bot.engine.aim import WOBBLE_DEGREES, Aim, Launcher
from bot.engine.physics import Point
from bot.engine.touch import Mark
from bot.games.schnipp.forecast import Touch
from bot.games.schnipp.pitch import PAWN_RADIUS
from bot.games.schnipp.plays import TOUCH
from bot.games.schnipp.shots import BALL_CARRY
from renderers.kit import theme
from renderers.kit.aid import AID, SHOWN_WOBBLE, aid_marks, aiming_aid, bare_line, canvas_for, marker, tinted_shape
from renderers.kit.canvas import polar
from renderers.kit.furniture import dot, dotted
from renderers.kit.stage import TOP_LEFT, Placed, Sprite
from renderers.kit.theme import XY
from renderers.schnipp.art import PAWN
from renderers.schnipp.framing import Frame

ARROW_SHARE = 0.4  # of the way that the ball would roll
SHORTEST_ARROW, LONGEST_ARROW = 36.0, 90.0  # mm from the middle of the ball
WIDEST_FAN = 50.0  # degrees to either side


def aid(frame: Frame, start: Launcher, aim: Aim, touch: Touch | None) -> list[Placed]:
    """With no `touch` it is only the line of a free slide."""
    radius = round(PAWN * frame.zoom)
    if touch is None:
        return dotted(frame.pixel(start.origin), frame.pixel(start.stop(aim)), dot(4, AID, theme.SNOW))
    origin, end = frame.pixel(start.origin), frame.pixel(touch.at)
    pieces = [_footprint(radius).at(end)]
    if not (touch.piece or touch.off_board):
        return [*pieces, *aiming_aid(start, aim, frame.pixel, radius)]
    way, length = _bearing(origin, end), math.dist(origin, end)
    for sway in (-SHOWN_WOBBLE, SHOWN_WOBBLE):
        pieces += dotted(origin, polar(origin, length, way + sway * WOBBLE_DEGREES), dot(2, theme.SNOW), 11)
    return [*pieces, *dotted(origin, end, dot(4, AID, theme.SNOW)), marker(radius).at(end)]


@cache
def _footprint(radius: int) -> Sprite:
    """Fills the ring, whose dashes alone are faint on a phone."""
    return dot(radius, theme.SNOW).faded(0.45)


def marks(start: Launcher, aim: Aim, touch: Touch | None, ball: Point | None) -> list[Mark]:
    """The same aid for the page, with the way of the `ball` if that is given and met."""
    if touch is None:
        return bare_line(start, aim)
    if not (touch.piece or touch.off_board):
        return aid_marks(start, aim, PAWN_RADIUS)
    origin, way, length = start.origin, _bearing(start.origin, touch.at), math.dist(start.origin, touch.at)
    sways = (-SHOWN_WOBBLE, SHOWN_WOBBLE)
    found = [Mark("edge", [origin, polar(origin, length, way + sway * WOBBLE_DEGREES)]) for sway in sways]
    if ball and touch.on_ball:
        fan, arrow = _fan_and_arrow(start, aim, ball, touch.at)
        found += [Mark("fan", fan), Mark("arrow", arrow)]
    return [*found, Mark("line", [origin, touch.at]), Mark("ring", [touch.at], PAWN_RADIUS)]


def balls_way(frame: Frame, start: Launcher, aim: Aim, ball: Point, contact: Point) -> list[Placed]:
    fan, arrow = _fan_and_arrow(start, aim, ball, contact)
    return [tinted_shape([*map(frame.pixel, fan)], theme.SNOW), _arrow(*map(frame.pixel, arrow))]


def _fan_and_arrow(start: Launcher, aim: Aim, ball: Point, contact: Point) -> tuple[list[Point], list[Point]]:
    """Which ways the wobble may send the ball, and which way it leaves a steady hand.

    The arrow grows with the blow, but does not say where the ball stops.
    """
    way = _bearing(contact, ball)
    cut = math.cos(math.radians(way - aim.angle) - start.bearing)
    rolls = (start.distance(aim) - math.dist(start.origin, contact)) * BALL_CARRY * cut * cut
    length = min(LONGEST_ARROW, SHORTEST_ARROW + ARROW_SHARE * rolls)
    edges = []
    for sway in (-SHOWN_WOBBLE, SHOWN_WOBBLE):
        astray = start.meets(Aim(aim.angle + sway * WOBBLE_DEGREES, math.inf), ball, TOUCH)
        edges.append((_bearing(astray, ball) - way + 180) % 360 - 180 if astray else -math.copysign(WIDEST_FAN, sway))
    low, high = (min(WIDEST_FAN, max(-WIDEST_FAN, edge)) for edge in sorted(edges))
    fan = [ball, *(polar(ball, length, way + low + (high - low) * step / 12) for step in range(13))]
    return fan, [polar(ball, PAWN_RADIUS, way), polar(ball, length, way)]


def _bearing(start: Point, end: Point) -> float:
    return math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))


def _arrow(start: XY, end: XY) -> Placed:
    canvas, (left, top) = canvas_for([start, end], 18)
    tail, tip = ((x - left, y - top) for x, y in (start, end))
    canvas.arrow(tail, tip, 9, theme.SNOW)
    return canvas.sprite().at((left, top), TOP_LEFT)
