"""The one message that the bot posts unasked, when it joins a server."""

from dataclasses import dataclass

import discord
from discord.ext import commands

from bot.engine import language
from bot.notices.outbox import Outbox
from bot.store import servers
from bot.store.database import Database
from bot.store.languages import Languages
from bot.store.places import Place
from bot.store.rows import PostKind
from cogs.general.base import GeneralCog


@dataclass(eq=False)
class Welcome(GeneralCog):
    db: Database
    outbox: Outbox
    languages: Languages

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        """A server that has had the bot before may have chosen its channels."""
        settings = await servers.settings(self.db, guild.id)
        channels = (channel for channel in (guild.system_channel, *guild.text_channels) if channel)
        allowed = (channel for channel in channels if channel.id in settings.channels or not settings.channels)
        if channel := min(filter(_suits_a_welcome, allowed), key=_is_private, default=None):
            await self.languages.note_server(guild.id, language.for_locale(guild.preferred_locale))
            place = Place(guild.id, channel.id)
            await self.db.write(lambda session: self.outbox.post(session, PostKind.WELCOME, 0, place))


def _suits_a_welcome(channel: discord.TextChannel) -> bool:
    """Not one where people cannot talk, such as a server's rules or announcements."""
    guild = channel.guild
    mine, everyones = channel.permissions_for(guild.me), channel.permissions_for(guild.default_role)
    is_a_notice_board = channel.is_news() or (everyones.view_channel and not everyones.send_messages)
    return mine.view_channel and mine.send_messages and not is_a_notice_board


def _is_private(channel: discord.TextChannel) -> bool:
    """It may be the moderators' own, though some servers hide every channel until a member has a role."""
    return not channel.permissions_for(channel.guild.default_role).view_channel
