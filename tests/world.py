"""A server with the real bot in it, and what its members see."""

import asyncio
import io
import re
from dataclasses import dataclass

import discord
from PIL import Image
from simcord.backend.errors import SetupError
from simcord.backend.models import Overwrite

from benchmarks.standin.exports import joined
from bot.app import Wiring
from bot.demo.simulation import Simulation
from bot.store import queries
from bot.ui.emoji_pictures import uploads_of
from tests.limits import check_components, walk
from tests.refusals import Answer, refusals_logged
from tests.tables.moves import under_way

MINUTE, HOUR, DAY = 60, 3600, 86400


@dataclass
class Seen:
    """A message as it stood when it was looked at."""

    world: "World"
    message: object

    def __post_init__(self):
        self.id = self.message.id
        stored = self.world.env.backend.get_message(self.message.channel.id, self.id)
        self.components = list(walk(stored.components))
        self.text = "\n".join(
            [self.message.content, *(c["content"] for c in self.components if "content" in c)]
        ).strip()
        self.buttons = [c for c in self.components if c["type"] == 2 and not c.get("disabled")]
        self.labels = [button.get("label") for button in self.buttons]
        self.verbs = [
            button["custom_id"].split(":")[1] for button in self.buttons if ":" in button.get("custom_id", "")
        ]
        self.menus = [c for c in self.components if c["type"] in (3, 8)]
        self.media = [item for c in self.components for item in c.get("items", [])]
        self.alts = [item["description"] for item in self.media]

    def menu(self, verb, index=0):
        return [c for c in self.components if c["type"] in (3, 5, 6, 8) and c["custom_id"].split(":")[1] == verb][index]

    def data(self, index=0):
        return self.world.env.backend.cdn.get(self.media[index]["media"]["url"])

    def picture(self, index=0):
        return Image.open(io.BytesIO(self.data(index)))

    @property
    def number(self):
        return int(re.search(r"Table (\d+)", self.text)[1])


