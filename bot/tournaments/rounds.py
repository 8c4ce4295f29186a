"""How a night or a Swiss moves on: seating each round, taking its tables' results, and the end."""

from collections import Counter
from random import Random

from bot.engine.matches import Verdict
from bot.store.rows import Departure, Ending, Pace, SittingRow, Status
from bot.tables.changes import clocks
from bot.tables.changes.endings import is_missing
from bot.tables.changes.matches import has_come
from bot.tables.table import Table
from bot.tournaments import scoring, seating
from bot.tournaments.seating import Seats
from bot.tournaments.tournament import Tournament


def choose_games(tournament: Tournament) -> list[str]:
    """A night's, for each round."""
    largest = {game.name: game.party_sizes()[-1] for game in tournament.games}
    in_teams = [name for name, seats in largest.items() if len({*tournament.sides_at(name, seats)}) < seats]
    return seating.programme(largest, in_teams, tournament.rounds, Random(tournament.row.seed))


def settle(tournament: Tournament) -> None:
    """Decide each table that need not be played, seat the next round when this one is over, and finish."""
    while tournament.running:
        for row in tournament.this_round:
            if row.verdict is None and row.table_id is None:
                _reconsider(tournament, row)
        is_over = all(row.verdict for row in tournament.this_round)
        if tournament.being_played or not (is_over or tournament.time_is_up):
            return
        if tournament.time_is_up or tournament.in_last_round or not _seat_next_round(tournament):
            _finish(tournament)


def record(tournament: Tournament, table: Table) -> None:
    """A table has ended. If it was closed with no result, those who had not left it are level."""
    row = _sitting_at(tournament, table)
    row.is_open = False
    row.channel_id = None if table.paused else table.row.channel_id
    ending = table.row.ending
    if not tournament.running or ending is Ending.CALLED_OFF:
        return
    missing = [seat.number for seat in table.seats if is_missing(seat) and ending is not Ending.BY_MANAGER]
    for seat, seed in zip(table.seats, row.seeds, strict=True):
        if seed is not None:
            tournament.entrants[seed].came |= has_come(table, seat)
            if seat.absent or seat.number in missing or seat.strikes >= clocks.STRIKES:
                _lapse(tournament, row, seed)
    ranks = [None if seat.left is not None or seat.number in missing else seat.rank or 1 for seat in table.seats]
    verdict = Verdict.PLAYED if table.outcome else Verdict.WALKOVER if None in ranks else Verdict.DRAWN
    _decide(tournament, row, scoring.points(ranks, table.sides, tournament.scale), verdict)


def note_forfeits(tournament: Tournament, table: Table) -> None:
    """At once, so that whoever has gone can ask to come back while their table plays on."""
    row = _sitting_at(tournament, table)
    for seat, seed in zip(table.seats, row.seeds, strict=True):
        if seed is not None and seat.strikes >= clocks.STRIKES:
            _lapse(tournament, row, seed)


def _sitting_at(tournament: Tournament, table: Table) -> SittingRow:
    return next(row for row in tournament.row.sittings if row.table_id == table.id)


def _lapse(tournament: Tournament, row: SittingRow, seed: int) -> None:
    if seed not in row.gone:
        entrant = tournament.entrants[seed]
        entrant.departure = entrant.departure or Departure.LAPSED
        row.gone = [*row.gone, seed]
        tournament.changed()


def _seat_next_round(tournament: Tournament) -> bool:
    """Says whether it could."""
    own, entrants, round = tournament.row, tournament.entrants, tournament.round + 1
    playing = [line.seed for line in tournament.points_table if not entrants[line.seed].withdrawn]
    if all(entrants[seed].level for seed in playing):
        return False
    game = choose_games(tournament)[round] if tournament.is_night else own.game
    tables = _at_a_night(tournament, playing, game) if tournament.is_night else _in_a_swiss(tournament, playing)
    if not tables:
        return False
    for slot, seeds in enumerate(tables):
        own.sittings.append(SittingRow(tournament_id=tournament.id, round=round, slot=slot, game=game, seeds=seeds))
    own.break_until = tournament.now + clocks.BREAK if own.pace is Pace.LIVE else None
    tournament.changed(needs_attention=True)
    return True


