"""A table that is a tournament's match. It has two seats and no host, and its clocks always run."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.engine.game import Level, Refusal
from bot.store.rows import Ping, SeatRow
from bot.tables.changes import endings, leaving, pings, play, seating
from bot.tables.table import Person, Table


@dataclass(frozen=True)
class Computer:
    name: str
    level: Level


def seat_players(table: Table, tournament_id: int, players: Sequence[Person | Computer]) -> None:
    table.row.tournament_id = tournament_id
    table.row.invited_only = True
    for player in players:
        if isinstance(player, Computer):
            seating.add_computer(table, player.level).name = player.name
        else:
            seating.keep_seat(table, player).present_at = None


def call_players(table: Table) -> None:
    """A live match waits for its people to say that they are here. An async one starts at once."""
    people = [seat for seat in table.seats if seat.user_id]
    if table.live:
        for seat in people:
            pings.owe(table, seat, Ping.MATCH)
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
        raise Refusal("I know that you are here. The match starts when your opponent is too.", code="already_here")
    seat = seating.sit_down(table, person)
    pings.clear(seat)
    table.changed()
    if not any(other.invited for other in table.seats):
        table.touch(seat)
        play.begin(table, 0)


def has_come(table: Table, seat: SeatRow) -> bool:
    """Whether the player has shown any sign of being there. A slow match starts without asking."""
    return bool(seat.level or seat.last_move or seat.wants_to_end or (table.live and not seat.invited))


def require_player(table: Table, user_id: int) -> SeatRow:
    seat = seating.seat_of(table, user_id)
    if seat is None:
        raise Refusal(
            "This is a tournament match between other players. You are welcome to watch.", code="not_in_match"
        )
    return seat


def concede(table: Table, seats: Sequence[SeatRow], by_choice: bool) -> None:
    """Choosing to leave a game is resigning it. Anything else is a walkover."""
    if table.playing and by_choice:
        leaving.resign(table, seats[0])
    elif table.open:
        endings.walk_over(table, seats)
