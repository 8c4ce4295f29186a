"""The optional part of the protocol for a race: what the table's referee must know to keep its time.

A race rests until its players are ready, and then runs in rounds of a countdown, a time for calls and a recap. The
game's `default_action` starts a race that is at rest, and pauses one that is running. Times are in milliseconds.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from random import Random
from typing import ClassVar, Generic

from bot.engine.game import Action, Level, State


class Stage(Enum):
    RESTING = auto()
    COUNTDOWN = auto()
    CALLING = auto()
    RECAP = auto()


@dataclass(frozen=True)
class Progress:
    round: int
    stage: Stage
    claims: int = 0
    """How many right calls this round has had."""


@dataclass(frozen=True)
class TimedCall:
    seat: int
    choice: str
    at: int


class Race(ABC, Generic[State, Action]):
    """A game that sets `race` inherits from this too, after `Game`."""

    window: ClassVar[int]
    """For how long calls are gathered before they are judged together."""
    lead_in: ClassVar[int] = 0
    """How much longer the first countdown after a rest is, since players may have been looking elsewhere."""

    @abstractmethod
    def progress(self, state: State) -> Progress: ...

    @abstractmethod
    def is_ready(self, state: State, seat: int) -> bool: ...

    @abstractmethod
    def ready(self, seats: Sequence[int]) -> Action:
        """The action by which these seats are no longer waited on."""

    @abstractmethod
    def next_stage(self, state: State, chance: Random) -> tuple[float, Action]:
        """For how long a running race's present stage is shown, and the action that then ends it."""

    def stand_in(self, state: State, seats: Sequence[int]) -> Action | None:
        """The action that tells the rules whose players have resigned, if they need telling."""
        return None

    def is_call(self, seat: int, choice: str) -> bool:
        """A press that is none is never judged, and costs nothing."""
        return True

    @abstractmethod
    def why_not_call(self, state: State, seat: int) -> str | None:
        """A sentence for a seat that may not call in this round."""

    @abstractmethod
    def computer_call(self, state: State, seat: int, level: Level, chance: Random) -> TimedCall | None:
        """Timed from when this state was shown. None if the computer has nothing to call."""

    @abstractmethod
    def judge(self, round: int, calls: Sequence[TimedCall], claims_shown: Sequence[int]) -> Action:
        """The action that judges a window of calls. These times count from when the calling was shown to begin."""
