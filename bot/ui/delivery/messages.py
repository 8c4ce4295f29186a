"""The requests that keep one public message up: an edit where that can be had, and otherwise a new post."""

from hashlib import blake2s

import discord

from bot.ui import api
from bot.ui.panel import Panel

REVISION_IDS = 1000
"""A message's container has this plus its revision as its id, clear of the ids that Discord hands out."""


def revision_of(message: discord.Message) -> int:
    """Negative for a message that is not kept in this way."""
    return (getattr(message.components[0], "id", None) or 0 if message.components else 0) - REVISION_IDS


def nonce(*what: object) -> str:
    """The same for a retry of the same message, which Discord then does not post twice."""
    return blake2s(repr(what).encode(), digest_size=12).hexdigest()


def link(guild_id: int | None, channel_id: int, message_id: int | None = None) -> str:
    channel = f"https://discord.com/channels/{guild_id or '@me'}/{channel_id}"
    return f"{channel}/{message_id}" if message_id else channel


def partial(client: discord.Client, channel_id: int, message_id: int) -> discord.PartialMessage:
    return client.get_partial_messageable(channel_id).get_partial_message(message_id)


async def edit_or_post(
    client: discord.Client, channel_id: int, message_id: int | None, panel: Panel, nonce: str
) -> discord.Message:
    if message_id and (edited := await _edit(partial(client, channel_id, message_id), panel)):
        return edited
    view, files = panel.build()
    return await api.in_time(client.get_partial_messageable(channel_id).send(view=view, files=files, nonce=nonce))


async def _edit(message: discord.PartialMessage, panel: Panel) -> discord.Message | None:
    """None if the message cannot be edited but a new one may well be sent."""
    view, files = panel.build()
    try:
        nobody = discord.AllowedMentions.none()
        return await api.in_time(message.edit(view=view, attachments=files, allowed_mentions=nobody))
    except discord.RateLimited:  # the cap on editing old messages can come as a long wait
        return None
    except discord.HTTPException as error:
        if error.code in (api.UNKNOWN_MESSAGE, api.TOO_MANY_OLD_EDITS, api.THREAD_ARCHIVED):
            return None
        raise
