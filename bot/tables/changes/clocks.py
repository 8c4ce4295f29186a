"""Setting a table's timers. `timeouts` acts on them."""

from datetime import datetime, timedelta

from bot.notices.quiet_hours import next_audible
from bot.store.rows import PersonRow, Reach, SeatRow, Status
from bot.tables.table import Table

STRIKES = 2
"""Turns missed in a row that lose a seat."""
LIVE_TURN = timedelta(minutes=4)
LIVE_ASIDE, ASYNC_ASIDE = timedelta(seconds=30), timedelta(hours=1)
USUAL_TURN = timedelta(days=1)
LAST_CALL_SHARE = 1 / 8
LAST_CALL_MOST = timedelta(hours=6)
NO_LIMIT_REMINDER = timedelta(days=7)
WAKING_UP = timedelta(hours=1)
"""No clock runs out in a player's quiet hours, or this soon after them."""
MOST_FOR_QUIET = timedelta(hours=25)
"""What quiet hours can add to one clock in all, or a player who kept changing them could stall for ever."""

LONGEST_RUN = 6
"""The most moves that make one live replay."""

LIVE_LOBBY, ASYNC_LOBBY = timedelta(minutes=30), timedelta(days=7)
IDLE_SOLO, IDLE_RACE = timedelta(days=30), timedelta(hours=1)
SHOW_UP = timedelta(minutes=10)
"""For the players of a tournament's live match."""
NO_SHOW_WARNING = timedelta(minutes=3)
BRISK_TURN, BRISK_WARNING = timedelta(seconds=45), timedelta(seconds=20)
BREAK, IDLE_BRISK_RACE = timedelta(minutes=1), timedelta(seconds=90)
LIVE_ROUND = timedelta(minutes=10)
LIVE_LAST_TURNS, SLOW_LAST_TURNS = timedelta(minutes=2), timedelta(hours=12)
"""From the bell to the end, at most."""
IDLE_PUZZLE = timedelta(days=3)
"""By when its day is over in every time zone."""
RACE_STALLED = timedelta(seconds=45)
"""A race that waits on nobody is kept going from memory. If it has not moved for this long, that has failed."""


def allowance(table: Table, seat: SeatRow) -> timedelta | None:
    if table.game.is_aside(table.state, seat.number):
        return LIVE_ASIDE if table.live else ASYNC_ASIDE
    if not table.has_clock:
        return None
    if table.live:
        return live_turn(table)
    limit = timedelta(seconds=table.row.turn_seconds) if table.row.turn_seconds else None
    return min(limit or USUAL_TURN, USUAL_TURN) if table.player_of(seat).absent else limit


def live_turn(table: Table) -> timedelta:
    return BRISK_TURN if table.policy.is_brisk else LIVE_TURN


def set_bell(table: Table, ends_by: datetime) -> None:
    last_turns = LIVE_LAST_TURNS if table.live else SLOW_LAST_TURNS
    table.row.ends_by = ends_by
    table.row.bell_at = ends_by - min(last_turns, (ends_by - table.now) / 4)


def move_bell(table: Table, by: timedelta) -> None:
    """A live round keeps its length. A slow event keeps its date."""
    row = table.row
    if table.policy.is_brisk and row.ends_by:
        row.bell_at = row.bell_at and row.bell_at + by
        row.ends_by += by
        table.changed()


def set_last_call(table: Table) -> None:
    """For those whom a match is still waiting for."""
    closes = closes_at(table)
    for seat in table.seats:
        if seat.invited and closes and not table.policy.is_brisk:
            seat.remind_at = closes - NO_SHOW_WARNING


def restart(table: Table, seat: SeatRow) -> None:
    """A full clock if the seat is waited on, and none if it is not."""
    seat.clock_from = seat.deadline = seat.remind_at = None
    seat.quiet_seconds = 0
    seat.press_failed = False
    if seat.waiting and not table.is_computers(seat) and not table.game.race:
        seat.clock_from = _starts_at(table, seat)
        if allowed := allowance(table, seat):
            earned = seat.clock_from + allowed
            _set_deadline(seat, earned, _when_awake(table, seat, earned))
        seat.remind_at = next_reminder(table, seat)


def restart_all(table: Table) -> None:
    for seat in table.seats:
        restart(table, seat)


def extend(table: Table, seat: SeatRow, by: timedelta) -> None:
    assert seat.deadline is not None
    _set_deadline(seat, _earned(seat) + by, _when_awake(table, seat, seat.deadline + by))
    seat.remind_at = next_reminder(table, seat)


def follow_absence(table: Table, seat: SeatRow) -> None:
    """After an absence has begun, ended or changed, set the time that is left running again."""
    if seat.clock_from is None:
        return
    starts = _starts_at(table, seat)
    shift = starts - max(table.now, seat.clock_from)
    if not shift:
        return
    seat.clock_from = starts
    if seat.deadline:
        earned = _earned(seat) + shift
        soonest = max(earned, min(seat.deadline + shift, starts + WAKING_UP))
        _set_deadline(seat, earned, max(soonest, min(_when_awake(table, seat, soonest), earned + MOST_FOR_QUIET)))
    seat.remind_at = next_reminder(table, seat)


