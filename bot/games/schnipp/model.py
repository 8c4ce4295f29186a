"""Schnipp's state and actions. Even seats are side 0, which defends the left goal, and odd seats are side 1."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Literal

from bot.engine.aim import Aim
from bot.engine.language import N_
from bot.engine.physics import Point


class Phase(StrEnum):
    SET_UP = "set_up"
    RESTART = "restart"
    """The restarting side places its pawns."""
    REPLY = "reply"
    """The other side may move one."""
    THROW = "throw"
    FLICK = "flick"
    SEND_OFF = "send_off"
    RETURN = "return"
    """A pawn that left the board is put back."""
    OVER = "over"


PLACING = (Phase.SET_UP, Phase.RESTART, Phase.REPLY, Phase.RETURN)


class Restart(StrEnum):
    KICK_OFF = "kick-off"
    THROW_IN = "throw-in"
    GOAL_KICK = "goal kick"
    CORNER = "corner"


RESTART_NAMES = {
    Restart.KICK_OFF: N_("kick-off"),
    Restart.THROW_IN: N_("throw-in"),
    Restart.GOAL_KICK: N_("goal kick"),
    Restart.CORNER: N_("corner"),
}


class Reason(StrEnum):
    GOALS = "goals"
    TIME = "time"
    DRAW = "draw"
    RED_CARDS = "red_cards"


@dataclass(frozen=True)
class Options:
    goals: Literal[1, 2, 3] = 2
    halves: bool = False
    """A timed match, which no number of goals ends."""
    surface: Literal["lawn", "clay"] = "lawn"
    thrown_referee: bool = False
    poodles: bool = False
    aim_aid: bool | None = True


@dataclass(frozen=True)
class Pawn:
    side: int
    number: int
    at: Point


@dataclass(frozen=True)
class Position:
    """All that lies open on the table."""

    options: Options
    pawns: tuple[Pawn, ...]
    ball: Point
    goals: tuple[int, ...]
    """For each seat, the goals it has scored for its own side."""
    yellows: tuple[int, ...]
    """For each seat, all that it has been shown. Every second one of a side is a red."""
    opener: int
    """The side that kicked off the match."""
    mover: int
    """The side whose move it is or, between moves, whose move is next."""
    phase: Phase = Phase.SET_UP
    deciding: tuple[int, ...] = (0, 1)
    """The sides that are waited on."""
    restart: Restart | None = Restart.KICK_OFF
    referee: Point | None = None
    poodles: tuple[Point, ...] = ()
    roll: int = 0
    flicks: tuple[tuple[int, int], ...] = ()
    """This move's so far, each as a seat and a pawn's number."""
    handed_to: int | None = None
    """The seat that its partner has asked to take the next flick."""
    score: tuple[int, ...] = (0, 0)
    moves: tuple[int, ...] = (0, 0)
    """How many each side has begun in this half, or in an untimed match."""
    half: int = 1
    standing: tuple[bool, ...] = (True, True)
    """Whether each side lets the suggestion stand at its own kick-offs, and at the other's restarts."""
    par: int | None = None
    """In a puzzle, which is over after one move: the flicks that a goal should take."""
    set_up: tuple[Pawn, ...] = ()
    """The latest that both sides have seen. The next one starts from it."""
    played_ball: int = 0
    """How many of this move's flicks have moved the ball."""

    def seats_of(self, side: int) -> range:
        return range(side, len(self.goals), 2)

    def team(self, side: int) -> list[Pawn]:
        return [pawn for pawn in self.pawns if pawn.side == side]

    def pawn(self, side: int, number: int) -> Pawn | None:
        return next((pawn for pawn in self.team(side) if pawn.number == number), None)

    def cards(self, side: int) -> tuple[int, int]:
        """A side's reds, and the yellow that it may hold."""
        return divmod(sum(self.yellows[side::2]), 2)


@dataclass(frozen=True)
class State:
    position: Position
    sealed: tuple[Pawn, ...] = ()
    """One side's set-up, secret until the other has set up too."""


@dataclass(frozen=True)
class View:
    position: Position
    seat: int | None


@dataclass(frozen=True)
class Spot:
    pawn: int
    at: Point


@dataclass(frozen=True)
class Place:
    moved: tuple[Spot, ...] = ()
    taker: Spot | None = None
    """The pawn that is put behind the ball."""
    other_corner: bool = False
    """Take a goal kick from the other corner of the goal area."""
    kind: Literal["place"] = "place"


@dataclass(frozen=True)
class Flick:
    pawn: int
    aim: Aim
    to: Point | None = None
    """Where the play that was picked from the menu sends the ball. It changes nothing but what is said afterwards."""
    kind: Literal["flick"] = "flick"


@dataclass(frozen=True)
class Throw:
    aim: Aim
    kind: Literal["throw"] = "throw"


@dataclass(frozen=True)
class EndMove:
    forced: bool = False
    """By the clock, which excuses what partners still owe."""
    kind: Literal["end"] = "end"


@dataclass(frozen=True)
class HandOver:
    kind: Literal["hand_over"] = "hand_over"


@dataclass(frozen=True)
class SendOff:
    pawn: int
    kind: Literal["send_off"] = "send_off"


@dataclass(frozen=True)
class LetStand:
    on: bool
    kind: Literal["stand"] = "stand"


Action = Place | Flick | Throw | EndMove | HandOver | SendOff | LetStand
