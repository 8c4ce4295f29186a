"""What a face tells a table: what has been seen, and whether the table and its players can be reached."""

from datetime import timedelta

from bot.engine.game import Refusal
from bot.engine.language import N_
from bot.store.rows import Reach, SeatRow
from bot.tables.changes import clocks, pings
from bot.tables.table import Table

COMPUTER_PAUSE = timedelta(seconds=2.5)
"""At live pace, how long a position with no replay stays up in the middle of a long run of computers' moves."""


class TablePaused(Refusal):
    """Carries the table, so that a face can try to reach it again."""

    def __init__(self, table: Table) -> None:
        super().__init__(
            N_(
                "This table is paused, with its clocks stopped, because I cannot post in its channel. "
                "Use `/games` in a channel where I can, and bump the table there."
            )
        )
        self.table = table


def require_unpaused(table: Table) -> None:
    if table.paused and table.playing:
        raise TablePaused(table)


def mark_seen(table: Table, move: int, takes: timedelta | None = None) -> None:
    """The table has been shown as far as `move`, in a replay that `takes` some time to watch or in a still."""
    row = table.row
    row.reach = Reach.REACHABLE
    row.seen_move = move
    if not (table.game.race or row.computer_at or row.rethink_at) and _waits_on_computer(table):
        row.computer_at = table.now if takes else table.now + COMPUTER_PAUSE  # it can think during a replay


def _waits_on_computer(table: Table) -> bool:
    return table.playing and clocks.computer_to_move(table) is not None


def mark_unreachable(table: Table, pause: bool) -> None:
    table.row.reach = Reach.PAUSED if pause or table.paused else Reach.DELAYED
    table.changed()


def prepare_to_resume(table: Table) -> None:
    """Before each try at showing a paused table, so that what is shown has full clocks."""
    clocks.restart_all(table)
    call_again(table)


def call_again(table: Table) -> None:
    """Ping those who are waited for. A match gives them the whole time to come again."""
    if table.policy.needs_result and (wait := clocks.idle_wait(table)):
        clocks.keep_open(table, table.now + wait)
        clocks.set_last_call(table)
    pings.remind_waited(table)


def mark_presence(table: Table, user_id: int, present: bool) -> None:
    """Somebody who has left the server gets no pings and no absence, and at most a day for a turn."""
    for own in [seat for seat in table.seats if seat.user_id == user_id and seat.absent == present]:
        own.absent = not present
        for seat in table.seats:
            if seat.waiting and table.player_of(seat) is own and not present and has_long_to_go(table, seat):
                clocks.restart(table, seat)
                table.changed()


def has_long_to_go(table: Table, seat: SeatRow) -> bool:
    """Whether the table would wait on the seat for longer than it does on someone who has left the server."""
    return seat.clock_from is not None and (seat.deadline is None or seat.deadline > table.now + clocks.USUAL_TURN)


def call_attention(table: Table, ping: bool = False) -> None:
    """Have the table shown afresh."""
    table.changed(needs_attention=True)
    if ping:
        pings.remind_waited(table, except_watcher=True)
