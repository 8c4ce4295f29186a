"""What happens when a table's timers fall due. Each is checked again here, in the transaction that acts on it."""

from collections.abc import Callable
from datetime import datetime, timedelta

from bot.engine.game import TABLE
from bot.store.rows import Cause, Ping, SeatRow, Status
from bot.tables.changes import clocks, endings, leaving, lost_time, matches, pings, play
from bot.tables.table import Table

GRACE = timedelta(minutes=1)
"""A deadline counts only if the bot comes to it this promptly. Otherwise it may not have been taking moves."""
THINKING = timedelta(seconds=15)
"""When a computer's turn is tried again, should its thinking be lost to a crash."""


HasLooked = Callable[[Table, SeatRow], bool]


def fire_due(table: Table, has_looked: HasLooked) -> None:
    row = table.row
    if _is_due(table, clocks.closes_at(table)):
        (matches.begin if table.policy.is_brisk and row.status is Status.LOBBY else endings.expire)(table)
    if clocks.running(table):
        _check_bell(table)
    for seat in table.seats:
        if clocks.running(table):
            _check_clock(table, seat, has_looked)
        elif row.status is Status.LOBBY and _is_due(table, seat.remind_at):
            seat.remind_at = None
            pings.owe(table, seat, Ping.NO_SHOW)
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


def _check_bell(table: Table) -> None:
    if _is_due(table, table.row.ends_by):
        endings.finish_as_it_stands(table)
    elif _is_due(table, table.row.bell_at):
        table.row.bell_at = None
        table.changed()
        endings.finish_if_turns_are_even(table)


def _check_clock(table: Table, seat: SeatRow, has_looked: HasLooked) -> None:
    if _is_due(table, seat.deadline):
        sides = table.sides
        side = [other for other in table.seats if sides[other.number] == sides[seat.number]]
        overdue = [other for other in side if _is_due(table, other.deadline)]
        if any(_is_excused(table, other) for other in overdue):
            for other in overdue:
                lost_time.fresh_clock(table, other)
        else:
            _time_out(table, seat, overdue, any(has_looked(table, other) for other in overdue))
    elif _is_due(table, seat.remind_at):
        seat.remind_at = clocks.next_reminder(table, seat)
        pings.remind(table, seat, Ping.REMINDER if seat.remind_at else Ping.LAST_CALL)


def _is_excused(table: Table, seat: SeatRow) -> bool:
    assert seat.deadline is not None
    return seat.press_failed or table.now > seat.deadline + GRACE


def _time_out(table: Table, seat: SeatRow, overdue: list[SeatRow], was_trying: bool) -> None:
    """`overdue` has the seat, and any partner who shares its decision."""
    if table.game.is_aside(table.state, seat.number):
        play.play_default(table, seat.number, Cause.TIMEOUT)
        return
    late = [player for player in table.people if any(table.player_of(other) is player for other in overdue)]
    others = [p for p in table.contenders if p.user_id and not any(p is each for each in late)]
    if table.may_slow_down and all(player.silent for player in others):
        leaving.slow_down(table, TABLE, Cause.WENT_QUIET)
        return
    if table.may_slow_down and (away := next((player for player in late if player.present_at is None), None)):
        leaving.slow_down(table, away.number, Cause.NO_SHOW)
        return
    table.row.last_actor = None
    for player in late:
        # At live pace a second miss counts once someone else has stirred: until then, all may have left.
        if not (table.may_slow_down and player.silent):
            player.strikes += 1
        player.silent = True
    cause = Cause.FORFEITED
    if table.policy.is_brisk and not was_trying and not endings.would_finish_without(table, late[0]):
        late[0].strikes, cause = clocks.STRIKES, Cause.WENT_AWAY  # the game goes on, and they can take their seat back
    if out := next((player for player in late if player.strikes >= clocks.STRIKES), None):
        leaving.resign(table, out, cause)
        for waited in overdue:
            clocks.restart(table, waited)
    else:
        play.play_default(table, seat.number, Cause.TIMEOUT)
