"""Who keeps a connection when there are too many. Addresses play no part, since behind a proxy all are the same."""

import asyncio
from collections import Counter

from bot.web import limits


class Connections:
    """A newcomer is always let in. Room is made by closing one that has shown no ticket."""

    def __init__(self) -> None:
        self._open: set[asyncio.Transport] = set()
        self._unproven: dict[asyncio.Transport, str | None] = {}
        """The oldest first, each with the lane of its last request."""

    def opened(self, transport: asyncio.Transport) -> None:
        self._open.add(transport)
        self._unproven[transport] = None
        if len(self._open) > limits.SOCKETS:
            ((fullest, _),) = Counter(self._unproven.values()).most_common(1)
            oldest = next(each for each, lane in self._unproven.items() if lane == fullest)
            self.closed(oldest)
            oldest.abort()

    def closed(self, transport: asyncio.Transport) -> None:
        self._open.discard(transport)
        self._unproven.pop(transport, None)

    def asked(self, transport: asyncio.Transport | None, lane: str | None) -> None:
        if transport in self._unproven:
            self._unproven[transport] = lane

    def showed_a_ticket(self, transport: asyncio.Transport | None) -> None:
        if transport in self._unproven:
            del self._unproven[transport]

    def hang_up(self) -> None:
        """A page never finishes by itself. It comes back once the bot has, and sends again what was not answered."""
        for transport in [*self._open]:
            transport.abort()


class Counted(asyncio.Protocol):
    """aiohttp's protocol, which has no hook for the start and end of a connection."""

    def __init__(self, http: asyncio.Protocol, connections: Connections) -> None:
        self._http = http
        self._connections = connections
        self._transport: asyncio.Transport

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        self._transport = transport
        self._http.connection_made(transport)
        self._connections.opened(transport)

    def connection_lost(self, exc: Exception | None) -> None:
        self._connections.closed(self._transport)
        self._http.connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        self._http.data_received(data)

    def eof_received(self) -> bool | None:
        return self._http.eof_received()

    def pause_writing(self) -> None:
        self._http.pause_writing()

    def resume_writing(self) -> None:
        self._http.resume_writing()
