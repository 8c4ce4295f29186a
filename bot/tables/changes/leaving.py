"""Resigning, agreeing to stop, and slowing a table down."""

from bot.engine.game import Level, Refusal
from bot.engine.rivals import known_level
from bot.store.rows import Cause, Ending, Pace, Ping, SeatRow
from bot.tables.changes import clocks, endings, pings, play, racing
from bot.tables.table import Table


def resign(table: Table, seat: SeatRow, cause: Cause = Cause.RESIGNED) -> None:
    """A partner takes over. Failing that a computer does, unless only one side is left to win."""
    is_early = endings.is_early_for(table, seat)
    others = [other for other in table.people if other is not seat]
    # A match cannot slow down as other tables do when everyone has gone, and neither player has given it up.
    all_have_gone = cause is Cause.FORFEITED and any(other.silent for other in others)
    if table.policy.needs_result and len(table.seats) == 2 and (is_early or all_have_gone):
        seat.left_early = cause is Cause.RESIGNED
        no_shows = [other for other in others if other.strikes and not other.last_move and cause is Cause.FORFEITED]
        endings.walk_over(table, [seat, *no_shows])
        return
    seat.left_early = is_early
    play.log(table, seat.number, cause)
    seat.left = table.row.settled_move = table.row.moves
    seat.outlasted = max(table.game.knocked_out(table.state).values(), default=-1) + 1
    if endings.finish_if_uncontested(table):
        return
    if not table.people:
        endings.close(table, Ending.DESERTED)
        return
    partner = partner_of(table, seat)
    level = Level.EASY if table.policy.is_brisk else Level.NORMAL  # nobody should gain by stepping out for a while
    for vacated in [other for other in table.seats if table.player_of(other) is seat]:
        vacated.stand_in = partner.number if partner else None
        vacated.level = None if partner else known_level(table.game, level)
        pings.clear(vacated)
        clocks.restart(table, vacated)
        if vacated.waiting:
            pings.announce_turn(table, vacated)
    if table.solo:
        clocks.restart_all(table)
    if table.game.race:
        racing.carry_on(table)
    else:
        clocks.cue(table)
    _end_if_agreed(table)


def partner_of(table: Table, seat: SeatRow) -> SeatRow | None:
    """The person who would take the seat over."""
    sides = table.sides
    return next((p for p in table.people if p is not seat and sides[p.number] == sides[seat.number]), None)


def vote_to_end(table: Table, user_id: int, agree: bool) -> None:
    seat = table.require_seat(user_id)
    if not table.may_end_unscored:
        raise Refusal(
            "A tournament match against a computer needs a result. You can play on, or resign.", code="needs_result"
        )
    seat.wants_to_end = agree
    table.touch(seat)
    table.changed()
    if agree:
        _tell_of_the_offer(table, seat)
    _end_if_agreed(table)


def _tell_of_the_offer(table: Table, seat: SeatRow) -> None:
    """Once a move for each player, so that it cannot be used to pester. Any other ping leads to the offer too."""
    if seat.end_offered_at != table.row.moves:
        seat.end_offered_at = table.row.moves
        for other in table.people:
            if not other.wants_to_end and other.ping is None:
                pings.owe(table, other, Ping.END_OFFERED)


def _end_if_agreed(table: Table) -> None:
    if all(seat.wants_to_end for seat in table.people):
        endings.close(table, Ending.AGREED)


def switch_to_async(table: Table, user_id: int) -> None:
    seat = table.require_seat(user_id)
    if table.game.race:
        raise Refusal("{game} is a race, so it can only be played live.", game=table.game.title, code="live_only")
    if table.policy.needs_result:
        raise Refusal("A tournament match keeps its tournament's pace.", code="keeps_pace")
    if not table.live:
        raise Refusal("This is already a slow game.", code="already_slow")
    table.touch(seat)
    slow_down(table, seat.number, Cause.SLOWED)


def slow_down(table: Table, who: int, cause: Cause) -> None:
    table.row.pace = Pace.ASYNC
    play.log(table, who, cause)
    clocks.restart_all(table)
    clocks.cue(table)
    for seat in table.seats:
        seat.strikes = 0
        seat.silent = False
        if seat.waiting:
            pings.announce_turn(table, seat)
