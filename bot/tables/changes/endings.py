"""How a table ends: finished with a ranking, or closed without one."""

from collections.abc import Sequence

from bot.engine.game import ranking
from bot.store.rows import Ending, Ping, Status
from bot.tables.changes import clocks, pings
from bot.tables.table import Table


def finish(table: Table, ranks: Sequence[int], ending: Ending) -> None:
    """Those who resigned rank last, the first to go lowest."""
    merits = [(1, -ranks[s.number]) if s.left is None else (0, s.left) for s in table.seats]
    for seat, rank in zip(table.seats, ranking(merits), strict=True):
        seat.rank = rank
    _end(table, Status.FINISHED, ending)


def close(table: Table, ending: Ending) -> None:
    if table.row.state is None:
        table.row.rematch_of = None  # so that it can be asked for again
    _end(table, Status.CLOSED, ending)


def _end(table: Table, status: Status, ending: Ending) -> None:
    tell_everyone = table.playing and not table.live
    table.row.status = status
    table.row.ending = ending
    table.row.ended_at = table.now
    clocks.stop_cues(table)
    table.changed(needs_attention=tell_everyone)
    for seat in table.seats:
        seat.waiting = False
        clocks.restart(table, seat)
        pings.clear(seat)
        if tell_everyone and seat.user_id:
            pings.owe(table, seat, Ping.ENDED)
