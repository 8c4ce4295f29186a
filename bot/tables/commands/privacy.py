"""Erasing everything that is kept about one person."""

from collections.abc import Awaitable, Callable
from functools import partial

from sqlalchemy import delete, select, update
from sqlmodel import col

from bot.store.database import Database
from bot.store.personal import OWN_ROWS
from bot.store.rows import (
    DAILY_REMINDER,
    OPEN,
    LeaverRow,
    PingRow,
    PostRow,
    SeatRow,
    Status,
    TableRow,
    TimerRow,
)
from bot.tables.changes import leaving, lobby, puzzles, seating
from bot.tables.repository import TableRepository
from bot.tables.table import Table

BLANK = {
    "user_id": None,
    "name": "",
    "username": "",
    "rating_before": None,
    "rating_after": None,
    "ping": None,
    "ping_at": None,
    "present_at": None,
}


class PersonalData:
    def __init__(self, db: Database, repository: TableRepository) -> None:
        self._db = db
        self._repository = repository
        self.before_erasing: list[Callable[[int], Awaitable[None]]] = []
        """For what is built on tables, and has its own way to let a person go."""

    async def erase(self, user_id: int) -> None:
        """Resign their seats, then blank them all."""
        for let_go in self.before_erasing:
            await let_go(user_id)
        theirs = col(SeatRow.user_id) == user_id
        reminder = delete(TimerRow).where(col(TimerRow.kind) == DAILY_REMINDER, col(TimerRow.subject) == user_id)
        await self._db.write(lambda s: [s.exec(delete(TableRow).where(puzzles.of_person(user_id))), s.exec(reminder)])
        open_tables = select(col(TableRow.id)).join(SeatRow).where(theirs, col(TableRow.status).in_(OPEN))
        for table_id in filter(None, await self._db.read(lambda session: session.scalars(open_tables).all())):
            await self._repository.update(table_id, partial(_vacate, user_id=user_id))
        own_rows = (delete(rows).where(rows.user_id == user_id) for rows in OWN_ROWS.values())
        # A ping's row stays, with no owner, until its message has been deleted.
        pings = update(PingRow).where(col(PingRow.user_id) == user_id).values(user_id=None)
        unsent = delete(PostRow).where(col(PostRow.sender_id) == user_id)
        statements = update(SeatRow).where(theirs).values(BLANK), pings, unsent, *own_rows
        await self._db.write(lambda session: [session.exec(statement) for statement in statements])
        await self._db.scrub()


def _vacate(table: Table, user_id: int) -> None:
    if table.row.status is Status.LOBBY and seating.seat_of(table, user_id):
        lobby.leave(table, LeaverRow(table_id=table.id, user_id=user_id))  # which is not stored
    elif table.playing and (own := table.own_seat(user_id)):
        leaving.resign(table, own)
    for seat in table.seats:
        if seat.user_id == user_id:
            for column, blank in BLANK.items():
                setattr(seat, column, blank)
    table.changed()
