"""Work that would hold up the event loop: drawing, physics and search.

A process imports the module of whatever it is given. Keep those clear of discord.py and SQLAlchemy, which are 60 MB.
"""

import asyncio
import pickle
import time
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import cache, partial
from hashlib import blake2s
from typing import Any, TypeVar

from cachetools import LRUCache

from bot.engine import language
from bot.runtime import memory
from bot.runtime.locks import KeyedLock
from bot.runtime.process_pool import ProcessPool
from bot.runtime.worker_process import run_pickled

Result = TypeVar("Result")

REMEMBERED = 256
"""Results. The studies and pictures of that many turns are about 8 MB."""


class Worker:
    """Does its jobs in order, each in the language that was being spoken.

    `processes` leave the interpreter to the event loop, and give way to it by their `niceness`. With none it uses a
    thread. Workers of one name share them.
    """

    def __init__(self, name: str, processes: int, niceness: int) -> None:
        self.backlog = 0
        self.made = Counter[str]()
        """How many results have had to be made for `remembered`, by their label."""
        self._pool = _pool(name, processes, niceness)
        self._results = LRUCache[bytes, Any](REMEMBERED)
        self._making = KeyedLock[bytes]()
        self._worked_at: float | None = None

    async def run(self, work: Callable[..., Result], *arguments: Any) -> Result:
        spoken: Callable[[], Result] = partial(language.call_in, language.current(), work, *arguments)
        self.backlog += 1
        try:
            if isinstance(self._pool, ProcessPool):
                return await self._pool.run(spoken)
            return await asyncio.get_running_loop().run_in_executor(self._pool, spoken)
        finally:
            self.backlog -= 1
            self._worked_at = time.monotonic()

    async def remembered(self, work: partial[Result], label: str = "") -> Result:
        """For work that may well be asked for again. It is known by its pickle, so it need not be hashable."""
        pickled = pickle.dumps(work)
        key = blake2s(pickled, person=language.current().encode()).digest()
        async with self._making.hold(key):
            if key not in self._results:
                self.made[label] += 1
                self._results[key] = await self.run(run_pickled, pickled)
            result: Result = self._results[key]
            return result

    def idle_for(self, seconds: float) -> bool:
        """False if it has done nothing since it last rested."""
        return not self.backlog and self._worked_at is not None and time.monotonic() - self._worked_at >= seconds

    async def rest(self) -> None:
        """Give up its results and its processes. The next job starts a process again."""
        self._worked_at = None
        if isinstance(self._pool, ProcessPool):
            await self._pool.stop_idle()
        self._results.clear()
        memory.give_back()


@cache
def _pool(name: str, processes: int, niceness: int) -> ProcessPool | ThreadPoolExecutor:
    return ProcessPool(processes, niceness) if processes else ThreadPoolExecutor(1, name)
