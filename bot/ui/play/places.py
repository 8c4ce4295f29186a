"""A server's channels: which are allowed, which a person can see, and making threads in them."""

import discord

from bot.store import servers
from bot.store.database import Database
from bot.store.rows import ServerRow
from bot.ui import api
from bot.ui.interactions.press import Press


async def current_settings(db: Database, client: discord.Client, guild_id: int) -> ServerRow:
    """An allowed channel may have been deleted while the bot was down, so look each time."""
    server = await servers.settings(db, guild_id)
    guild = client.get_guild(guild_id)
    if guild and not guild.unavailable and (gone := [c for c in server.channels if not guild.get_channel(c)]):
        await servers.forget_channels(db, guild_id, gone)
        return await servers.settings(db, guild_id)
    return server


def can_see(press: Press, channel_id: int) -> bool:
    """Discord does not say who is in a private thread, so one counts only from inside it."""
    guild, member = press.interaction.guild, press.interaction.user
    channel = guild.get_channel_or_thread(channel_id) if guild else None
    if channel_id == press.place.channel_id:
        return True
    if channel is None or not isinstance(member, discord.Member):
        return False
    is_private = isinstance(channel, discord.Thread) and channel.is_private()
    return not is_private and channel.permissions_for(member).view_channel


async def make_thread(channel: object, name: str, is_brief: bool = False) -> int | None:
    """None where no thread can be had. It is archived after an idle week, or an idle hour if it `is_brief`."""
    if isinstance(channel, discord.TextChannel):
        granted = channel.permissions_for(channel.guild.me)
        if granted.create_public_threads and granted.send_messages_in_threads:
            with api.best_effort("Making a thread"):
                public = discord.ChannelType.public_thread
                making = channel.create_thread(name=name, type=public, auto_archive_duration=60 if is_brief else 10080)
                return (await api.in_time(making)).id
    return None
