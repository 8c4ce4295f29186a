"""Background work. Tasks are short-lived, and none is parked on an event or a queue."""

import asyncio
import logging
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine, Hashable
from contextlib import asynccontextmanager
from typing import Any, Generic, TypeVar

from bot.store.database import OUTAGE, reason

log = logging.getLogger(__name__)

Sleep = Callable[[float], Awaitable[object]]
Job = Callable[[], Coroutine[Any, Any, object]]
Key = TypeVar("Key", bound=Hashable)


class Errands:
    def __init__(self, sleep: Sleep) -> None:
        self._sleep = sleep
        self._running: set[asyncio.Task[Any]] = set()
        self._waiting: dict[Hashable, asyncio.Task[None]] = {}
        self.closing = False

    def start(self, work: Coroutine[Any, Any, object]) -> "asyncio.Task[object]":
        task = asyncio.create_task(work)
        self.track(task)
        task.add_done_callback(_report)
        return task

    def track(self, task: "asyncio.Task[Any]") -> None:
        """Have `close` wait for a task."""
        self._running.add(task)
        task.add_done_callback(self._running.discard)

    def later(self, key: Hashable, seconds: float, job: Job) -> None:
        """Start a job after a wait, in place of any that is waiting under the same key."""

        async def wait() -> None:
            await self._sleep(max(0.0, seconds))
            del self._waiting[key]
            self.start(job())

        self.cancel(key)
        if not self.closing:
            self._waiting[key] = asyncio.create_task(wait())

    def cancel(self, key: Hashable) -> None:
        if task := self._waiting.pop(key, None):
            task.cancel()

    async def close(self, patience: float) -> None:
        """Drop what is waiting, and let what is running finish."""
        self.closing = True
        for key in list(self._waiting):
            self.cancel(key)
        loop = asyncio.get_running_loop()
        deadline = loop.time() + patience
        while (running := {task for task in self._running if not task.done()}) and loop.time() < deadline:
            await asyncio.wait(running, timeout=deadline - loop.time())
        for task in running:
            task.cancel()


def _report(task: "asyncio.Task[Any]") -> None:
    if not task.cancelled() and (error := task.exception()):
        report("Background work", error)


def report(what: str, error: BaseException | None) -> None:
    """An outage of the database or the network is no fault of ours, and each table's timer takes its work up again."""
    if isinstance(error, OUTAGE):
        log.warning("%s failed in an outage: %s", what, reason(error))
    else:
        log.error("%s failed", what, exc_info=error)


class Queues(Generic[Key]):
    """A first-come lock for each key, kept only while someone holds or wants it."""

    def __init__(self) -> None:
        self._locks: dict[Key, asyncio.Lock] = {}
        self._lengths: Counter[Key] = Counter()

    def length(self, key: Key) -> int:
        return self._lengths[key]

    @asynccontextmanager
    async def turn(self, key: Key) -> AsyncIterator[None]:
        self._lengths[key] += 1
        try:
            async with self._locks.setdefault(key, asyncio.Lock()):
                yield
        finally:
            self._lengths[key] -= 1
            if not self._lengths[key]:
                del self._lengths[key], self._locks[key]
