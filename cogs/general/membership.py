"""Joining and leaving servers. A server's tables wait for the bot's return, until its data is deleted."""

from datetime import datetime, timedelta
from functools import partial

import discord
from discord.ext import commands

from bot.store import queries, servers
from cogs.general.base import GeneralCog

KEPT_AFTER_REMOVAL = timedelta(days=30)


class Membership(GeneralCog):
    @commands.Cog.listener()
    async def on_ready(self) -> None:
        """Catch up with what happened while the bot was down."""
        for guild_id, removed_at in (await servers.removal_times(self.club.db, self.club.shards)).items():
            if self.bot.get_guild(guild_id):
                if removed_at:
                    await self._joined(guild_id)
            elif removed_at:
                self._erase_in_time(guild_id, removed_at)
            else:
                await self._removed(guild_id)

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self._joined(guild.id)

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self._removed(guild.id)

    async def _joined(self, guild_id: int) -> None:
        self.club.errands.cancel((self, guild_id))
        await servers.change(self.club.db, guild_id, removed_at=None)
        await self.retry_tables(await queries.open_in_guild(self.club.db, guild_id))

    async def _removed(self, guild_id: int) -> None:
        now = self.club.tables.clock()
        await servers.change(self.club.db, guild_id, removed_at=now)
        self._erase_in_time(guild_id, now)
        await self.pause_tables(await queries.open_in_guild(self.club.db, guild_id))

    def _erase_in_time(self, guild_id: int, removed_at: datetime) -> None:
        left = removed_at + KEPT_AFTER_REMOVAL - self.club.tables.clock()
        self.club.errands.later(
            (self, guild_id), left.total_seconds(), partial(servers.erase, self.club.db, guild_id, removed_at)
        )
