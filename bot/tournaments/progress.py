"""How a running tournament moves on: a table's result, the matches that need no table, and the end."""

from collections import Counter
from random import Random

from bot.engine.matches import Match, Result, Verdict
from bot.store.rows import Departure, Ending, MatchRow, Status
from bot.tables.changes.matches import has_come
from bot.tables.table import Table
from bot.tournaments import knockout, rounds
from bot.tournaments.tournament import Tournament

WALKOVERS_TO_GO = 2
"""Someone who has missed this many matches is withdrawn, so that the rest need not wait for them."""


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
    """A match's table has ended."""
    if tournament.has_rounds:
        rounds.record(tournament, table)
        return
    row = next(row for row in tournament.row.matches if row.table_id == table.id)
    row.is_open = False
    row.channel_id = None if table.paused else table.row.channel_id
    if not tournament.running or table.row.ending is Ending.CALLED_OFF:
        return
    is_walkover = table.row.ending is Ending.WALKOVER
    for seat, seed in zip(table.seats, row.seeds, strict=True):
        entrant = tournament.entrants[seed]
        entrant.came |= has_come(table, seat)
        entrant.walkovers += is_walkover and seat.left is not None and not (seat.left_early or entrant.withdrawn)
        if not entrant.withdrawn and (seat.absent or entrant.walkovers >= WALKOVERS_TO_GO):
            entrant.departure = Departure.LAPSED
    if is_walkover:
        stayed = (row.seeds[seat.number] for seat in table.seats if seat.left is None)
        _decide(tournament, row, Result(next(stayed, None), Verdict.WALKOVER))
    elif table.outcome and not table.outcome.drawn:
        _decide(tournament, row, Result(row.seeds[table.outcome.winners[0]], Verdict.PLAYED))
    elif result := with_no_winner(tournament, row, table):
        _decide(tournament, row, result)
    else:
        row.is_replay = True
        row.first, row.second = row.second, row.first
        tournament.changed()


def with_no_winner(tournament: Tournament, row: MatchRow, table: Table) -> Result | None:
    """The result of a match whose table is drawn or closed, or None if it is to be played again."""
    if not tournament.is_knockout:
        return Result(None, Verdict.DRAWN)
    if not row.is_replay:
        return None
    seated = zip(table.seats, row.seeds, strict=True)
    came = [seed for seat, seed in seated if tournament.entrants[seed].came or has_come(table, seat)]
    return Result(min(came, default=None), Verdict.SEEDING if len(came) == 2 else Verdict.WALKOVER)


def settle(tournament: Tournament) -> None:
    """Decide each match that needs no table, and finish when none is left or the time is up."""
    if tournament.has_rounds:
        rounds.settle(tournament)
    while tournament.running and not tournament.has_rounds:
        matches, rows = tournament.matches, tournament.match_rows
        unopened = (match for match in matches if match.is_due and not (match.key in rows and rows[match.key].is_open))
        decided = [(match, result) for match in unopened if (result := _without_playing(tournament, match))]
        for match, result in decided:
            _decide(tournament, row_for(tournament, match), result)
        if all(match.result for match in matches) or (tournament.time_is_up and not tournament.being_played):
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
    if tournament.is_knockout:
        places = knockout.places(tournament.matches)
    else:
        places = {line.seed: place for place, line in enumerate(tournament.standings, 1)}
    earned = {seed: places[seed] for seed in places.keys() - tournament.unplaced}
    if not any(place == 1 and _has_won_a_title(tournament, seed) for seed, place in earned.items()):
        tournament.end(Status.CLOSED, Ending.DESERTED)
        return
    for seed, place in earned.items():
        tournament.entrants[seed].place = place
    tournament.end(Status.FINISHED, Ending.PLAYED_OUT)


def _has_won_a_title(tournament: Tournament, seed: int) -> bool:
    """For whoever is first. Where no person played, it takes a person who came, and a rival who had not withdrawn."""
    entrants, played = tournament.entrants, tournament.played
    champion = entrants[seed]
    if tournament.is_knockout and champion.withdrawn and len(tournament.matches[-1].seeds) < 2:
        return False  # they had gone before the other half of the bracket emptied
    if any(entrants[each].level is None for each in played):
        return True
    has_a_rival = any(not other.withdrawn for other in entrants if other is not champion)
    has_won = any(row.winner == seed for row in tournament.row.matches)
    return champion.level is None and not champion.withdrawn and champion.came and has_won and has_a_rival
