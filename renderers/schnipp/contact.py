"""The aiming aid for a flick that meets the ball."""

import math

from bot.engine.aim import WOBBLE_DEGREES, Aim, Launcher
from bot.engine.physics import Point
from bot.games.schnipp.plays import TOUCH
from bot.games.schnipp.shots import BALL_CARRY
from renderers.kit import theme
from renderers.kit.aid import AID, SHOWN_WOBBLE, canvas_for, marker, tinted_shape
from renderers.kit.canvas import polar
from renderers.kit.furniture import dot, dotted
from renderers.kit.stage import TOP_LEFT, Placed
from renderers.kit.theme import XY
from renderers.schnipp.art import PAWN
from renderers.schnipp.ground import pixel

ARROW_SHARE = 0.4  # of the way that the ball would roll
WIDEST_FAN = 50.0  # degrees to either side


def contact_aid(start: Launcher, aim: Aim, ball: Point, contact: Point) -> list[Placed]:
    """Where the pawn is when it meets the ball, and which way the wobble may send the ball.

    The arrow grows with the blow, but stops well short of where the ball would.
    """
    origin, touch, centre = pixel(start.origin), pixel(contact), pixel(ball)
    way = _bearing(contact, ball)
    cut = math.cos(math.radians(way - aim.angle) - start.bearing)
    rolls = (start.distance(aim) - math.dist(start.origin, contact)) * BALL_CARRY * cut * cut
    length = 2 * PAWN + ARROW_SHARE * rolls * math.dist(touch, centre) / TOUCH
    edges = []
    for sway in (-SHOWN_WOBBLE, SHOWN_WOBBLE):
        astray = start.meets(Aim(aim.angle + sway * WOBBLE_DEGREES, math.inf), ball, TOUCH)
        edges.append((_bearing(astray, ball) - way + 180) % 360 - 180 if astray else -math.copysign(WIDEST_FAN, sway))
    low, high = (min(WIDEST_FAN, max(-WIDEST_FAN, edge)) for edge in sorted(edges))
    fan = [centre, *(polar(centre, length, way + low + (high - low) * step / 12) for step in range(13))]
    line = dotted(origin, touch, dot(4, AID, theme.SNOW))
    arrow = _arrow(polar(centre, PAWN, way), polar(centre, length, way))
    return [tinted_shape(fan, theme.SNOW), *line, marker(PAWN).at(touch), arrow]


def _bearing(start: Point, end: Point) -> float:
    return math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))


def _arrow(start: XY, end: XY) -> Placed:
    canvas, (left, top) = canvas_for([start, end], 20)
    tail, tip = ((x - left, y - top) for x, y in (start, end))
    canvas.arrow(tail, tip, 7, theme.SNOW)
    return canvas.sprite(shadow=2).at((left, top), TOP_LEFT)
