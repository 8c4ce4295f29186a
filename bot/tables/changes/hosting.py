"""What only a lobby's host may do to its seats."""

from bot.engine.game import Level, Refusal
from bot.engine.language import public_button
from bot.store.rows import Ending, LeaverRow, PersonRow, Ping
from bot.tables.changes import endings, pings, seating
from bot.tables.table import Person, Table


def set_invited_only(table: Table, user_id: int, invited_only: bool) -> None:
    seating.require_host(table, user_id)
    if table.row.invited_only != invited_only:
        table.row.invited_only = invited_only
        seating.edited(table)


def invite(table: Table, user_id: int, guest: Person, leaver: LeaverRow, preferences: PersonRow | None) -> None:
    """A table pings a guest only once, however often they are invited."""
    seating.require_host(table, user_id)
    if seating.seat_of(table, guest.id):
        raise Refusal("They already have a seat or an invitation at this table.")
    seat = seating.keep_seat(table, guest)
    seat.person = preferences
    if not leaver.was_called:
        pings.owe(table, seat, Ping.INVITED)
    seating.edited(table)


def withdraw(table: Table, user_id: int, leaver: LeaverRow) -> None:
    seating.require_host(table, user_id)
    seat = seating.seat_of(table, leaver.user_id)
    if seat is None or not seat.invited:
        raise Refusal("That invitation has already been answered or withdrawn.")
    leaver.may_return = False
    seating.vacate(table, seat, leaver)


def remove(table: Table, user_id: int, leaver: LeaverRow) -> None:
    """They cannot come back unless they are invited."""
    seating.require_host(table, user_id)
    seat = table.own_seat(leaver.user_id)
    if seat is None:
        raise Refusal("They have already left the table.")
    if seat is table.host:
        raise Refusal("To give up your own seat, press {button}.", button=public_button("Leave"))
    leaver.removed = True
    seating.vacate(table, seat, leaver)


def add_computers(table: Table, user_id: int, fill: bool) -> None:
    """One, or one for each empty seat."""
    seating.require_host(table, user_id)
    levels = [seat.level for seat in table.seats if seat.level]
    seating.add_computer(table, levels[-1] if levels else Level.NORMAL)
    while fill and seating.empty_seats(table):
        seating.add_computer(table, levels[-1] if levels else Level.NORMAL)
    seating.edited(table)


def set_computer(table: Table, user_id: int, name: str, level: Level | None) -> None:
    """Change a computer's level or, with None, send it away."""
    seating.require_host(table, user_id)
    seat = next((seat for seat in table.seats if seat.level and seat.name == name), None)
    if seat is None:
        raise Refusal("That computer has already left the table, or has been changed for another.")
    if level is None:
        seating.remove(table, seat)
    else:
        seating.set_level(table, seat, level)
        seating.edited(table)


def cancel(table: Table, user_id: int) -> None:
    seating.require_host(table, user_id)
    endings.close(table, Ending.CANCELLED)
