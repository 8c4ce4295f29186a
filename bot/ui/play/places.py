"""A server's channels: which are allowed, and making threads in them."""

import logging

import discord

from bot.engine import language
from bot.engine.language import tr
from bot.engine.matches import Match
from bot.engine.phrases import shortened
from bot.store import servers
from bot.store.database import Database
from bot.store.languages import Languages
from bot.store.rows import Pace, ServerRow, SittingRow
from bot.tables.table import Table
from bot.tournaments.tournament import Tournament
from bot.ui import api
from bot.ui.delivery.thread_news import ThreadNews
from bot.ui.messages import tournament_words as words
from bot.ui.names import table_title

THREAD_NAME = 100  # characters
THREAD_SECONDS = 8.0
"""People are waiting for their table, which can do without a thread."""


async def is_gone(client: discord.Client, channel_id: int) -> bool:
    """discord.py forgets an archived thread just as it does a deleted one, so Discord is asked."""
    if client.get_channel(channel_id):
        return False
    try:
        await api.in_time(client.fetch_channel(channel_id), api.ANSWER_SECONDS)
    except api.DISCORD_ERRORS as error:
        api.report(f"Looking for channel {channel_id}", error, logging.INFO)
        return api.is_barred(error)
    return False


async def is_shut_out(client: discord.Client, channel_id: int) -> bool:
    """Whether the channel is gone, locked or closed to the bot. A request that merely failed shows none of those."""
    channel = client.get_channel(channel_id)
    if channel is None:
        try:
            channel = await api.in_time(client.fetch_channel(channel_id), api.ANSWER_SECONDS)
        except api.DISCORD_ERRORS as error:
            api.report(f"Looking for channel {channel_id}", error, logging.INFO)
            return api.is_barred(error)
    if isinstance(channel, discord.Thread):
        return channel.locked or not (
            channel.parent and channel.permissions_for(channel.guild.me).send_messages_in_threads
        )
    return isinstance(channel, discord.abc.GuildChannel) and not channel.permissions_for(channel.guild.me).send_messages


async def current_settings(db: Database, client: discord.Client, guild_id: int) -> ServerRow:
    """An allowed channel or the role to call may have been deleted while the bot was down, so look each time."""
    server = await servers.settings(db, guild_id)
    guild = client.get_guild(guild_id)
    if guild is None or guild.unavailable:
        return server
    if gone := [channel_id for channel_id in server.channels if await is_gone(client, channel_id)]:
        await servers.forget_channels(db, guild_id, gone)
    if has_lost_role := server.event_role_id and guild.get_role(server.event_role_id) is None:
        await servers.change(db, guild_id, event_role_id=None)
    return await servers.settings(db, guild_id) if gone or has_lost_role else server


async def make_thread(channel: object, name: str, is_brief: bool = False) -> int | None:
    """None where no thread can be had. It is archived after an idle week, or an idle hour if it `is_brief`."""
    if not isinstance(channel, discord.TextChannel):
        return None
    granted = channel.permissions_for(channel.guild.me)
    if not (granted.create_public_threads and granted.send_messages_in_threads):
        return None
    earlier = {thread.id for thread in channel.threads}
    public = discord.ChannelType.news_thread if channel.is_news() else discord.ChannelType.public_thread
    try:
        making = channel.create_thread(name=name, type=public, auto_archive_duration=60 if is_brief else 10080)
        return (await api.in_time(making, THREAD_SECONDS)).id
    except api.DISCORD_ERRORS as error:
        # After a window's last request, discord.py holds the answer back for minutes. The gateway tells of it anyway.
        for thread in channel.threads:
            if thread.id not in earlier and (thread.name, thread.owner_id) == (name, channel.guild.me.id):
                return thread.id
        api.report(f"Making a thread in channel {channel.id}", error)
        return None


async def make_match_thread(
    client: discord.Client, languages: Languages, news: ThreadNews, tournament: Tournament, match: Match | SittingRow
) -> int | None:
    with language.speaking(await languages.of_server(tournament.guild_id)):
        if isinstance(match, SittingRow):  # it serves every round
            name = f"{tr('Room {number}', number=match.slot + 1)} · {words.title(tournament)}"
        else:
            pairing = words.pairing(match, words.short_names(tournament))
            name = " · ".join((pairing, words.round_name(tournament, match.round), words.title(tournament)))
    channel = client.get_channel(tournament.row.channel_id)
    name = shortened(name, THREAD_NAME)
    news.expect(tournament.row.channel_id, name)
    return await make_thread(channel, name, is_brief=tournament.row.pace is Pace.LIVE)


async def rename_thread(client: discord.Client, news: ThreadNews, table: Table) -> None:
    """Call a thread that the bot made after its table, and after nobody. An archived one has to be opened for that."""
    thread = await api.in_time(client.fetch_channel(table.row.channel_id))
    if isinstance(thread, discord.Thread) and client.user and thread.owner_id == client.user.id:
        await news.delete(thread)
        was_archived = thread.archived
        await api.in_time(thread.edit(name=table_title(table), archived=False))
        if was_archived:
            await api.in_time(thread.edit(archived=True))
