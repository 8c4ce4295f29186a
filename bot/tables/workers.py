"""Worker processes, for work that would keep the interpreter from the event loop."""

import asyncio
import multiprocessing
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from typing import Any, TypeVar

from bot.engine.worker import settle_in

Result = TypeVar("Result")

RETRIES = 2


class Workers:
    """They start when first needed. A dead one is replaced, and its work done again."""

    def __init__(self, count: int, niceness: int) -> None:
        self._count, self._niceness = count, niceness
        self._pool: ProcessPoolExecutor | None = None

    async def run(self, work: Callable[..., Result], *arguments: Any) -> Result:
        for _ in range(RETRIES):
            with suppress(BrokenProcessPool):
                return await self._try(work, *arguments)
        return await self._try(work, *arguments)

    async def _try(self, work: Callable[..., Result], *arguments: Any) -> Result:
        pool = self._pool = self._pool or ProcessPoolExecutor(
            self._count, multiprocessing.get_context("spawn"), settle_in, (self._niceness,)
        )
        try:
            return await asyncio.get_running_loop().run_in_executor(pool, work, *arguments)
        except BrokenProcessPool:
            if pool is self._pool:
                self._pool = None
            raise
