"""Tables at which one person plays a puzzle, or tries a position again. They have no place, and so no message."""

from datetime import date, datetime
from typing import Any

from sqlmodel import col, select

from bot.engine.game import AnyGame, Level, Step
from bot.store.places import Place
from bot.store.rows import Pace, PlaceKind, SeatRow, TableRow
from bot.tables.changes import lobby, play, seating
from bot.tables.table import Person, Table


def new_table(
    game: AnyGame, options: Any, day: date, seed: str, person: Person, place: Place, key: int, now: datetime
) -> Table:
    """Everyone who is given the same `seed` gets the same wobbles."""
    table = _with_no_place(game, options, place, key, now)
    table.row.seed = seed
    table.row.puzzle_day = day
    seating.sit_down(table, person)
    table.seats.append(SeatRow(number=1, name=""))
    return table


def new_retry(old: Table, seat: int, move: int, person: Person, place: Place, key: int) -> Table:
    """The person has their seat of a finished game again, and computers have the others."""
    table = _with_no_place(old.game, old.options, place, key, old.now)
    table.row.retry_of, table.row.retry_move = old.id, move
    for number in range(len(old.seats)):
        if number == seat:
            seating.sit_down(table, person)
        else:
            seating.add_computer(table, Level.NORMAL)
    return table


def _with_no_place(game: AnyGame, options: Any, place: Place, key: int, now: datetime) -> Table:
    table = lobby.new_table(game, options, Pace.LIVE, None, place, key, now)
    table.row.place, table.row.opened_in, table.row.guild_id = PlaceKind.NONE, table.row.guild_id, None
    return table


def begin(table: Table, state: Any) -> None:
    play.begin_with(table, Step(state))


def of_person(user_id: int) -> Any:
    """A condition on tables: the person's tries at puzzles."""
    return col(TableRow.puzzle_day).is_not(None) & theirs_alone(user_id)


def theirs_alone(user_id: int) -> Any:
    """A condition on tables: those of the person's that are in no server."""
    seated = select(SeatRow.table_id).where(SeatRow.user_id == user_id)
    return (col(TableRow.place) != PlaceKind.SERVER) & col(TableRow.id).in_(seated)
