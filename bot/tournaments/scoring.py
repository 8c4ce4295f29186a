"""Points by place, and the standings of a night or a Swiss. This is pure."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from math import inf

from bot.tournaments.seating import Seats


@dataclass(frozen=True)
class Scale:
    """The points for first and for last place."""

    first: int
    last: int
    ties_by_opponents: bool = False
    """Otherwise they go by first places."""


NIGHT = Scale(100, 20)
SWISS = Scale(2, 0, ties_by_opponents=True)


@dataclass(frozen=True)
class Standing:
    seed: int
    place: int
    points: int


def points(ranks: Sequence[int | None], sides: Sequence[int], scale: Scale) -> list[int]:
    """By seat. A rank of None is someone who left the game, and gets nothing.

    The steps between places are even and ties share them, so the average is the same at a table of any size.
    """
    seats = list(zip(ranks, sides, strict=True))
    best = {side: min((rank or inf for rank, its in seats if its == side)) for side in sides}

    def of(side: int) -> int:
        beaten = [(best[side] < best[other]) + (best[side] == best[other]) / 2 for other in best if other != side]
        return round(scale.last + (scale.first - scale.last) * sum(beaten) / len(beaten))

    return [0 if rank is None else of(side) for rank, side in seats]


def standings(
    entrants: int, results: Sequence[tuple[Seats, Sequence[int]]], scale: Scale, unplaced: Collection[int] = ()
) -> list[Standing]:
    """`results` has each table's seeds and points. Those whom the tie-break cannot part share a place."""
    totals, tie_break = Counter[int | None](), Counter[int | None]()
    for seeds, won in results:
        totals.update({seed: each for seed, each in zip(seeds, won, strict=True) if seed is not None})
    for seeds, won in results:
        for seed, each in zip(seeds, won, strict=True):
            opponents = sum(totals[other] for other in seeds if other != seed)
            tie_break[seed] += opponents if scale.ties_by_opponents else each == scale.first
    merits = {seed: (totals[seed], tie_break[seed]) for seed in range(entrants) if seed not in unplaced}
    lines = (Standing(seed, 1 + sum(m > own for m in merits.values()), own[0]) for seed, own in merits.items())
    return sorted(lines, key=lambda line: line.place)
