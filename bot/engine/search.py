"""Choosing among shots whose result is noisy."""

from collections.abc import Callable, Sequence
from random import Random
from typing import TypeVar

Shot = TypeVar("Shot")

WORST_MISJUDGEMENT = 2.0  # standard deviations


def misjudgement(error: float, chance: Random) -> float:
    """A weak player's error of aim, with `error` as its standard deviation. It is cut off before it looks absurd."""
    return error * max(-WORST_MISJUDGEMENT, min(WORST_MISJUDGEMENT, chance.gauss(0, 1)))


def best_shot(
    shots: Sequence[Shot],
    worth: Callable[[Shot, Random], float],
    heats: Sequence[tuple[int, int]],
    chance: Random,
    tired: Callable[[], bool] = lambda: False,
) -> Shot:
    """Run heats of (shots that take part, tries for each), keeping the best average after every heat.

    `worth` flicks once, drawing its wobble from the chance it is given. All shots in a heat meet the same
    wobbles, so that fewer tries tell them apart. Once `tired`, a heat takes no more entrants and is the last.
    """
    field = [(0.0, shot) for shot in shots]
    for entrants, tries in heats:
        seeds = [chance.getrandbits(32) for _ in range(tries)]
        entering, field = field[:entrants], []
        for total, shot in entering:
            field.append((total + sum(worth(shot, Random(seed)) for seed in seeds), shot))
            if tired():
                return max(field, key=lambda entry: entry[0])[1]
        field.sort(key=lambda entry: -entry[0])
    return field[0][1]
