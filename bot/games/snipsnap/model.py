"""Snip Snap's state, actions and events. Times are milliseconds since the roll was shown."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Literal


class Face(StrEnum):
    SNOW = "snow"
    STAR = "star"
    SHARK = "shark"
    SUN = "sun"
    SHOE = "shoe"
    SPLAT = "splat"
    SURF = "surf"
    SNAKE = "snake"
    SOCK = "sock"


class Phase(StrEnum):
    READY = "ready"
    COUNTDOWN = "countdown"
    OPEN = "open"
    RECAP = "recap"
    OVER = "over"


class Verdict(StrEnum):
    RIGHT = "right"
    BEATEN = "beaten"
    """Right until a claim that the caller could not have seen. No penalty."""
    LATE = "late"
    """Made when the roll was over, and ignored."""
    NOT_YOURS = "not_yours"
    NOBODY_ELSE = "nobody_else"
    """Only in stored races whose calls named a picture and no die."""
    MATCH_LEFT = "match_left"


WRONG = (Verdict.NOT_YOURS, Verdict.NOBODY_ELSE, Verdict.MATCH_LEFT)


class Reason(StrEnum):
    LAST_DIE = "last_die"
    FEWEST_DICE = "fewest_dice"
    MOST_GAMES = "most_games"


Spot = tuple[int, int]
"""A rolled die: its owner's seat, and its place in their row."""


@dataclass(frozen=True)
class Options:
    games: Literal[1, 3, 5] = 1


@dataclass(frozen=True)
class Call:
    seat: int
    face: Face | None
    """The picture on the die, which the rules fill in as they hear the call. SNIP SNAP has none."""
    at: int
    die: Spot | None = None
    """The one grabbed. SNIP SNAP has none."""

    @classmethod
    def grabbing(cls, seat: int, die: Spot | None, at: int) -> "Call":
        return cls(seat, None, at, die)


@dataclass(frozen=True)
class Judged:
    call: Call
    verdict: Verdict
    own: int | None = None
    """For a right call, the place of the caller's die that leaves the game."""
    taken: Spot | None = None
    lost_to: int | None = None
    """For a call that would have been right, which of the roll's claims came first."""
    die_back: bool = False
    """For a wrong call, whether the caller had a die to take back."""
    kind: Literal["judged"] = "judged"


@dataclass(frozen=True)
class State:
    """Nothing in it is secret: the next dice are not drawn until they are rolled."""

    options: Options
    starter: int
    hands: tuple[tuple[int, ...], ...]
    """Which of the six dice each seat holds. During a roll and its recap, those that were rolled."""
    removed: tuple[tuple[int, ...], ...]
    """In the order they left."""
    playing: tuple[int, ...]
    """Everyone, except in a series' deciding game."""
    wins: tuple[int, ...]
    snap_times: tuple[tuple[int, ...], ...]
    phase: Phase = Phase.READY
    ready: tuple[int, ...] = ()
    roll: int = 0
    """Numbers the rolls through a whole series."""
    rolls: int = 0
    """How many this game has had."""
    winner: int | None = None
    """Of this game."""
    faces: tuple[tuple[Face, ...], ...] = ()
    calls: tuple[Judged, ...] = ()
    silent_rolls: int = 0
    stand_ins: tuple[int, ...] = ()
    """The seats whose players have resigned."""

    @property
    def claims(self) -> tuple[Judged, ...]:
        return tuple(judged for judged in self.calls if judged.verdict is Verdict.RIGHT)

    @property
    def barred(self) -> frozenset[int]:
        return frozenset(judged.call.seat for judged in self.calls if judged.verdict in WRONG)


@dataclass(frozen=True)
class View:
    state: State
    seat: int | None


@dataclass(frozen=True)
class Ready:
    seats: tuple[int, ...]
    kind: Literal["ready"] = "ready"


@dataclass(frozen=True)
class CountDown:
    kind: Literal["count"] = "count"


@dataclass(frozen=True)
class Roll:
    kind: Literal["roll"] = "roll"


@dataclass(frozen=True)
class Window:
    """Calls that were gathered together, in any order."""

    roll: int
    calls: tuple[Call, ...]
    shown: tuple[int, ...] = ()
    """When each earlier claim of the roll was shown, as far as they have been."""
    kind: Literal["window"] = "window"


@dataclass(frozen=True)
class Lapse:
    """The roll's time is up."""

    kind: Literal["lapse"] = "lapse"


@dataclass(frozen=True)
class Pause:
    kind: Literal["pause"] = "pause"


@dataclass(frozen=True)
class StandIn:
    """Computers have taken these seats over."""

    seats: tuple[int, ...]
    kind: Literal["stand_in"] = "stand_in"


Action = Ready | CountDown | Roll | Window | Lapse | Pause | StandIn


@dataclass(frozen=True)
class Rolled:
    roll: int
    kind: Literal["rolled"] = "rolled"


@dataclass(frozen=True)
class GameWon:
    seat: int
    kind: Literal["won"] = "won"


@dataclass(frozen=True)
class Paused:
    kind: Literal["paused"] = "paused"


Event = Rolled | Judged | GameWon | Paused
