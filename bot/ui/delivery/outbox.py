"""Reading and writing delivery rows, always together with their table and their timer."""

from collections.abc import Callable, Sequence
from datetime import datetime, timedelta

from sqlmodel import Session

from bot.store.database import Database, put
from bot.store.rows import DeliveryRow, DirectMessageRow
from bot.store.timers import Timers
from bot.tables.changes import pings
from bot.tables.repository import TableRepository
from bot.tables.table import Table
from bot.ui.delivery.state import Delivery

TIMER = "delivery"
PING_SPACING = timedelta(seconds=0.5)
"""Between the pings that an outage has piled up."""


class Outbox:
    def __init__(self, db: Database, repository: TableRepository, timers: Timers) -> None:
        self._db = db
        self._repository = repository
        self._timers = timers
        self._next_ping: datetime | None = None

    async def load(self, table_id: int) -> Delivery:
        return await self._repository.read(table_id, _delivery_of)

    async def of(self, tables: Sequence[Table]) -> list[Delivery]:
        """For tables that are loaded already."""
        return await self._db.read(lambda session: [_delivery_of(session, table) for table in tables])

    async def row(self, table_id: int) -> DeliveryRow | None:
        return await self._db.read(lambda session: session.get(DeliveryRow, table_id))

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
        if table.needs_attention:
            delivery.row.repost_revision = table.row.revision
            if table.paused:
                delivery.row.retry_at = None
        if table.catching_up and pings.due(table) and not delivery.held_until:
            delivery.row.retry_at = max(table.now, self._next_ping or table.now)
            self._next_ping = delivery.row.retry_at + PING_SPACING
        self._timers.set(session, TIMER, table.id, table.row.guild_id, delivery.due_at)


def _delivery_of(session: Session, table: Table) -> Delivery:
    """A new table's row is made here, and stored if the session commits."""
    row = session.get(DeliveryRow, table.id)
    if row is None:
        session.add(row := DeliveryRow(table_id=table.id))
    return Delivery(table, row)
