"""How a running tournament moves on: a table's result, the matches that need no table, and the end."""

from collections import Counter
from random import Random

from bot.engine.matches import Match, Result, Verdict
from bot.store.rows import Ending, MatchRow, Status
from bot.tables.table import Table
from bot.tournaments import knockout
from bot.tournaments.tournament import Tournament

WALKOVERS_TO_GO = 2
"""Someone who has given away this many matches is withdrawn, so that the rest need not wait for them."""


def row_for(tournament: Tournament, match: Match) -> MatchRow:
    """A match has a row from when it is opened or decided."""
    if row := tournament.match_rows.get(match.key):
        return row
    first, second = match.seeds
    if tournament.is_knockout:
        starts = Counter(row.first for row in tournament.row.matches if row.table_id)
        first, second = sorted(match.seeds, key=lambda seed: (starts[seed], seed))
    row = MatchRow(tournament_id=tournament.id, round=match.round, slot=match.slot, first=first, second=second)
    tournament.row.matches.append(row)
    return row


def record(tournament: Tournament, table: Table) -> None:
    """A match's table has ended. One that has no winner, and was no walkover, counts as a draw."""
    row = next(row for row in tournament.being_played if row.table_id == table.id)
    row.is_open = False
    row.channel_id = None if table.paused else table.row.channel_id
    if not tournament.running:
        return
    is_walkover = table.row.ending is Ending.WALKOVER
    for seat, seed in zip(table.seats, row.seeds, strict=True):
        entrant = tournament.entrants[seed]
        entrant.walkovers += is_walkover and seat.left is not None
        entrant.withdrawn |= seat.absent or entrant.walkovers >= WALKOVERS_TO_GO
    if is_walkover:
        stayed = (row.seeds[seat.number] for seat in table.seats if seat.left is None)
        _decide(tournament, row, Result(next(stayed, None), Verdict.WALKOVER))
    elif table.outcome and not table.outcome.drawn:
        _decide(tournament, row, Result(row.seeds[table.outcome.winners[0]], Verdict.PLAYED))
    elif not tournament.is_knockout:
        _decide(tournament, row, Result(None, Verdict.DRAWN))
    elif row.is_replay:
        _decide(tournament, row, Result(min(row.seeds), Verdict.SEEDING))
    else:
        row.is_replay = True
        row.first, row.second = row.second, row.first
        tournament.changed()


def settle(tournament: Tournament) -> None:
    """Decide each match that needs no table, and finish when none is left."""
    while tournament.running:
        matches, rows = tournament.matches, tournament.match_rows
        unopened = (match for match in matches if match.is_due and not (match.key in rows and rows[match.key].is_open))
        decided = [(match, result) for match in unopened if (result := _without_playing(tournament, match))]
        for match, result in decided:
            _decide(tournament, row_for(tournament, match), result)
        if all(match.result for match in matches):
            _finish(tournament)
        elif not decided:
            return


def _without_playing(tournament: Tournament, match: Match) -> Result | None:
    entrants = tournament.entrants
    staying = [seed for seed in match.seeds if not entrants[seed].withdrawn]
    if len(staying) < 2:
        return Result(next(iter(staying), None), Verdict.WALKOVER)
    if all(entrants[seed].level for seed in staying):
        return Result(Random(f"{tournament.row.seed} {match.key}").choice(staying), Verdict.LOT)
    return None


def _decide(tournament: Tournament, row: MatchRow, result: Result) -> None:
    row.winner = result.winner
    row.verdict = result.verdict
    row.decided_at = tournament.now
    tournament.changed()


def _finish(tournament: Tournament) -> None:
    """Nobody wins a tournament that its people have deserted. There is no place for those who left it unplayed."""
    entrants = tournament.entrants
    if tournament.is_knockout:
        places = knockout.places(tournament.matches)
    else:
        places = {line.seed: place for place, line in enumerate(tournament.standings, 1)}
    stayed = [seed for seed, entrant in enumerate(entrants) if not entrant.withdrawn]
    has_champion = any(places[seed] == 1 for seed in stayed)
    has_people = any(entrants[seed].level is None for seed in stayed)
    was_played = any(row.verdict is not Verdict.WALKOVER for row in tournament.row.matches)
    was_contested = was_played or (len(stayed) > 1 and any(row.winner is not None for row in tournament.row.matches))
    if not (has_champion and has_people and was_contested):
        tournament.end(Status.CLOSED, Ending.DESERTED)
        return
    for seed in stayed:
        if not (tournament.is_knockout and entrants[seed].walkovers):
            entrants[seed].place = places[seed]
    tournament.end(Status.FINISHED, Ending.PLAYED_OUT)
