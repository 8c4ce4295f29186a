"""What every request to Discord shares: how it can fail, and how a table's messages are named."""

from hashlib import blake2s

import aiohttp
import discord

from bot.tables.table import Table

TROUBLE = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError)
"""All that a request to Discord can raise through no fault of ours."""


def link_to(table: Table) -> str:
    row = table.row
    channel = f"https://discord.com/channels/{row.guild_id}/{row.message_channel_id or row.channel_id}"
    return f"{channel}/{row.message_id}" if row.message_id else channel


def nonce_for(table: Table, *what: object) -> str:
    """The same for a retry of the same message, which Discord then does not post twice."""
    return blake2s(repr((table.row.opened_by, *what)).encode(), digest_size=12).hexdigest()
