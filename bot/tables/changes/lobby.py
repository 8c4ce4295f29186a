"""Opening a table and filling its seats."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import Any

from bot.engine.chance import new_seed
from bot.engine.codec import codec_for
from bot.engine.game import AnyGame, Level, Refusal
from bot.engine.scene import COMPUTER_NAMES
from bot.store.rows import Ending, Pace, Ping, SeatRow, Status, TableRow
from bot.tables.changes import endings, pings, play
from bot.tables.requests import Place
from bot.tables.table import Person, Table

HOST_IS_WATCHING = timedelta(minutes=1)


def new_table(
    game: AnyGame, options: Any, pace: Pace, turn_seconds: int | None, place: Place, key: int, now: datetime
) -> Table:
    row = TableRow(
        opening_key=key,
        game=game.name,
        guild_id=place.guild_id,
        channel_id=place.channel_id,
        pace=pace,
        turn_seconds=turn_seconds,
        seed=new_seed(),
        format=game.format,
        options=codec_for(game).options.dump(options),
        created_at=now,
        touched_at=now,
        settled_at=now,
    )
    return Table(row, game, now)


def seat_party(table: Table, host: Person, guests: Sequence[Person], computers: int, level: Level) -> None:
    _add_seat(table, _seat_for(host))
    for guest in {guest.id: guest for guest in guests if guest.id != host.id}.values():
        _invite(table, guest)
    for _ in range(computers):
        _add_computer(table, level)


def rematch(old: Table, asker: Person, place: Place, key: int) -> Table:
    """The same seats and options. It starts by itself when everyone has accepted."""
    if old.row.status is not Status.FINISHED or all(seat.user_id != asker.id for seat in old.seats):
        raise Refusal(f"A rematch is for those who played. Start a new game with `/{old.game.name} play`.")
    table = new_table(old.game, old.options, old.row.pace, old.row.turn_seconds, place, key, old.now)
    table.row.rematch_of = old.id
    table.row.starter = old.row.starter
    for seat in old.seats:
        if seat.user_id == asker.id:
            _add_seat(table, _seat_for(asker))
        elif seat.user_id:
            _invite(table, Person(seat.user_id, seat.name, seat.username))
        elif seat.level and seat.left is None:
            _add_computer(table, seat.level)
    return table


def join(table: Table, person: Person) -> None:
    _require_lobby(table)
    if table.own_seat(person.id):
        raise Refusal("You already have a seat at this table.")
    could_start = why_not_start(table) is None
    seat = next((seat for seat in table.seats if seat.user_id == person.id), None)
    if seat:
        seat.invited = False
        seat.present_at = table.now
        seat.name = person.name
        seat.username = person.username
        pings.clear(seat)
    else:
        _add_seat(table, _seat_for(person))
    _edited(table)
    if not start_if_all_are_back(table, person.id) and not could_start and why_not_start(table) is None:
        host = table.people[0]
        if host.user_id != person.id:
            pings.owe(table, host, Ping.CAN_START, not_before=table.row.created_at + HOST_IS_WATCHING)


def start_if_all_are_back(table: Table, user_id: int) -> bool:
    if table.row.rematch_of is None or any(seat.invited for seat in table.seats) or why_not_start(table):
        return False
    _begin(table, user_id)
    return True


def leave(table: Table, user_id: int) -> None:
    """Give up a seat, or decline an invitation."""
    _require_lobby(table)
    seat = next((seat for seat in table.seats if seat.user_id == user_id), None)
    if seat is None:
        raise Refusal("You have no seat at this table. Press Join to take one.")
    _remove(table, seat)
    if not table.people:
        endings.close(table, Ending.DESERTED)


def add_computer(table: Table, user_id: int) -> None:
    _require_host(table, user_id, "add computers")
    levels = [seat.level for seat in table.seats if seat.level]
    _add_computer(table, levels[-1] if levels else Level.NORMAL)
    _edited(table)


def set_computer(table: Table, user_id: int, name: str, level: Level | None) -> None:
    """Change a computer's level or, with None, send it away."""
    _require_host(table, user_id, "change the computers")
    seat = next((seat for seat in table.seats if seat.level and seat.name == name), None)
    if seat is None:
        raise Refusal("That computer has already left the table.")
    if level is None:
        _remove(table, seat)
    else:
        seat.level = level
        _edited(table)


def cancel(table: Table, user_id: int) -> None:
    _require_host(table, user_id, "cancel it")
    endings.close(table, Ending.CANCELLED)


def start(table: Table, user_id: int, first: int | None = None) -> None:
    """Those who were invited and have not answered are left out."""
    _require_host(table, user_id, "start it")
    if reason := why_not_start(table):
        raise Refusal(reason)
    for seat in [seat for seat in table.seats if seat.invited]:
        _remove(table, seat)
    _begin(table, user_id, first)


def why_not_start(table: Table) -> str | None:
    seated = sum(not seat.invited for seat in table.seats)
    fewest = table.game.seat_counts[0]
    if seated < fewest:
        return f"{table.game.title} needs at least {fewest} players. Wait for someone to join, or add a computer."
    try:
        table.game.sides(table.options, seated)
    except Refusal as refusal:
        return str(refusal)
    return None


def _begin(table: Table, user_id: int, first: int | None = None) -> None:
    table.touch(table.own_seat(user_id))
    if (last := table.row.starter) is not None:
        seats = len(table.seats)
        sides = table.sides
        clockwise = ((last + step) % seats for step in range(1, seats))
        first = next(seat for seat in clockwise if sides[seat] != sides[last % seats])
    play.begin(table, first)


def _require_lobby(table: Table) -> None:
    if table.row.status is not Status.LOBBY:
        news = "has already started" if table.playing else "is over"
        raise Refusal(f"This game {news}. Start another with `/{table.game.name} play`.")


def _require_host(table: Table, user_id: int, deed: str) -> None:
    _require_lobby(table)
    if table.people[0].user_id != user_id:
        raise Refusal(f"Only the table's host can {deed}.")


def _seat_for(person: Person) -> SeatRow:
    return SeatRow(number=0, user_id=person.id, name=person.name, username=person.username)


def _invite(table: Table, person: Person) -> None:
    seat = _seat_for(person)
    seat.invited = True
    _add_seat(table, seat)
    pings.owe(table, seat, Ping.INVITED)


def _add_computer(table: Table, level: Level) -> None:
    taken = {seat.name for seat in table.seats}
    name = next((name for name in COMPUTER_NAMES if name not in taken), "")
    _add_seat(table, SeatRow(number=0, name=name, level=level))


def _add_seat(table: Table, seat: SeatRow) -> None:
    most = table.game.seat_counts[-1]
    if len(table.seats) == most:
        raise Refusal(f"There is no room: {table.game.title} seats {most} at most.")
    seat.number = len(table.seats)
    seat.present_at = table.now
    table.seats.append(seat)


def _remove(table: Table, seat: SeatRow) -> None:
    del table.seats[seat.number]
    for number, other in enumerate(table.seats):
        other.number = number
    _edited(table)


def _edited(table: Table) -> None:
    table.touch()
    table.changed()
