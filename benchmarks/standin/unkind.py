"""The stand-in with every open point of Discord's behaviour decided against the bot."""

import asyncio
from datetime import UTC, datetime
from random import Random

from aiohttp import web

from benchmarks.standin import strictness
from benchmarks.standin.server import BODY, GRANTED, Rejected, StandIn
from benchmarks.standin.world import Interaction, Json, Message, Room

DELAY = 0.1, 0.4  # seconds, there and back
DOUBLE_TAPS = 0.2
FORUM = 15
WINDOWS = {
    "POST threads": (10, 300.0),
    "POST messages": (5, 5.0),
    "PATCH messages": (5, 5.0),
    "DELETE messages": (3, 1.0),
    "POST emojis": (50, 300.0),
    "PUT commands": (2, 60.0),
    "GET members": (5, 1.0),
}
"""Requests and seconds, for each channel, server or application."""


class UnkindStandIn(StandIn):
    """Its servers also have their channels and the bot as a member, so that threads are made."""

    knows_every_channel = True

    def __init__(self, guilds: int = 1, seed: int = 0) -> None:
        super().__init__(guilds)
        self.upload_limit = strictness.UPLOAD_LIMIT
        self.windows = dict(WINDOWS)
        self.double_taps = DOUBLE_TAPS
        self.second_taps: list[Interaction] = []
        self._chance = Random(seed)
        self._on_their_way: set[asyncio.Task[None]] = set()
        self._announced: set[int] = set()

    async def archive(self, thread: Room) -> None:
        """As Discord does with one that is idle. discord.py then forgets it."""
        self.channels[thread.channel]["thread_metadata"]["archived"] = True
        await self.gateway.dispatch(thread.guild, "THREAD_UPDATE", self.channels[thread.channel])

    async def press(self, person: int, message: Message, control: Json, values: list[str] | None = None) -> Interaction:
        """A second tap is an interaction of its own, which may overtake the first."""
        first = await super().press(person, message, control, values)
        if self._chance.random() < self.double_taps:
            self.second_taps.append(await super().press(person, message, control, values))
        return first

    async def _tell(self, room: Room, event: str, data: Json) -> None:
        if room.parent is None and room.channel not in self._announced:
            self._announced.add(room.channel)
            await super()._tell(room, "CHANNEL_CREATE", self.channels[room.channel])
        if event == "INTERACTION_CREATE":
            data |= {"channel": self.channels[room.channel]}
            data["member"]["permissions"] = str(GRANTED)
        tell = super()._tell

        async def later() -> None:
            await asyncio.sleep(self._one_way())
            await tell(room, event, data)

        self._on_their_way.add(task := asyncio.create_task(later()))
        task.add_done_callback(self._on_their_way.discard)

    async def __aexit__(self, *_: object) -> None:
        await asyncio.gather(*self._on_their_way)
        await super().__aexit__()

    def _one_way(self) -> float:
        return self._chance.uniform(*DELAY) / 2

    def _stamp(self) -> datetime | None:
        return None

    def _window(self, request: web.Request) -> tuple[str, str, tuple[int, float]] | None:
        route = f"{request.method} {next(part for part in reversed(request.url.parts) if not part.isdigit())}"
        about = request.match_info
        whose = about.get("channel") or about.get("guild") or ""
        return (route, whose, self.windows[route]) if route in self.windows else super()._window(request)

    def _check(self, request: web.Request) -> None:
        super()._check(request)
        if strictness.is_invalid(request[BODY]):
            raise Rejected(400, 50035)

    def _acknowledge(self, request: web.Request) -> Json:
        interaction = self.interactions[int(request.match_info["interaction"])]
        if interaction.is_a_form and interaction.pressed and interaction.pressed.deleted and request[BODY]["type"] == 6:
            raise Rejected(404, 10008)
        return super()._acknowledge(request)

    def _answer(self, request: web.Request, interaction: Interaction, message: Message) -> Json:
        if message.deleted:
            raise Rejected(404, 10008)
        return super()._answer(request, interaction, message)

    def _send(self, request: web.Request) -> Json:
        channel = self.channels[self._room(request).channel]
        if channel["type"] == FORUM:
            raise Rejected(400, 50008)
        if (earlier := self._sent_before(request)) and earlier.deleted:
            raise Rejected(404, 10008)
        if channel.get("thread_metadata", {}).get("archived"):
            channel["thread_metadata"] |= {"archived": False, "archive_timestamp": datetime.now(UTC).isoformat()}
            self._emit(request, self._room(request), "THREAD_UPDATE", channel)
        return super()._send(request)

    def _change_board(self, request: web.Request) -> Json | None:
        if self.channels[self._room(request).channel].get("thread_metadata", {}).get("archived"):
            raise Rejected(400, 50083)
        return super()._change_board(request)

    def _start_thread(self, request: web.Request) -> Json:
        thread = super()._start_thread(request)
        self._emit(request, self._room(request), "THREAD_CREATE", thread | {"newly_created": True})
        return thread
