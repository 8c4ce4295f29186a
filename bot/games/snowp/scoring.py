"""Snowp's points, carry-overs and final ranking."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations

from bot.engine.game import Outcome, ranking
from bot.games.snowp.model import Colour, Phase, Position, Reason, Sled

POINTS = (0, 1, 3, 5, 8, 12)
CARRY_PER_COLOUR = 2


def set_points(bells: int) -> int:
    return POINTS[min(bells, len(POINTS) - 1)]


def gain(sled: Sled, colour: Colour) -> int:
    """The points that one more bell would add."""
    return set_points(sled.count(colour) + 1) - set_points(sled.count(colour))


def sled_points(sled: Sled, zeroed: Colour | None) -> int:
    return sum(set_points(count) for colour, count in Counter(sled).items() if colour != zeroed)


def in_order(bells: Sequence[Colour]) -> Sled:
    return tuple(sorted(bells, key=list(Colour).index))


def carry_limit(position: Position) -> int:
    """Two bells after the first round, four after the second."""
    return 2 * len(position.rounds_scored)


def carriable(sled: Sled) -> Sled:
    return tuple(colour for colour in Colour for _ in range(min(CARRY_PER_COLOUR, sled.count(colour))))


def carry_choices(position: Position, side: int) -> list[Sled]:
    bells = carriable(position.sleds[side])
    return sorted({kept for size in range(carry_limit(position) + 1) for kept in combinations(bells, size)})


def next_starter(position: Position) -> int:
    """The first seat with the lowest total, going clockwise from the last shooter."""
    seats, totals = len(position.sides), position.totals
    clockwise = [(position.turn + step) % seats for step in range(1, seats + 1)]
    return min(clockwise, key=lambda seat: totals[position.sides[seat]])


def as_it_stands(position: Position, side: int) -> tuple[int, int]:
    """Points, then bells. Between rounds, a sled has been scored already."""
    sled = () if position.phase is Phase.CARRY else position.sleds[side]
    return position.totals[side] + sled_points(sled, None), len(sled)


def final_outcome(position: Position) -> Outcome:
    """Most points, then most bells, then a draw."""
    merits = list(zip(position.totals, map(len, position.sleds), strict=True))
    best, second = sorted(merits, reverse=True)[:2]
    reason = Reason.DRAW if best == second else Reason.BELLS if best[0] == second[0] else Reason.POINTS
    return Outcome(ranking([merits[side] for side in position.sides]), reason)
