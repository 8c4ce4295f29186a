"""Listens to the gateway: the connection, and the messages, channels and servers that tables live in."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

import discord
from discord.ext import commands

from bot.runtime.scheduler import Scheduler
from bot.store import queries, servers
from bot.store.database import Database
from bot.store.languages import Languages
from bot.store.shards import Shards
from bot.store.timers import Timers
from bot.store.uptime import Uptime
from bot.tables.changes import reach
from bot.tables.commands.servers import Servers
from bot.tables.timing.referee import Referee
from bot.ui.delivery.courier import Courier
from bot.ui.delivery.presenter import Presenter
from bot.ui.delivery.publisher import Publisher
from bot.ui.delivery.state import Delivery
from cogs.general.base import GeneralCog

listener = commands.Cog.listener


@dataclass(eq=False)
class Messages(GeneralCog):
    db: Database
    scheduler: Scheduler
    presenter: Presenter
    publishers: Sequence[Publisher[Any]]
    couriers: Sequence[Courier]

    @listener()
    async def on_message(self, message: discord.Message) -> None:
        if message.flags.ephemeral:
            return
        await self.presenter.thread_news.heard(message)
        for courier in self.couriers:
            courier.heard(message)
        for table_id in self.presenter.scroll_tracker.count(message.channel.id, message.id):
            self.scheduler.finish_before_closing()
            await self.presenter.store.update(
                table_id, lambda d: reach.call_attention(d.table, ping=True), announce=True
            )

    @listener()
    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        await self._replace({event.message_id})

    @listener()
    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        await self._replace(event.message_ids)

    async def _replace(self, deleted: set[int]) -> None:
        self.scheduler.finish_before_closing()
        shown = await self.db.read(
            lambda s: [(p, each) for p in self.publishers for each in p.store.shown_in(s, deleted)]
        )
        for publisher, subject_id in shown:
            await publisher.replace(subject_id, deleted)


@dataclass(eq=False)
class Channels(GeneralCog):
    client: discord.Client
    db: Database
    shards: Shards
    scheduler: Scheduler
    presenter: Presenter
    servers: Servers
    languages: Languages

    @listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await servers.forget_channels(self.db, channel.guild.id, [channel.id])
        await self._update(await queries.open_in_channel(self.db, channel.id), _pause)

    @listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self._update(await queries.open_in_channel(self.db, event.thread_id), _pause)

    @listener()
    async def on_raw_thread_update(self, event: discord.RawThreadUpdateEvent) -> None:
        """Buttons are dead in a locked thread, so its clocks must not run."""
        locked = event.data["thread_metadata"].get("locked")
        await self._update(await queries.open_in_channel(self.db, event.thread_id), _pause if locked else _retry)

    @listener()
    async def on_guild_join(self, guild: discord.abc.Snowflake) -> None:
        await self.servers.joined(guild.id)
        self.languages.forget_server(guild.id)  # its settings may have been erased meanwhile
        await self._update(await queries.open_in_guild(self.db, guild.id), _retry)

    @listener()
    async def on_guild_remove(self, guild: discord.abc.Snowflake) -> None:
        await self.servers.removed(guild.id)
        await self._update(await queries.open_in_guild(self.db, guild.id), _pause)

    @listener()
    async def on_ready(self) -> None:
        """Catch up with the servers that were joined or left while the bot was down."""
        self.client.dispatch("guilds_listed", [*self.client.guilds])
        for guild_id, removed_at in (await servers.removal_times(self.db, self.shards)).items():
            is_member = self.client.get_guild(guild_id) is not None
            if is_member and removed_at:
                await self.on_guild_join(discord.Object(guild_id))
            elif not is_member and not removed_at:
                await self.on_guild_remove(discord.Object(guild_id))

    async def _update(self, table_ids: Iterable[int], edit: Callable[[Delivery], object]) -> None:
        self.scheduler.finish_before_closing()
        for table_id in table_ids:
            await self.presenter.store.update(table_id, edit, announce=True)


def _pause(delivery: Delivery) -> None:
    delivery.mark_failed(barred=True)


def _retry(delivery: Delivery) -> None:
    if delivery.table.paused:
        reach.call_attention(delivery.table)


@dataclass(eq=False)
class Connection(GeneralCog):
    client: discord.Client
    uptime: Uptime
    timers: Timers
    referee: Referee

    @listener("on_connect")
    @listener("on_resumed")
    async def connected(self) -> None:
        if not isinstance(self.client, discord.AutoShardedClient):
            await self.shard_connected(0)

    @listener("on_disconnect")
    async def disconnected(self) -> None:
        if not isinstance(self.client, discord.AutoShardedClient):
            await self.shard_disconnected(0)

    @listener("on_shard_connect")
    @listener("on_shard_resumed")
    async def shard_connected(self, shard: int) -> None:
        self.timers.connected(shard)

    @listener("on_shard_disconnect")
    async def shard_disconnected(self, shard: int) -> None:
        self.uptime.disconnected(shard)

    @listener()
    async def on_ready(self) -> None:
        await self.referee.recover()
