"""How a table ends: finished with a ranking, or closed without one."""

from collections.abc import Sequence

from bot.engine.game import ranking
from bot.store.rows import Ending, Ping, Status
from bot.tables import clocks, pings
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
    row = table.row
    row.status, row.ending, row.ended_at, row.computer_at = status, ending, table.now, None
    table.changed(repost=tell_everyone)
    for seat in table.seats:
        seat.waiting = False
        clocks.restart(table, seat)
        pings.clear(seat)
        if tell_everyone and seat.user_id:
            pings.owe(table, seat, Ping.ENDED)
