"""Clearing private messages away."""

from collections.abc import Awaitable, Callable, Hashable
from contextlib import suppress
from functools import partial

from bot.tables.errands import Errands
from bot.ui.wire import TROUBLE

Delete = Callable[[], Awaitable[None]]


class Sweeper:
    """Deletes private messages when their time is up, or when a newer one takes their place."""

    def __init__(self, errands: Errands) -> None:
        self._errands = errands
        self._kept: dict[Hashable, tuple[int, Delete]] = {}

    async def keep(self, key: Hashable, message_id: int, delete: Delete, seconds: float) -> None:
        older = self._kept.get(key)
        self._kept[key] = message_id, delete
        self._errands.later((self, key), seconds, partial(self.sweep, key))
        if older and older[0] != message_id:
            await quietly(older[1])

    def forget(self, key: Hashable, message_id: int) -> None:
        """Discord holds requests for what is already gone against the bot."""
        if key in self._kept and self._kept[key][0] == message_id:
            self._errands.cancel((self, key))
            del self._kept[key]

    async def sweep(self, key: Hashable) -> None:
        self._errands.cancel((self, key))
        if kept := self._kept.pop(key, None):
            await quietly(kept[1])


async def quietly(delete: Delete) -> None:
    with suppress(*TROUBLE):  # people dismiss these themselves
        await delete()
