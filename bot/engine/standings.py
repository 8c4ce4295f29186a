"""What `/stats` and `/leaderboard` draw."""

from dataclasses import dataclass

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
    place: int
    player: Player
    rating: int
    games: int
    is_you: bool
