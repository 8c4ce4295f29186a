"""The stand-in's gateway: identify, heartbeats, and resuming with the missed events."""

import asyncio
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field

from aiohttp import web

from benchmarks.standin.world import BOT_ID, Json, snowflake, user

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, INVALID_SESSION, HELLO, HEARTBEAT_ACK = 0, 1, 2, 6, 9, 10, 11
DAILY_LOGINS = 1000


@dataclass
class Session:
    shard: tuple[int, int]
    socket: web.WebSocketResponse
    wire: asyncio.Transport | None
    sequence: int = 0
    sent: deque[Json] = field(default_factory=lambda: deque(maxlen=500))

    def serves(self, guild: int) -> bool:
        return (guild >> 22) % self.shard[1] == self.shard[0]

    async def dispatch(self, event: str, data: Json) -> None:
        self.sequence += 1
        self.sent.append({"op": DISPATCH, "t": event, "s": self.sequence, "d": data})
        with suppress(ConnectionError):
            await self.socket.send_json(self.sent[-1])


class Gateway:
    def __init__(self, guilds: list[int], describe: Callable[[int], Json]) -> None:
        self._describe = describe
        self.guilds = guilds
        self.sessions: dict[str, Session] = {}
        self.identified = self.resumed = self.turned_away = 0
        self.down = False
        """It answers 503."""
        self.logins_left, self.logins_reset_at = DAILY_LOGINS, time.monotonic() + 86_400

    def connected(self, guild: int) -> bool:
        return any(s.serves(guild) and not s.socket.closed for s in self.sessions.values())

    async def dispatch(self, guild: int, event: str, data: Json) -> None:
        for session in list(self.sessions.values()):
            if session.serves(guild):
                await session.dispatch(event, data)

    async def drop(self, code: int = 4000) -> None:
        for session in list(self.sessions.values()):
            await session.socket.close(code=code)

    def go_deaf(self) -> None:
        """As when the network loses every packet: connections stay open, and nothing is answered."""
        for session in self.sessions.values():
            assert session.wire is not None
            session.wire.pause_reading()

    def login_limit(self) -> Json:
        if time.monotonic() >= self.logins_reset_at:
            self.logins_left, self.logins_reset_at = DAILY_LOGINS, time.monotonic() + 86_400
        reset_after = round(1000 * (self.logins_reset_at - time.monotonic()))
        return {"total": DAILY_LOGINS, "remaining": self.logins_left, "reset_after": reset_after, "max_concurrency": 1}

    async def serve(self, request: web.Request) -> web.StreamResponse:
        if self.down:
            self.turned_away += 1
            return web.Response(status=503)
        socket = web.WebSocketResponse(timeout=0.1)
        await socket.prepare(request)
        with suppress(ConnectionError):
            await socket.send_json({"op": HELLO, "d": {"heartbeat_interval": 41250}})
            async for frame in socket:
                if frame.type is web.WSMsgType.TEXT:
                    await self._answer(socket, frame.json(), request)
        return socket

    async def _answer(self, socket: web.WebSocketResponse, frame: Json, request: web.Request) -> None:
        if frame["op"] == HEARTBEAT:
            await socket.send_json({"op": HEARTBEAT_ACK})
        elif frame["op"] == IDENTIFY:
            shard = tuple(frame["d"].get("shard", (0, 1)))
            await self._identify(Session(shard, socket, request.transport), f"ws://{request.host}/gateway")
        elif frame["op"] == RESUME and (session := self.sessions.get(frame["d"]["session_id"])):
            session.socket, session.wire = socket, request.transport
            for missed in [event for event in session.sent if event["s"] > frame["d"]["seq"]]:
                await socket.send_json(missed)
            await session.dispatch("RESUMED", {})
            self.resumed += 1
        elif frame["op"] == RESUME:
            await socket.send_json({"op": INVALID_SESSION, "d": False})

    async def _identify(self, session: Session, url: str) -> None:
        name, guilds = str(snowflake()), [str(guild) for guild in self.guilds if session.serves(guild)]
        ready = {
            "user": user(BOT_ID),
            "guilds": [{"id": guild, "unavailable": True} for guild in guilds],
            "session_id": name,
            "resume_gateway_url": url,
            "application": {"id": str(BOT_ID), "flags": 0},
            "shard": session.shard,
        }
        await session.dispatch("READY", ready)
        for guild in guilds:
            await session.dispatch("GUILD_CREATE", self._describe(int(guild)))
        self.sessions = {key: old for key, old in self.sessions.items() if old.shard != session.shard} | {name: session}
        self.identified += 1
        self.logins_left -= 1
