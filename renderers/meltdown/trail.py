"""A route across the wrapping board. Its steps are numbered, so one that leaves by an edge is seen to come back."""

from typing import NamedTuple

from bot.games.meltdown import comet
from bot.games.meltdown.model import Route, Square
from renderers.kit import furniture, theme
from renderers.kit.canvas import between
from renderers.kit.stage import Placed
from renderers.kit.theme import XY
from renderers.meltdown import terrain


class Stride(NamedTuple):
    """One step, from the middle of a tile to the middle of the next. Unless it wraps, it leaves where it enters."""

    start: XY
    leaves: XY
    enters: XY
    end: XY

    def at(self, share: float) -> XY:
        if share < 0.5:
            return between(self.start, self.leaves, 2 * share)
        return between(self.enters, self.end, 2 * share - 1)


def strides(square: Square, route: Route) -> list[Stride]:
    east, south = (terrain.PITCH / 2 * part for part in route.heading)
    steps = []
    for _ in range(route.distance):
        to = comet.travel(square, route.heading, 1)
        leaves, enters = terrain.within(square, east, south), terrain.within(to, -east, -south)
        steps.append(Stride(terrain.middle(square), leaves, enters, terrain.middle(to)))
        square = to
    return steps


def line(square: Square, route: Route) -> list[Placed]:
    """To go under the snowmen."""
    mark = furniture.dot(5, theme.INK, theme.SNOW)
    steps = strides(square, route)[: comet.SIDE]  # a second lap follows the first
    return [dot for s in steps for leg in (s[:2], s[2:]) for dot in furniture.dotted(leg[0], leg[1], mark, 22)]


def signs(square: Square, route: Route) -> list[Placed]:
    """To go over the snowmen: each step's number where it crosses between tiles, and an arrow at the last.

    A route of more than a lap would need two numbers in some places, so only its last step has one.
    """
    steps = strides(square, route)
    numbered = list(enumerate(steps, 1)) if len(steps) <= comet.SIDE else [(len(steps), steps[-1])]
    tags = {
        spot: terrain.tag(str(number), theme.SNOW) for number, step in numbered for spot in (step.leaves, step.enters)
    }
    last = steps[-1]
    clear = tags[last.enters].width / 2 + 12 if route.heading[0] else 33
    arrow = between(last.enters, last.end, clear / terrain.PITCH * (1.6 if all(route.heading) else 2))
    return [terrain.pointer(*route.heading).at(arrow), *(tag.at(spot) for spot, tag in tags.items())]
