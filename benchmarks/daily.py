"""A year of daily puzzles: that each has a proven par which the suggestions miss, and that the week gets harder."""

import time
from collections import defaultdict
from datetime import date, timedelta
from random import Random
from statistics import fmean
from typing import Any

from bot.catalog import installed_games
from bot.daily import making
from bot.engine.chance import chance_for
from bot.engine.game import AnyGame, Level

FIRST_DAY = date(2027, 1, 1)
TRIES = 2


def computers_reach_par(game: AnyGame, made: making.Made, chance: Random) -> bool:
    """A normal computer stands in for a fair player, who does not know the wobble."""
    assert game.puzzles is not None
    state: Any = made.puzzle.state
    move = 0
    while game.outcome(state) is None:
        move += 1
        action = game.choose(game.view(state, 0), Level.NORMAL, chance)
        state = game.apply(state, 0, action, chance_for(made.seed, move)).state
    return game.puzzles.points(state) >= made.puzzle.par


def measure(days: int = 365) -> dict[str, float]:
    games = [source.game for _, source in sorted(installed_games().items()) if source.game.puzzles]
    seconds, reached = [], defaultdict[str, list[bool]](list)
    proven = suggestions_enough = 0
    for day in (FIRST_DAY + timedelta(days=n) for n in range(days)):
        game = games[day.toordinal() % len(games)]
        assert game.puzzles is not None
        began = time.process_time()
        puzzle, seed, _ = made = making.make(game, day)
        seconds.append(time.process_time() - began)
        for actions in (puzzle.solution, ()):
            *_, last = making.played(game, puzzle.state, seed, actions)
            at_par = game.puzzles.points(last.state) >= puzzle.par
            proven += at_par and bool(actions)
            suggestions_enough += at_par and not actions
        part = "mon_tue" if day.weekday() < 2 else "wed_thu" if day.weekday() < 4 else "fri_sun"
        reached[f"{game.name}_{part}"] += [computers_reach_par(game, made, Random(n)) for n in range(TRIES)]
    return {
        "days": days,
        "par_proven": proven,
        "suggestions_reach_par": suggestions_enough,
        "making_mean_s": fmean(seconds),
        "making_longest_s": max(seconds),
        **{f"normal_reaches_par_{key}": fmean(values) for key, values in sorted(reached.items())},
    }
