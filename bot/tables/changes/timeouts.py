"""What happens when a table's timers fall due. Each is checked again here, in the transaction that acts on it."""

from datetime import datetime, timedelta

from bot.engine.game import TABLE
from bot.store.rows import Cause, Ending, Ping, SeatRow
from bot.tables.changes import clocks, endings, leaving, pings, play
from bot.tables.table import Table

STRIKES = 2
GRACE = timedelta(minutes=1)
"""A deadline counts only if the bot could take a move for this long before it, and came to it this promptly."""
DESERTED = timedelta(minutes=30)
"""A live table is quiet after this long even if someone, such as a player who is out, has had no turn to miss."""
THINKING = timedelta(seconds=15)
"""When a computer's turn is tried again, should its thinking be lost to a crash."""


def fire_due(table: Table, up_since: datetime | None) -> None:
    """`up_since` is None while Discord is out of reach."""
    row = table.row
    if _is_due(table, clocks.closes_at(table)):
        endings.close(table, Ending.EXPIRED)
    for seat in table.seats:
        if clocks.running(table):
            _check_clock(table, seat, up_since)
    if clocks.running(table) and _is_due(table, row.ready_by or row.stalled_at):
        play.play_default(table, TABLE)


def start_thinking(table: Table) -> SeatRow | None:
    """The seat of a computer that should now think, if there is one."""
    row = table.row
    if not (clocks.running(table) and _is_due(table, row.computer_at or row.rethink_at)):
        return None
    row.computer_at = None
    row.rethink_at = table.now + THINKING
    return clocks.computer_to_move(table)


def _is_due(table: Table, moment: datetime | None) -> bool:
    return moment is not None and moment <= table.now


def _check_clock(table: Table, seat: SeatRow, up_since: datetime | None) -> None:
    if seat.deadline and seat.deadline <= table.now:
        if up_since is None or seat.deadline < up_since + GRACE or table.now > seat.deadline + GRACE:
            _fresh_clock(table, seat)
        else:
            _time_out(table, seat)
    elif _is_due(table, seat.remind_at):
        seat.remind_at = clocks.next_reminder(table, seat)
        pings.owe(table, seat, Ping.REMINDER if seat.remind_at else Ping.LAST_CALL)


def _fresh_clock(table: Table, seat: SeatRow) -> None:
    clocks.restart(table, seat)
    table.changed()
    pings.owe(table, seat, Ping.TURN)


def _time_out(table: Table, seat: SeatRow) -> None:
    if table.game.is_aside(table.state, seat.number):
        play.play_default(table, seat.number, Cause.TIMEOUT)
        return
    sides = table.sides
    side = [other for other in table.seats if sides[other.number] == sides[seat.number]]
    overdue = [other for other in side if _is_due(table, other.deadline)]
    late = [player for player in table.people if any(table.player_of(other) is player for other in overdue)]
    if table.live and _has_gone_quiet(table, late):
        leaving.slow_down(table, None)
        return
    table.row.last_actor = None
    for player in late:
        # At live pace a second miss counts once someone else has stirred: until then, all may have left.
        if not (table.live and player.silent):
            player.strikes += 1
        player.silent = True
    if out := next((player for player in late if player.strikes >= STRIKES), None):
        leaving.resign(table, out, Cause.FORFEITED)
        for waited in overdue:
            clocks.restart(table, waited)
    else:
        play.play_default(table, seat.number, Cause.TIMEOUT)


def _has_gone_quiet(table: Table, late: list[SeatRow]) -> bool:
    others = [player for player in table.people if not any(player is each for each in late)]
    return all(player.silent for player in others) or table.now - table.row.touched_at >= DESERTED
