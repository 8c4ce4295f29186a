"""Draws off the event loop, one picture at a time.

The worker imports the module of whatever it is given. Keep those clear of discord.py and SQLAlchemy, which are 60 MB.
"""

import asyncio
import logging
import pickle
from collections.abc import Callable, Hashable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from hashlib import blake2s
from typing import Any, TypeVar

from cachetools import FIFOCache, LRUCache

from bot.engine import language
from bot.engine.scene import AnyRenderer, Picture, Scene
from bot.runtime.worker_process import run_pickled
from bot.runtime.workers import Workers
from bot.ui.panel import Layout, Part

log = logging.getLogger(__name__)

Result = TypeVar("Result")

_THREAD = ThreadPoolExecutor(1, "painter")
_PROCESS = Workers(1, niceness=2)
BUSY = 32
"""With this many pictures waiting, which is about half a second of drawing, replays give way to stills."""
SHARED_REPLAYS = 16
REMEMBERED = 256
"""Studies and pictures of turns that have just begun, which are about 8 MB."""


class Painter:
    def __init__(self) -> None:
        self.own_process = False
        """A process leaves the interpreter to the event loop, but is too much for a library call to start unasked."""
        self.backlog = 0
        self.is_overloaded: Callable[[], bool] = lambda: False
        """Whether the bot as a whole is so far behind that replays should give way to stills."""
        self.replays_dropped = self.puzzles_drawn = 0
        self._replays = FIFOCache[Hashable, asyncio.Task[Picture | None]](SHARED_REPLAYS)
        self._results = LRUCache[bytes, Any](REMEMBERED)

    async def draw(self, paint: Callable[..., Result], *arguments: Any) -> Result:
        work: Callable[[], Result] = partial(language.call_in, language.current(), paint, *arguments)
        self.backlog += 1
        try:
            if self.own_process:
                return await _PROCESS.run(work)
            return await asyncio.get_running_loop().run_in_executor(_THREAD, work)
        finally:
            self.backlog -= 1

    async def remembered(self, work: partial[Result]) -> Result:
        """For work that may well be asked for again. It is known by its pickle, so it need not be hashable."""
        pickled = pickle.dumps(work)
        key = blake2s(pickled, person=language.current().encode()).digest()
        if key not in self._results:
            self._results[key] = await self.draw(run_pickled, pickled)
        result: Result = self._results[key]
        return result

    async def finish(self, parts: Layout, remember: bool = False) -> list[Part]:
        draw = self.remembered if remember else self.draw
        return [await draw(part) if isinstance(part, partial) else part for part in parts]

    async def replay(self, renderer: AnyRenderer, scene: Scene[Any, Any], table: int, move: int) -> Picture | None:
        """Of a spectator's scene. The table and the mover's panel want the same one, so it is drawn once."""
        key = table, move, scene.unseen, language.current(), scene.players  # a name goes when its data is deleted
        if not scene.unseen:
            return None
        if key not in self._replays:
            if self.backlog >= BUSY or self.is_overloaded():
                self.replays_dropped += 1
                return None
            self._replays[key] = asyncio.create_task(self._replay(renderer, scene, table))
        return await self._replays[key]

    async def _replay(self, renderer: AnyRenderer, scene: Scene[Any, Any], table: int) -> Picture | None:
        try:
            return await self.draw(renderer.replay, scene)
        except Exception:
            log.exception("Table %d shows a still, as its replay could not be drawn", table)
            return None
