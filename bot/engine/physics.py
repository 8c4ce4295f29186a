"""Discs sliding under Coulomb friction, solved from one contact to the next.

Millimetres and seconds. Between contacts a disc follows a straight line exactly, so there is no time step to
tunnel through. Only + - * / and sqrt are used, which give the same result on every platform.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from heapq import heappop, heappush
from math import inf, sqrt

from bot.engine.sweep import Slider, pass_clear, time_to_cross, time_to_leave, time_to_wall

Point = tuple[float, float]

GRAVITY = 9810.0  # mm/s²
MAX_EVENTS = 600
"""A slide that is still going after this many events is stopped where it is."""
MIN_REBOUND = 12.0  # mm/s
"""A disc that pushes another would hit it infinitely often; parting at this speed keeps the count finite."""
EDGE_SLACK = 0.01  # mm
"""Stored positions are rounded, so a disc this near the edge is taken to have gone over it."""
NEARBY = 1.0  # mm
"""Discs that cannot come this near to each other on their present legs are not looked at more closely."""


@dataclass(frozen=True)
class Rim:
    """Makes a disc a ring. A fast rim hops a disc and a slow one pushes it, judged by closing speed."""

    hop_in: float  # mm/s
    hop_out: float  # mm/s
    grip: float
    """The share of the closing speed that a hop takes away."""


@dataclass(frozen=True)
class Disc:
    at: Point
    radius: float
    mass: float = inf
    """Infinite for a fixed obstacle."""
    friction: float = 1.0
    velocity: Point = (0.0, 0.0)
    rim: Rim | None = None
    ignores: frozenset[int] = frozenset()
    """The discs and walls that it passes through. Walls are numbered on from the last disc."""


@dataclass(frozen=True)
class Wall:
    """Thin, fixed, and solid from both sides. Its ends are open: close each with a fixed disc."""

    start: Point
    end: Point

    @cached_property
    def line(self) -> tuple[float, float, float, float, float]:
        """Its start, its direction and its length."""
        dx, dy = self.end[0] - self.start[0], self.end[1] - self.start[1]
        length = sqrt(dx * dx + dy * dy)
        return *self.start, dx / length, dy / length, length


@dataclass(frozen=True)
class Edge:
    """A straight edge of the board. Points with `normal · point > offset` are beyond it."""

    normal: Point
    offset: float

    def beyond(self, point: Point) -> float:
        return self.normal[0] * point[0] + self.normal[1] * point[1] - self.offset


@dataclass(frozen=True)
class Contact:
    time: float
    first: int
    second: int
    """A disc, or a wall, numbered on from the last disc."""
    jolts: tuple[float, float]
    """How much each disc's velocity changed, in mm/s."""
    hop: bool = False


Leg = tuple[float, float, float, float, float, float]
"""A straight stretch: start time, x, y, velocity x, velocity y, deceleration."""


@dataclass(frozen=True)
class Slide:
    rest: tuple[Point, ...]
    legs: tuple[tuple[Leg, ...], ...]
    """For each disc; empty if it never moved."""
    contacts: tuple[Contact, ...]
    fallen: frozenset[int]
    """Discs whose centre passed an edge, and those that a ring took with it."""
    seconds: float
    cut_short: bool


def slide(discs: Sequence[Disc], restitution: float, edges: Sequence[Edge] = (), walls: Sequence[Wall] = ()) -> Slide:
    """Run until everything is at rest. A disc that reaches an edge stops there and touches nothing more."""
    return _Solver(discs, restitution, edges, walls).run()


# What the solver's queue holds.
_STOP, _FALL, _MEET, _PART, _DROP_IN, _REACH_RIM, _REACH_WALL = range(7)
# Where a disc is with respect to a ring.
_OUTSIDE, _UNDER_RIM, _INSIDE = range(3)


