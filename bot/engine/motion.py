"""A slide as it is stored with its move, and sampled for a replay without solving it again."""

from dataclasses import dataclass
from math import hypot

from bot.engine.physics import Leg, Point, Slide


@dataclass(frozen=True)
class Track:
    disc: int
    legs: tuple[Leg, ...]

    def at(self, time: float) -> Point:
        begun = [leg for leg in self.legs if leg[0] <= time]
        if not begun:
            return self.legs[0][1:3]
        since, x, y, vx, vy, braking = begun[-1]
        speed = hypot(vx, vy)
        if not speed:
            return x, y
        elapsed = min(time - since, speed / braking)
        scale = elapsed * (1 - braking * elapsed / (2 * speed))
        return x + vx * scale, y + vy * scale


@dataclass(frozen=True)
class Motion:
    seconds: float
    tracks: tuple[Track, ...]
    """Only the discs that moved."""

    @classmethod
    def of(cls, slide: Slide) -> "Motion":
        tracks = (Track(disc, tuple(map(_rounded, legs))) for disc, legs in enumerate(slide.legs) if legs)
        return cls(round(slide.seconds, 4), tuple(tracks))

    def at(self, time: float) -> dict[int, Point]:
        return {track.disc: track.at(time) for track in self.tracks}


def _rounded(leg: Leg) -> Leg:
    since, x, y, vx, vy, braking = leg
    return round(since, 4), round(x, 2), round(y, 2), round(vx, 1), round(vy, 1), round(braking, 1)
