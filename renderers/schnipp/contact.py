"""The aiming aid: the way to the first thing that is met, and what the wobble may make of it."""

import math
from functools import cache

from bot.engine.aim import WOBBLE_DEGREES, Aim, Launcher
from bot.engine.physics import Point
from bot.games.schnipp.forecast import Touch
from bot.games.schnipp.plays import TOUCH
from bot.games.schnipp.shots import BALL_CARRY
from renderers.kit import theme
from renderers.kit.aid import AID, SHOWN_WOBBLE, aiming_aid, canvas_for, marker, tinted_shape
from renderers.kit.canvas import polar
from renderers.kit.furniture import dot, dotted
from renderers.kit.stage import TOP_LEFT, Placed, Sprite
from renderers.kit.theme import XY
from renderers.schnipp.art import PAWN, SCALE
from renderers.schnipp.framing import Frame

ARROW_SHARE = 0.4  # of the way that the ball would roll
SHORTEST_ARROW, LONGEST_ARROW = 36.0, 90.0  # mm from the middle of the ball
WIDEST_FAN = 50.0  # degrees to either side


def aid(frame: Frame, start: Launcher, aim: Aim, touch: Touch | None) -> list[Placed]:
    """With no `touch` it is only a short line."""
    radius = round(PAWN * frame.zoom)
    if touch is None:
        return aiming_aid(start, aim, frame.pixel, radius, full=False)
    origin, end = frame.pixel(start.origin), frame.pixel(touch.at)
    pieces = [_footprint(radius).at(end)]
    if not (touch.piece or touch.off_board):
        return [*pieces, *aiming_aid(start, aim, frame.pixel, radius, full=True)]
    way, length = _bearing(origin, end), math.dist(origin, end)
    for sway in (-SHOWN_WOBBLE, SHOWN_WOBBLE):
        pieces += dotted(origin, polar(origin, length, way + sway * WOBBLE_DEGREES), dot(2, theme.SNOW), 11)
    return [*pieces, *dotted(origin, end, dot(4, AID, theme.SNOW)), marker(radius).at(end)]


@cache
def _footprint(radius: int) -> Sprite:
    """Fills the ring, whose dashes alone are faint on a phone."""
    return dot(radius, theme.SNOW).faded(0.45)


def balls_way(frame: Frame, start: Launcher, aim: Aim, ball: Point, contact: Point) -> list[Placed]:
    """Which way the ball leaves, and which ways the wobble may send it.

    The arrow grows with the blow, but does not say where the ball stops.
    """
    centre, way, scale = frame.pixel(ball), _bearing(contact, ball), SCALE * frame.zoom
    cut = math.cos(math.radians(way - aim.angle) - start.bearing)
    rolls = (start.distance(aim) - math.dist(start.origin, contact)) * BALL_CARRY * cut * cut
    length = scale * min(LONGEST_ARROW, SHORTEST_ARROW + ARROW_SHARE * rolls)
    edges = []
    for sway in (-SHOWN_WOBBLE, SHOWN_WOBBLE):
        astray = start.meets(Aim(aim.angle + sway * WOBBLE_DEGREES, math.inf), ball, TOUCH)
        edges.append((_bearing(astray, ball) - way + 180) % 360 - 180 if astray else -math.copysign(WIDEST_FAN, sway))
    low, high = (min(WIDEST_FAN, max(-WIDEST_FAN, edge)) for edge in sorted(edges))
    fan = [centre, *(polar(centre, length, way + low + (high - low) * step / 12) for step in range(13))]
    return [tinted_shape(fan, theme.SNOW), _arrow(polar(centre, PAWN * frame.zoom, way), polar(centre, length, way))]


def _bearing(start: Point, end: Point) -> float:
    return math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))


def _arrow(start: XY, end: XY) -> Placed:
    canvas, (left, top) = canvas_for([start, end], 18)
    tail, tip = ((x - left, y - top) for x, y in (start, end))
    canvas.arrow(tail, tip, 9, theme.SNOW)
    return canvas.sprite().at((left, top), TOP_LEFT)