def _at_a_night(tournament: Tournament, best_first: list[int], game: str) -> list[Seats]:
    sizes, round = tournament.catalogue[game].party_sizes(), tournament.round + 1
    if 0 < round == tournament.rounds - 1:
        tables = seating.in_order(best_first, sizes)
    else:
        met = seating.meetings([row.seeds for row in tournament.row.sittings])
        tables = seating.mixed(best_first, sizes, met, Random(f"{tournament.row.seed} {round}"))
    return [_by_starts(tournament, seating.into_teams(t, tournament.sides_at(game, len(t)))) for t in tables]


def _in_a_swiss(tournament: Tournament, best_first: list[int]) -> list[Seats] | None:
    """In the first round, the upper half of the seeds meets the lower."""
    earlier = [row.seeds for row in tournament.row.sittings]
    if not earlier:
        half = len(best_first) // 2
        best_first = [*(best_first[n + part] for n in range(half) for part in (0, half)), *best_first[2 * half :]]
    byes = {seed for seeds in earlier if len(seeds) == 1 for seed in seeds if seed is not None}
    tables = seating.swiss(best_first, seating.meetings(earlier), byes) if len(best_first) > 1 else None
    return tables and [_by_starts(tournament, table) for table in tables]


def _by_starts(tournament: Tournament, seeds: Seats) -> Seats:
    """Of two, whoever has started fewer games has the first seat."""
    starts = Counter(row.seeds[0] for row in tournament.row.sittings if len(row.seeds) == 2)
    return sorted(seeds, key=starts.__getitem__) if len(seeds) == 2 else seeds


def _reconsider(tournament: Tournament, row: SittingRow) -> None:
    """A table that has not been opened: some of its players may have left since it was seated."""
    entrants, scale = tournament.entrants, tournament.scale
    staying = [seed for seed in row.seeds if seed is not None and not entrants[seed].withdrawn]
    if not staying or (len(staying) == 1 and not tournament.is_night):
        verdict = Verdict.BYE if len(row.seeds) == 1 else Verdict.WALKOVER
        _decide(tournament, row, [scale.first * (seed in staying) for seed in row.seeds], verdict)
        return
    if len(staying) < len(row.seeds) - row.seeds.count(None):
        (row.seeds,) = seating.in_order(staying, tournament.catalogue[row.game].party_sizes())
    if all(entrants[seed].level for seed in staying):
        sides = tournament.sides_at(row.game, len(row.seeds))
        drawn = Random(f"{tournament.row.seed} {row.round} {row.slot}").sample(range(1, len(sides) + 1), len(sides))
        _decide(tournament, row, scoring.points([drawn[side] for side in sides], sides, scale), Verdict.LOT)


def _decide(tournament: Tournament, row: SittingRow, points: list[int], verdict: Verdict) -> None:
    row.points = points
    row.verdict = verdict
    tournament.changed()


def _finish(tournament: Tournament) -> None:
    _close_the_round(tournament)
    entrants = tournament.entrants
    played = (seed for row in tournament.row.sittings if row.verdict is Verdict.PLAYED for seed in row.seeds)
    people = [entrants[seed] for seed in played if seed is not None and not entrants[seed].level]
    if not any(each.came and each.departure is not Departure.REMOVED for each in people):
        tournament.end(Status.CLOSED, Ending.DESERTED)
        return
    tournament.end(Status.FINISHED, Ending.PLAYED_OUT)
    for line in tournament.points_table:
        entrants[line.seed].place = line.place


def _close_the_round(tournament: Tournament) -> None:
    """If it was cut short, tables that never began are level. If none began, it does not count."""
    rows = tournament.this_round
    if any(row.table_id and row.verdict for row in rows):
        for row in (row for row in rows if row.verdict is None):
            sides = tournament.sides_at(row.game, len(row.seeds))
            _decide(tournament, row, scoring.points([1] * len(sides), sides, tournament.scale), Verdict.DRAWN)
    elif not all(row.verdict for row in rows):
        tournament.row.sittings = [row for row in tournament.row.sittings if row.round < rows[0].round]
