"""The stand-in's REST API, and the people who press its buttons."""

import asyncio
import base64
import json
import os
import re
import time
from collections import Counter
from collections.abc import Awaitable, Callable
from datetime import UTC, datetime
from typing import Any, Self

from aiohttp import web

from benchmarks.standin import schema
from benchmarks.standin.gateway import Gateway
from benchmarks.standin.world import (
    BOT_ID,
    EPHEMERAL,
    OWNER_ID,
    Interaction,
    Json,
    Message,
    Room,
    member,
    snowflake,
    user,
)

TOKEN = "standin.secret.token"
DEADLINE, TOKEN_LIFE, NONCE_LIFE, SLOW = 3.0, 900.0, 120.0, 1.0  # seconds
CHANNEL_LIMIT, GLOBAL_LIMIT = (5, 5.0), (50, 1.0)  # requests, seconds
MOST_EMOJIS, EMOJI_BYTES = 2000, 256 << 10
ENTRY_POINT = 4
API = "/api/v10"
GRANTED = 309237763072  # the permissions that the bot's invitation asks for


def _json(data: Any, status: int = 200) -> web.Response:
    # discord.py wants this exact content type, and takes a 429 without Via for a ban.
    return web.Response(
        body=json.dumps(data).encode(), status=status, headers={"Content-Type": "application/json", "Via": "standin"}
    )


class Rejected(Exception):
    def __init__(self, status: int, code: int) -> None:
        self.status, self.code = status, code


