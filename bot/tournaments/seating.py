"""Who sits with whom in a round of a night or a Swiss, and which game each round has. This is pure."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from functools import cache
from itertools import combinations, combinations_with_replacement, count
from random import Random

Seats = list[int | None]
"""Seeds, with None for a computer that makes up the numbers."""
Meetings = Counter[frozenset[int]]
"""How often each two have shared a table."""

SHUFFLES = 30


def meetings(tables: Sequence[Seats]) -> Meetings:
    seeds = ([seed for seed in table if seed is not None] for table in tables)
    return Counter(frozenset(pair) for table in seeds for pair in combinations(table, 2))


def table_sizes(players: int, allowed: Sequence[int]) -> list[int]:
    """With the fewest spare seats, then the fewest tables, and then as even as can be. The largest come first."""
    for seats in count(players):
        tables = -(-seats // max(allowed))
        if ways := [way for way in combinations_with_replacement(allowed, tables) if sum(way) == seats]:
            return sorted(min(ways, key=lambda way: sum(size**2 for size in way)), reverse=True)
    raise AssertionError


def in_order(order: Sequence[int], allowed: Sequence[int]) -> list[Seats]:
    """The first players share the first table. A spare seat is put where it leaves nobody alone with a computer."""
    sizes, waiting = table_sizes(len(order), allowed), list(order)
    with_spares = max((slot for slot, size in enumerate(sizes) if size > 2), default=len(sizes) - 1)
    tables: list[Seats] = []
    for slot, size in enumerate(sizes):
        spare = sum(sizes) - len(order) if slot == with_spares else 0
        tables.append([*waiting[: size - spare], *[None] * spare])
        del waiting[: size - spare]
    return tables


def mixed(players: Sequence[int], allowed: Sequence[int], met: Meetings, chance: Random) -> list[Seats]:
    """With as few as may be found who have met before."""
    plan = in_order(players, allowed)

    def deal() -> list[Seats]:
        tables: list[Seats] = [[None] * table.count(None) for table in plan]
        for seed in chance.sample(players, len(players)):
            with_room = (table for table, full in zip(tables, plan, strict=True) if len(table) < len(full))
            min(with_room, key=lambda t: sum(met[frozenset((seed, s))] for s in t if s is not None)).insert(0, seed)
        return tables

    return min((deal() for _ in range(SHUFFLES)), key=lambda tables: sum(met[pair] ** 2 for pair in meetings(tables)))


def into_teams(best_first: Seats, sides: Sequence[int]) -> Seats:
    """By seat. Where there are partners, the best plays with the worst."""
    laps = [sides[:seat].count(side) for seat, side in enumerate(sides)]
    picks = sorted(range(len(sides)), key=lambda seat: (laps[seat], sides[seat] * (-1) ** laps[seat]))
    return [best_first[picks.index(seat)] for seat in range(len(sides))]


def swiss(best_first: Sequence[int], met: Meetings, had_a_bye: Collection[int]) -> list[Seats] | None:
    """Each meets the nearest below whom they have not met, and a bye is a table of one. None if that cannot be."""

    @cache
    def paired(waiting: tuple[int, ...]) -> tuple[tuple[int, int], ...] | None:
        if not waiting:
            return ()
        first, *others = waiting
        for other in (each for each in others if not met[frozenset((first, each))]):
            if (rest := paired(tuple(each for each in others if each != other))) is not None:
                return (first, other), *rest
        return None

    byes = [[seed] for seed in reversed(best_first) if seed not in had_a_bye] if len(best_first) % 2 else [[]]
    for bye in byes:
        if (pairs := paired(tuple(seed for seed in best_first if seed not in bye))) is not None:
            return [[*table] for table in (*pairs, bye) if table]
    return None


def most_swiss_rounds(players: int) -> int:
    """Up to half the players, another round can always be paired, whatever the results have been."""
    return max(3, -(-players // 2))


def programme(largest: Mapping[str, int], in_teams: Collection[str], rounds: int, chance: Random) -> list[str]:
    """Each round's game, given the size of each game's largest table. None comes twice until all have come.

    The first has the largest tables, so that the fewest threads are made at once. In the last, each plays alone.
    """
    games = chance.sample(sorted(largest), min(rounds, len(largest)))
    last = next((game for game in games[::-1] if game not in in_teams), games[-1])
    others = [game for game in games if game != last]
    first = sorted(others, key=largest.__getitem__)[-1:]
    order = [*first, *(game for game in others if game not in first), last]
    return [order[round % len(order)] for round in range(rounds)]
