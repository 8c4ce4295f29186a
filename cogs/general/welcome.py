"""The one message that the bot posts unasked, when it joins a server."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

import discord
from discord.ext import commands
from sqlmodel import Session

from bot.engine import language
from bot.notices.outbox import Outbox
from bot.store import servers
from bot.store.database import Database, after_commit, put, put_if_new
from bot.store.languages import Languages
from bot.store.places import Place
from bot.store.rows import NoteRow, PostKind, ServerRow
from cogs.general.base import GeneralCog

NOTE = "welcomes since"
TOO_LATE = timedelta(days=30)


@dataclass(eq=False)
class Welcome(GeneralCog):
    db: Database
    outbox: Outbox
    languages: Languages

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self._welcome(guild, even_if_known=True)

    @commands.Cog.listener()
    async def on_guilds_listed(self, guilds: Sequence[discord.Guild]) -> None:
        """A server that added the bot while it was down comes as one that has always had it."""
        since = max(await self._watching_since(), self.outbox.clock() - TOO_LATE)
        for guild in guilds:
            if guild.me and guild.me.joined_at and guild.me.joined_at > since:
                await self._welcome(guild, even_if_known=False)

    async def _watching_since(self) -> datetime:
        """From then on, each server that was welcomed has a row. Of one that was joined earlier there is no telling."""

        def note(session: Session) -> str:
            put_if_new(session, NoteRow, key=NOTE, value=self.outbox.clock().isoformat())
            return session.get_one(NoteRow, NOTE).value

        return datetime.fromisoformat(await self.db.write(note))

    async def _welcome(self, guild: discord.Guild, even_if_known: bool) -> None:
        """A server that has had the bot before may have chosen its channels."""
        locale = language.for_locale(guild.preferred_locale)
        suitable = [each for each in (guild.system_channel, *guild.text_channels) if each and _suits_a_welcome(each)]
        best_first = [channel.id for channel in sorted(suitable, key=_is_private)]

        def post(session: Session) -> None:
            chosen = servers.settings_in(session, guild.id).channels
            is_new = put_if_new(session, ServerRow, guild_id=guild.id, locale=locale)
            allowed = [channel for channel in best_first if channel in chosen or not chosen]
            if allowed and (is_new or even_if_known):
                put(session, ServerRow, guild_id=guild.id, locale=locale)
                after_commit(session, lambda: self.languages.forget_server(guild.id))
                self.outbox.post(session, PostKind.WELCOME, 0, Place(guild.id, allowed[0]))

        await self.db.write(post)


def _suits_a_welcome(channel: discord.TextChannel) -> bool:
    """Not one where people cannot talk, such as a server's rules or announcements."""
    guild = channel.guild
    mine, everyones = channel.permissions_for(guild.me), channel.permissions_for(guild.default_role)
    is_a_notice_board = channel.is_news() or (everyones.view_channel and not everyones.send_messages)
    return mine.view_channel and mine.send_messages and not is_a_notice_board


def _is_private(channel: discord.TextChannel) -> bool:
    """It may be the moderators' own, though some servers hide every channel until a member has a role."""
    return not channel.permissions_for(channel.guild.default_role).view_channel
