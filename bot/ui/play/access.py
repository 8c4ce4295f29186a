"""What comes before and after any press on a game's own controls."""

from collections.abc import Awaitable, Callable
from typing import TypeVar

from bot.tables.changes import reach
from bot.tables.repository import TableRepository
from bot.tables.table import Table
from bot.ui.delivery.deliveries import Deliveries
from bot.ui.interactions.press import Press

Result = TypeVar("Result")


class TableAccess:
    def __init__(self, repository: TableRepository, deliveries: Deliveries) -> None:
        self._repository = repository
        self._deliveries = deliveries

    async def run(self, press: Press, command: Callable[[], Awaitable[Result]]) -> Result:
        """Run a command for a press. A paused table is tried again first, since its channel may be back."""
        try:
            return await command()
        except reach.TablePaused as paused:
            if paused.table.own_seat(press.user_id) is None:
                raise
            await self._repository.update(paused.table.id, reach.call_attention)
            await self.shown(paused.table)
            return await command()

    async def shown(self, table: Table) -> None:
        """Wait for the table's message, so that a press counts as in flight until its work is done."""
        await self._repository.announced(table.id)

    async def seconds_held(self, table: Table) -> float:
        """For how much longer the table's message stays as it is, so that its replay can be watched."""
        row = (await self._deliveries.load(table.id)).row
        return (row.watched_until - table.now).total_seconds() if table.live and row.watched_until else 0