class World(Simulation):
    """It is wired as `snowflick run` is, but for the heartbeat."""

    def __init__(self, database_url, web_port=None, own_processes=True):
        super().__init__(database_url, web_port, Wiring(own_processes))

    async def sleep(self, seconds):
        try:
            await super().sleep(seconds)
        except SetupError:  # a test has set this timer by reaching into the bot, and SimCord runs only the bot's own
            raise asyncio.CancelledError from None

    async def __aenter__(self):
        for name, source in self.bot.sources.items():  # SimCord gives the start only five seconds
            await self.bot.painter.draw(uploads_of, name, source.renderer)
        await super().__aenter__()
        owner = self.env.create_user("owner")
        self.guild = self.env.create_guild(owner=owner)
        self.owner = self.guild.add_member(owner)
        self.channel = self.guild.create_text_channel("games")
        self.players = [self.member(name) for name in ("Ann", "Bob", "Cat", "Dan", "Eve", "Fox")]
        self.ann, self.bob, self.cat, self.dan = self.players[:4]
        await self.env.settle()
        return self

    def member(self, name, username=None, guild=None):
        return (guild or self.guild).add_member(self.env.create_user(username or name.lower(), global_name=name))

    def check_requests(self):
        for request in self.env.http_requests:
            body = request.json.get("data", request.json) if isinstance(request.json, dict) else {}
            check_components(body.get("components") or [])
            assert len(body.get("content") or "") <= 2000

    def check_pictures(self):
        for url, data in self.env.backend.cdn._blobs.items():
            if url.endswith((".png", ".gif")) and "/picture-" in url:
                width, height = Image.open(io.BytesIO(data)).size
                assert 7 * width <= 11 * height, f"a picture of {width} by {height} is wider than 11:7"

    async def stop(self):
        await self.bot.scheduler.close(0)
        await self.bot.db.close()

    async def restart(self, down_for=0):
        """As after a crash: nothing but the database is handed over."""
        await self.stop()
        await self.wait(down_for)
        self.bot = self.new_bot()
        await self.env.restart_bot(self.bot)
        await self.wait(0)

    async def wait(self, seconds):
        await self.env.advance_time(seconds)

    def public(self, channel=None):
        messages = (channel or self.channel).history()
        return [Seen(self, m) for m in messages if m.author.id == self.bot.user.id and not m.flags.ephemeral]

    def table(self, channel=None):
        """The newest public message that is not a plain one."""
        return self.boards(channel)[-1]

    def boards(self, channel=None):
        return [seen for seen in self.public(channel) if seen.components]

    def notices(self, channel=None):
        """The text of the plain public messages that are up, which are pings for the most part."""
        return "\n".join(seen.text for seen in self.public(channel) if not seen.components)

    def private(self, player, channel=None):
        return [Seen(self, m) for m in (channel or self.channel).history(viewer=player) if m.flags.ephemeral]

    def panel(self, player, channel=None):
        """The newest private message that has components, if any."""
        return next((seen for seen in reversed(self.private(player, channel)) if seen.components), None)

    def pings(self, since=0):
        """Who was notified by each new message. Edits notify nobody."""
        sent = [
            r
            for r in self.env.http_requests[since:]
            if r.method == "POST" and re.fullmatch(r"/channels/\d+/messages", r.path)
        ]
        allowed = (
            [int(user) for user in r.json.get("allowed_mentions", {}).get("users", []) if f"<@{user}>" in str(r.json)]
            for r in sent
        )
        return [user for users in allowed for user in users]

    def seconds_left(self):
        """On the first clock that the table shows."""
        return int(re.search(r"Time runs out for .* <t:(\d+):R>", self.table().text)[1]) - self.env.now().timestamp()

    def mark(self):
        return len(self.env.http_requests)

    async def _answer(self, player, act, channel):
        before = {seen.id for seen in self.private(player, channel)}
        with refusals_logged() as codes:
            self.result = await act
        assert self.result.acknowledged
        lines = [s.text for s in self.private(player, channel) if s.id not in before and not s.components]
        answer = Answer("\n".join(lines))
        answer.refusal = codes[-1] if codes and lines else None
        return answer

    async def slash(self, player, command, channel=None, /, **options):
        return await self._answer(player, player.slash(channel or self.channel, command, **options), channel)

    async def press(self, player, label, on=None, channel=None):
        """Press the button with this label or id, on the table unless another message is given."""
        seen = on or self.table(channel)
        found = [b["custom_id"] for b in seen.buttons if label in (b.get("label"), b.get("custom_id"))]
        assert found, f"no {label!r} among {seen.labels} in {seen.text!r}"
        return await self._answer(player, player.click(seen.message, custom_id=found[0]), channel)

    async def tap(self, player, *labels, channel=None):
        """Press buttons on the player's own panel, one after another."""
        for label in labels:
            answer = await self.press(player, label, self.panel(player, channel), channel)
        return answer

    async def choose(self, player, verb, *values, on=None, channel=None, index=0):
        seen = on or self.panel(player, channel)
        act = player.select(seen.message, list(values), custom_id=seen.menu(verb, index)["custom_id"])
        return await self._answer(player, act, channel)

    async def fill(self, player, channel=None, **values):
        """Submit the form that the last press opened."""
        return await self._answer(player, player.submit_modal(self.result, values), channel)

    async def start(self, game, players, channel=None, dismiss=True, **options):
        host, *others = players
        assert await self.slash(host, f"{game} play", channel, **options) == ""
        for player in others:
            assert await self.press(player, "Join", channel=channel) == ""
        assert await self.press(host, "Start", channel=channel) == ""
        for player in players:
            if dismiss and (panel := self.panel(player, channel)) and "Got it" in panel.labels:
                await self.press(player, "Got it", panel, channel)
        return self.table(channel).number

    async def option(self, player, label, channel=None):
        """Press a button under the lobby's Options, and put them away."""
        if refused := await self.options(player, channel):
            return refused
        answer = await self.tap(player, label, channel=channel)
        if (panel := self.panel(player, channel)) and "Done" in panel.labels:
            await player.click(panel.message, label="Done")
        return answer

    async def options(self, player, channel=None):
        return await self.press(player, f"table:manage:{self.table(channel).number}:0:", channel=channel)

    async def cancel(self, player, channel=None):
        answer = await self.option(player, "Cancel the table", channel)
        panel = self.panel(player, channel)
        return (
            await self.tap(player, "Yes, cancel it", channel=channel)
            if panel and "cancelled" in panel.verbs
            else answer
        )

    async def settings_page(self, label, manager=None):
        await self.slash(manager or self.owner, "settings")
        await self.tap(manager or self.owner, label)

    async def warm_up(self, player):
        await self.press(player, "How to play")
        return await self.tap(player, "Warm up")

    async def share(self, player, channel=None):
        await self.press(player, "Highlight", channel=channel)
        return await self.tap(player, "Share", channel=channel)

    async def stored(self, number=1):
        with self.env.time_context():
            return await self.bot.tables.repository.load(number)

    async def causes(self, number=1):
        """Why each move since the start was made."""
        return [move.cause for move in await queries.moves(self.bot.db, number, 1, 10**6)]

    async def waited_on(self, number=1):
        """The members whose decision it is."""
        table = await self.stored(number)
        return [player for player in self.players if table.waits_on(player.id)]

    async def export(self, player):
        await self.slash(player, "privacy")
        await self.tap(player, "Export my data")
        files = [file for answer in self.result.followups for file in answer.attachments]
        return joined((file.filename, self.env.backend.cdn.get(file.url)) for file in files)

    async def set_permissions(self, channel, whose, **permissions):
        allow, deny = discord.PermissionOverwrite(**permissions).pair()
        self.env.backend.set_overwrite(channel.id, Overwrite(whose.id, 1, allow.value, deny.value))
        await self.env.settle()

    async def resign(self, player, channel=None):
        await self.press(player, "Menu", channel=channel)
        return await self.tap(player, "Resign", "Yes, resign", channel=channel)

    async def lose(self, player, channel=None):
        """Resign once each side has played, so that the game has a result."""
        await self.get_under_way(self.table(channel).number)
        return await self.resign(player, channel)

    async def get_under_way(self, number=1):
        with self.env.time_context(), self.env._bot_scope():
            await self.bot.tables.repository.update(number, under_way)
        await self.wait(15)  # for the replay to make way
