"""Who can see a channel, and who may write in it. `bot.store.audience` has the rule that this feeds."""

from collections.abc import Sequence
from typing import Any

import discord
from discord.abc import GuildChannel

from bot.engine.game import Refusal
from bot.store.audience import Viewer
from bot.store.places import NO_SERVER, Place
from bot.tables.table import Person
from bot.ui import api
from bot.ui.names import plain

NOBODY = 0
"""The id of a viewer who has no games of their own."""


def place_of(interaction: discord.Interaction[Any]) -> Place:
    guild_id, channel = interaction.guild_id or NO_SERVER, interaction.channel
    if isinstance(channel, discord.Thread):
        return Place(guild_id, channel.id, channel.parent_id, channel.is_private())
    return Place(guild_id, interaction.channel_id or 0)


def viewer_of(interaction: discord.Interaction[Any]) -> Viewer:
    """Discord does not say who is in a private thread, so one counts only from inside it."""
    here, guild, member = place_of(interaction), interaction.guild, interaction.user
    channels = {here.channel_id, here.audience_id}
    if guild and isinstance(member, discord.Member):
        channels |= {channel.id for channel in guild.channels if channel.permissions_for(member).view_channel}
        channels |= {thread.id for thread in guild.threads if thread.parent_id in channels and not thread.is_private()}
    return Viewer(member.id, here.guild_id, frozenset(channels))


def is_open_to_all(client: discord.Client, audience_id: int) -> bool:
    channel = client.get_channel(audience_id)
    if not isinstance(channel, GuildChannel):
        return False
    shuts_someone_out = any(overwrite.view_channel is False for overwrite in channel.overwrites.values())
    return channel.permissions_for(channel.guild.default_role).view_channel and not shuts_someone_out


def may_be_named_in(client: discord.Client, audience_id: int, channel_id: int) -> bool:
    """Whether everyone who reads the channel is in that audience."""
    channel, audience = client.get_channel(channel_id), client.get_channel(audience_id)
    parent_id = channel.parent_id if isinstance(channel, discord.Thread) else None
    if audience_id in (channel_id, parent_id) or is_open_to_all(client, audience_id):
        return True
    here = client.get_channel(parent_id or channel_id)
    if not (isinstance(here, GuildChannel) and isinstance(audience, GuildChannel)):
        return False
    return here.guild == audience.guild and _doors(here) == _doors(audience)


def _doors(channel: GuildChannel) -> dict[int, bool]:
    """Whom it lets in or shuts out. Two of a server's channels that agree in this have the same readers."""
    return {who.id: rule.view_channel for who, rule in channel.overwrites.items() if rule.view_channel is not None}


def readers_of(client: discord.Client, guild_id: int, channel_id: int) -> Viewer:
    """What everyone who reads a channel can see, for something that is to be the same for them all."""
    guild = client.get_guild(guild_id)
    others = (each.id for each in (guild.channels if guild else ()) if may_be_named_in(client, each.id, channel_id))
    return Viewer(NOBODY, guild_id, frozenset({channel_id, *others}))


async def those_in(client: discord.Client, audience_id: int, user_ids: Sequence[int]) -> list[int]:
    """Those of the people who can see the channel. Without the members intent, each has to be asked about."""
    channel = client.get_channel(audience_id)
    if is_open_to_all(client, audience_id):
        return [*user_ids]
    if not isinstance(channel, GuildChannel):
        return []
    found = []
    for user_id in user_ids:
        with api.best_effort("Looking for a member"):
            member = await api.in_time(channel.guild.fetch_member(user_id), api.ANSWER_SECONDS)
            found += [user_id] if channel.permissions_for(member).view_channel else []
    return found


def where_to_post(interaction: discord.Interaction[Any], widely: bool = False) -> Place:
    """Where something that a person shares goes: here or, if it may go `widely`, from a public thread to its channel.

    Either way the same people can see it, and both they and the bot may write there.
    """
    here, member = place_of(interaction), interaction.user
    parent = interaction.client.get_channel(here.audience_id)
    if widely and here.parent_id and isinstance(parent, discord.TextChannel) and isinstance(member, discord.Member):
        both_may_write = all(parent.permissions_for(each).send_messages for each in (member, parent.guild.me))
        if both_may_write:
            return Place(here.guild_id, parent.id)
    to_write = "send_messages_in_threads" if here.parent_id else "send_messages"
    if not getattr(interaction.permissions, to_write):
        raise Refusal(
            "You cannot write in this channel, so nothing was shared. Try it in another.", code="may_not_write"
        )
    if not (interaction.app_permissions.view_channel and getattr(interaction.app_permissions, to_write)):
        raise Refusal("I cannot post in this channel, so nothing was shared. Try it in another.", code="cannot_share")
    return here


async def require_can_see(interaction: discord.Interaction[Any], guests: Sequence[Person]) -> None:
    """Here, or in a thread its channel: Discord adds whoever is mentioned in a private thread."""
    here = place_of(interaction)
    can_see = await those_in(interaction.client, here.parent_id or here.channel_id, [guest.id for guest in guests])
    if outsider := next((guest for guest in guests if guest.id not in can_see), None):
        raise Refusal(
            "{name} cannot see this channel. Invite them in one that they can.",
            name=plain(outsider.name),
            code="cannot_see",
        )
