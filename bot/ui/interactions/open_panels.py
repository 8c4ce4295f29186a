"""The one owner of people's private messages: which is open, what is done to it in what order, and when it goes.

A person has one panel to a topic, which is a table's number or a word. It lasts as long as the token of their last
press on it, and is forgotten in a restart.
"""

from collections.abc import Awaitable, Callable, Hashable
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple, Protocol

from cachetools import LRUCache

from bot.runtime.locks import KeyedLock
from bot.runtime.scheduler import Scheduler
from bot.tables.table import Table
from bot.ui import api

Work = Callable[[], Awaitable[object]]


class Key(NamedTuple):
    user_id: int
    topic: Hashable


class Follower(Protocol):
    """What a panel shows of a table."""

    def table_shown(self, table: Table) -> None:
        """The table has changed, and the channel has been shown it."""


@dataclass(frozen=True)
class _Open:
    message_id: int
    delete: Work
    shown_by: object


class OpenPanels:
    def __init__(self, scheduler: Scheduler) -> None:
        self._scheduler = scheduler
        self._open: dict[Key, _Open] = {}
        self._keys = LRUCache[int, Key](4096)
        self._followers: dict[Hashable, dict[tuple[int, str], Follower]] = {}
        self._work = KeyedLock[Key]()
        self._presses = KeyedLock[Key]()
        self._redraws: dict[Key, Work] = {}
        self._planned: dict[Key, Work] = {}

    async def adopt(self, key: Key, message_id: int, delete: Work, seconds: float, shown_by: object) -> None:
        """The message is now the key's, in place of any other, and is deleted when its seconds are up."""
        earlier = self._keys.get(message_id, key)
        if message_id and earlier != key:  # the message has gone on to another topic
            self.disown(earlier, message_id)
        self._keys[message_id] = key
        older = self._open.get(key)
        self._open[key] = _Open(message_id, delete, shown_by)
        self._scheduler.call_later((self, "close", key), seconds, partial(self.close, key))
        if older and older.message_id != message_id:
            await delete_quietly(older.delete)

    def message_id(self, key: Key) -> int | None:
        return self._open[key].message_id if key in self._open else None

    def shown_by(self, key: Key) -> object:
        return self._open[key].shown_by if key in self._open else None

    def disown(self, key: Key, message_id: int) -> None:
        """Discord holds requests for what is already gone against the bot."""
        if self.message_id(key) == message_id:
            self._take(key)

    async def close(self, key: Key) -> None:
        if taken := self._take(key):
            await delete_quietly(taken.delete)

    def close_soon(self, key: Key) -> None:
        """In the background, and not whatever is put in its place meanwhile."""
        if taken := self._take(key):
            self._scheduler.start(delete_quietly(taken.delete))

    def _take(self, key: Key) -> _Open | None:
        self._scheduler.cancel((self, "close", key))
        return self._open.pop(key, None)

    def presses_waiting(self, key: Key) -> int:
        return self._presses.queue_length(key)

    async def handle(self, key: Key, press: Callable[[], Awaitable[bool]]) -> None:
        """One person's presses on a topic are handled one at a time, in order. Each says whether it succeeded."""
        # A lock of the presses' own, since other work on the panel may be next in line and would not do the redraw.
        async with self._presses.hold(key), self._work.hold(key):
            earlier = self._redraws.pop(key, None)
            if not await press() and earlier:
                self._redraws[key] = earlier
            if self._presses.queue_length(key) == 1 and key in self._redraws:
                await self._redraws.pop(key)()

    def redraw_when_idle(self, key: Key, redraw: Work) -> None:
        """From inside `handle`. Quick presses all count, but only the last that succeeds is drawn."""
        self._redraws[key] = redraw

    def plan(self, key: Key, name: Hashable, seconds: float, redraw: Work) -> None:
        """Redraw a panel later, between its presses, unless the person's plan of this name is replaced or dropped."""
        plan = Key(key.user_id, name)

        async def job() -> None:
            async with self._work.hold(key):
                if self._planned.get(plan) is redraw:
                    del self._planned[plan]
                    with api.best_effort("Keeping a panel up to date"):
                        await redraw()

        self.drop_plan(*plan)
        self._planned[plan] = redraw
        if seconds:
            self._scheduler.call_later((self, "plan", plan), seconds, job)
        else:
            self._scheduler.start(job())

    def drop_plan(self, user_id: int, name: Hashable) -> None:
        self._planned.pop(Key(user_id, name), None)
        self._scheduler.cancel((self, "plan", Key(user_id, name)))

    def follow(self, key: Key, follower: Follower, seconds: float, role: str = "turn") -> None:
        """Tell it of each change to the table that is the key's topic, in place of any other follower in its role."""

        async def expire() -> None:
            self.unfollow(key, role)

        self._followers.setdefault(key.topic, {})[key.user_id, role] = follower
        self._scheduler.call_later((self, "unfollow", key, role), seconds, expire)

    def follower(self, key: Key, role: str = "turn") -> Follower | None:
        return self._followers.get(key.topic, {}).get((key.user_id, role))

    def unfollow(self, key: Key, role: str = "turn") -> None:
        self._scheduler.cancel((self, "unfollow", key, role))
        if self._followers.get(key.topic, {}).pop((key.user_id, role), None) and not self._followers[key.topic]:
            del self._followers[key.topic]

    def table_shown(self, table: Table) -> None:
        for follower in [*self._followers.get(table.id, {}).values()]:
            follower.table_shown(table)


async def delete_quietly(delete: Work) -> None:
    with api.best_effort("Deleting a private message"):  # people dismiss these themselves
        await api.in_time(delete(), api.ANSWER_SECONDS)