def _preferences(table: Table, seat: SeatRow) -> PersonRow | None:
    player = table.player_of(seat)
    return None if table.live or player.absent or table.game.is_aside(table.state, seat.number) else player.person


def _starts_at(table: Table, seat: SeatRow) -> datetime:
    person = _preferences(table, seat)
    return max(table.now, (person.away_until if person else None) or table.now)


def _when_awake(table: Table, seat: SeatRow, moment: datetime) -> datetime:
    """The moment itself, unless it is in the player's quiet hours or just after them."""
    person = _preferences(table, seat)
    if (wakes := next_audible(person, moment)) > moment:
        return wakes + WAKING_UP
    return next_audible(person, moment - WAKING_UP) + WAKING_UP


def _earned(seat: SeatRow) -> datetime:
    """The deadline as it would be with no quiet hours."""
    assert seat.deadline is not None
    return seat.deadline - timedelta(seconds=seat.quiet_seconds)


def _set_deadline(seat: SeatRow, earned: datetime, deadline: datetime) -> None:
    seat.deadline = deadline
    seat.quiet_seconds = int((deadline - earned).total_seconds())


def next_reminder(table: Table, seat: SeatRow) -> datetime | None:
    """At half time and shortly before the deadline; weekly where there is no limit."""
    assert seat.clock_from is not None
    since = max(table.now, seat.clock_from)
    whole = allowance(table, seat)
    if not table.has_clock or table.game.is_aside(table.state, seat.number):
        return None
    if seat.deadline is None or whole is None:
        return seat.clock_from + NO_LIMIT_REMINDER * ((since - seat.clock_from) // NO_LIMIT_REMINDER + 1)
    moments = seat.deadline - whole / 2, seat.deadline - min(whole * LAST_CALL_SHARE, LAST_CALL_MOST)
    wanted = [seat.deadline - BRISK_WARNING] if table.policy.is_brisk else moments
    return next((moment for moment in wanted if moment > since), None)


def computer_to_move(table: Table) -> SeatRow | None:
    """A computer leaves a shared decision to the person who is its partner."""
    sides = table.sides
    waiting = [seat for seat in table.seats if seat.waiting]
    manned = {sides[seat.number] for seat in waiting if not table.is_computers(seat)}
    return next((seat for seat in waiting if sides[seat.number] not in manned), None)


def cue(table: Table) -> None:
    """After a move, set the timer by which the bot itself makes the next, if it is to.

    At live pace computers get only so far ahead of the table's message: `reach.mark_seen` lets them go on.
    """
    stop_cues(table)
    is_far_ahead = table.live and table.has_message and table.row.moves - table.row.seen_move >= LONGEST_RUN
    if table.game.race:
        if not any(seat.waiting for seat in table.seats):
            table.row.stalled_at = table.now + RACE_STALLED
    elif computer_to_move(table) and not is_far_ahead:
        table.row.computer_at = table.now


def stop_cues(table: Table) -> None:
    row = table.row
    row.computer_at = row.rethink_at = row.ready_by = row.stalled_at = None


def idle_wait(table: Table) -> timedelta | None:
    """For how long a table that no clock moves on stays open with nobody touching it."""
    if table.policy.needs_result:
        to_come, to_race = (BREAK, IDLE_BRISK_RACE) if table.policy.is_brisk else (SHOW_UP, SHOW_UP)
        return to_come if table.row.status is Status.LOBBY else to_race if table.playing and table.game.race else None
    if table.row.status is Status.LOBBY:
        awaited = table.row.rematch_of is not None or any(seat.invited for seat in table.seats)
        return LIVE_LOBBY if table.live and not awaited else ASYNC_LOBBY
    if table.playing and not table.has_message:
        return IDLE_PUZZLE
    if table.playing and (table.game.race or table.solo):
        return IDLE_RACE if table.game.race else IDLE_SOLO
    return None


def closes_at(table: Table) -> datetime | None:
    row = table.row
    wait = idle_wait(table)
    return max(row.touched_at + wait, row.kept_until or row.touched_at) if wait else None


def keep_open(table: Table, until: datetime) -> None:
    table.row.kept_until = max(until, table.row.kept_until or until)


def running(table: Table) -> bool:
    """Nobody is on the clock while the table cannot be shown."""
    return table.playing and table.row.reach is Reach.REACHABLE


def due_at(table: Table) -> datetime | None:
    """The earliest of the table's timers."""
    row = table.row
    is_held = (
        table.policy.needs_result and row.reach is not Reach.REACHABLE
    )  # nobody can be late for a match that is not shown
    moments = []
    if row.status is Status.LOBBY and not is_held:
        moments += [closes_at(table), *(seat.remind_at for seat in table.seats)]
    if running(table):
        moments += [closes_at(table), row.computer_at, row.rethink_at, row.ready_by, row.stalled_at]
        moments += [row.bell_at, row.ends_by]
        moments += [moment for seat in table.seats for moment in (seat.deadline, seat.remind_at)]
    return min(filter(None, moments), default=None)
