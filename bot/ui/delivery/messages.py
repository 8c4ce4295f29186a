"""The requests that put messages into channels and DMs. No other code sends one, which a test checks."""

from datetime import timedelta
from hashlib import blake2s
from typing import NamedTuple

import discord

from bot.ui import api
from bot.ui.address import Button
from bot.ui.panel import Panel

FIRST_RETRY, FIRST_RETRY_WHEN_BARRED = timedelta(seconds=5), timedelta(minutes=1)


class RoleCall(NamedTuple):
    text: str
    role_id: int


def retry_wait(failures: int, barred: bool, longest: timedelta) -> timedelta:
    """After so many earlier `failures`. `barred` means that the channel is gone, locked or forbidden."""
    return min((FIRST_RETRY_WHEN_BARRED if barred else FIRST_RETRY) * (1 << min(failures, 16)), longest)


def nonce(*what: object) -> str:
    """The same for a retry of the same message, which Discord then does not post twice."""
    return blake2s(repr(what).encode(), digest_size=12).hexdigest()


def link(guild_id: int | None, channel_id: int, message_id: int | None = None) -> str:
    channel = f"https://discord.com/channels/{guild_id or '@me'}/{channel_id}"
    return f"{channel}/{message_id}" if message_id else channel


def mentioning(*user_ids: int) -> discord.AllowedMentions:
    return discord.AllowedMentions(users=[*map(discord.Object, dict.fromkeys(user_ids))])


def partial(client: discord.Client, channel_id: int, message_id: int) -> discord.PartialMessage:
    return client.get_partial_messageable(channel_id).get_partial_message(message_id)


async def send(
    client: discord.Client,
    channel_id: int,
    content: Panel | RoleCall | str,
    nonce: str,
    *pinged: int,
    silent: bool = False,
    button: Button | None = None,
) -> discord.Message:
    """A `button` goes under plain words."""
    channel = client.get_partial_messageable(channel_id)
    if isinstance(content, RoleCall):
        only_it = discord.AllowedMentions(roles=[discord.Object(content.role_id)])
        return await api.in_time(channel.send(content.text, nonce=nonce, allowed_mentions=only_it))
    if isinstance(content, str):
        under = discord.utils.MISSING
        if button:
            under = discord.ui.View(timeout=None).add_item(button)
            under.stop()  # its presses go to the router, so discord.py need not keep it
        allowed = mentioning(*pinged)
        return await api.in_time(
            channel.send(content, nonce=nonce, allowed_mentions=allowed, silent=silent, view=under)
        )
    view, files = content.build()
    return await api.in_time(channel.send(view=view, files=files, nonce=nonce, silent=silent))


async def edit(message: discord.PartialMessage, panel: Panel) -> discord.Message | None:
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


async def open_dm(client: discord.Client, user_id: int) -> int:
    """The id of a person's DM with the bot. Whether they take messages there shows only when one is sent."""
    return (await api.in_time(client.create_dm(discord.Object(user_id)))).id
