"""What a Snowp position promises a side, judged from how many bells of each colour lie where."""

from collections.abc import Iterable
from functools import lru_cache

from bot.games.snowp.model import Bell, Colour, Position
from bot.games.snowp.scoring import set_points

Tally = tuple[tuple[int, int, int], ...]
"""For each colour: bells on the ice, on our sled, and on the rival's."""

CATCH_RATE = 0.7
"""How often the look-ahead expects a player to catch the bell they want."""
GROWTH = 0.3
"""The share of a colour's remaining bells that each side can hope for."""


def rival_of(position: Position, side: int) -> int:
    """The other side with the most points, counting its sled."""
    others, totals = [other for other in range(len(position.sleds)) if other != side], position.totals
    return max(others, key=lambda other: totals[other] + 2 * len(position.sleds[other]))


def tally(position: Position, side: int, left: Iterable[Bell], caught: Iterable[Bell] = ()) -> Tally:
    rival = rival_of(position, side)
    ice = [bell.colour for bell in left]
    ours = [*position.sleds[side], *(bell.colour for bell in caught)]
    return tuple((ice.count(c), ours.count(c), position.sleds[rival].count(c)) for c in Colour)


@lru_cache(maxsize=1 << 16)
def lead(counts: Tally, cleared: bool, depth: int) -> float:
    """Our expected lead in the round once our catch is on the sled, looking `depth` turns ahead.

    `cleared` says that the catch removed a colour, so a bonus bell may be due.
    """
    on_ice = [ice for ice, _, _ in counts if ice]
    if len(on_ice) <= 1:
        return sum(set_points(ours) - set_points(theirs) for ice, ours, theirs in counts if not ice)
    if cleared and (most := max(on_ice)) >= 2:
        return max(lead(_take(counts, i), False, depth) for i, c in enumerate(counts) if c[0] == most)
    if depth == 0:
        return _estimate(counts)
    flipped = tuple(sorted((ice, theirs, ours) for ice, ours, theirs in counts))
    best = max(lead(_take(flipped, i), c[0] == 1, depth - 1) for i, c in enumerate(flipped) if c[0])
    return -(CATCH_RATE * best + (1 - CATCH_RATE) * lead(flipped, False, depth - 1))


def _take(counts: Tally, colour: int) -> Tally:
    ice, ours, theirs = counts[colour]
    return tuple(sorted((*counts[:colour], (ice - 1, ours + 1, theirs), *counts[colour + 1 :])))


def _estimate(counts: Tally) -> float:
    """The more of a colour are left, the likelier it is to be the last and score nothing."""
    weights = sum(ice for ice, _, _ in counts)
    return sum((1 - ice / weights) * (_hoped(ours, ice) - _hoped(theirs, ice)) for ice, ours, theirs in counts)


def _hoped(held: int, ice: int) -> float:
    more, part = divmod(ice * GROWTH, 1)
    return (1 - part) * set_points(held + int(more)) + part * set_points(held + int(more) + 1)
