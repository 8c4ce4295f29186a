"""Listens for what happens to the connection, and to the messages and channels that tables live in."""

from functools import partial

import discord
from discord.ext import commands

from bot.store import queries
from bot.tables import showing
from bot.tables.table import Table
from cogs.general.base import GeneralCog

listener = commands.Cog.listener


class Watch(GeneralCog):
    @listener("on_connect")
    @listener("on_resumed")
    async def connected(self) -> None:
        if not isinstance(self.bot, discord.AutoShardedClient):
            self.club.timekeeper.connected(0)

    @listener("on_disconnect")
    async def disconnected(self) -> None:
        if not isinstance(self.bot, discord.AutoShardedClient):
            self.club.timekeeper.disconnected(0)

    @listener("on_shard_connect")
    @listener("on_shard_resumed")
    async def shard_connected(self, shard: int) -> None:
        self.club.timekeeper.connected(shard)

    @listener("on_shard_disconnect")
    async def shard_disconnected(self, shard: int) -> None:
        self.club.timekeeper.disconnected(shard)

    @listener()
    async def on_message(self, message: discord.Message) -> None:
        if not message.flags.ephemeral:
            buried = self.club.presenter.burial.count(message.channel.id, message.id)
            await self.update_tables(buried, partial(showing.bring_down, ping=True))

    @listener()
    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        await self._replace({event.message_id})

    @listener()
    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        await self._replace(event.message_ids)

    async def _replace(self, deleted: set[int]) -> None:
        def edit(table: Table) -> None:
            if table.row.message_id in deleted:
                showing.lost(table, table.now - discord.utils.snowflake_time(table.row.message_id or 0))

        await self.update_tables(await queries.shown_in(self.club.db, deleted), edit)

    @listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self.pause_tables(await queries.open_in_channel(self.club.db, channel.id))

    @listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self.pause_tables(await queries.open_in_channel(self.club.db, event.thread_id))

    @listener()
    async def on_raw_thread_update(self, event: discord.RawThreadUpdateEvent) -> None:
        """Buttons are dead in a locked thread, so its clocks must not run."""
        tables = await queries.open_in_channel(self.club.db, event.thread_id)
        await (self.pause_tables if event.data["thread_metadata"].get("locked") else self.retry_tables)(tables)
