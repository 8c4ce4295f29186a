"""When a sliding point reaches a line, or comes to a given distance from another."""

from collections.abc import Sequence
from math import inf, sqrt

TOUCHING = 1e-6  # mm
CREEP = 1e-5  # s
"""The least step of the search, which would otherwise stall beside a grazing contact."""


class Slider:
    """A point on its current straight leg. Mutable, since the solver spends its time here."""

    __slots__ = ("braking", "leg", "radius", "range", "reach", "since", "speed", "stops", "ux", "uy", "x", "y")

    def __init__(self, x: float, y: float, radius: float, braking: float) -> None:
        self.x, self.y, self.braking = x, y, braking
        self.ux = self.uy = self.speed = self.since = self.stops = self.range = 0.0
        self.radius = self.reach = radius
        """Its reach is how far from the start of its leg it can touch anything."""
        self.leg = 0

    def at(self, time: float) -> tuple[float, float, float, float]:
        """Position and velocity."""
        if not self.speed:
            return self.x, self.y, 0.0, 0.0
        elapsed = (time if time < self.stops else self.stops) - self.since
        speed = self.speed - self.braking * elapsed
        gone = (self.speed + speed) * elapsed / 2
        return self.x + self.ux * gone, self.y + self.uy * gone, self.ux * speed, self.uy * speed

    def send(self, time: float, vx: float, vy: float) -> None:
        self.x, self.y, _, _ = self.at(time)
        self.speed = speed = sqrt(vx * vx + vy * vy)
        self.ux, self.uy = (vx / speed, vy / speed) if speed else (0.0, 0.0)
        self.since, self.stops = time, time + speed / self.braking
        self.range = speed * speed / (2 * self.braking)
        self.reach = self.radius + self.range
        self.leg += 1

    def time_after(self, distance: float) -> float:
        """When it has gone this far along its leg; infinity if it stops first."""
        if distance >= self.range:
            return inf
        return self.stops - sqrt(2 * (self.range - distance) / self.braking)


def time_to_leave(slider: Slider, edges: Sequence[tuple[float, float, float]]) -> float:
    nearest = inf
    for nx, ny, offset in edges:
        outward = nx * slider.ux + ny * slider.uy
        if outward > 0 and (way := (offset - nx * slider.x - ny * slider.y) / outward) < nearest:
            nearest = way
    return inf if nearest >= slider.range else max(slider.since, slider.time_after(nearest))


def time_to_wall(slider: Slider, radius: float, wall: tuple[float, float, float, float, float]) -> float:
    """When a disc meets either face of a wall, which is given as its start, direction and length."""
    x, y, ux, uy, length = wall
    dx, dy = slider.x - x, slider.y - y
    aside, drift = dy * ux - dx * uy, slider.uy * ux - slider.ux * uy
    if aside * drift >= 0:
        return inf
    way = max(0.0, (abs(aside) - radius) / abs(drift))
    along = (dx + slider.ux * way) * ux + (dy + slider.uy * way) * uy
    return max(slider.since, slider.time_after(way)) if 0 <= along <= length else inf


def pass_clear(a: Slider, b: Slider, apart: float) -> bool:
    """Whether both are moving, and the whole leg of one is at least `apart` to one side of the other's line."""
    if not (a.speed and b.speed):
        return False
    dx, dy, crossing = b.x - a.x, b.y - a.y, b.uy * a.ux - b.ux * a.uy
    b_aside, a_aside = dy * a.ux - dx * a.uy, dx * b.uy - dy * b.ux
    for start, end in ((b_aside, b_aside + crossing * b.range), (a_aside, a_aside - crossing * a.range)):
        if (start > apart and end > apart) or (start < -apart and end < -apart):
            return True
    return False


def time_to_cross(a: Slider, b: Slider, now: float, apart: float, closing: bool) -> float:
    """When two points come to be `apart`, closing or parting, before either ends its leg; else infinity."""
    if a.speed and b.speed:
        return _both_moving(a, b, now, apart, closing)
    if b.speed:
        a, b = b, a
    dx, dy = b.x - a.x, b.y - a.y
    along = dx * a.ux + dy * a.uy
    chord = apart * apart - (dx * dx + dy * dy - along * along)
    if not closing:
        return max(now, a.time_after(along + sqrt(max(0.0, chord))))
    if chord <= 0 or a.time_after(along) <= now or along <= 0:
        return inf
    return max(now, a.time_after(along - sqrt(chord)))


def _both_moving(a: Slider, b: Slider, now: float, apart: float, closing: bool) -> float:
    """The distance is a quartic in time. Step as far as is provably safe, which converges like Newton's method."""
    px, py = b.ux * b.braking - a.ux * a.braking, b.uy * b.braking - a.uy * a.braking
    pull = sqrt(px * px + py * py) + 1e-9
    end = a.stops if a.stops < b.stops else b.stops
    time = now
    while time < end:
        # `Slider.at` for both, written out: this loop is a third of a slide.
        a_elapsed, b_elapsed = time - a.since, time - b.since
        a_speed, b_speed = a.speed - a.braking * a_elapsed, b.speed - b.braking * b_elapsed
        a_gone, b_gone = (a.speed + a_speed) * a_elapsed / 2, (b.speed + b_speed) * b_elapsed / 2
        dx, dy = b.x + b.ux * b_gone - (a.x + a.ux * a_gone), b.y + b.uy * b_gone - (a.y + a.uy * a_gone)
        vx, vy = b.ux * b_speed - a.ux * a_speed, b.uy * b_speed - a.uy * a_speed
        if closing:
            distance = sqrt(dx * dx + dy * dy)
            gap, rate, bend = distance - apart, (dx * vx + dy * vy) / distance, pull
        else:
            # In squared distance, which stays smooth when one centre passes over the other.
            fastest = sqrt(vx * vx + vy * vy) + pull * (end - time)
            gap = (apart * apart - dx * dx - dy * dy) / (2 * apart)
            rate, bend = -(dx * vx + dy * vy) / apart, fastest * fastest / apart + pull
        if gap <= TOUCHING and rate < 0:
            return time
        step = (rate + sqrt(rate * rate + 2 * bend * (gap if gap > 0 else 0.0))) / bend
        time += step if step > CREEP else CREEP
    return inf
