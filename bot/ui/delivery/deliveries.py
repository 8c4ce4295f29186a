"""Reading and writing delivery rows, always together with their table and their timer."""

from collections.abc import Callable, Sequence
from datetime import datetime, timedelta
from functools import partial
from typing import Any, NamedTuple

from cachetools import LRUCache
from pydantic import ValidationError
from sqlalchemy import bindparam, desc, update
from sqlalchemy.orm import aliased
from sqlmodel import Session, col, select
from sqlmodel.sql.expression import SelectOfScalar

from bot.store import restored
from bot.store.database import Database, after_commit
from bot.store.rows import OPEN, DeliveryRow, Pace, PingRow, SeatRow, TableRow
from bot.store.timers import Timers
from bot.tables.changes import pings
from bot.tables.repository import NoSuchTable, TableRepository, session_of
from bot.tables.table import Table
from bot.ui.delivery.state import Delivery

TIMER = "delivery"
PING_SPACING = timedelta(seconds=0.5)
"""Between the pings that an outage has piled up, or the boards after a restore."""
LOST_POSTS = 1000

_IN_SERVER_AND_ASYNC = TableRow.guild_id == bindparam("guild"), TableRow.pace == Pace.ASYNC
_PINGS_TO = (
    select(PingRow)
    .join(TableRow, col(TableRow.id) == PingRow.table_id)
    .where(PingRow.user_id == bindparam("user"), *_IN_SERVER_AND_ASYNC)
    .order_by(col(PingRow.id))
)
_TOLD_IN = select(PingRow.table_id).where(PingRow.message_id == bindparam("message"))
_own = aliased(SeatRow)  # the seat that is waited on may be a partner's, which the person has taken over
_their_other_tables = (
    select(SeatRow.table_id)
    .join(TableRow)
    .join(_own, col(_own.table_id) == SeatRow.table_id)
    .where(_own.user_id == bindparam("user"), (col(SeatRow.id) == _own.id) | (col(SeatRow.stand_in) == _own.number))
    .where(*_IN_SERVER_AND_ASYNC, TableRow.id != bindparam("beside"))
)
_is_due = col(SeatRow.ping_at) <= bindparam("now")
_DUE = _their_other_tables.where(_is_due)
_DUE_OR_WAITING = _their_other_tables.where(_is_due | col(SeatRow.waiting))


class Mark(NamedTuple):
    """How far a table has got, which is enough to tell whether a pressed message belongs to it."""

    guild_id: int | None
    opening_key: int
    revision: int
    message_id: int | None

    @staticmethod
    def of(delivery: Delivery) -> "Mark":
        table = delivery.table.row
        return Mark(table.guild_id, table.opening_key, table.revision, delivery.row.message_id)


