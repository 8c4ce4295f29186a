"""Snowp's state, actions and events."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Literal

from bot.engine.aim import Aim
from bot.engine.motion import Motion
from bot.engine.physics import Point


class Colour(StrEnum):
    GRAY = "gray"
    BLUE = "blue"
    PINK = "pink"
    GREEN = "green"
    YELLOW = "yellow"


class Phase(StrEnum):
    FLICK = "flick"
    GLOVE = "glove"
    BONUS = "bonus"
    CARRY = "carry"
    OVER = "over"


class Reason(StrEnum):
    POINTS = "points"
    BELLS = "bells"
    DRAW = "draw"


class Cause(StrEnum):
    WOBBLE = "wobble"
    PUSHED = "pushed"
    SLOWED = "slowed"
    HOPPED_OFF = "hopped_off"


Sled = tuple[Colour, ...]


@dataclass(frozen=True)
class Bell:
    colour: Colour
    at: Point


@dataclass(frozen=True)
class Options:
    rounds: Literal[1, 3] = 3
    teams: bool = False
    double_action: bool = False
    aim_aid: bool | None = True


@dataclass(frozen=True)
class Position:
    """All that lies open on the table. Sleds and scores belong to sides, gloves to seats."""

    options: Options
    sides: tuple[int, ...]
    bells: tuple[Bell, ...]
    sleds: tuple[Sled, ...]
    gloves: tuple[bool, ...]
    turn: int
    """Who flicks; between rounds, who will start the next."""
    phase: Phase = Phase.FLICK
    round: int = 1
    rounds_scored: tuple[tuple[int, ...], ...] = ()
    misses: int = 0
    """Turns in a row without a catch."""
    carrying: tuple[int, ...] = ()
    """Sides that have still to choose their carry-over."""
    flicks_left: int | None = None
    """In a puzzle, where seat 0 takes every flick and the other side's score is the par."""

    @property
    def totals(self) -> tuple[int, ...]:
        return tuple(sum(points[side] for points in self.rounds_scored) for side in range(len(self.sleds)))

    def seats_of(self, side: int) -> tuple[int, ...]:
        return tuple(seat for seat, its_side in enumerate(self.sides) if its_side == side)


@dataclass(frozen=True)
class State:
    position: Position
    sealed: tuple[tuple[int, Sled], ...] = ()
    """Carry-overs of tied sides, secret until all of them have chosen."""


@dataclass(frozen=True)
class View:
    position: Position
    seat: int | None


@dataclass(frozen=True)
class Flick:
    aim: Aim
    bell: int | None = None
    """The one that was picked from the menu. It changes nothing but what is said afterwards."""
    kind: Literal["flick"] = "flick"


@dataclass(frozen=True)
class Pass:
    """Give up the flick, or the second slide that the glove offers."""

    kind: Literal["pass"] = "pass"


@dataclass(frozen=True)
class TakeBonus:
    bell: int
    kind: Literal["bonus"] = "bonus"


@dataclass(frozen=True)
class Carry:
    bells: Sled
    kind: Literal["carry"] = "carry"


Action = Flick | Pass | TakeBonus | Carry


@dataclass(frozen=True)
class Surprise:
    """Why a flick missed."""

    cause: Cause
    bells: Sled
    """Those that a steady hand would have caught, that the ring pushed away or hopped off, or that slowed it."""


@dataclass(frozen=True)
class Flicked:
    seat: int
    asked: Aim
    flown: Aim
    motion: Motion
    """Disc 0 is the ring; disc n is bell n - 1 of the position before."""
    ring: Point
    caught: Sled
    off_board: bool
    with_glove: bool
    surprise: Surprise | None = None
    meant: int | None = None
    """The bell that it was for, in the position before."""
    kind: Literal["flicked"] = "flicked"


@dataclass(frozen=True)
class Passed:
    seat: int
    kept_glove: bool
    kind: Literal["passed"] = "passed"


@dataclass(frozen=True)
class BellsReturned:
    bells: Sled
    kind: Literal["returned"] = "returned"


@dataclass(frozen=True)
class BonusTaken:
    seat: int
    bell: Bell
    kind: Literal["bonus"] = "bonus"


@dataclass(frozen=True)
class RoundScored:
    round: int
    zeroed: Colour | None
    stalled: bool
    teams: tuple[tuple[int, ...], ...]
    points: tuple[int, ...]
    kind: Literal["scored"] = "scored"


@dataclass(frozen=True)
class Carried:
    team: tuple[int, ...]
    bells: Sled
    kind: Literal["carried"] = "carried"


@dataclass(frozen=True)
class RoundBegan:
    round: int
    starter: int
    kind: Literal["began"] = "began"


Event = Flicked | Passed | BellsReturned | BonusTaken | RoundScored | Carried | RoundBegan