class _Solver:
    def __init__(self, discs: Sequence[Disc], restitution: float, edges: Sequence[Edge], walls: Sequence[Wall]) -> None:
        self.discs = discs
        self.walls = dict(enumerate(walls, len(discs)))
        self.restitution = restitution
        self.edges = [(*edge.normal, edge.offset) for edge in edges]
        self.sliders = [Slider(*disc.at, disc.radius, disc.friction * GRAVITY) for disc in discs]
        self.legs: list[list[Leg]] = [[] for _ in discs]
        self.contacts: list[Contact] = []
        self.zones: dict[tuple[int, int], int] = {}
        self.queue: list[tuple[float, int, int, int, int, int]] = []
        self.now = 0.0
        safe = min((offset for _, _, offset in self.edges), default=inf) - NEARBY  # this near the origin, none is over
        self.fallen = {
            index
            for index, slider in enumerate(self.sliders)
            if discs[index].mass != inf and sqrt(slider.x * slider.x + slider.y * slider.y) > safe
            for x, y, offset in self.edges
            if x * slider.x + y * slider.y > offset - EDGE_SLACK
        }
        for ring, disc in enumerate(discs):
            if disc.rim:
                self._find_zones(ring)

    def run(self) -> Slide:
        launched = [index for index, disc in enumerate(self.discs) if disc.velocity != (0, 0)]
        for index in launched:
            self._send(index, *self.discs[index].velocity)
        self._foresee(*launched)
        events = 0
        while self.queue and events < MAX_EVENTS:
            time, what, i, j, i_leg, j_leg = heappop(self.queue)
            if self.sliders[i].leg == i_leg and (what == _REACH_WALL or self.sliders[j].leg == j_leg):
                events += 1
                self.now = time
                self._handle(what, i, j)
        moving = [index for index, slider in enumerate(self.sliders) if slider.speed]
        for index in moving:
            self._send(index, 0.0, 0.0)
        return Slide(
            rest=tuple((slider.x, slider.y) for slider in self.sliders),
            legs=tuple(map(tuple, self.legs)),
            contacts=tuple(self.contacts),
            fallen=frozenset(self.fallen),
            seconds=self.now,
            cut_short=bool(moving),
        )

    def _find_zones(self, ring: int) -> None:
        radius = self.discs[ring].radius
        x, y = self.discs[ring].at
        for index, disc in enumerate(self.discs):
            dx, dy = x - disc.at[0], y - disc.at[1]
            apart = sqrt(dx * dx + dy * dy)
            if index != ring and apart < radius + disc.radius:
                self.zones[ring, index] = _INSIDE if apart <= radius - disc.radius else _UNDER_RIM

    def _apart(self, i: int, j: int) -> float:
        ax, ay, _, _ = self.sliders[i].at(self.now)
        bx, by, _, _ = self.sliders[j].at(self.now)
        return sqrt((ax - bx) * (ax - bx) + (ay - by) * (ay - by))

    def _send(self, index: int, vx: float, vy: float) -> None:
        slider = self.sliders[index]
        slider.send(self.now, vx, vy)
        self.legs[index].append((self.now, slider.x, slider.y, vx, vy, slider.braking))

    def _handle(self, what: int, i: int, j: int) -> None:
        if what == _STOP:
            self._send(i, 0.0, 0.0)
            self._foresee(i)
        elif what == _FALL:
            self._fall(i)
        elif what == _REACH_WALL:
            self._rebound(i, j)
            self._foresee(i)
        elif what in (_PART, _DROP_IN):
            self.zones[i, j] = _OUTSIDE if what == _PART else _INSIDE
            self._foresee_pair(i, j)
        else:
            self._collide(i, j, from_inside=what == _REACH_RIM)
            self._foresee(*(index for index in (i, j) if self.discs[index].mass != inf))

    def _fall(self, index: int) -> None:
        disc = self.discs[index]
        going = [index]
        if disc.rim:
            going = [other for other in range(len(self.discs)) if self._apart(index, other) < disc.radius]
        for other in going:
            self._send(other, 0.0, 0.0)
            self.fallen.add(other)

    def _collide(self, i: int, j: int, from_inside: bool) -> None:
        ax, ay, avx, avy = self.sliders[i].at(self.now)
        bx, by, bvx, bvy = self.sliders[j].at(self.now)
        apart = sqrt((ax - bx) * (ax - bx) + (ay - by) * (ay - by)) * (-1 if from_inside else 1)
        nx, ny = (bx - ax) / apart, (by - ay) / apart
        closing = max(0.0, (avx - bvx) * nx + (avy - bvy) * ny)
        change = closing + max(self.restitution * closing, MIN_REBOUND)
        rim = self.discs[i].rim
        hop = rim is not None and closing > (rim.hop_out if from_inside else rim.hop_in)
        if rim and hop:
            change = closing * rim.grip
            self.zones[i, j] = _UNDER_RIM
        a_yield, b_yield = 1 / self.discs[i].mass, 1 / self.discs[j].mass
        a_jolt, b_jolt = change * a_yield / (a_yield + b_yield), change * b_yield / (a_yield + b_yield)
        if a_yield:
            self._send(i, avx - a_jolt * nx, avy - a_jolt * ny)
        if b_yield:
            self._send(j, bvx + b_jolt * nx, bvy + b_jolt * ny)
        self.contacts.append(Contact(self.now, i, j, (a_jolt, b_jolt), hop))

    def _rebound(self, index: int, wall: int) -> None:
        x, y, vx, vy = self.sliders[index].at(self.now)
        wx, wy, ux, uy, _ = self.walls[wall].line
        nx, ny = (uy, -ux) if (y - wy) * ux - (x - wx) * uy > 0 else (-uy, ux)
        closing = max(0.0, vx * nx + vy * ny)
        jolt = closing + max(self.restitution * closing, MIN_REBOUND)
        self._send(index, vx - jolt * nx, vy - jolt * ny)
        self.contacts.append(Contact(self.now, index, wall, (jolt, 0.0)))

    def _foresee(self, *changed: int) -> None:
        """Queue what happens next to discs that have just changed course."""
        done = set(self.fallen)
        for i in changed:
            done.add(i)
            slider = self.sliders[i]
            if slider.speed:
                leaves = time_to_leave(slider, self.edges)
                time, what = (min(leaves, slider.stops), _FALL) if leaves < inf else (slider.stops, _STOP)
                heappush(self.queue, (time, what, i, i, slider.leg, slider.leg))
                if self.walls:
                    self._foresee_walls(i)
            for j in self._in_the_way(i) if slider.speed else self._coming_by(i):
                if j not in done:
                    self._foresee_pair(i, j)

    def _in_the_way(self, index: int) -> list[int]:
        """The discs that are near a moving disc's leg, or may come near it on their own."""
        slider, found = self.sliders[index], []
        x, y, ux, uy, length = slider.x, slider.y, slider.ux, slider.uy, slider.range
        room = slider.radius + NEARBY
        for j, other in enumerate(self.sliders):
            dx, dy, within = other.x - x, other.y - y, room + other.reach
            if -within < dy * ux - dx * uy < within and -within < dx * ux + dy * uy < length + within:
                found.append(j)
        return found

    def _coming_by(self, index: int) -> list[int]:
        """The moving discs whose legs pass near a disc that is at rest."""
        slider, found = self.sliders[index], []
        for j, other in enumerate(self.sliders):
            if other.speed:
                dx, dy, within = slider.x - other.x, slider.y - other.y, slider.radius + other.radius + NEARBY
                if -within < dy * other.ux - dx * other.uy < within:
                    found.append(j)
        return found

    def _foresee_walls(self, index: int) -> None:
        disc, slider = self.discs[index], self.sliders[index]
        for number, wall in self.walls.items():
            if number not in disc.ignores and (time := time_to_wall(slider, disc.radius, wall.line)) < inf:
                heappush(self.queue, (time, _REACH_WALL, index, number, slider.leg, 0))

    def _foresee_pair(self, i: int, j: int) -> None:
        first, second = self.discs[i], self.discs[j]
        if j in first.ignores or i in second.ignores:
            return
        if second.rim:
            i, j = j, i
        a, b = self.sliders[i], self.sliders[j]
        outer = a.radius + b.radius
        zone = self.zones.get((i, j), _OUTSIDE)
        if zone == _OUTSIDE:
            if not pass_clear(a, b, outer + NEARBY):
                self._expect(time_to_cross(a, b, self.now, outer, True), _MEET, i, j)
            return
        inner = a.radius - b.radius
        if zone == _INSIDE:
            self._expect(time_to_cross(a, b, self.now, inner, False), _REACH_RIM, i, j)
            return
        drops, parts = time_to_cross(a, b, self.now, inner, True), time_to_cross(a, b, self.now, outer, False)
        self._expect(min(drops, parts), _DROP_IN if drops < parts else _PART, i, j)

    def _expect(self, time: float, what: int, i: int, j: int) -> None:
        if time < inf:
            heappush(self.queue, (time, what, i, j, self.sliders[i].leg, self.sliders[j].leg))
