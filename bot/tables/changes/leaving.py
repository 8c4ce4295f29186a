"""Resigning, agreeing to stop, and slowing a table down."""

from bot.engine.game import TABLE, Level, Refusal
from bot.store.rows import Cause, Ending, Pace, SeatRow
from bot.tables.changes import clocks, endings, pings, play
from bot.tables.table import Table


def resign(table: Table, seat: SeatRow, cause: Cause = Cause.RESIGNED) -> None:
    """A partner takes over. Failing that a computer does, unless only one side is left to win."""
    play.log(table, seat.number, cause)
    seat.left = table.row.moves
    sides = table.sides
    staying = [other for other in table.seats if other.left is None]
    if len({sides[other.number] for other in staying}) == 1:
        endings.finish(table, [1] * len(sides), Ending.RESIGNED)
        return
    if not table.people:
        endings.close(table, Ending.DESERTED)
        return
    partner = next((other for other in table.people if sides[other.number] == sides[seat.number]), None)
    for vacated in [other for other in table.seats if table.player_of(other) is seat]:
        vacated.stand_in = partner.number if partner else None
        vacated.level = None if partner else Level.NORMAL
        pings.clear(vacated)
        clocks.restart(table, vacated)
        if vacated.waiting:
            pings.announce_turn(table, vacated)
    if table.solo:
        clocks.restart_all(table)
    clocks.cue(table)
    _end_if_agreed(table)


def vote_to_end(table: Table, user_id: int, agree: bool) -> None:
    seat = table.require_seat(user_id)
    seat.wants_to_end = agree
    table.touch(seat)
    table.changed()
    _end_if_agreed(table)


def _end_if_agreed(table: Table) -> None:
    if all(seat.wants_to_end for seat in table.people):
        endings.close(table, Ending.AGREED)


def switch_to_async(table: Table, user_id: int) -> None:
    seat = table.require_seat(user_id)
    if table.game.race:
        raise Refusal(f"{table.game.title} is a race, so it can only be played live.")
    if not table.live:
        raise Refusal("This table is already async.")
    table.touch(seat)
    slow_down(table, seat)


def slow_down(table: Table, asker: SeatRow | None) -> None:
    table.row.pace = Pace.ASYNC
    play.log(table, asker.number if asker else TABLE, Cause.SLOWED if asker else Cause.WENT_QUIET)
    clocks.restart_all(table)
    clocks.cue(table)
    for seat in table.seats:
        seat.strikes = 0
        seat.silent = False
        if seat.waiting:
            pings.announce_turn(table, seat)
