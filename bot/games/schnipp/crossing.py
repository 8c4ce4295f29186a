"""Where the ball crossed a line."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import sqrt

from bot.engine.physics import Edge, Point, Slide


@dataclass(frozen=True)
class Crossing:
    time: float
    at: Point
    line: Edge


def first_crossing(slide: Slide, disc: int, lines: Sequence[Edge]) -> Crossing | None:
    """Where a disc's centre first went beyond any of these lines, which do nothing to stop it."""
    for (since, x, y, vx, vy, braking), following in pairwise(slide.legs[disc]):
        end = following[1:3]
        crossed = [line for line in lines if line.beyond(end) > 0]
        if crossed and (speed := sqrt(vx * vx + vy * vy)):
            ways = [-line.beyond((x, y)) * speed / (line.normal[0] * vx + line.normal[1] * vy) for line in crossed]
            way = min(ways)
            time = since + (speed - sqrt(max(0.0, speed * speed - 2 * braking * way))) / braking
            return Crossing(time, (x + vx * way / speed, y + vy * way / speed), crossed[ways.index(way)])
    return None
