"""Where the page's physics and drawing are done: off the event loop, and never in the painter's queue."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any, TypeVar

from bot.engine import language
from bot.runtime.workers import Workers

Result = TypeVar("Result")

_THREAD = ThreadPoolExecutor(1, "page")
_PROCESS = Workers(1, niceness=4)
"""It gives way to the painter."""


class Worker:
    def __init__(self) -> None:
        self.own_process = False
        """As for the painter, a process is started only when it is asked for."""

    async def run(self, work: Callable[..., Result], *arguments: Any) -> Result:
        """A page waits for each job before it brings another, so the queue is no longer than the pages are many."""
        spoken: Callable[[], Result] = partial(language.call_in, language.current(), work, *arguments)
        if self.own_process:
            return await _PROCESS.run(spoken)
        return await asyncio.get_running_loop().run_in_executor(_THREAD, spoken)
