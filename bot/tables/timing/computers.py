"""Computers think in worker processes, which import only the pure layers."""

import asyncio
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
    """Chooses computers' actions. Each server or DM has one in the queue at a time, so that they take turns."""

    def __init__(self, processes: int = PROCESSES) -> None:
        self.worker = Worker("computers", processes, niceness=10)
        self._places = KeyedLock[int]()
        self._spare_time = asyncio.Lock()
        self._thinking, self._is_idle = 0, asyncio.Event()
        self._is_idle.set()

    async def run(self, work: Callable[..., Result], *arguments: Any) -> Result:
        """Any other long and pure search."""
        return await self.worker.run(work, *arguments)

    async def run_when_idle(self, work: Callable[[], Result]) -> Result:
        """One such job at a time, and only while no table is waiting for a computer."""
        async with self._spare_time:
            await self._is_idle.wait()
            return await self.worker.run(work)

    async def choose(self, table: Table, seat: int, level: Level) -> object:
        view = table.game.view(table.state, seat)
        chance = computer_chance(table.row.seed, table.row.moves + 1, seat)
        self._thinking += 1
        self._is_idle.clear()
        try:
            async with self._places.hold(table.row.guild_id or table.row.channel_id):
                return await self.worker.run(table.game.choose, view, level, chance)
        finally:
            self._thinking -= 1
            if not self._thinking:
                self._is_idle.set()
