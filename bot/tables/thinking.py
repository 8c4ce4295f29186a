"""Computers think in worker processes, which import only the pure layers."""

import asyncio
import multiprocessing
import os
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from functools import cache
from typing import Any

from bot.engine.chance import whim_for
from bot.engine.game import Level
from bot.engine.worker import settle_in
from bot.tables.errands import Queues
from bot.tables.table import Table

WORKERS = max(1, min(4, (os.cpu_count() or 1) - 1))
RETRIES = 2


@cache
def _pool() -> ProcessPoolExecutor:
    return ProcessPoolExecutor(WORKERS, multiprocessing.get_context("spawn"), settle_in)


class Thinkers:
    """Each server has one thought in the queue at a time, so servers take turns whatever their size."""

    def __init__(self) -> None:
        self._servers = Queues[int]()

    async def choose(self, table: Table, seat: int, level: Level) -> Any:
        view, whim = table.game.view(table.state, seat), whim_for(table.row.seed, table.row.moves + 1, seat)
        async with self._servers.turn(table.row.guild_id):
            for _ in range(RETRIES):
                with suppress(BrokenProcessPool):
                    return await _in_a_worker(table.game.choose, view, level, whim)
            return await _in_a_worker(table.game.choose, view, level, whim)


async def _in_a_worker(work: Callable[..., Any], *arguments: Any) -> Any:
    pool = _pool()
    try:
        return await asyncio.get_running_loop().run_in_executor(pool, work, *arguments)
    except BrokenProcessPool:
        if pool is _pool():
            _pool.cache_clear()
        raise