class Deliveries:
    def __init__(self, db: Database, repository: TableRepository, timers: Timers) -> None:
        self._db = db
        self._repository = repository
        self._timers = timers
        self._next_ping: datetime | None = None
        self._marks = LRUCache[int, Mark](4096)

    async def load(self, table_id: int) -> Delivery:
        return await self._repository.read(table_id, _delivery_of)

    async def of(self, tables: Sequence[Table]) -> list[Delivery]:
        """For tables that are loaded already."""
        return await self._db.read(lambda session: [_delivery_of(session, table) for table in tables])

    async def row(self, table_id: int) -> DeliveryRow | None:
        return await self._db.read(lambda session: session.get(DeliveryRow, table_id))

    async def mark(self, table_id: int) -> Mark | None:
        """From memory for a table in use. None if there is no such table."""
        if table_id not in self._marks:
            try:
                self._marks.setdefault(table_id, Mark.of(await self._repository.read(table_id, _delivery_of)))
            except NoSuchTable:
                return None
        return self._marks.get(table_id)

    async def repost_after_a_restore(self) -> None:
        """If the database has been put back from a backup, any of its boards may show moves that it has lost."""
        now = self._repository.clock()
        is_open = col(TableRow.status).in_(OPEN) & col(TableRow.puzzle_day).is_(None)

        def mark_behind(session: Session) -> None:
            if not restored.has_mark(session):
                return
            # The posts that were lost have used the next nonces.
            afresh = {"shown_revision": 0, "repost_revision": 1, "posts": DeliveryRow.posts + LOST_POSTS}
            theirs = col(DeliveryRow.table_id).in_(select(TableRow.id).where(is_open))
            session.connection().execute(update(DeliveryRow).where(theirs).values(afresh))
            latest_first = (
                select(TableRow.id, TableRow.guild_id).where(is_open).order_by(desc(col(TableRow.touched_at)))
            )
            for place, (table_id, guild_id) in enumerate(session.exec(latest_first).all()):
                self._timers.set(session, TIMER, table_id or 0, guild_id, now + place * PING_SPACING)
            restored.clear_mark(session)

        if self._db.is_sqlite:
            await self._db.write(mark_behind)

    async def pings_to(self, user_id: int, guild_id: int) -> Sequence[PingRow]:
        """The person's that are still up, about async tables in one server. The oldest come first."""
        return await self._db.read(
            lambda session: session.exec(_PINGS_TO, params={"user": user_id, "guild": guild_id}).all()
        )

    async def told_in(self, message_id: int) -> list[Delivery]:
        """The tables that a ping speaks of."""
        return await self._load_all(_TOLD_IN, message=message_id)

    async def async_tables_of(self, user_id: int, beside: Table, also_waiting: bool) -> list[Delivery]:
        """The person's other async tables in the server that have a ping due or, if asked for, wait on them."""
        query = _DUE_OR_WAITING if also_waiting else _DUE
        now = self._repository.clock()
        return await self._load_all(query, user=user_id, guild=beside.row.guild_id, beside=beside.id, now=now)

    async def _load_all(self, table_ids: SelectOfScalar[Any], **values: object) -> list[Delivery]:
        found = await self._db.read(lambda session: set(session.exec(table_ids, params=values)))
        loaded = [await self._repository.read(table_id, _delivery_of) for table_id in sorted(found)]
        return [delivery for delivery in loaded if _is_readable(delivery.table)]

    async def update(self, table_id: int, edit: Callable[[Delivery], object], *, announce: bool = False) -> Delivery:
        edited: list[Delivery] = []

        def work(table: Table) -> None:
            edited.append(_delivery_of(session_of(table), table))
            edit(edited[-1])

        await self._repository.update(table_id, work, announce=announce)
        return edited[-1]

    def record(self, session: Session, table: Table) -> None:
        """Part of every change to a table: store what it asks of the message, and the timer that will see to it."""
        if not table.has_message:
            return
        delivery = _delivery_of(session, table)
        if table.clock_stepped_back:
            delivery.row.retry_at = delivery.row.watched_until = None
        if table.solo and any(move.request_key for move in table.new_moves):
            delivery.row.watched_until = None  # the only person here has seen enough to act
        if table.needs_attention:
            delivery.row.repost_revision = table.row.revision
            if table.paused:
                delivery.row.retry_at = None
        if table.catching_up and pings.due(table) and not delivery.held_until:
            delivery.row.retry_at = max(table.now, self._next_ping or table.now)
            self._next_ping = delivery.row.retry_at + PING_SPACING
        session.add(delivery.row)
        self._timers.set(session, TIMER, table.id, table.row.guild_id, delivery.due_at)
        after_commit(session, partial(self._remember, delivery))

    def _remember(self, delivery: Delivery) -> None:
        table = delivery.table
        self._marks[table.id] = Mark.of(delivery)


def _delivery_of(session: Session, table: Table) -> Delivery:
    """A new table's row is made here, and stored by `Deliveries.record`."""
    key = DeliveryRow, table.id
    if key not in session.info:
        session.info[key] = session.get(DeliveryRow, table.id) or DeliveryRow(table_id=table.id, pings=[])
    return Delivery(table, session.info[key])


def _is_readable(table: Table) -> bool:
    """A table whose state is damaged reports that itself. It must not take its players' other pings down with it."""
    try:
        return table.row.state is None or table.state is not None
    except ValidationError:
        return False
