"""Getting a file to the person who asked for it, and to nobody else."""

from io import BytesIO

import discord

from bot.engine.game import Refusal
from bot.ui import api
from bot.ui.delivery import messages
from bot.ui.interactions.press import Press

MOST_BYTES = 5 << 20
UPLOAD_SECONDS = 120.0
"""Enough for a file of that size on a home line of half a megabit."""
TRIES = 2


def room(press: Press) -> int:
    """The largest file that should be sent in answer."""
    return min(press.interaction.filesize_limit, MOST_BYTES)


async def hand_over(press: Press, text: str, name: str, data: bytes) -> bool:
    """As a private answer or, where that is refused or the press has grown too old, a DM. Says whether it was a DM."""
    interaction = press.interaction
    for _ in range(TRIES):
        try:
            answering = interaction.followup.send(text, file=discord.File(BytesIO(data), name), ephemeral=True)
            await api.in_time(answering, UPLOAD_SECONDS)
            return False
        except api.DISCORD_ERRORS as error:
            api.report("Answering with a file", error)
            if not api.is_outage(error):
                break
    try:
        inbox = await api.in_time(interaction.client.create_dm(interaction.user))
        file, nonce = discord.File(BytesIO(data), name), messages.nonce(interaction.id, name)
        await api.in_time(inbox.send(text, file=file, nonce=nonce), UPLOAD_SECONDS)
    except discord.Forbidden:
        raise Refusal(
            "Discord would not take the file here or in a DM. Allow DMs from this server, or ask in another channel.",
            code="file_refused",
        ) from None
    return True
