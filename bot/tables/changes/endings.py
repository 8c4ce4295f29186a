"""How a table ends: finished with a winner, or closed without one."""

import math
from collections.abc import Sequence

from bot.engine.game import ranking
from bot.engine.race import Race
from bot.notices.quiet_hours import next_audible
from bot.store.rows import Ending, Ping, SeatRow, Status
from bot.tables.changes import clocks, pings
from bot.tables.table import Table


def finish(table: Table, ranks: Sequence[int], ending: Ending) -> None:
    _rank(table, ranks)
    _end(table, Status.FINISHED, ending)


def _rank(table: Table, ranks: Sequence[int]) -> None:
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


def finish_if_uncontested(table: Table) -> bool:
    """Once only one side can win, it does not have to play on against stand-ins."""
    if all(seat.left is None for seat in table.seats) or _sides_among(table, table.contenders) > 1:
        return False
    if _sides_among(table, [seat for seat in table.seats if not seat.left_early]) > 1:
        finish(table, [1] * len(table.seats), Ending.RESIGNED)
    else:
        _end(table, Status.CLOSED, Ending.WALKOVER if table.policy.needs_result else Ending.ABORTED)
    return True


def finish_if_turns_are_even(table: Table) -> bool:
    """Once the bell has rung."""
    if table.bell_has_rung and table.game.turns_are_even(table.state, table.row.starter or 0):
        finish_as_it_stands(table)
    return not table.open


def finish_as_it_stands(table: Table) -> None:
    """Someone who never came gets no draw out of it."""
    missing = [seat for seat in table.people if is_missing(seat)]
    if missing and len(table.seats) == 2:
        walk_over(table, missing)
    else:
        finish(table, ranking([table.game.as_it_stands(table.state, s.number) for s in table.seats]), Ending.BELL)


def is_missing(seat: SeatRow) -> bool:
    """They have let a call or a turn go by, and have never moved."""
    return bool(seat.strikes) and not seat.last_move


def would_finish_without(table: Table, seat: SeatRow) -> bool:
    return _sides_among(table, [other for other in table.contenders if other is not seat]) <= 1


def would_abort_without(table: Table, seat: SeatRow) -> bool:
    counted = [other for other in table.seats if other is not seat and not other.left_early]
    return is_early_for(table, seat) and would_finish_without(table, seat) and _sides_among(table, counted) <= 1


def is_early_for(table: Table, seat: SeatRow) -> bool:
    """Whether resigning now would be no loss. Someone who has been knocked out has lost already."""
    return seat.number not in table.game.knocked_out(table.state) and not each_side_has_played(table)


def each_side_has_played(table: Table) -> bool:
    """Whether every side that is still in has made a move of its own choosing. In a race, it takes one whole round."""
    if isinstance(table.game, Race):
        return table.game.progress(table.state).round > 1
    sides = table.sides
    played = {sides[seat.number] for seat in table.seats if seat.last_move or seat.level}
    return all(sides[seat.number] in played for seat in table.contenders)


def already_lost(table: Table) -> list[SeatRow]:
    """At a rated game in play, those whose loss stands however it ends."""
    return table.losers if table.playing and table.is_rated else []


def _sides_among(table: Table, seats: Sequence[SeatRow]) -> int:
    return len({table.sides[seat.number] for seat in seats})


def walk_over(table: Table, absent: Sequence[SeatRow]) -> None:
    """End a tournament's match unrated, with these seats having given it away."""
    for seat in absent:
        seat.left = table.row.moves
    _end(table, Status.CLOSED, Ending.WALKOVER)


def expire(table: Table) -> None:
    """Nobody has touched the table for too long. In a match, those whom it was waiting for lose."""
    if table.policy.is_brisk:
        finish_as_it_stands(table)
    elif table.policy.needs_result:
        waited_for = [seat for seat in table.seats if seat.user_id and (seat.invited or seat.waiting)]
        walk_over(table, waited_for or table.people)
    else:
        close(table, Ending.EXPIRED)


def close(table: Table, ending: Ending) -> None:
    if table.row.state is None:
        table.row.rematch_of = None  # so that it can be asked for again
    if already_lost(table):
        _rank(table, [1] * len(table.seats))
    _end(table, Status.CLOSED, ending)


def _end(table: Table, status: Status, ending: Ending) -> None:
    """Those who may have looked away are told, but not whoever ended it. A tournament gives its own news."""
    was_a_lobby = table.row.status is Status.LOBBY
    is_cancelled = was_a_lobby and ending in (Ending.CANCELLED, Ending.BY_MANAGER)
    tell_everyone = table.playing and not table.live
    cause = table.row.last_actor if table.row.touched_at == table.now else None
    table.row.status = status
    table.row.ending = ending
    table.row.ended_at = table.now
    clocks.stop_cues(table)
    table.changed(needs_attention=tell_everyone)
    for seat in table.seats:
        seat.waiting = False
        clocks.restart(table, seat)
        pings.clear(seat)
        is_concerned = (tell_everyone and ending is not Ending.CALLED_OFF) or (is_cancelled and not seat.invited)
        if is_concerned and seat.user_id and seat.number != cause:
            pings.owe(table, seat, Ping.ENDED, next_audible(seat.person, table.now) if was_a_lobby else None)
