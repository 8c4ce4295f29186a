"""A table that is a tournament's match. It has no host, and its clocks always run."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.engine.game import Level, Refusal
from bot.store.rows import Cause, Ending, Ping, SeatRow
from bot.tables.changes import clocks, endings, leaving, pings, play, seating
from bot.tables.table import Person, Table


@dataclass(frozen=True)
class Computer:
    name: str
    """If it is empty, the table finds one."""
    level: Level


def seat_players(table: Table, tournament_id: int, players: Sequence[Person | Computer]) -> None:
    table.row.tournament_id = tournament_id
    table.row.invited_only = True
    for player in players:
        if isinstance(player, Computer):
            seat = seating.add_computer(table, player.level)
            seat.name = player.name or seat.name
        else:
            seating.keep_seat(table, player).present_at = None


def call_players(table: Table) -> None:
    """A live match waits for its people to say that they are here. An async one starts at once."""
    people = [seat for seat in table.seats if seat.user_id]
    if table.live:
        for seat in people:
            pings.owe(table, seat, pings.call_to_a_match(table))
        clocks.set_last_call(table)
        return
    for seat in people:
        seat.invited = False
    play.begin(table, 0)
    for seat in people:
        if not seat.waiting:
            pings.owe(table, seat, Ping.STARTED)


def check_in(table: Table, person: Person) -> None:
    """It does not touch the table, since that would give the other player longer than they were told."""
    if not require_player(table, person.id).invited:
        raise Refusal("I know that you are here. The game starts when the others are too.", code="already_here")
    seat = seating.sit_down(table, person)
    seat.remind_at = None
    pings.clear(seat)
    table.changed()
    if not any(other.invited for other in table.seats):
        table.touch(seat)
        begin(table)


def begin(table: Table) -> None:
    """A round's table starts without those who have not answered, and gives up on them if they miss a turn too."""
    if table.policy.is_brisk:
        table.touch()
        clocks.set_bell(table, table.now + clocks.LIVE_ROUND)
        for seat in table.seats:
            seat.strikes += seat.invited
            seat.invited = False
            seat.present_at = table.now if seat.user_id else None
    play.begin(table, 0 if len(table.seats) == 2 else None)
    for seat in table.seats:
        if table.playing and seat.strikes >= clocks.STRIKES:
            leaving.resign(table, seat)


def has_come(table: Table, seat: SeatRow) -> bool:
    """Whether the player has shown any sign of being there. A slow match starts without asking."""
    has_answered = table.live and not seat.invited and not (table.policy.is_brisk and endings.is_missing(seat))
    return bool(seat.level or seat.last_move or seat.wants_to_end or has_answered)


def require_player(table: Table, user_id: int) -> SeatRow:
    seat = seating.seat_of(table, user_id)
    if seat is None:
        raise Refusal(
            "This is a tournament match between other players. You are welcome to watch.", code="not_in_match"
        )
    return seat


def concede(table: Table, seats: Sequence[SeatRow], by_choice: bool) -> None:
    """Choosing to leave a game is resigning it. Anything else is a walkover, or at a larger table, unrated for them."""
    if len(table.seats) > 2:
        for seat in seats:
            _take_out(table, seat, by_choice)
        if table.open and not table.playing and not any(seat.invited for seat in table.seats):
            begin(table)
    elif table.playing and by_choice:
        leaving.resign(table, seats[0])
    elif table.open:
        endings.walk_over(table, seats)


def _take_out(table: Table, seat: SeatRow, by_choice: bool) -> None:
    """The others play on. In a break, the seat is given up when the game begins."""
    if table.playing and seat.left is None:
        leaving.resign(table, seat)
        seat.left_early |= not by_choice
    elif table.open and not table.playing:
        seat.invited = False
        seat.strikes = clocks.STRIKES
        table.changed()


def may_come_back(table: Table, seat: SeatRow) -> bool:
    """To a round's table from which they went away, as against resigning."""
    return table.open and table.policy.is_brisk and seat.user_id is not None and seat.strikes >= clocks.STRIKES


def come_back(table: Table, user_id: int) -> None:
    seat = require_player(table, user_id)
    if not may_come_back(table, seat):
        return
    seat.strikes = 0
    table.changed()
    if not table.playing or table.game.race:  # a race's stand-in stays
        return
    seat.left, seat.left_early = None, False
    table.touch(seat)
    play.log(table, seat.number, Cause.CAME_BACK)
    for other, side in zip(table.seats, table.sides, strict=True):
        if other is seat or (side == table.sides[seat.number] and other.left is not None):
            other.stand_in = None if other is seat else seat.number
            other.level = None
            clocks.restart(table, other)
    clocks.cue(table)


def stop(table: Table) -> None:
    """Its event's time is up."""
    if table.playing:
        endings.finish_as_it_stands(table)
    elif table.open:
        endings.close(table, Ending.CALLED_OFF)
