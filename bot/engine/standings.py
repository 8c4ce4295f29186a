"""What `/stats` and `/leaderboard` draw."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date

from bot.engine.scene import Player


@dataclass(frozen=True)
class Tally:
    won: int = 0
    drawn: int = 0
    lost: int = 0

    @property
    def played(self) -> int:
        return self.won + self.drawn + self.lost


@dataclass(frozen=True)
class Career:
    """One person at one game, in one server."""

    tally: Tally
    ratings: tuple[int, ...]
    """Before the first rated game, and after each."""
    rivals: tuple[tuple[Player, Tally], ...]
    records: tuple[tuple[str, str], ...]


@dataclass(frozen=True)
class Standing:
    place: int | None
    """None while the rating is provisional."""
    player: Player
    rating: int
    games: int
    is_you: bool


@dataclass(frozen=True)
class Habit:
    """One person's daily puzzles."""

    today: date
    over_par: Mapping[date, int]
    """For each day that they finished, their points less par."""
    excused: frozenset[date]
    """Other days, on which the bot was down."""
    streak: int
    best_streak: int
