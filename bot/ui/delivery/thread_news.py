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
        self._unwanted = LRUCache[tuple[int, str], bool](256)

    def expect(self, channel_id: int, name: str) -> None:
        """A thread whose news is to go at once, since a tournament's message links to it and would be buried."""
        self._unwanted[channel_id, name] = True

    async def heard(self, message: discord.Message) -> None:
        if message.type is discord.MessageType.thread_created and message.author == self._client.user:
            key = message.channel.id, message.content
            self._ids[key] = message.id
            if self._unwanted.pop(key, False):
                with api.best_effort("Deleting the news of a thread"):
                    await api.in_time(message.delete())

    async def delete(self, thread: discord.Thread) -> None:
        message_id = self._ids.pop((thread.parent_id, thread.name), thread.id)
        with api.best_effort("Deleting the news of a thread"):
            await api.in_time(messages.partial(self._client, thread.parent_id, message_id).delete())
