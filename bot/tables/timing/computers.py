"""Computers think in worker processes, which import only the pure layers."""

import os
from collections.abc import Callable
from typing import Any, TypeVar

from bot.engine.chance import computer_chance
from bot.engine.game import Level
from bot.runtime.locks import KeyedLock
from bot.runtime.worker import Worker
from bot.tables.table import Table

Result = TypeVar("Result")

PROCESSES = max(1, min(4, (os.cpu_count() or 1) - 1))


class ComputerPool:
    """Chooses computers' actions. Each server has one in the queue at a time, so that servers take turns."""

    def __init__(self, processes: int = PROCESSES) -> None:
        self._worker = Worker("computers", processes, niceness=10)
        self._servers = KeyedLock[int | None]()

    async def run(self, work: Callable[..., Result], *arguments: Any) -> Result:
        """Any other long and pure search."""
        return await self._worker.run(work, *arguments)

    async def choose(self, table: Table, seat: int, level: Level) -> object:
        view = table.game.view(table.state, seat)
        chance = computer_chance(table.row.seed, table.row.moves + 1, seat)
        async with self._servers.hold(table.row.guild_id):
            return await self._worker.run(table.game.choose, view, level, chance)
