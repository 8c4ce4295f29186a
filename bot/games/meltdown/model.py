"""Snowman Meltdown's state, actions and events. Nothing that has been played is secret."""

from dataclasses import dataclass
from enum import IntEnum, StrEnum
from typing import Literal, NamedTuple

Square = int
"""0 to 15 in reading order: a1 is 0, d1 is 3 and d4 is 15."""
Heading = tuple[int, int]
"""Columns east and rows south, each -1, 0 or 1."""


class Suit(IntEnum):
    """A suit's number is the seat that plays it."""

    SUNS = 0
    MOONS = 1
    CROWNS = 2
    ARMS = 3


class Phase(StrEnum):
    MOVE = "move"
    ANSWER = "answer"
    FIELD = "field"
    OVER = "over"


class Reason(StrEnum):
    LAST_STANDING = "last_standing"


class Why(StrEnum):
    """Why a player melted a snowman of their own."""

    CHOSEN = "chosen"
    STUCK = "stuck"
    CLOCK = "clock"


class Tile(NamedTuple):
    suit: Suit
    value: int


class Snowman(NamedTuple):
    """Two that are alike in all three ways are interchangeable."""

    seat: int
    square: Square
    size: int


class Route(NamedTuple):
    heading: Heading
    distance: int
    cost: int


@dataclass(frozen=True)
class Options:
    """The game has none."""


@dataclass(frozen=True)
class State:
    tiles: tuple[Tile, ...]
    snowmen: tuple[Snowman, ...]
    """Sorted, so that equal positions are equal states."""
    coins: tuple[int, ...]
    fields: tuple[Square | None, ...]
    clocks: tuple[int, ...]
    """Each seat's turns in a row without landing on a rival."""
    hits: tuple[int, ...]
    """Balls that each seat has melted off its rivals."""
    turn: int
    phase: Phase = Phase.MOVE
    held_up: Snowman | None = None
    turns_without_melt: int = 0
    out: tuple[int, ...] = ()
    """Seats in the order that they melted away."""
    planned_field: Square | None = None
    """Chosen together with a hold-up, and raised once that is answered. It is left out of views."""

    def snowmen_of(self, seat: int) -> tuple[Snowman, ...]:
        return tuple(snowman for snowman in self.snowmen if snowman.seat == seat)

    def balls_of(self, seat: int) -> int:
        return sum(snowman.size for snowman in self.snowmen_of(seat))


@dataclass(frozen=True)
class Move:
    snowman: Snowman
    to: Square
    victim: Snowman | None = None
    hold_up: bool = False
    field: Square | None = None
    kind: Literal["move"] = "move"


@dataclass(frozen=True)
class MeltOwn:
    snowman: Snowman
    field: Square | None = None
    kind: Literal["melt_own"] = "melt_own"


@dataclass(frozen=True)
class Answer:
    pay: bool
    kind: Literal["answer"] = "answer"


@dataclass(frozen=True)
class Shield:
    """The end of a turn whose hold-up has been answered."""

    field: Square | None = None
    kind: Literal["shield"] = "shield"


Action = Move | MeltOwn | Answer | Shield


@dataclass(frozen=True)
class Moved:
    snowman: Snowman
    """As it stood before."""
    to: Square
    route: Route
    kind: Literal["moved"] = "moved"


@dataclass(frozen=True)
class Melted:
    seat: int
    victim: Snowman
    """As it stood before."""
    refused: bool = False
    kind: Literal["melted"] = "melted"


@dataclass(frozen=True)
class MeltedOwn:
    victim: Snowman
    why: Why
    kind: Literal["melted_own"] = "melted_own"


@dataclass(frozen=True)
class HeldUp:
    seat: int
    victim: Snowman
    kind: Literal["held_up"] = "held_up"


@dataclass(frozen=True)
class Paid:
    seat: int
    """Who took the coin."""
    victim: Snowman
    kind: Literal["paid"] = "paid"


@dataclass(frozen=True)
class Shielded:
    seat: int
    square: Square
    kind: Literal["shielded"] = "shielded"


@dataclass(frozen=True)
class MeltedAway:
    seat: int
    kind: Literal["out"] = "out"


@dataclass(frozen=True)
class HoldUpsEnded:
    kind: Literal["hold_ups_ended"] = "hold_ups_ended"


Event = Moved | Melted | MeltedOwn | HeldUp | Paid | Shielded | MeltedAway | HoldUpsEnded
