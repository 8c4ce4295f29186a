"""The stand-in's gateway: identify, heartbeats, and resuming with the missed events."""

from collections import deque
from contextlib import suppress
from dataclasses import dataclass, field

from aiohttp import web

from benchmarks.standin.world import BOT_ID, Json, snowflake, user

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, INVALID_SESSION, HELLO, HEARTBEAT_ACK = 0, 1, 2, 6, 9, 10, 11


@dataclass
class Session:
    shard: tuple[int, int]
    socket: web.WebSocketResponse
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
    def __init__(self, guilds: list[int]) -> None:
        self.guilds = guilds
        self.sessions: dict[str, Session] = {}
        self.identified = self.resumed = 0

    def connected(self, guild: int) -> bool:
        return any(s.serves(guild) and not s.socket.closed for s in self.sessions.values())

    async def dispatch(self, guild: int, event: str, data: Json) -> None:
        for session in list(self.sessions.values()):
            if session.serves(guild):
                await session.dispatch(event, data)

    async def drop(self) -> None:
        for session in list(self.sessions.values()):
            await session.socket.close(code=4000)

    async def serve(self, request: web.Request) -> web.WebSocketResponse:
        socket = web.WebSocketResponse(timeout=0.1)
        await socket.prepare(request)
        with suppress(ConnectionError):
            await socket.send_json({"op": HELLO, "d": {"heartbeat_interval": 41250}})
            async for frame in socket:
                if frame.type is web.WSMsgType.TEXT:
                    await self._answer(socket, frame.json(), f"ws://{request.host}/gateway")
        return socket

    async def _answer(self, socket: web.WebSocketResponse, frame: Json, url: str) -> None:
        if frame["op"] == HEARTBEAT:
            await socket.send_json({"op": HEARTBEAT_ACK})
        elif frame["op"] == IDENTIFY:
            await self._identify(Session(tuple(frame["d"].get("shard", (0, 1))), socket), url)
        elif frame["op"] == RESUME and (session := self.sessions.get(frame["d"]["session_id"])):
            session.socket = socket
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
            await session.dispatch(
                "GUILD_CREATE", {"id": guild, "name": "Server", "unavailable": False, "member_count": 2}
            )
        self.sessions = {key: old for key, old in self.sessions.items() if old.shard != session.shard} | {name: session}
        self.identified += 1
