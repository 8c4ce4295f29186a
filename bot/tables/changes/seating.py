"""Adding a lobby's seats and taking them away, and who may."""

from bot.engine.game import Level, Refusal
from bot.engine.language import N_
from bot.engine.names import as_read
from bot.engine.rivals import known_level, names_for
from bot.store.rows import LeaverRow, Ping, SeatRow, Status
from bot.tables.table import Person, Table


class NotHost(Refusal):
    pass


def require_lobby(table: Table) -> None:
    if table.row.status is not Status.LOBBY:
        if table.playing:
            raise Refusal(
                "This game has already started. Start another with `/{game} play`.",
                game=table.game.name,
                code="already_started",
            )
        raise Refusal("This game is over. Start another with `/{game} play`.", game=table.game.name, code="game_over")


def require_host(table: Table, user_id: int) -> None:
    require_lobby(table)
    if not table.policy.has_host or table.host.user_id != user_id:
        raise NotHost(N_("Only the table's host can do that."))


def seat_of(table: Table, user_id: int) -> SeatRow | None:
    """The seat that a person has, or that is kept for them."""
    return next((seat for seat in table.seats if seat.user_id == user_id), None)


def empty_seats(table: Table) -> int:
    return table.game.seat_counts[-1] - len(table.seats)


def keep_seat(table: Table, person: Person) -> SeatRow:
    return _add(table, SeatRow(number=0, user_id=person.id, name=person.name, username=person.username, invited=True))


def sit_down(table: Table, person: Person) -> SeatRow:
    seat = seat_of(table, person.id) or keep_seat(table, person)
    seat.invited = False
    seat.arrival = max(other.arrival for other in table.seats) + 1
    seat.present_at = table.now
    seat.name = person.name
    seat.username = person.username
    return seat


def add_computer(table: Table, level: Level) -> SeatRow:
    seat = _add(table, SeatRow(number=0, name=""))
    set_level(table, seat, level)
    return seat


def set_level(table: Table, seat: SeatRow, level: Level) -> None:
    """Each level has its own names, so the computer's changes with it."""
    seat.level = known_level(table.game, level)
    taken = {as_read(other.name) for other in table.seats if other is not seat}
    seat.name = next((name for name in names_for(seat.level) if as_read(name) not in taken), "")


def vacate(table: Table, seat: SeatRow, leaver: LeaverRow) -> None:
    """Take a person's seat away, noting the pings that have gone out so that they are not sent again."""
    leaver.was_called |= seat.ping is not Ping.INVITED
    leaver.was_announced |= not seat.invited and table.host.ping is not Ping.CAN_START
    remove(table, seat)


def remove(table: Table, seat: SeatRow) -> None:
    reseat(table, [other for other in table.seats if other is not seat])
    edited(table)


def reseat(table: Table, seats: list[SeatRow]) -> None:
    table.row.seats = seats
    for number, seat in enumerate(seats):
        seat.number = number


def edited(table: Table) -> None:
    table.touch()
    table.changed()


def _add(table: Table, seat: SeatRow) -> SeatRow:
    if not empty_seats(table):
        raise Refusal(
            "There is no room: {game} seats {most} at most.",
            game=table.game.title,
            most=len(table.seats),
            code="table_full",
        )
    seat.number = len(table.seats)
    seat.present_at = table.now
    seat.person = None  # until the table is next loaded
    table.seats.append(seat)
    return seat
