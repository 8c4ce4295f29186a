"""What can happen in a match."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Literal

from bot.engine.aim import Aim
from bot.engine.motion import Motion
from bot.engine.physics import Point
from bot.games.schnipp.model import Phase, Restart


class Fault(StrEnum):
    """What made a throw of the referee a bad one."""

    PAWN = "pawn"
    BALL = "ball"
    GOAL = "goal"
    OFF_BOARD = "off_board"


class Thing(StrEnum):
    BALL = "ball"
    PAWN = "pawn"
    REFEREE = "referee"
    POODLE = "poodle"
    POST = "post"
    GOAL_CARD = "goal card"


@dataclass(frozen=True)
class Piece:
    """Something that can be hit. Only a pawn has a side and a number."""

    thing: Thing
    side: int = 0
    number: int = 0


class Upset(StrEnum):
    TOO_HARD = "too_hard"
    MISS = "miss"
    NEAR_MISS = "near_miss"
    CLIPPED = "clipped"
    """The pawn met a ball that it was not aimed to meet."""
    PAWN_SHORT = "pawn_short"
    PAWN_BLOCKED = "pawn_blocked"
    BALL_SHORT = "ball_short"
    BALL_BLOCKED = "ball_blocked"
    WIDE = "wide"
    ASTRAY = "astray"
    """Any other tumble, own goal or ball out that a steady hand would have avoided."""


@dataclass(frozen=True)
class Surprise:
    upset: Upset
    piece: Piece | None = None
    """What was in the way."""
    by_wobble: bool = False
    """Whether it would not have happened to a steady hand."""


@dataclass(frozen=True)
class Tumble:
    side: int
    pawn: int
    time: float
    off_board: bool = False


@dataclass(frozen=True)
class Opened:
    rolls: tuple[int, int]
    kind: Literal["opened"] = "opened"


@dataclass(frozen=True)
class Placed:
    side: int
    phase: Phase
    pawns: tuple[int, ...]
    """Those that were moved, but for the taker. A set-up tells nothing."""
    taker: int | None = None
    kind: Literal["placed"] = "placed"


@dataclass(frozen=True)
class Rolled:
    side: int
    roll: int
    flicks: int
    kind: Literal["rolled"] = "rolled"


@dataclass(frozen=True)
class Threw:
    seat: int
    asked: Aim
    flown: Aim
    motion: Motion
    """Disc 0 is the die."""
    fault: Fault | None
    kind: Literal["threw"] = "threw"


@dataclass(frozen=True)
class Flicked:
    seat: int
    pawn: int
    asked: Aim
    flown: Aim
    motion: Motion
    """Disc 0 is the ball; disc n is pawn n - 1 of the position before."""
    tumbles: tuple[Tumble, ...]
    surprise: Surprise | None = None
    to: Point | None = None
    """As the action's."""
    kind: Literal["flicked"] = "flicked"


@dataclass(frozen=True)
class Booked:
    side: int
    count: int
    """The side's yellow cards in all, so an even count is a red."""
    kind: Literal["booked"] = "booked"


@dataclass(frozen=True)
class SentOff:
    side: int
    pawn: int
    kind: Literal["sent_off"] = "sent_off"


@dataclass(frozen=True)
class Scored:
    seat: int
    own_goal: bool
    score: tuple[int, ...]
    kind: Literal["scored"] = "scored"


@dataclass(frozen=True)
class Awarded:
    side: int
    restart: Restart
    void_goal: bool = False
    kind: Literal["awarded"] = "awarded"


@dataclass(frozen=True)
class Stopped:
    seat: int
    kind: Literal["stopped"] = "stopped"


@dataclass(frozen=True)
class HandedOver:
    seat: int
    to: int
    kind: Literal["handed_over"] = "handed_over"


@dataclass(frozen=True)
class StandingSet:
    side: int
    on: bool
    kind: Literal["standing"] = "standing"


@dataclass(frozen=True)
class Whistled:
    full_time: bool
    kind: Literal["whistled"] = "whistled"


Event = (
    Opened
    | Placed
    | Rolled
    | Threw
    | Flicked
    | Booked
    | SentOff
    | Scored
    | Awarded
    | Stopped
    | HandedOver
    | StandingSet
    | Whistled
)
