"""How the computer levels fare against each other: two players, alternating starts, a draw counting half."""

import math
from concurrent.futures import ProcessPoolExecutor

from bot.catalog import installed_games
from bot.engine.codec import codec_for
from bot.engine.game import Level
from bot.engine.series import play_series

SEED = "strength"
"""Fixed before the computers were tuned, and never used for tuning."""
PAIRS = ((Level.HARD, Level.RANDOM), (Level.HARD, Level.EASY), (Level.HARD, Level.NORMAL), (Level.NORMAL, Level.EASY))
GAMES = {"elf": 2000, "snipsnap": 2000}
OPTIONS = {"snowp": '{"rounds": 1}'}


def wilson(share: float, games: int, z: float = 1.96) -> tuple[float, float]:
    centre, spread = share + z * z / (2 * games), z * math.sqrt(share * (1 - share) / games + z * z / (4 * games**2))
    return (centre - spread) / (1 + z * z / games), (centre + spread) / (1 + z * z / games)


def match(name: str, levels: tuple[Level, Level]) -> dict[str, float]:
    game, games = installed_games()[name].game, GAMES.get(name, 100)
    result = play_series(
        game, levels, codec_for(game).options.load(OPTIONS.get(name, "{}"), game.format), SEED, range(games)
    )
    share = (result.wins[0] + result.draws / 2) / games
    low, high = wilson(share, games)
    figures = {
        "share": share,
        "low": low,
        "high": high,
        "ms_mean": result.think_ms_mean[0],
        "ms_max": result.think_ms_max,
    }
    return {f"{name}_{levels[0]}_v_{levels[1]}_{key}": value for key, value in figures.items()}


def measure(processes: int = 2) -> dict[str, float]:
    with ProcessPoolExecutor(processes) as pool:
        matches = [pool.submit(match, name, pair) for name in installed_games() for pair in PAIRS]
        return {key: value for each in matches for key, value in each.result().items()}
