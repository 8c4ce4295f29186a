"""Discord's own "started a thread", which stays in the channel with the thread's first name."""

import discord
from cachetools import LRUCache

from bot.ui import api
from bot.ui.delivery import messages


class ThreadNews:
    """It seems to have its thread's id, but Discord does not promise that, so its real one is used when it is known."""

    def __init__(self, client: discord.Client) -> None:
        self._client = client
        self._ids = LRUCache[tuple[int, str], int](4096)
        """By channel and thread's name."""

    def heard(self, message: discord.Message) -> None:
        if message.type is discord.MessageType.thread_created and message.author == self._client.user:
            self._ids[message.channel.id, message.content] = message.id

    async def delete(self, thread: discord.Thread) -> None:
        message_id = self._ids.pop((thread.parent_id, thread.name), thread.id)
        with api.best_effort("Deleting the news of a thread"):
            await api.in_time(messages.partial(self._client, thread.parent_id, message_id).delete())
