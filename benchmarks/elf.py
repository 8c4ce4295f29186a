"""How a game of Elf runs: the figures of docs/tuning.md."""

from collections import Counter

from bot.engine.game import Level
from bot.engine.playout import play_out
from bot.games.elf import GAME
from bot.games.elf.model import Landing


def measure(games: int = 200) -> dict[str, float]:
    """Normal computers hold every seat."""
    figures = {}
    for seats in GAME.seat_counts:
        landings: Counter[Landing] = Counter()
        biggest = 0
        for seed in range(games):
            before = None
            for ply in play_out(GAME, [Level.NORMAL] * seats, f"good-game-{seed}"):
                position = ply.state.position
                if position.snowball and position.snowball.landing and position.snowball is not before:
                    landings[position.snowball.landing] += 1
                before, biggest = position.snowball, max(biggest, *map(len, ply.state.hands))
        figures[f"throws_a_game_{seats}"] = landings.total() / games
        figures[f"biggest_hand_{seats}"] = biggest
        figures |= {f"{landing}_share_{seats}": landings[landing] / landings.total() for landing in Landing}
    return figures
