"""How long Snowman Meltdown lasts and how fair it is: the figures of docs/tuning.md."""

from statistics import mean

from bot.engine.game import Level
from bot.engine.playout import Ply, play_out
from bot.games.meltdown import GAME
from bot.games.meltdown.model import MeltOwn, Move


def _played(seats: int, number: int) -> list[Ply]:
    return list(play_out(GAME, [Level.NORMAL] * seats, f"good-game-{number}", first=0))


def measure(games: int = 60) -> dict[str, float]:
    """Normal computers play."""
    figures = {}
    for seats in GAME.seat_counts:
        played = [_played(seats, number) for number in range(games)]
        turns = [sum(isinstance(ply.action, Move | MeltOwn) for ply in plies) for plies in played]
        figures[f"turns_each_with_{seats}"] = mean(turns) / seats
        figures[f"starter_wins_with_{seats}"] = mean(0 not in plies[-1].state.out for plies in played)
    return figures
