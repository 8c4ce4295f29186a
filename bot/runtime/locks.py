"""Locks by key."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Hashable
from contextlib import asynccontextmanager
from typing import Generic, TypeVar

Key = TypeVar("Key", bound=Hashable)


class KeyedLock(Generic[Key]):
    """A first-come lock for each key, kept only while someone holds or wants it."""

    def __init__(self) -> None:
        self._locks: dict[Key, asyncio.Lock] = {}
        self._wanted: Counter[Key] = Counter()

    def queue_length(self, key: Key) -> int:
        """Counts the holder too."""
        return self._wanted[key]

    @asynccontextmanager
    async def hold(self, key: Key) -> AsyncIterator[None]:
        self._wanted[key] += 1
        try:
            async with self._locks.setdefault(key, asyncio.Lock()):
                yield
        finally:
            self._wanted[key] -= 1
            if not self._wanted[key]:
                del self._wanted[key], self._locks[key]
