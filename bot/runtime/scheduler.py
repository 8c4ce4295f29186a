"""Background jobs."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine, Hashable
from typing import Any

Sleep = Callable[[float], Awaitable[object]]
Job = Callable[[], Coroutine[Any, Any, object]]


class Scheduler:
    """Runs background jobs, now or after a delay. They live in memory, so a restart forgets them.

    A job must be short-lived, and never wait on an event or a queue: SimCord waits for every task to end or sleep.
    """

    def __init__(self, sleep: Sleep, on_error: Callable[[str, BaseException], None]) -> None:
        self._sleep = sleep
        self._on_error = on_error
        self._running: set[asyncio.Task[Any]] = set()
        self._waiting: dict[Hashable, asyncio.Task[None]] = {}
        self.closing = False

    def start(self, work: Coroutine[Any, Any, object]) -> asyncio.Task[object]:
        task = asyncio.create_task(work)
        self._track(task)
        task.add_done_callback(self._report)
        return task

    def finish_before_closing(self) -> None:
        """Have `close` wait for the task that calls this."""
        if task := asyncio.current_task():
            self._track(task)

    def call_later(self, key: Hashable, seconds: float, job: Job) -> None:
        """Start a job after a wait, in place of any that is waiting under the same key."""

        async def wait() -> None:
            await self._sleep(max(0.0, seconds))
            del self._waiting[key]
            self.start(job())

        self.cancel(key)
        if not self.closing:
            self._waiting[key] = asyncio.create_task(wait())

    async def wait_for(self, task: asyncio.Task[object], seconds: float | None = None) -> None:
        """Until the task has ended, or the seconds have passed. It carries on either way."""
        alarms = [asyncio.ensure_future(self._sleep(seconds))] if seconds else []
        try:
            await asyncio.wait([task, *alarms], return_when=asyncio.FIRST_COMPLETED)
        finally:
            for alarm in alarms:
                alarm.cancel()

    def cancel(self, key: Hashable) -> None:
        if task := self._waiting.pop(key, None):
            task.cancel()

    async def close(self, timeout: float) -> None:  # noqa: ASYNC109 (what is still running is then cancelled)
        """Drop what is waiting, and let what is running finish."""
        self.closing = True
        for key in list(self._waiting):
            self.cancel(key)
        loop = asyncio.get_running_loop()
        deadline = loop.time() + timeout
        while (running := {task for task in self._running if not task.done()}) and loop.time() < deadline:
            await asyncio.wait(running, timeout=deadline - loop.time())
        for task in running:
            task.cancel()

    def _track(self, task: asyncio.Task[Any]) -> None:
        self._running.add(task)
        task.add_done_callback(self._running.discard)

    def _report(self, task: asyncio.Task[Any]) -> None:
        if not task.cancelled() and (error := task.exception()):
            self._on_error("Background work", error)
