"""Whether a review tells the truth, and how long it takes: the figures of docs/tuning.md.

Games have two seats, and Snowp one round.
"""

import asyncio
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from random import Random
from statistics import mean
from typing import Any

from benchmarks.strength import OPTIONS
from bot.catalog import installed_games
from bot.engine import review
from bot.engine.codec import codec_for
from bot.engine.game import TABLE, AnyGame, Level
from bot.engine.review import Stored

SEED = "review"
"""Never used for tuning."""
PLAYED_OUT_BY = {"elf": Level.HARD, "meltdown": Level.CASUAL, "schnipp": Level.CASUAL, "snowp": Level.CASUAL}
"""Levels that are quick enough for many games."""


def play(game: AnyGame, levels: Sequence[Level], seed: str, blunder_at: int | None = None) -> tuple[list[Stored], int]:
    """A stored game, and the number of the move with the blunder, or 0.

    A blunder is a random action in place of seat 0's decision of that count, or of the first after it that has one.
    """
    codec, chance, planted, decisions = codec_for(game), Random(seed), 0, 0
    step = game.start(codec.options.load(OPTIONS.get(game.name, "{}"), game.format), 2, None, chance)
    moves = [Stored(0, TABLE, True, game.format, None, "[]", codec.state.dump(step.state))]
    while waiting := game.waiting_on(step.state):
        seat, view = waiting[0], game.view(step.state, waiting[0])
        action = game.choose(view, levels[seat], chance)
        if seat == 0 and game.analyst and game.analyst.is_judged(view, action):
            decisions += 1
            if (
                blunder_at is not None
                and not planted
                and decisions >= blunder_at
                and (worse := _blunder(game, step.state, action, chance))
            ):
                action, planted = worse, len(moves)
        step = game.apply(step.state, seat, action, chance)
        stored = codec.action.dump(action), codec.events.dump(step.events), codec.state.dump(step.state)
        moves.append(Stored(len(moves), seat, True, game.format, *stored))
    return moves, planted


def _blunder(game: AnyGame, state: Any, best: Any, chance: Random) -> Any:
    """Chosen without the analyst: a random action in place of a Snowp flick, a Schnipp goal, or any other decision."""
    if game.name in ("snowp", "schnipp"):
        happened = {event.kind for event in game.apply(state, 0, best, chance).events}
        if ("scored" if game.name == "schnipp" else "flicked") not in happened:
            return None
    actions = (game.choose(game.view(state, 0), Level.RANDOM, chance) for _ in range(5))
    return next((each for each in actions if each != best), None)


def reviewed(game: AnyGame, moves: Sequence[Stored]) -> review.Review:
    """For seat 0."""

    async def run(job: Callable[[], Any]) -> Any:
        return job()

    return asyncio.run(review.review(game, 0, moves, run))


def finds_blunders(name: str, games: int, seed: str = SEED) -> dict[str, float]:
    game, named, seconds = installed_games()[name].game, [], []
    for number in range(games):
        moves, planted = play(game, [Level.EXPERT] * 2, f"{seed}-{number}", blunder_at=1 + number % 4)
        began = time.process_time()
        mistakes = reviewed(game, moves).mistakes
        seconds.append(time.process_time() - began)
        named += [planted in (each.number for each in mistakes)] if planted else []
    return {f"{name}_blunders": len(named), f"{name}_blunders_named": mean(named), f"{name}_review_s": mean(seconds)}


def _moments(game: AnyGame, seed: str) -> Iterator[tuple[Any, review.Judgement]]:
    """Those shown to a casual computer after its games against normal."""
    for number in range(1000):
        moves, _ = play(game, [Level.CASUAL, Level.NORMAL], f"{seed}-shown-{number}")
        for each in reviewed(game, moves).mistakes:
            yield codec_for(game).state.load(moves[each.number - 1].state, game.format), each


def _score(game: AnyGame, state: Any, action: Any, seed: str) -> float:
    assert game.analyst is not None
    chance, level = Random(seed), PLAYED_OUT_BY[game.name]
    state = game.apply(game.analyst.dealt_afresh(state, 0, chance), 0, action, chance).state
    while (outcome := game.outcome(state)) is None:
        state = game.apply(state, *game.computers_move(state, [level] * 2, chance), chance).state
    return (0 in outcome.winners) / len(outcome.winners)


def better_is_better(name: str, moments: int, playouts: int, seed: str = SEED) -> dict[str, float]:
    """Both moves of each moment are played out with the same seeds. A tie is not counted as better."""
    game, gains = installed_games()[name].game, []
    for (state, shown), _ in zip(_moments(game, seed), range(moments), strict=False):
        played, better = (
            mean(_score(game, state, action, f"{seed}-{n}") for n in range(playouts))
            for action in (shown.played, shown.better)
        )
        gains.append(better - played)
    return {f"{name}_better_scores_more": mean(gain > 0 for gain in gains), f"{name}_mean_gain": mean(gains)}


def measure(games: int = 15, moments: int = 10, playouts: int = 30, processes: int = 2) -> dict[str, float]:
    with ProcessPoolExecutor(processes) as pool:
        parts = [pool.submit(finds_blunders, name, games) for name in PLAYED_OUT_BY]
        parts += [pool.submit(better_is_better, name, moments, playouts) for name in PLAYED_OUT_BY]
        return {key: value for part in parts for key, value in part.result().items()}
