"""The rounds of a night or a Swiss, in words."""

from collections.abc import Mapping, Sequence

from bot.engine.language import tr, trn
from bot.engine.matches import Verdict
from bot.store.rows import SittingRow
from bot.tournaments.tournament import Tournament

LEADERS = 10
A_PAGE = 32  # lines of the standings
TABLES_ROOM = 1800  # characters


def heading(tournament: Tournament, round: int) -> str:
    game = next(tournament.catalogue[row.game] for row in tournament.row.sittings if row.round == round)
    return tr("Round {number} of {total}: {game}", number=round + 1, total=tournament.rounds, game=game.title)


def sitting(row: SittingRow, names: Sequence[str]) -> str:
    """Who is at a table or, once it is over, their points."""
    seated = [tr("a computer") if seed is None else names[seed] for seed in row.seeds]
    if row.verdict is Verdict.BYE:
        return tr("{name} has a bye.", name=seated[0])
    if row.verdict is None:
        return ", ".join(seated)
    best_first = sorted(zip(seated, row.points, strict=True), key=lambda each: -each[1])
    scores = ", ".join(f"{name} **+{points}**" for name, points in best_first)
    return tr("{scores} (computers draw lots)", scores=scores) if row.verdict is Verdict.LOT else scores


def tables(tournament: Tournament, names: Sequence[str], links: Mapping[int | None, str]) -> list[str]:
    """This round's, as far as there is room. Those in play come first."""
    rows = sorted(tournament.this_round, key=lambda row: row.verdict is not None)
    lines = [f"- {sitting(row, names)} {links.get(row.table_id, '')}".strip() for row in rows]
    while sum(map(len, lines)) > TABLES_ROOM:
        lines.pop()
    more = len(rows) - len(lines)
    return [*lines, *([trn("There is {count} more table.", "There are {count} more tables.", more)] if more else [])]


def pages(tournament: Tournament, names: Sequence[str], standings: Sequence[str]) -> list[tuple[str, list[str]]]:
    """The name and the lines of each: the standings, and then every round."""
    parts = [[*standings[first : first + A_PAGE]] for first in range(0, len(standings), A_PAGE)]
    found = [(tr("Standings, continued") if number else tr("Standings"), part) for number, part in enumerate(parts)]
    for round in range(tournament.round + 1):
        lines = [f"- {sitting(row, names)}" for row in tournament.row.sittings if row.round == round]
        found.append((heading(tournament, round), lines))
    return found or [(tr("Standings"), [])]
