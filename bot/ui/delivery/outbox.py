"""Reading and writing delivery rows, always together with their table and their timer."""

from collections.abc import Callable, Sequence
from datetime import datetime, timedelta
from functools import partial

from cachetools import FIFOCache, LRUCache
from sqlalchemy import bindparam
from sqlmodel import Session, select

from bot.store.database import Database, after_commit, put
from bot.store.rows import DeliveryRow, DirectMessageRow
from bot.store.timers import Timers
from bot.tables.changes import pings
from bot.tables.repository import TableRepository
from bot.tables.table import Table
from bot.ui.delivery.state import Delivery

TIMER = "delivery"
PING_SPACING = timedelta(seconds=0.5)
"""Between the pings that an outage has piled up."""
JUST_NOW = timedelta(seconds=0.25)
_ROW = select(DeliveryRow).where(DeliveryRow.table_id == bindparam("table"))


class Outbox:
    def __init__(self, db: Database, repository: TableRepository, timers: Timers) -> None:
        self._db = db
        self._repository = repository
        self._timers = timers
        self._next_ping: datetime | None = None
        self._just_committed = FIFOCache[int, Delivery](64)
        self._message_ids = LRUCache[int, int | None](4096)

    async def load(self, table_id: int) -> Delivery:
        """A change that has only just been announced does not have to be read back."""
        known = self._just_committed.pop(table_id, None)
        if known and abs(self._repository.clock() - known.table.now) < JUST_NOW:
            return known
        return await self._repository.read(table_id, _delivery_of)

    async def of(self, tables: Sequence[Table]) -> list[Delivery]:
        """For tables that are loaded already."""
        return await self._db.read(lambda session: [_delivery_of(session, table) for table in tables])

    async def row(self, table_id: int) -> DeliveryRow | None:
        return await self._db.read(lambda session: _row(session, table_id))

    async def has_replaced(self, table_id: int, message_id: int) -> bool:
        if table_id not in self._message_ids:
            row = await self.row(table_id)
            self._message_ids.setdefault(table_id, row.message_id if row else None)
        return message_id < (self._message_ids.get(table_id) or 0)

    async def update(
        self,
        table_id: int,
        edit: Callable[[Delivery], object],
        *,
        announce: bool = False,
        also_store: Sequence[DirectMessageRow] = (),
    ) -> Delivery:
        edited: list[Delivery] = []

        def work(session: Session, table: Table) -> None:
            edited.append(_delivery_of(session, table))
            edit(edited[-1])
            for dm in also_store:
                if any(seat.user_id == dm.user_id for seat in table.seats):  # unless their data has just been deleted
                    put(session, DirectMessageRow, **dm.model_dump())

        await self._repository.transact(table_id, work, announce=announce)
        return edited[-1]

    def record(self, session: Session, table: Table) -> None:
        """Part of every change to a table: store what it asks of the message, and the timer that will see to it."""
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
        self._timers.set(session, TIMER, table.id, table.row.guild_id, delivery.due_at)
        after_commit(session, partial(self._remember, delivery))

    def _remember(self, delivery: Delivery) -> None:
        table = delivery.table
        self._message_ids[table.id] = delivery.row.message_id
        other = self._just_committed.pop(table.id, None)
        if delivery.has_work and (other is None or other.table.row.version < table.row.version):
            self._just_committed[table.id] = delivery


def _delivery_of(session: Session, table: Table) -> Delivery:
    """A new table's row is made here, and stored if the session commits."""
    key = DeliveryRow, table.id
    if key not in session.info:
        session.info[key] = _row(session, table.id) or DeliveryRow(table_id=table.id)
        session.add(session.info[key])
    return Delivery(table, session.info[key])


def _row(session: Session, table_id: int) -> DeliveryRow | None:
    return session.exec(_ROW, params={"table": table_id}).one_or_none()
