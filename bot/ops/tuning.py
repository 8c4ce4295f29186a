"""Settings for a process that is the bot's alone. A library call has no right to make them."""

import asyncio
import gc
import os
import sys
from datetime import timedelta

from bot.app import Wiring
from bot.runtime import memory
from bot.runtime.worker import Worker
from bot.ui.client import Snowflick

SWITCH_SECONDS = 0.0005
"""How long a database thread may keep the event loop waiting. Python's own 5 ms is paid on every step of a query."""
GC_THRESHOLDS = 3000, 4, 12
"""Under load, a full collection every half minute: each stalls presses, but interactions live in cycles until one."""
WIRING = Wiring(own_processes=True, heartbeat=timedelta(seconds=15))
WORKERS_MALLOC = {"MALLOC_MMAP_THRESHOLD_": "2000000", "MALLOC_TRIM_THRESHOLD_": "8000000"}
"""Or glibc keeps the oversize canvases on which backgrounds were drawn: 40 MB of the painter."""
IDLE_SECONDS = 300.0
"""After this long with no job, a worker rests. It is longer than a live turn."""


def tune(bot: Snowflick) -> None:
    for name, value in WORKERS_MALLOC.items():
        os.environ.setdefault(name, value)
    gc.set_threshold(*GC_THRESHOLDS)
    gc.callbacks.append(_after_a_collection)
    sys.setswitchinterval(SWITCH_SECONDS)

    @bot.listen()
    async def on_ready() -> None:
        bot.remove_listener(on_ready)  # it fires again after a reconnect, and what is frozen is never freed
        gc.freeze()  # or each full collection walks all that was imported, and stops every thread while it does
        if bot.site:
            await bot.site.files.draw_ahead()
        await asyncio.sleep(1)  # by when the emojis are with the painter
        await _rest(bot, _workers(bot))


def _workers(bot: Snowflick) -> list[Worker]:
    return [bot.painter.worker, bot.tables.computers.worker, *([bot.site.shared.worker] if bot.site else [])]


async def _rest(bot: Snowflick, workers: list[Worker]) -> None:
    async def rest_the_idle() -> None:
        await _rest(bot, [worker for worker in _workers(bot) if worker.idle_for(IDLE_SECONDS)])

    bot.scheduler.call_later(_rest, IDLE_SECONDS / 5, rest_the_idle)
    for worker in workers:
        await worker.rest()


def _after_a_collection(phase: str, details: dict[str, int]) -> None:
    if phase == "stop" and details["generation"]:
        memory.give_back()
