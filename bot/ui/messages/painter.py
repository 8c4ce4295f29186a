"""Draws off the event loop, one picture at a time."""

import asyncio
import logging
from collections.abc import Callable, Hashable
from functools import partial
from typing import Any, TypeVar

from cachetools import FIFOCache

from bot.engine import language
from bot.engine.scene import AnyRenderer, Picture, Scene
from bot.runtime.worker import Worker
from bot.ui.panel import Layout, Part

log = logging.getLogger(__name__)

Result = TypeVar("Result")

BUSY = 32
"""With this many pictures waiting, which is about half a second of drawing, replays give way to stills."""
SHARED_REPLAYS = 16


class Painter:
    def __init__(self, worker: Worker, is_overloaded: Callable[[], bool]) -> None:
        """`is_overloaded` says whether the bot as a whole is so far behind that replays should give way to stills."""
        self.worker = worker
        self.replays_dropped = 0
        self._is_overloaded = is_overloaded
        self._replays = FIFOCache[Hashable, asyncio.Task[Picture | None]](SHARED_REPLAYS)

    async def draw(self, paint: Callable[..., Result], *arguments: Any) -> Result:
        return await self.worker.run(paint, *arguments)

    async def finish(self, parts: Layout, remember: bool = False) -> list[Part]:
        draw = self.worker.remembered if remember else self.draw
        return [await draw(part) if isinstance(part, partial) else part for part in parts]

    async def replay(self, renderer: AnyRenderer, scene: Scene[Any, Any], table: int, move: int) -> Picture | None:
        """Of a spectator's scene. The table and the mover's panel want the same one, so it is drawn once."""
        key = table, move, scene.unseen, language.current(), scene.players  # a name goes when its data is deleted
        if not scene.unseen:
            return None
        if key not in self._replays:
            if self.worker.backlog >= BUSY or self._is_overloaded():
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
