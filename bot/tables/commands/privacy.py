"""Erasing everything that is kept about one person."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from functools import partial

from sqlalchemy import ColumnElement, delete, select, update
from sqlmodel import Session, col

from bot.engine.matches import Format
from bot.notices.outbox import Outbox
from bot.store import deletions
from bot.store.database import Database
from bot.store.deletions import DeletionRecord
from bot.store.personal import OWN_ROWS
from bot.store.rows import (
    DAILY_REMINDER,
    OPEN,
    ApproachRow,
    LeaverRow,
    PingRow,
    PlaceKind,
    PostKind,
    PostRow,
    SeatRow,
    Status,
    TableRow,
    TimerRow,
    TournamentRow,
)
from bot.tables.changes import leaving, lobby, puzzles, seating
from bot.tables.repository import TableRepository
from bot.tables.table import Table

log = logging.getLogger(__name__)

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
    def __init__(
        self, db: Database, repository: TableRepository, outbox: Outbox, record: DeletionRecord | None
    ) -> None:
        self._outbox = outbox
        self._db = db
        self._repository = repository
        self._record = record
        self.before_erasing: list[Callable[[int], Awaitable[None]]] = []
        """For what is built on tables, and has its own way to let a person go."""

    async def erase(self, user_id: int) -> None:
        """It is recorded only once it is complete, or one that failed would be carried out at some later start."""
        token = deletions.new_token()
        await self._erase(user_id, token, announce=True)
        if self._record:
            try:
                await asyncio.to_thread(self._record.add, token, user_id)
            except deletions.ERRORS as error:
                log.error(
                    "A deletion could not be recorded in %s, so a restore would undo it: %s", self._record.file, error
                )

    async def reapply_deletions(self) -> None:
        """At the start, erase again whoever a restore has brought back. Timers show the changes, once all are made."""
        if self._record is None:
            return
        noted = await self._db.read(deletions.noted)
        try:
            lacking = [each for each in await asyncio.to_thread(self._record.all) if each.token not in noted]
            known = await self._db.read(deletions.everyone) if lacking else set()
            people = await asyncio.to_thread(self._record.identify, lacking, known)
        except deletions.ERRORS as error:
            log.error("Cannot read %s, so deletions are not reapplied after a restore: %s", self._record.file, error)
            return
        for deletion in lacking:
            if deletion.token in people:
                await self._erase(people[deletion.token], deletion.token, announce=False)
            else:
                await self._db.write(partial(deletions.note, token=deletion.token))
        if people:
            log.info("Deletions made again after a restore: %d.", len(people))
        if known and any(deletion.person is None for deletion in lacking):
            log.warning(
                "This database is older than DELETION_RECORD_DAYS, so people who deleted their data may be back."
            )

    async def _erase(self, user_id: int, token: str, *, announce: bool) -> None:
        """Resign their seats, then blank them all."""
        began = self._repository.clock()
        named_by_them = (col(TournamentRow.organiser_id) == user_id) & (col(TournamentRow.name) != "")
        await self._db.write(partial(self._rename_threads, which=named_by_them))
        for let_go in self.before_erasing:
            await let_go(user_id)
        theirs, alone = col(SeatRow.user_id) == user_id, puzzles.theirs_alone(user_id)
        unseen = alone & (col(TableRow.place) == PlaceKind.NONE)
        reminder = delete(TimerRow).where(col(TimerRow.kind) == DAILY_REMINDER, col(TimerRow.subject) == user_id)
        await self._db.write(lambda s: [s.exec(delete(TableRow).where(unseen)), s.exec(reminder)])
        in_their_dm = await self._db.read(lambda session: session.scalars(select(col(TableRow.id)).where(alone)).all())
        named_after_them = theirs & col(TournamentRow.kind).in_((Format.KNOCKOUT, Format.LEAGUE))
        await self._db.write(partial(self._rename_threads, which=named_after_them))
        # A match that their withdrawal has just ended may have been drawn with their name.
        is_in_play = col(TableRow.status).in_(OPEN) | (col(TableRow.ended_at) >= began)
        open_tables = select(col(TableRow.id)).join(SeatRow).where(theirs, is_in_play)
        for table_id in filter(None, await self._db.read(lambda session: session.scalars(open_tables).all())):
            await self._repository.update(table_id, partial(_vacate, user_id=user_id), announce=announce)
            if table_id in in_their_dm:  # so that its message has ended before it goes
                await self._repository.announced(table_id)
        own_rows = (delete(rows).where(rows.user_id == user_id) for rows in OWN_ROWS.values())
        # A ping's row stays, with no owner, until its message has been deleted.
        pings = update(PingRow).where(col(PingRow.user_id) == user_id).values(user_id=None)
        unsent = delete(PostRow).where(col(PostRow.sender_id) == user_id)
        asked = delete(ApproachRow).where(col(ApproachRow.target_id) == user_id)
        # What protects the people whom they asked stays, with no sender.
        asking = update(ApproachRow).where(col(ApproachRow.user_id) == user_id).values(user_id=None)
        private = delete(TableRow).where(col(TableRow.id).in_(in_their_dm))
        statements = private, update(SeatRow).where(theirs).values(BLANK), pings, unsent, asked, asking, *own_rows

        def finish(session: Session) -> None:
            for statement in statements:
                session.exec(statement)
            deletions.note(session, token)

        await self._db.write(finish)
        await self._db.scrub()

    def _rename_threads(self, session: Session, which: ColumnElement[bool]) -> None:
        """A match's thread is named after its players, and every thread of an event after that event."""
        matches = select(TableRow).join(SeatRow).join(TournamentRow, col(TournamentRow.id) == TableRow.tournament_id)
        rows = session.scalars(matches.where(which, col(TableRow.channel_id) != TournamentRow.channel_id)).unique()
        for row in {row.channel_id: row for row in rows}.values():
            table = self._repository.wrap(row)
            self._outbox.post(session, PostKind.THREAD_RENAME, table.id, table.place)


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
