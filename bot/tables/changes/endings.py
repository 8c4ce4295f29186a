"""How a table ends: finished with a ranking, or closed without one."""

import math
from collections.abc import Sequence

from bot.engine.game import ranking
from bot.store.rows import Ending, Ping, SeatRow, Status
from bot.tables.changes import clocks, pings
from bot.tables.table import Table


def finish(table: Table, ranks: Sequence[int], ending: Ending) -> None:
    """`ranks` orders those who are still in. The rest follow: the later they resigned or went out, the better."""
    out = table.game.knocked_out(table.state)

    def merit(seat: SeatRow) -> tuple[float, int, int]:
        order = out.get(seat.number)
        if order is not None and (seat.left is None or order < seat.outlasted):
            return order, 1, 0
        if seat.left is not None:
            return seat.outlasted, 0, seat.left
        return math.inf, 0, -ranks[seat.number]

    for seat, rank in zip(table.seats, ranking([*map(merit, table.seats)]), strict=True):
        seat.rank = rank
    _end(table, Status.FINISHED, ending)


def finish_if_uncontested(table: Table) -> bool:
    """Once only one side can win, it does not have to play on against stand-ins."""
    if all(seat.left is None for seat in table.seats) or _sides_among(table, table.contenders) > 1:
        return False
    finish(table, [1] * len(table.seats), Ending.RESIGNED)
    return True


def would_finish_without(table: Table, seat: SeatRow) -> bool:
    return _sides_among(table, [other for other in table.contenders if other is not seat]) <= 1


def _sides_among(table: Table, seats: Sequence[SeatRow]) -> int:
    return len({table.sides[seat.number] for seat in seats})


def walk_over(table: Table, absent: Sequence[SeatRow]) -> None:
    """End a tournament's match unrated, with these seats having given it away."""
    for seat in absent:
        seat.left = table.row.moves
    close(table, Ending.WALKOVER)


def expire(table: Table) -> None:
    """Nobody has touched the table for too long. In a match, those whom it was waiting for lose."""
    if table.policy.needs_result:
        waited_for = [seat for seat in table.seats if seat.user_id and (seat.invited or seat.waiting)]
        walk_over(table, waited_for or table.people)
    else:
        close(table, Ending.EXPIRED)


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
