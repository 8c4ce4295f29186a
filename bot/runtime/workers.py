"""Worker processes, for work that would keep the interpreter from the event loop."""

import asyncio
import multiprocessing
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from typing import Any, TypeVar

from bot.runtime.locks import KeyedLock
from bot.runtime.worker_process import initialise, run_with_timeout

Result = TypeVar("Result")

HUNG_SECONDS = 60.0


class Workers:
    """A pool of processes that start when first needed. A dead or hung one is replaced, and its work done again."""

    def __init__(self, count: int, niceness: int) -> None:
        self._count = count
        self._niceness = niceness
        self._pool: ProcessPoolExecutor | None = None
        self._retries = KeyedLock[None]()

    async def run(self, work: Callable[..., Result], *arguments: Any) -> Result:
        with suppress(BrokenProcessPool):
            return await self._try(work, *arguments)
        async with self._retries.hold(None):  # singly, or work that kills its worker would fail its neighbours again
            with suppress(BrokenProcessPool):
                return await self._try(work, *arguments)
            return await self._try(work, *arguments)

    async def _try(self, work: Callable[..., Result], *arguments: Any) -> Result:
        pool = self._pool = self._pool or ProcessPoolExecutor(
            self._count, multiprocessing.get_context("spawn"), initialise, (self._niceness,)
        )
        try:
            return await asyncio.get_running_loop().run_in_executor(
                pool, run_with_timeout, HUNG_SECONDS, work, *arguments
            )
        except OSError as error:  # which callers would take for an outage of the network or the database
            raise RuntimeError("A worker failed") from error
        except BrokenProcessPool:
            if pool is self._pool:
                self._pool = None
            raise
