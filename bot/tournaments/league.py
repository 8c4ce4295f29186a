"""A league's fixtures and its table, worked out from the number of entrants and the results so far. This is pure."""

from collections.abc import Collection, Sequence

from bot.engine.matches import Line, Match, Result, Results, Verdict

SIZES = range(3, 17)
WIN, DRAW = 2, 1  # points


def full_size(entrants: int) -> int:
    """The next size at which nobody sits a round out."""
    return max(4, entrants + entrants % 2)


def matches(entrants: int, results: Results) -> list[Match]:
    """By the circle method, with the best two meeting in the last round. The first of each pair starts."""
    size = entrants + entrants % 2
    circle = list(range(1, size))
    found = []
    for round in range(size - 1):
        seats = [0, *circle]
        pairs = (sorted((seats[n], seats[-1 - n])) for n in range(size // 2))
        for slot, (better, worse) in enumerate(pair for pair in pairs if pair[1] < entrants):
            players = (better, worse) if (better + worse) % 2 else (worse, better)  # so each starts about half
            found.append(Match(round, slot, players, results.get((round, slot))))
        circle = [circle[-1], *circle[:-1]]
    return found


def standings(entrants: int, fixtures: Sequence[Match], unplaced: Collection[int] = ()) -> list[Line]:
    """By points, then points among those who are level, then games won by playing, then seed."""
    results: list[dict[int, Result]] = [{} for _ in range(entrants)]
    for match in fixtures:
        if match.result:
            first, second = match.seeds
            results[first][second] = results[second][first] = match.result
    lines = [_line(seed, [*own.values()]) for seed, own in enumerate(results)]

    def merit(line: Line) -> tuple[int, ...]:
        own = results[line.seed]
        level = [own[seed] for seed in own if lines[seed].points == line.points and seed not in unplaced]
        played = sum(result == Result(line.seed, Verdict.PLAYED) for result in own.values())
        return line.seed not in unplaced, line.points, _line(line.seed, level).points, played, -line.seed

    return sorted(lines, key=merit, reverse=True)


def _line(seed: int, results: Sequence[Result]) -> Line:
    won = sum(result.winner == seed for result in results)
    drawn = sum(result.verdict is Verdict.DRAWN for result in results)
    return Line(seed, won, drawn, len(results) - won - drawn, WIN * won + DRAW * drawn)
