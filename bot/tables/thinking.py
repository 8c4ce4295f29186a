"""Computers think in worker processes, which import only the pure layers."""

import os
from typing import Any

from bot.engine.chance import whim_for
from bot.engine.game import Level
from bot.tables.errands import Queues
from bot.tables.table import Table
from bot.tables.workers import Workers

_WORKERS = Workers(max(1, min(4, (os.cpu_count() or 1) - 1)), niceness=10)


class Thinkers:
    """Each server has one thought in the queue at a time, so servers take turns whatever their size."""

    def __init__(self, workers: Workers = _WORKERS) -> None:
        self._workers, self._servers = workers, Queues[int]()

    async def choose(self, table: Table, seat: int, level: Level) -> Any:
        view, whim = table.game.view(table.state, seat), whim_for(table.row.seed, table.row.moves + 1, seat)
        async with self._servers.turn(table.row.guild_id):
            return await self._workers.run(table.game.choose, view, level, whim)