class StandIn:
    knows_every_channel = False

    def __init__(self, guilds: int = 1, delay: float = 0.0) -> None:
        self.gateway = Gateway([(number + 1) << 22 for number in range(guilds)], self.guild)
        self.delay = delay
        self.openapi = os.environ.get("STANDIN_OPENAPI")
        self.fault: Callable[[web.Request], str | Rejected | None] = lambda request: None
        """May answer "429", "global 429", "500", "503", "reset", "slow", or "lost": done, but never answered."""
        self.upload_limit = 10 << 20
        self.retry_after = 0.2
        """Of a "429" fault."""
        self.application: Json = {
            "id": str(BOT_ID),
            "name": "Snowflick",
            "owner": user(OWNER_ID),
            "integration_types_config": {
                "0": {"oauth2_install_params": {"scopes": ["applications.commands", "bot"], "permissions": "8"}}
            },
            **dict.fromkeys(("description", "icon", "verify_key", "bot_public", "bot_require_code_grant"), ""),
        }
        self.channels: dict[int, Json] = {}
        self.on_shown: Callable[[Message], None] = lambda message: None
        self.rooms: dict[int, Room] = {}
        self.boards: dict[int, dict[int, Message]] = {}
        """Public messages, by channel."""
        self.interactions: dict[int, Interaction] = {}
        self.rejections: Counter[int] = Counter()
        self.requests: Counter[tuple[int, bool]] = Counter()
        """Those that were not rate limited, by the channel that they were about and whether a token made them."""
        self.uploads: Counter[int] = Counter()
        self.uploaded_bytes: Counter[int] = Counter()
        """The files in those requests, and their size, by channel."""
        self.locales = ["en-US"]
        """Servers take them in turn."""
        self.complaints: list[str] = []
        self.emojis: dict[int, Json] = {}
        """The application's, by id."""
        self.commands: list[Json] = []
        self._with_threads: set[int] = set()
        self._nonces: dict[str, tuple[float, Message]] = {}
        self._last_seen_in: dict[int, int] = {}
        self._buckets: dict[str, tuple[float, int]] = {}

    async def __aenter__(self) -> Self:
        app = web.Application(middlewares=[self._front_door], client_max_size=25 << 20)
        app.router.add_get("/gateway", self.gateway.serve)
        hook = "/webhooks/{app}/token{interaction}"
        routes: dict[str, Callable[[web.Request], Any]] = {
            "GET /users/@me": lambda _: user(BOT_ID),
            "GET /oauth2/applications/@me": lambda _: (
                self.application | {"approximate_guild_count": len(self.gateway.guilds)}
            ),
            "GET /gateway/bot": lambda request: {
                "url": f"ws://{request.host}/gateway",
                "shards": 1,
                "session_start_limit": self.gateway.login_limit(),
            },
            "GET /applications/{app}/commands": lambda _: self.commands,
            "PUT /applications/{app}/commands": self._put_commands,
            "GET /applications/{app}/emojis": lambda _: {"items": list(self.emojis.values())},
            "POST /applications/{app}/emojis": self._create_emoji,
            "DELETE /applications/{app}/emojis/{emoji}": self._delete_emoji,
            "GET /guilds/{guild}/members/{user}": lambda request: member(int(request.match_info["user"])),
            "POST /interactions/{interaction}/{token}/callback": self._acknowledge,
            f"POST {hook}": self._follow_up,
            f"* {hook}/messages/{{message}}": self._change_answer,
            "* /channels/{channel}": self._change_channel,
            "POST /channels/{channel}/threads": self._start_thread,
            "POST /channels/{channel}/messages": self._send,
            "* /channels/{channel}/messages/{message}": self._change_board,
        }
        for route, answer in routes.items():
            method, path = route.split()
            app.router.add_route(method, API + path, self._handler(answer))
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.address = f"127.0.0.1:{self._runner.addresses[0][1]}"
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._runner.cleanup()

    def guild(self, guild_id: int) -> Json:
        """The bot makes threads only in the channels that it is told of here."""
        server = {"id": str(guild_id), "name": "Server", "unavailable": False, "member_count": 2}
        own = [
            self.channels[room.channel]
            for room in self.rooms.values()
            if room.guild == guild_id
            and (self.knows_every_channel or (room.parent or room.channel) in self._with_threads)
        ]
        everyone = {"id": str(guild_id), "name": "@everyone", "permissions": str(GRANTED), "colors": {}}
        inside = {
            "owner_id": str(OWNER_ID),
            "roles": [everyone],
            "members": [member(BOT_ID)],
            "channels": [each for each in own if "parent_id" not in each],
            "threads": [each for each in own if "parent_id" in each and not each["thread_metadata"]["archived"]],
        }
        return server | inside if own or self.knows_every_channel else server

    async def allow_threads(self, room: Room) -> None:
        self._with_threads.add(room.channel)
        await self.gateway.dispatch(room.guild, "GUILD_CREATE", self.guild(room.guild))

    def new_dm(self) -> Room:
        room = self._add_room(Room(0, snowflake()))
        self.channels[room.channel] = {"id": str(room.channel), "type": 1}
        return room

    def new_room(self, guild: int = 0) -> Room:
        guild %= len(self.gateway.guilds)
        locale = self.locales[guild % len(self.locales)]
        return self._add_room(Room(self.gateway.guilds[guild], snowflake(), locale=locale))

    def _add_room(self, room: Room, **details: Any) -> Room:
        usual = {"id": str(room.channel), "guild_id": str(room.guild), "type": 0, "name": "games", "position": 0}
        self.channels[room.channel] = usual | details
        self.rooms[room.channel], self.boards[room.channel] = room, {}
        return room

    def board(self, room: Room) -> Message | None:
        return next(reversed(self.tables_in(room)), None)

    def tables_in(self, room: Room) -> list[Message]:
        """Its public messages, less the plain ones such as pings."""
        return [message for message in self.boards[room.channel].values() if message.body.get("components")]

    async def slash(self, room: Room, person: int, command: str, **options: str | int) -> Interaction:
        name, _, subcommand = command.partition(" ")
        given = [
            {"name": key, "value": value, "type": 3 if isinstance(value, str) else 4} for key, value in options.items()
        ]
        nested = [{"name": subcommand, "type": 1, "options": given}] if subcommand else given
        data = {"id": "1", "type": 1, "name": name, "options": nested}
        return await self.deliver(Interaction(room, person, data))

    async def press(self, person: int, message: Message, control: Json, values: list[str] | None = None) -> Interaction:
        data = {"custom_id": control["custom_id"], "component_type": control["type"]}
        return await self.deliver(
            Interaction(message.room, person, data | ({} if values is None else {"values": values}), message)
        )

    async def submit(self, opened: Interaction, **typed: str) -> Interaction:
        """Send the form that a press was answered with."""
        assert opened.form is not None
        boxes = [{"type": 18, "component": {"type": 4, "custom_id": box, "value": text}} for box, text in typed.items()]
        data = {"custom_id": opened.form["custom_id"], "components": boxes}
        return await self.deliver(Interaction(opened.room, opened.user, data, opened.pressed))

    async def delete(self, message: Message) -> None:
        """As a moderator would."""
        self.boards[message.room.channel].pop(message.id).deleted = True
        await self._tell(message.room, "MESSAGE_DELETE", message.payload())

    async def deliver(self, interaction: Interaction) -> Interaction:
        self.interactions[interaction.id] = interaction
        self._last_seen_in[interaction.user] = interaction.room.channel
        payload = interaction.payload() | {"attachment_size_limit": self.upload_limit}
        if interaction.room.parent:
            payload["channel"] = self.channels[interaction.room.channel]
        await self._tell(interaction.room, "INTERACTION_CREATE", payload)
        return interaction

    async def _tell(self, room: Room, event: str, data: Json) -> None:
        await self.gateway.dispatch(room.guild, event, data)

    def _emit(self, request: web.Request, room: Room, event: str, data: Json) -> None:
        """Tell the gateway, once the request has succeeded."""
        if room.guild:  # the bot does not ask for the events of DMs
            request[EVENTS].append((room, event, data))

    def _one_way(self) -> float:
        return self.delay / 2

    def _stamp(self) -> datetime | None:
        """For an edit."""
        return datetime.now(UTC)

    def _check(self, request: web.Request) -> None:
        if any(len(data) > self.upload_limit for data in request[FILES].values()):
            raise Rejected(413, 40005)

    async def until(self, condition: Callable[[], Any], patience: float = 60.0) -> Any:
        """The condition's value, as soon as it is true or when patience runs out."""
        began = time.monotonic()
        while not (value := condition()) and (waited := time.monotonic() - began) < patience:  # noqa: ASYNC110
            await asyncio.sleep(min(0.25, max(0.025, waited / 10)))  # hundreds that wait must not take the bot's CPU
        return value

    def _handler(self, answer: Callable[[web.Request], Any]) -> Callable[[web.Request], Awaitable[web.Response]]:
        async def handle(request: web.Request) -> web.Response:
            request[EVENTS] = []
            try:
                self._check(request)
                result = answer(request)
            except Rejected as rejected:
                return self._reject(rejected)
            for room, event, data in request[EVENTS]:
                await self._tell(room, event, data)
            return web.Response(status=204) if result is None else _json(result)

        return handle

    def _reject(self, rejected: Rejected) -> web.Response:
        self.rejections[rejected.code] += 1
        return _json({"code": rejected.code, "message": "Rejected by the stand-in"}, rejected.status)

    @web.middleware
    async def _front_door(self, request: web.Request, handler: Any) -> web.StreamResponse:
        if not request.path.startswith(API):
            return await handler(request)  # type: ignore[no-any-return]
        try:
            request[BODY], request[FILES] = await _read(request)
        except (ConnectionError, ValueError):  # the bot was killed in mid-upload
            return web.Response(status=400)
        await asyncio.sleep(self._one_way())
        by_token = request.path.startswith((f"{API}/interactions", f"{API}/webhooks"))
        if not by_token and request.headers.get("Authorization") != f"Bot {TOKEN}":
            return _json({"code": 0, "message": "401: Unauthorized"}, 401)
        if self.openapi and (
            found := schema.complaint(self.openapi, request.method, request.path[len(API) :], request[BODY])
        ):
            self.complaints.append(found)
        fault = self.fault(request)
        wait, headers = (0.0, {}) if by_token else self._rate_limit(request)
        if wait or fault in ("429", "global 429"):
            self.rejections[429] += bool(wait)
            is_global = not headers if wait else fault != "429"
            response = _json({"retry_after": wait or self.retry_after, "global": is_global}, 429)
        elif isinstance(fault, Rejected):
            response = self._reject(fault)
        elif fault in ("500", "503", "reset"):
            response = _json({"code": 0, "message": "Injected"}, 503 if fault == "503" else 500)
        else:
            await asyncio.sleep(SLOW if fault == "slow" else 0)
            channel = self._channel_of(request)
            self.requests[channel, by_token] += 1
            self.uploads[channel] += len(request[FILES])
            self.uploaded_bytes[channel] += sum(map(len, request[FILES].values()))
            response = await handler(request)
        if fault in ("reset", "lost") and request.transport:
            request.transport.abort()
        response.headers.update(headers)
        await asyncio.sleep(self._one_way())
        return response

    def _channel_of(self, request: web.Request) -> int:
        about = request.match_info
        if interaction := self.interactions.get(int(about.get("interaction", 0))):
            return interaction.room.channel
        return int(about.get("channel", 0)) or self._last_seen_in.get(int(about.get("user", 0)), 0)

    def _rate_limit(self, request: web.Request) -> tuple[float, dict[str, str]]:
        """How long the bot must wait, and the headers that describe the route's bucket."""
        left, resets = self._spend("global", *GLOBAL_LIMIT)
        if left < 0 or (window := self._window(request)) is None:
            return resets if left < 0 else 0.0, {}
        bucket, whose, (limit, seconds) = window
        left, resets = self._spend(bucket + whose, limit, seconds)
        headers = {"Bucket": bucket, "Limit": limit, "Remaining": max(0, left), "Reset-After": resets}
        return resets if left < 0 else 0.0, {f"X-RateLimit-{key}": str(value) for key, value in headers.items()}

    def _window(self, request: web.Request) -> tuple[str, str, tuple[int, float]] | None:
        """The request's bucket, whose it is, and its limit."""
        channel = request.match_info.get("channel")
        return (request.method, channel, CHANNEL_LIMIT) if channel else None

    def _spend(self, bucket: str, limit: int, seconds: float) -> tuple[int, float]:
        now = time.monotonic()
        resets, used = self._buckets.get(bucket, (now, 0))
        resets, used = self._buckets[bucket] = (now + seconds, 1) if resets <= now else (resets, used + 1)
        return limit - used, resets - now

    def _put_commands(self, request: web.Request) -> list[Json]:
        had, has = (any(each["type"] == ENTRY_POINT for each in some) for some in (self.commands, request[BODY]))
        if had and not has:
            raise Rejected(400, 50240)
        self.commands = [{"id": str(snowflake()), **each, "application_id": str(BOT_ID)} for each in request[BODY]]
        return self.commands

    def _room(self, request: web.Request) -> Room:
        if (room := self.rooms.get(int(request.match_info["channel"]))) is None:
            raise Rejected(404, 10003)
        return room

    def _change_channel(self, request: web.Request) -> Json:
        channel = self._room(request).channel
        if request.method == "DELETE":
            del self.rooms[channel], self.boards[channel]
            return self.channels.pop(channel)
        if request.method == "PATCH":
            self.channels[channel]["thread_metadata"] |= request[BODY]
        return self.channels[channel]

    def _start_thread(self, request: web.Request) -> Json:
        parent = self._room(request)
        thread = self._add_room(
            Room(parent.guild, snowflake(), parent.channel, parent.locale),
            type=request[BODY]["type"],
            name=request[BODY]["name"],
            parent_id=str(parent.channel),
            owner_id=str(BOT_ID),
            message_count=0,
            member_count=1,
            thread_metadata={
                "archived": False,
                "auto_archive_duration": 60,
                "archive_timestamp": "2020-01-01T00:00:00+00:00",
            },
        )
        return self.channels[thread.channel]

    def _create_emoji(self, request: web.Request) -> Json:
        name, emoji_id = request[BODY]["name"], snowflake()
        picture = re.fullmatch(r"data:image/\w+;base64,(.+)", request[BODY]["image"])
        taken = any(emoji["name"] == name for emoji in self.emojis.values())
        if taken or not picture or not re.fullmatch(r"\w{2,32}", name, re.ASCII):
            raise Rejected(400, 50035)
        if len(base64.b64decode(picture[1])) > EMOJI_BYTES:
            raise Rejected(400, 50045)
        if len(self.emojis) >= MOST_EMOJIS:
            raise Rejected(400, 30008)
        flags = {"require_colons": True, "managed": False, "animated": False, "available": True}
        self.emojis[emoji_id] = {"id": str(emoji_id), "name": name, "roles": [], "user": user(BOT_ID), **flags}
        return self.emojis[emoji_id]

    def _delete_emoji(self, request: web.Request) -> None:
        if self.emojis.pop(int(request.match_info["emoji"]), None) is None:
            raise Rejected(404, 10014)

    def _acknowledge(self, request: web.Request) -> Json:
        interaction, body = self.interactions[int(request.match_info["interaction"])], request[BODY]
        if interaction.acknowledged_at:
            raise Rejected(400, 40060)
        if time.monotonic() > interaction.made_at + DEADLINE:
            raise Rejected(404, 10062)
        interaction.acknowledged_at, interaction.original = time.monotonic(), interaction.pressed
        if body["type"] == 9:
            interaction.form = body["data"]
        if body["type"] == 5:
            interaction.original = Message(interaction.room, bool(body.get("data", {}).get("flags", 0) & EPHEMERAL))
        return {"interaction": {"id": str(interaction.id), "type": 3 if interaction.pressed else 2}}

    def _by_token(self, request: web.Request) -> Interaction:
        interaction = self.interactions.get(int(request.match_info["interaction"]))
        if interaction is None or interaction.acknowledged_at is None:
            raise Rejected(404, 10015)
        if time.monotonic() > interaction.made_at + TOKEN_LIFE:
            raise Rejected(401, 50027)
        return interaction

    def _follow_up(self, request: web.Request) -> Json:
        interaction = self._by_token(request)
        return self._answer(
            request, interaction, Message(interaction.room, bool(request[BODY].get("flags", 0) & EPHEMERAL))
        )

    def _change_answer(self, request: web.Request) -> Json | None:
        interaction = self._by_token(request)
        follow_ups = (each for each in interaction.answers if str(each.id) == request.match_info["message"])
        original = next(follow_ups, interaction.original)
        assert original is not None
        if request.method == "DELETE":
            interaction.dismissed, original.deleted = True, True
            return None
        if original is not interaction.pressed or original.private:
            return self._answer(request, interaction, original)
        if original.id not in self.boards.get(original.room.channel, ()):
            raise Rejected(404, 10008)
        return self._write(request, original)

    def _answer(self, request: web.Request, interaction: Interaction, message: Message) -> Json:
        interaction.answers.append(message)
        interaction.answered_at = interaction.answered_at or time.monotonic()
        return self._write(request, message)

    def _send(self, request: web.Request) -> Json:
        room, body, now = self._room(request), request[BODY], time.monotonic()
        if earlier := self._sent_before(request):
            return earlier.payload()
        message = Message(room)
        self.boards[room.channel][message.id], self._nonces[body.get("nonce")] = message, (now, message)
        return self._write(request, message)

    def _sent_before(self, request: web.Request) -> Message | None:
        sent_at, earlier = self._nonces.get(request[BODY].get("nonce"), (0.0, None))
        return earlier if request[BODY].get("enforce_nonce") and time.monotonic() < sent_at + NONCE_LIFE else None

    def _change_board(self, request: web.Request) -> Json | None:
        boards, message_id = self.boards[self._room(request).channel], int(request.match_info["message"])
        if message_id not in boards:
            raise Rejected(404, 10008)
        if request.method == "DELETE":
            message = boards.pop(message_id)
            message.deleted = True
            self._emit(request, message.room, "MESSAGE_DELETE", message.payload())
            return None
        return self._write(request, boards[message_id])

    def _write(self, request: web.Request, message: Message) -> Json:
        edit = request.method == "PATCH"
        message.change(request[BODY], self._stamp() if edit else None)
        message.files = {name: data for name, data in request[FILES].items() if not name.startswith("picture-")}
        self.on_shown(message)
        if not message.private:
            self._emit(request, message.room, "MESSAGE_UPDATE" if edit else "MESSAGE_CREATE", message.payload())
        return message.payload()


BODY = web.RequestKey[Any]("body")
FILES = web.RequestKey[dict[str, bytes]]("files")
EVENTS = web.RequestKey[list[tuple[Room, str, Json]]]("events")


async def _read(request: web.Request) -> tuple[Any, dict[str, bytes]]:
    """The JSON, and the files that follow it. aiohttp's multipart reader would be a quarter of the stand-in's work."""
    data, files = await request.read(), {}
    if request.headers.get("Content-Type", "").startswith("multipart/"):
        boundary = b"\r\n" + data[: data.index(b"\r\n")]
        (_, _, data), *parts = (part.partition(b"\r\n\r\n") for part in data.split(boundary)[:-1])
        files = {re.findall(rb'filename="(.*?)"', head)[0].decode(): content for head, _, content in parts}
    return json.loads(data) if data else None, files
