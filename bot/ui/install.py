"""Adding the bot to a server."""

from typing import Any

import discord

from bot.engine.game import Refusal

PERMISSIONS = discord.Permissions(
    view_channel=True, send_messages=True, attach_files=True, create_public_threads=True, send_messages_in_threads=True
)


def invite_url(application_id: int, guild_id: int | None = None) -> str:
    guild = discord.Object(guild_id) if guild_id else discord.utils.MISSING
    return discord.utils.oauth_url(application_id, permissions=PERMISSIONS, guild=guild)


def require_bot_user(interaction: discord.Interaction[Any]) -> None:
    """Without the `bot` scope, "Add App" gives a server the commands, but no member that could post a table."""
    if interaction.guild_id and interaction.client.get_guild(interaction.guild_id) is None:
        link = invite_url(interaction.application_id, interaction.guild_id)
        raise Refusal(
            "This server has my commands, but I am not a member of it, so I cannot post a table. "
            "Ask a server manager to [add me with this link](<{link}>).",
            link=link,
            code="not_a_member",
        )
