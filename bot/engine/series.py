"""A series of games between computers, summed up."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import Any

from bot.engine.game import TABLE, AnyGame, Level
from bot.engine.playout import play_out


@dataclass(frozen=True)
class Result:
    games: int
    wins: list[int]
    """For each seat. Partners both count a win; a first place shared between sides is a draw."""
    draws: int
    moves_mean: float
    think_ms_max: float
    think_ms_mean: list[float]


def play_series(game: AnyGame, levels: Sequence[Level], options: Any, seed: str, numbers: Iterable[int]) -> Result:
    sides, wins, draws, lengths = game.sides(options, len(levels)), [0] * len(levels), 0, []
    thoughts: dict[int, list[float]] = {seat: [] for seat in (TABLE, *range(len(levels)))}
    for number in numbers:
        for ply in play_out(game, levels, f"{seed}:{number}", options, first=number % len(levels)):
            thoughts[ply.seat].append(1000 * ply.think_seconds)
        outcome = game.outcome(ply.state)
        assert outcome is not None
        lengths.append(ply.number)
        if len({sides[seat] for seat in outcome.winners}) > 1:
            draws += 1
        else:
            wins = [count + (seat in outcome.winners) for seat, count in enumerate(wins)]
    longest = max(max(times, default=0) for times in thoughts.values())
    means = [round(fmean(thoughts[seat] or [0]), 1) for seat in range(len(levels))]
    return Result(len(lengths), wins, draws, round(fmean(lengths), 1), round(longest, 1), means)
