"""Time is charged only while a player could move. Before each change, a table is given back what it has lost."""

from collections.abc import Sequence
from datetime import timedelta

from bot.store.rows import Ping, Reach, SeatRow
from bot.store.uptime import LONG_STEP, SLACK, Span
from bot.tables.changes import clocks, pings, reach
from bot.tables.table import Table

NOTICEABLE = timedelta(seconds=10)
"""A shorter loss is not worth showing the table again for."""
GIVES_UP = timedelta(minutes=1)
"""After an outage this long, someone who came for their match may have gone away again."""


def settle(table: Table, outages: Sequence[Span]) -> None:
    """Account for the time since the table last changed, of which the `outages` were a part."""
    row = table.row
    since = row.settled_at
    if table.now < since - SLACK:
        _follow_the_clock_back(table, since - table.now)
        return
    row.settled_at = max(since, table.now)
    unreachable = (table.playing or table.policy.needs_result) and row.reach is not Reach.REACHABLE
    for span in [Span(since, table.now)] if unreachable else outages:
        _extend_the_wait(table, span)
    for seat in table.seats:
        could_see = not unreachable and seat.decision <= row.seen_move
        for span in outages if could_see else [Span(since, table.now)]:
            _give_back(table, seat, span)
    may_have_gone = table.now - row.touched_at > pings.STILL_WATCHING and not table.policy.is_brisk
    if table.live and table.playing and may_have_gone:
        for seat in table.seats:
            seat.present_at = None
        if row.ready_by:
            row.ready_by = None
            pings.remind_waited(table)
            table.changed()


def may_be_owed(table: Table) -> bool:
    return table.playing and table.now - table.row.settled_at >= NOTICEABLE


def fresh_clock(table: Table, seat: SeatRow) -> None:
    """For a deadline that came when the player could not move. They cannot know when they can again, so say so."""
    clocks.restart(table, seat)
    table.changed()
    pings.owe(table, seat, Ping.TURN)


def excuse(table: Table, user_id: int) -> None:
    """A press of the person's has failed through no fault of theirs."""
    if wait := clocks.idle_wait(table):
        clocks.keep_open(table, table.now + wait)
    for seat in table.seats:
        if seat.deadline and table.player_of(seat).user_id == user_id:
            seat.press_failed = True


def _give_back(table: Table, seat: SeatRow, span: Span) -> None:
    if seat.clock_from is None or seat.deadline is None:
        return
    lost = span.end - max(span.start, seat.clock_from)
    if span.start < seat.deadline <= span.end:
        fresh_clock(table, seat)
    elif span.start < seat.deadline and lost >= NOTICEABLE:
        clocks.extend(table, seat, lost)
        table.changed()


def _extend_the_wait(table: Table, span: Span) -> None:
    """A race does not start, nor an idle table close, because people could not say that they were there."""
    row = table.row
    lost = span.end - span.start
    if row.ready_by and row.ready_by > span.start:
        row.ready_by += lost
    if lost >= NOTICEABLE:
        clocks.move_bell(table, lost)
    if (closes := clocks.closes_at(table)) and closes > span.start and lost >= NOTICEABLE:
        row.kept_until = closes + lost
        if not table.playing:  # a lobby shows when it closes
            table.changed()
        if table.policy.needs_result and row.reach is Reach.REACHABLE and (lost >= GIVES_UP or closes <= span.end):
            reach.call_again(table)
            table.changed()


def _follow_the_clock_back(table: Table, step: timedelta) -> None:
    """Short waits keep their length. An async deadline stays the moment that its player was told."""
    row = table.row
    last_change = row.settled_at
    row.settled_at = table.now
    row.touched_at -= step
    row.kept_until = row.kept_until and row.kept_until - step
    row.computer_at = row.computer_at and row.computer_at - step
    row.rethink_at = row.rethink_at and row.rethink_at - step
    row.ready_by = row.ready_by and row.ready_by - step
    row.stalled_at = row.stalled_at and row.stalled_at - step
    for seat in table.seats:
        if seat.ping_at and seat.ping_at <= last_change:
            seat.ping_at = table.now
        if table.live or step >= LONG_STEP:
            clocks.restart(table, seat)
        elif seat.clock_from and seat.clock_from <= last_change:
            seat.clock_from = min(seat.clock_from, table.now)
    clocks.move_bell(table, -step)
    table.clock_stepped_back = True
    table.changed()
