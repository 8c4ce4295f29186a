"""How the levels fare against each other and against models of people: the figures of docs/computers.md.

Two players, alternating starts, a draw counting half.
"""

import math
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from itertools import pairwise
from typing import Any, NamedTuple

from benchmarks.people import MODELS, open_to_models
from bot.catalog import installed_games
from bot.engine.codec import codec_for
from bot.engine.game import LADDER, Level
from bot.engine.series import play_series

SEED = "strength"
"""Fixed before the computers were tuned, and never used for tuning."""
LEAPS = ((Level.HARD, Level.RANDOM), (Level.HARD, Level.EASY), (Level.NORMAL, Level.EASY))
PEERS = {"suggestion": (Level.EASY,), "menu": (Level.CASUAL, Level.NORMAL)}
"""The levels that a model should be about even with. Any other model meets every level."""
OPTIONS = {"snowp": '{"rounds": 1}'}


class Games(NamedTuple):
    """How many are played by each kind of pair."""

    step: int = 150
    top_step: int = 100
    """Expert's thinking is most of the benchmark's cost."""
    leap: int = 30
    model: int = 100


GAMES = {
    "elf": Games(step=2000, top_step=1000, leap=500, model=500),
    "schnipp": Games(step=100, leap=20, model=50),
    "snipsnap": Games(step=1000, top_step=1000, leap=500, model=200),
    "snowp": Games(step=200, top_step=60),
}


def wilson(share: float, games: int, z: float = 1.96) -> tuple[float, float]:
    centre, spread = share + z * z / (2 * games), z * math.sqrt(share * (1 - share) / games + z * z / (4 * games**2))
    return (centre - spread) / (1 + z * z / games), (centre + spread) / (1 + z * z / games)


def pairings(name: str) -> Iterator[tuple[str, Level, int]]:
    """A level or the name of a model, its rival, and how many games they play."""
    games, levels = GAMES.get(name, Games()), installed_games()[name].game.levels
    steps = [(upper, lower) for lower, upper in pairwise(levels)]
    for upper, lower in steps:
        yield upper, lower, games.top_step if upper is Level.EXPERT else games.step
    yield from ((*pair, games.leap) for pair in LEAPS if pair not in steps)
    for model in MODELS.get(name, ()):
        yield from ((model, level, games.model) for level in PEERS.get(model, LADDER))


def match(name: str, player: str, rival: Level, games: int, seed: str = SEED) -> dict[str, float]:
    game = installed_games()[name].game
    options = codec_for(game).options.load(OPTIONS.get(name, "{}"), game.format)
    seats: list[Any] = [player if isinstance(player, Level) else MODELS[name][player], rival]
    result = play_series(open_to_models(game), seats, options, seed, range(games))
    share = (result.wins[0] + result.draws / 2) / games
    low, high = wilson(share, games)
    figures = {
        "share": share,
        "low": low,
        "high": high,
        "ms_mean": result.think_ms_mean[0],
        "ms_max": result.think_ms_max,
    }
    return {f"{name}_{player}_v_{rival}_{key}": value for key, value in figures.items()}


def measure(processes: int = 2) -> dict[str, float]:
    with ProcessPoolExecutor(processes) as pool:
        matches = [pool.submit(match, name, *pairing) for name in installed_games() for pairing in pairings(name)]
        return {key: value for each in matches for key, value in each.result().items()}
