"""A tournament's matches, as plain values. An entrant is known by their seed, and the best is 0."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum

from bot.engine.game import Level
from bot.engine.scene import Player

Key = tuple[int, int]
"""A match's round, and its slot in that round."""


class Format(StrEnum):
    KNOCKOUT = "knockout"
    LEAGUE = "league"
    SWISS = "swiss"
    NIGHT = "night"


class Verdict(StrEnum):
    PLAYED = "played"
    DRAWN = "drawn"
    SEEDING = "seeding"
    """Drawn twice in a knockout, so the higher seed goes on."""
    WALKOVER = "walkover"
    LOT = "lot"
    """Two computers toss a coin."""
    BYE = "bye"


@dataclass(frozen=True)
class Result:
    winner: int | None
    """None for a draw, or for a walkover to which nobody came."""
    verdict: Verdict


Results = Mapping[Key, Result]


@dataclass(frozen=True)
class Match:
    round: int
    slot: int
    players: tuple[int | None, int | None]
    """None for a place that is empty, or not yet decided."""
    result: Result | None = None

    @property
    def key(self) -> Key:
        return self.round, self.slot

    @property
    def seeds(self) -> tuple[int, ...]:
        return tuple(player for player in self.players if player is not None)

    @property
    def is_due(self) -> bool:
        """Whether both players are known, and it has no result yet."""
        return len(self.seeds) == 2 and self.result is None


@dataclass(frozen=True)
class Line:
    """One entrant's line in a league's table."""

    seed: int
    won: int
    drawn: int
    lost: int
    points: int


@dataclass(frozen=True)
class Entrant:
    player: Player
    level: Level | None = None
    withdrawn: bool = False
    place: int | None = None
