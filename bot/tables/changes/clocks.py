"""Setting a table's timers. `timeouts` acts on them."""

from datetime import datetime, timedelta

from bot.store.rows import PersonRow, Reach, SeatRow, Status
from bot.tables.changes.quiet_hours import next_audible
from bot.tables.table import Table

LIVE_TURN = timedelta(minutes=4)
LIVE_ASIDE, ASYNC_ASIDE = timedelta(seconds=30), timedelta(hours=1)
USUAL_TURN = timedelta(days=1)
LAST_CALL_SHARE = 1 / 8
LAST_CALL_MOST = timedelta(hours=6)
NO_LIMIT_REMINDER = timedelta(days=7)
WAKING_UP = timedelta(hours=1)
"""No clock runs out in a player's quiet hours, or this soon after them."""

LIVE_LOBBY, ASYNC_LOBBY = timedelta(minutes=30), timedelta(days=7)
IDLE_SOLO, IDLE_RACE = timedelta(days=30), timedelta(hours=1)
RACE_STALLED = timedelta(seconds=45)
"""A race that waits on nobody is kept going from memory. If it has not moved for this long, that has failed."""


def allowance(table: Table, seat: SeatRow) -> timedelta | None:
    if table.game.is_aside(table.state, seat.number):
        return LIVE_ASIDE if table.live else ASYNC_ASIDE
    if table.solo:
        return None
    if table.live:
        return LIVE_TURN
    if table.row.turn_seconds is None:
        return USUAL_TURN if table.player_of(seat).absent else None
    return timedelta(seconds=table.row.turn_seconds)


def restart(table: Table, seat: SeatRow) -> None:
    """A full clock if the seat is waited on, and none if it is not."""
    seat.clock_from = seat.deadline = seat.remind_at = None
    if seat.waiting and not table.is_computers(seat) and not table.game.race:
        _run(table, seat, allowance(table, seat))
        if seat.deadline:
            person = _preferences(table, seat)
            if (wakes := next_audible(person, seat.deadline)) > seat.deadline:
                seat.deadline = wakes + WAKING_UP
            seat.deadline = next_audible(person, seat.deadline - WAKING_UP) + WAKING_UP
        seat.remind_at = next_reminder(table, seat)


def restart_all(table: Table) -> None:
    for seat in table.seats:
        restart(table, seat)


def follow_absence(table: Table, seat: SeatRow) -> None:
    """Set the time that is left running again. Quiet hours never lengthen it twice, or a player could stall."""
    if seat.clock_from:
        _run(table, seat, seat.deadline - max(table.now, seat.clock_from) if seat.deadline else None)
        seat.remind_at = next_reminder(table, seat)


def _preferences(table: Table, seat: SeatRow) -> PersonRow | None:
    player = table.player_of(seat)
    return None if table.live or player.absent or table.game.is_aside(table.state, seat.number) else player.person


def _run(table: Table, seat: SeatRow, left: timedelta | None) -> None:
    person = _preferences(table, seat)
    seat.clock_from = max(table.now, (person.away_until if person else None) or table.now)
    seat.deadline = None if left is None else seat.clock_from + left


def next_reminder(table: Table, seat: SeatRow) -> datetime | None:
    """At half time and shortly before the deadline; weekly where there is no limit."""
    assert seat.clock_from is not None
    since = max(table.now, seat.clock_from)
    whole = allowance(table, seat)
    if table.solo or table.game.is_aside(table.state, seat.number):
        return None
    if seat.deadline is None or whole is None:
        return since + NO_LIMIT_REMINDER
    moments = seat.deadline - whole / 2, seat.deadline - min(whole * LAST_CALL_SHARE, LAST_CALL_MOST)
    return next((moment for moment in moments if moment > since), None)


def computer_to_move(table: Table) -> SeatRow | None:
    """A computer leaves a shared decision to the person who is its partner."""
    sides = table.sides
    waiting = [seat for seat in table.seats if seat.waiting]
    manned = {sides[seat.number] for seat in waiting if not table.is_computers(seat)}
    return next((seat for seat in waiting if sides[seat.number] not in manned), None)


def cue(table: Table) -> None:
    """After a move, set the timer by which the bot itself makes the next, if it is to.

    At live pace a computer first waits for the last move to be seen: see `reach.mark_seen`.
    """
    stop_cues(table)
    if table.game.race:
        if not any(seat.waiting for seat in table.seats):
            table.row.stalled_at = table.now + RACE_STALLED
    elif not table.live and computer_to_move(table):
        table.row.computer_at = table.now


def stop_cues(table: Table) -> None:
    row = table.row
    row.computer_at = row.rethink_at = row.ready_by = row.stalled_at = None


def closes_at(table: Table) -> datetime | None:
    row = table.row
    if row.status is Status.LOBBY:
        awaited = row.rematch_of is not None or any(seat.invited for seat in table.seats)
        return row.touched_at + (LIVE_LOBBY if table.live and not awaited else ASYNC_LOBBY)
    if table.playing and (table.game.race or table.solo):
        return row.touched_at + (IDLE_RACE if table.game.race else IDLE_SOLO)
    return None


def running(table: Table) -> bool:
    """Nobody is on the clock while the table cannot be shown."""
    return table.playing and table.row.reach is Reach.REACHABLE


def due_at(table: Table) -> datetime | None:
    """The earliest of the table's timers."""
    row = table.row
    moments = [closes_at(table)]
    if running(table):
        moments += [row.computer_at, row.rethink_at, row.ready_by, row.stalled_at]
        moments += [moment for seat in table.seats for moment in (seat.deadline, seat.remind_at)]
    return min(filter(None, moments), default=None)
