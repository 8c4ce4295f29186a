"""Tables at which one person plays a puzzle. They have no place, and so no message."""

from datetime import date, datetime
from typing import Any

from sqlmodel import col, select

from bot.engine.game import AnyGame, Step
from bot.store.places import Place
from bot.store.rows import Pace, PlaceKind, SeatRow, TableRow
from bot.tables.changes import lobby, play, seating
from bot.tables.table import Person, Table


def new_table(
    game: AnyGame, options: Any, day: date, seed: str, person: Person, place: Place, key: int, now: datetime
) -> Table:
    """Everyone who is given the same `seed` gets the same wobbles."""
    table = lobby.new_table(game, options, Pace.LIVE, None, place, key, now)
    table.row.place, table.row.guild_id = PlaceKind.NONE, None
    table.row.seed = seed
    table.row.puzzle_day = day
    table.row.opened_in = place.guild_id
    seating.sit_down(table, person)
    table.seats.append(SeatRow(number=1, name=""))
    return table


def begin(table: Table, state: Any) -> None:
    play.begin_with(table, Step(state))


def of_person(user_id: int) -> Any:
    """A condition on tables."""
    seated = select(SeatRow.table_id).where(SeatRow.user_id == user_id)
    return col(TableRow.puzzle_day).is_not(None) & col(TableRow.id).in_(seated)
