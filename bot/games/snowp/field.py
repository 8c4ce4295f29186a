"""The snowfield: its measurements, and what a flick does on it. Millimetres from the centre dot, y down."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from bot.engine.aim import Aim, Launcher
from bot.engine.physics import Disc, Edge, Point, Rim, Slide, slide
from bot.games.snowp.model import Bell

# The rulebook gives no sizes. These were tuned with `python -m benchmarks snowp`.
DOT_SPACING = 46.0
ICE_RADIUS = 118.0  # to a corner of the hexagon
BOARD_RADIUS = 182.0
CIRCLE_DISTANCE = 150.0
RING_RADIUS, RING_MASS, RING_FRICTION = 24.0, 8.0, 0.20
BELL_RADIUS, BELL_MASS, BELL_FRICTION = 8.0, 1.0, 0.15
TOUCH = RING_RADIUS + BELL_RADIUS  # between their centres
RIM = Rim(hop_in=380.0, hop_out=200.0, grip=0.35)
"""A lone bell is caught if a free slide would end 5 to 41 mm past it. Less pushes it away, and more hops off it."""
RESTITUTION = 0.4
REACH = 360.0  # a free slide at full power

CORNERS = {2: (0, 3), 3: (0, 2, 4), 4: (0, 1, 3, 4), 5: (0, 1, 2, 3, 4), 6: (0, 1, 2, 3, 4, 5)}


def _towards(corner: float, distance: float) -> Point:
    """Corner 0 is on the left, and they run clockwise."""
    angle = math.radians(180 + 60 * corner)
    return round(distance * math.cos(angle), 9) + 0.0, round(distance * math.sin(angle), 9) + 0.0


def hexagon(radius: float) -> list[Point]:
    return [_towards(corner, radius) for corner in range(6)]


def _edges(radius: float) -> tuple[Edge, ...]:
    return tuple(Edge(_towards(side + 0.5, 1), radius * math.sqrt(3) / 2) for side in range(6))


BOARD_EDGES, ICE_EDGES = _edges(BOARD_RADIUS), _edges(ICE_RADIUS)


def dots(seats: int) -> list[Point]:
    """Two players skip the six outer corners, and three skip every other outer edge dot."""
    corners = [] if seats == 2 else hexagon(2 * DOT_SPACING)
    sides = range(0, 6, 2) if seats == 3 else range(6)
    edges = [_towards(side + 0.5, DOT_SPACING * math.sqrt(3)) for side in sides]
    return [(round(x, 3), round(y, 3)) for x, y in [(0.0, 0.0), *hexagon(DOT_SPACING), *edges, *corners]]


def circle(seat: int, seats: int) -> Point:
    return _towards(CORNERS[seats][seat], CIRCLE_DISTANCE)


def launcher(seat: int, seats: int) -> Launcher:
    return Launcher(circle(seat, seats), (0.0, 0.0), REACH, RING_FRICTION)


def on_board(spot: Point) -> bool:
    return all(edge.beyond(spot) <= 0 for edge in BOARD_EDGES)


def in_bounds(spot: Point) -> bool:
    """A centre on the boundary is in."""
    return all(edge.beyond(spot) <= 1e-6 for edge in ICE_EDGES)


@dataclass(frozen=True)
class Shot:
    slide: Slide
    caught: tuple[Bell, ...]
    left: tuple[Bell, ...]

    @property
    def ring(self) -> Point:
        return self.slide.rest[0]

    @property
    def taken(self) -> list[int]:
        """Where the caught bells were among those that it began with."""
        return [index for index, at in enumerate(self.slide.rest[1:]) if math.dist(at, self.ring) < RING_RADIUS]

    @property
    def off_board(self) -> bool:
        return 0 in self.slide.fallen


def shoot(bells: Sequence[Bell], start: Launcher, flown: Aim) -> Shot:
    """Slide the ring. A bell is caught if its centre is inside the ring at rest."""
    ring = Disc(start.origin, RING_RADIUS, RING_MASS, RING_FRICTION, start.velocity(flown), RIM)
    discs = [ring, *(Disc(bell.at, BELL_RADIUS, BELL_MASS, BELL_FRICTION) for bell in bells)]
    result = slide(discs, RESTITUTION, BOARD_EDGES)
    caught: list[Bell] = []
    left: list[Bell] = []
    for bell, (x, y) in zip(bells, result.rest[1:], strict=True):
        moved = bell if (x, y) == bell.at else Bell(bell.colour, (round(x, 3), round(y, 3)))
        (caught if math.dist((x, y), result.rest[0]) < RING_RADIUS else left).append(moved)
    return Shot(result, tuple(caught), tuple(left))


def return_to_centre(bells: Sequence[Bell]) -> tuple[Bell, ...]:
    """Move each out-of-bounds bell to the free spot nearest the centre dot."""
    placed = list(bells)
    for index, bell in enumerate(bells):
        if not in_bounds(bell.at):
            free = (s for s in _spots() if all(math.dist(s, b.at) >= 2 * BELL_RADIUS + 1 for b in placed))
            placed[index] = Bell(bell.colour, next(free))
    return tuple(placed)


def _spots() -> Iterator[Point]:
    yield 0.0, 0.0
    for distance in range(3, int(ICE_RADIUS), 3):
        for step in range(24):
            x, y = _towards(step / 4, distance)
            yield round(x, 3), round(y, 3)
