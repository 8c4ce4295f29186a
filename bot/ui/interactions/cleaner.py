"""Clearing private messages away."""

from collections.abc import Awaitable, Callable, Hashable
from functools import partial

from cachetools import LRUCache

from bot.runtime.scheduler import Scheduler
from bot.ui import api

Delete = Callable[[], Awaitable[None]]


class Cleaner:
    """Deletes private messages when their time is up, or when a newer one takes their place."""

    def __init__(self, scheduler: Scheduler) -> None:
        self._scheduler = scheduler
        self._kept: dict[Hashable, tuple[int, Delete]] = {}
        self._keys = LRUCache[int, Hashable](4096)

    async def delete_later(self, key: Hashable, message_id: int, delete: Delete, seconds: float) -> None:
        earlier = self._keys.get(message_id, key)
        if message_id and earlier != key:  # the message has gone on to another topic
            self.forget(earlier, message_id)
        self._keys[message_id] = key
        older = self._kept.get(key)
        self._kept[key] = message_id, delete
        self._scheduler.call_later((self, key), seconds, partial(self.delete_now, key))
        if older and older[0] != message_id:
            await delete_quietly(older[1])

    def message_id(self, key: Hashable) -> int | None:
        return self._kept[key][0] if key in self._kept else None

    def forget(self, key: Hashable, message_id: int) -> None:
        """Discord holds requests for what is already gone against the bot."""
        if key in self._kept and self._kept[key][0] == message_id:
            self._take(key)

    def delete_soon(self, key: Hashable) -> None:
        """In the background, and not whatever is put in its place meanwhile."""
        if delete := self._take(key):
            self._scheduler.start(delete_quietly(delete))

    async def delete_now(self, key: Hashable) -> None:
        if delete := self._take(key):
            await delete_quietly(delete)

    def _take(self, key: Hashable) -> Delete | None:
        """Stop keeping a message, and return what deletes it."""
        self._scheduler.cancel((self, key))
        kept = self._kept.pop(key, None)
        return kept[1] if kept else None


async def delete_quietly(delete: Delete) -> None:
    with api.best_effort("Deleting a private message"):  # people dismiss these themselves
        await api.in_time(delete(), api.ANSWER_SECONDS)
