"""Which presses are handled now, and which wait, when more come than the bot can keep up with.

Taking everything on would make every table late, and turning presses away at random would waste the turns that they
were part of. So turns that have begun are finished first, new turns wait for room, and all else waits behind those.
"""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from enum import IntEnum

from bot.runtime.locks import KeyedLock

MOST_IN_FLIGHT = 150
KEPT_FOR_TURNS = 50
"""Of those, the places that only a turn that has begun may take."""
MOST_WAITING = 1000
LONGEST_WAIT = 12.0  # seconds
SPACING = 0.01  # seconds
"""Between two that have waited, so that the work of one shows before the next is let in."""


class Urgency(IntEnum):
    IN_A_TURN = 0
    STARTS_A_TURN = 1
    OTHER = 2


class TooBusy(Exception):
    pass


class Admission:
    def __init__(self, is_congested: Callable[[], bool]) -> None:
        """That says whether work is piling up. Presses in flight do not: most may only be waiting for Discord."""
        self.in_flight = 0
        self._is_congested = is_congested
        self._queues = KeyedLock[Urgency]()

    @property
    def waiting(self) -> int:
        return sum(map(self._queues.queue_length, Urgency))

    @asynccontextmanager
    async def place(self, urgency: Urgency, waited: float = 0.0) -> AsyncIterator[None]:
        """Raises `TooBusy` if none comes free in time, of which the press has already `waited` some seconds."""
        if self._queues.queue_length(urgency) or not self._has_room(urgency):
            await self._wait(urgency, LONGEST_WAIT - waited)
        self.in_flight += 1
        try:
            yield
        finally:
            self.in_flight -= 1

    def _has_room(self, urgency: Urgency) -> bool:
        if urgency is Urgency.IN_A_TURN:
            return self.in_flight < MOST_IN_FLIGHT
        is_next = not any(self._queues.queue_length(other) for other in Urgency if other < urgency)
        return is_next and self.in_flight < MOST_IN_FLIGHT - KEPT_FOR_TURNS and not self._is_congested()

    async def _wait(self, urgency: Urgency, seconds: float) -> None:
        if self._queues.queue_length(urgency) >= MOST_WAITING:
            raise TooBusy
        try:
            async with asyncio.timeout(seconds), self._queues.hold(urgency):
                while True:
                    await asyncio.sleep(SPACING)
                    if self._has_room(urgency):
                        return
        except TimeoutError:
            raise TooBusy from None
