"""The store of tables' messages."""

from collections.abc import Callable, Sequence
from datetime import datetime

from sqlmodel import Session

from bot.store.database import Database
from bot.store.rows import DeliveryRow, TableRow
from bot.store.timers import Timers
from bot.tables.changes import pings
from bot.tables.repository import NoSuchTable, TableRepository, session_of
from bot.tables.table import Table
from bot.ui.delivery.message_store import SPACING, MessageStore
from bot.ui.delivery.state import Delivery


class Deliveries(MessageStore[Delivery]):
    TIMER, KIND, ROWS, SUBJECTS, MISSING = "delivery", Delivery, DeliveryRow, TableRow, NoSuchTable

    def __init__(self, db: Database, repository: TableRepository, timers: Timers) -> None:
        super().__init__(db, timers)
        self._repository = repository
        self._next_ping: datetime | None = None

    async def load(self, subject_id: int) -> Delivery:
        return await self._repository.read(subject_id, self._with_row)

    async def of(self, tables: Sequence[Table]) -> list[Delivery]:
        """For tables that are loaded already."""
        return await self._db.read(lambda session: [self._with_row(session, table) for table in tables])

    async def update(self, subject_id: int, edit: Callable[[Delivery], object], *, announce: bool = False) -> Delivery:
        edited: list[Delivery] = []

        def work(table: Table) -> None:
            edited.append(self._with_row(session_of(table), table))
            edit(edited[-1])

        await self._repository.update(subject_id, work, announce=announce)
        return edited[-1]

    def record(self, session: Session, subject: Table) -> None:
        if not subject.has_message:
            return
        delivery = self._with_row(session, subject)
        if subject.catching_up and pings.due(subject) and not delivery.held_until:
            delivery.row.retry_at = max(subject.now, self._next_ping or subject.now)
            self._next_ping = delivery.row.retry_at + SPACING
        super().record(session, subject)

    def _new_row(self, subject_id: int) -> DeliveryRow:
        return DeliveryRow(table_id=subject_id, pings=[])
