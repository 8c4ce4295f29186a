"""A server's settings, squared with the channels that it has."""

import discord

from bot.store import servers
from bot.store.database import Database
from bot.store.rows import ServerRow


async def current_settings(db: Database, client: discord.Client, guild_id: int) -> ServerRow:
    """An allowed channel may have been deleted while the bot was down, so look each time."""
    server = await servers.settings(db, guild_id)
    guild = client.get_guild(guild_id)
    if guild and not guild.unavailable and (gone := [c for c in server.channels if not guild.get_channel(c)]):
        await servers.forget_channels(db, guild_id, gone)
        return await servers.settings(db, guild_id)
    return server
