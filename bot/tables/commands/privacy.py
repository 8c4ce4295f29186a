"""Everything that is kept about one person: handing it over, and erasing it."""

import json
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

from sqlalchemy import delete, select, update
from sqlmodel import col

from bot.store.database import Database
from bot.store.rows import (
    DAILY_REMINDER,
    OPEN,
    AbsenceRow,
    AttemptRow,
    DailyReminderRow,
    DraftRow,
    EntrantRow,
    EntryRow,
    LadderRow,
    LeaverRow,
    MoveRow,
    PersonRow,
    PingRow,
    PostRow,
    RatingRow,
    SeatRow,
    Status,
    SubscriptionRow,
    TableRow,
    TimerRow,
    TournamentRow,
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
_OWN_ROWS: dict[str, Any] = {
    "preferences": PersonRow,
    "absences": AbsenceRow,
    "ratings": RatingRow,
    "ladders": LadderRow,
    "daily_attempts": AttemptRow,
    "daily_entries": EntryRow,
    "daily_reminder": DailyReminderRow,
    "drafts": DraftRow,
    "lobbies_left": LeaverRow,
    "notices_waiting": PostRow,
    "games_to_hear_of": SubscriptionRow,
}


class PersonalData:
    def __init__(self, db: Database, repository: TableRepository) -> None:
        self._db = db
        self._repository = repository
        self.before_erasing: list[Callable[[int], Awaitable[None]]] = []
        """For what is built on tables, and has its own way to let a person go."""

    async def export(self, user_id: int) -> bytes:
        """Their own seats and moves, and nothing about anyone else."""
        theirs = col(SeatRow.user_id) == user_id
        table = map(
            col,
            (
                TableRow.game,
                TableRow.guild_id,
                TableRow.channel_id,
                TableRow.status,
                TableRow.created_at,
                TableRow.ended_at,
            ),
        )
        move = map(col, (MoveRow.table_id, MoveRow.number, MoveRow.at, MoveRow.cause, MoveRow.action))
        same_seat = (col(SeatRow.table_id) == MoveRow.table_id) & (col(SeatRow.number) == MoveRow.seat)
        queries = {name: select(rows).where(rows.user_id == user_id) for name, rows in _OWN_ROWS.items()}
        queries["pings"] = select(PingRow).where(col(PingRow.user_id) == user_id)
        queries["posts_waiting"] = select(col(PostRow.kind), col(PostRow.subject)).where(
            col(PostRow.sender_id) == user_id
        )
        queries["tournaments_entered"] = select(EntrantRow).where(col(EntrantRow.user_id) == user_id)
        tournament = select(
            *map(col, (TournamentRow.id, TournamentRow.guild_id, TournamentRow.game, TournamentRow.name))
        )
        queries["tournaments_organised"] = tournament.where(col(TournamentRow.organiser_id) == user_id)
        queries["tournaments_removed_from"] = tournament.where(TournamentRow.has_removed(user_id))
        queries["seats"] = select(SeatRow, *table).join(TableRow).where(theirs)
        queries["moves"] = (
            select(*move).join(SeatRow, same_seat).where(theirs).order_by(col(MoveRow.table_id), col(MoveRow.number))
        )
        data = await self._db.read(
            lambda s: {
                name: [row._asdict() for row in s.connection().execute(query)] for name, query in queries.items()
            }
        )
        return json.dumps({"user_id": user_id, **data}, default=str, ensure_ascii=False, indent=1).encode()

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
        own_rows = (delete(rows).where(rows.user_id == user_id) for rows in _OWN_ROWS.values())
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
