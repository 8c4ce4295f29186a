"""Draws off the event loop. Pillow's encoders release the GIL, so threads serve."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

from bot.engine.scene import AnyRenderer, Picture, Scene

Drawn = TypeVar("Drawn")

_THREADS = ThreadPoolExecutor(2, thread_name_prefix="painter")
BUSY = 12
"""With this many pictures waiting, replays give way to stills."""
SHARED_REPLAYS = 16


class Painter:
    def __init__(self) -> None:
        self.backlog = 0
        self.replays_dropped = 0
        self._replays: dict[tuple[int, int, int], asyncio.Task[Picture | None]] = {}

    async def draw(self, paint: Callable[..., Drawn], *arguments: Any) -> Drawn:
        self.backlog += 1
        try:
            return await asyncio.get_running_loop().run_in_executor(_THREADS, paint, *arguments)
        finally:
            self.backlog -= 1

    async def replay(self, renderer: AnyRenderer, scene: Scene[Any, Any], table: int, move: int) -> Picture | None:
        """Of a spectator's scene. The table and the mover's panel want the same one, so it is drawn once."""
        key = table, move, scene.unseen
        if not scene.unseen:
            return None
        if key not in self._replays:
            if self.backlog >= BUSY:
                self.replays_dropped += 1
                return None
            self._replays[key] = asyncio.create_task(self.draw(renderer.replay, scene))
            if len(self._replays) > SHARED_REPLAYS:
                del self._replays[next(iter(self._replays))]
        return await self._replays[key]
