"""What happens when a table's timers fall due. Each is checked again here, in the transaction that acts on it."""

from collections.abc import Callable
from datetime import datetime, timedelta

from bot.engine.game import TABLE
from bot.store.rows import Cause, Ending, Ping, SeatRow
from bot.tables import clocks, endings, leaving, pings, play
from bot.tables.table import Table

STRIKES = 2
GRACE = timedelta(minutes=1)
"""A deadline counts only if the bot could take a move for this long before it, and came to it this promptly."""
DESERTED = timedelta(minutes=30)
"""A live table is quiet after this long even if someone, such as a player who is out, has had no turn to miss."""
THINKING = timedelta(seconds=15)
"""When a computer's turn is tried again, should its thinking be lost to a crash."""


def tend(table: Table, up_since: datetime | None, stagger: Callable[[datetime], timedelta]) -> SeatRow | None:
    """Returns the seat of a computer that should now think. `up_since` is None while Discord is out of reach."""
    row, now = table.row, table.now
    missed_while_down = row.wake_at is not None and (up_since is None or row.wake_at < up_since)
    if (closes := clocks.closes_at(table)) and closes <= now:
        endings.close(table, Ending.EXPIRED)
    for seat in table.seats:
        if not clocks.running(table):
            break
        if seat.deadline and seat.deadline <= now:
            if up_since is None or seat.deadline < up_since + GRACE or now > seat.deadline + GRACE:
                _fresh_clock(table, seat)
            else:
                _time_out(table, seat)
        elif seat.remind_at and seat.remind_at <= now:
            seat.remind_at = clocks.next_reminder(table, seat)
            pings.owe(table, seat, Ping.REMINDER if seat.remind_at else Ping.LAST_CALL)
    if missed_while_down and pings.due(table):
        row.hold_until = now + stagger(now)
    if (due := clocks.computer_due(table)) and due <= now:
        if table.game.race:
            play.apply(table, TABLE, table.game.default_action(table.game.view(table.state, None)))
            return None
        row.computer_at = now + THINKING
        return clocks.computer_to_move(table)
    return None


def _fresh_clock(table: Table, seat: SeatRow) -> None:
    clocks.restart(table, seat)
    table.changed()
    pings.owe(table, seat, Ping.TURN)


def _time_out(table: Table, seat: SeatRow) -> None:
    if not table.game.is_aside(table.state, seat.number):
        sides = table.sides
        shared = [
            s for s in table.seats if s.deadline and s.deadline <= table.now and sides[s.number] == sides[seat.number]
        ]
        late = [p for p in table.people if any(table.player_of(s) is p for s in shared)]
        on_time = [p for p in table.people if not any(p is other for other in late)]
        if table.live and (all(p.silent for p in on_time) or table.now - table.row.touched_at >= DESERTED):
            leaving.slow_down(table, None)
            return
        table.row.sitter = None
        for player in late:
            # At live pace a second miss counts once someone else has stirred: until then, all may have left.
            player.strikes, player.silent = player.strikes + (not (table.live and player.silent)), True
        if out := next((player for player in late if player.strikes >= STRIKES), None):
            leaving.resign(table, out, Cause.FORFEITED)
            for waited in shared:
                clocks.restart(table, waited)
            return
    default = table.game.default_action(table.game.view(table.state, seat.number))
    play.apply(table, seat.number, default, Cause.TIMEOUT)
