"""Listens for the connection to Discord coming and going."""

from dataclasses import dataclass

import discord
from discord.ext import commands

from bot.store.timers import Timers
from bot.store.uptime import Uptime
from bot.tables.timing.referee import Referee
from cogs.general.base import GeneralCog

listener = commands.Cog.listener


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
