"""Sends what is in the outbox, once, and tries again until it has or it is too late."""

import logging
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Mapping, Sequence
from datetime import timedelta
from typing import ClassVar

import discord
from cachetools import LRUCache

from bot.engine import language
from bot.engine.game import Refusal
from bot.notices.outbox import POST_TIMER, Outbox
from bot.runtime.locks import KeyedLock
from bot.store.languages import Languages
from bot.store.rows import PostKind, PostRow, TimerRow
from bot.store.timers import Timers
from bot.ui import api
from bot.ui.delivery import messages
from bot.ui.panel import Panel

log = logging.getLogger(__name__)

LONGEST_RETRY = timedelta(hours=1)
NONCE_HOLDS = timedelta(seconds=90)
"""For this long after a try whose outcome is unknown, Discord would recognise the same message."""
SILENT = (PostKind.WELCOME, PostKind.MORNING)


class Courier(ABC):
    TIMER: ClassVar[str]

    def __init__(self, client: discord.Client, outbox: Outbox, languages: Languages, timers: Timers) -> None:
        self._client = client
        self._outbox = outbox
        self._languages = languages
        self._timers = timers
        self._sending = KeyedLock[str]()
        timers.handle(self.TIMER, self._on_timer)

    @abstractmethod
    async def _deliver(self, post: PostRow) -> None:
        """Send it, put it off or remove it. It is due, and the server's language is being spoken."""

    async def send_now(self, post_id: int) -> bool:
        """If it is due. Says whether it has left the outbox."""
        if first_seen := await self._outbox.get(post_id):
            async with self._sending.hold(_about(first_seen)):
                post, now = await self._outbox.get(post_id), self._outbox.clock()
                if post and post.expires_at <= now:
                    log.warning("Giving up a message (%s) for server %d, as it is too late", post.kind, post.guild_id)
                    await self._outbox.remove([post])
                elif post and post.due_at <= now:
                    with language.speaking(await self._languages.of_server(post.guild_id)):
                        await self._deliver(post)
        return await self._outbox.get(post_id) is None

    async def _on_timer(self, timer: TimerRow) -> None:
        if await self.send_now(timer.subject):
            await self._timers.clear(timer)

    async def _try(self, posts: Sequence[PostRow], sending: Callable[[], Awaitable[object]]) -> None:
        """They share one message."""
        first = posts[0]
        try:
            await sending()
        except Refusal:
            pass  # what it is about has been erased
        except api.DISCORD_ERRORS as error:
            api.report(f"A message ({first.kind}) for server {first.guild_id}", error)
            if api.is_outage(error) or api.is_barred(error):
                wait = messages.retry_wait(first.failures, api.is_barred(error), LONGEST_RETRY)
                for post in posts:
                    post.failures += 1
                    post.due_at = self._outbox.clock() + wait
                    post.tried_at = post.tried_at if api.may_have_got_through(error) else None
                await self._outbox.save(posts)
                return
        await self._outbox.remove(posts)


class Poster(Courier):
    """Sends posts. A kind's writer returns None for one that is no longer wanted."""

    TIMER = POST_TIMER

    def __init__(
        self,
        client: discord.Client,
        outbox: Outbox,
        languages: Languages,
        timers: Timers,
        writers: Mapping[PostKind, Callable[[PostRow], Awaitable[Panel | str | None]]],
    ) -> None:
        super().__init__(client, outbox, languages, timers)
        self._writers = writers
        self._arrived = LRUCache[object, bool](4096)
        """By nonce, for each post that this process has tried."""

    def heard(self, message: discord.Message) -> None:
        """The gateway tells of a message that got through, even if its request seemed to fail."""
        if message.author == self._client.user and message.nonce in self._arrived:
            self._arrived[message.nonce] = True

    async def _deliver(self, post: PostRow) -> None:
        """One that may have gone out before a crash, too long ago for its nonce to tell, is not risked again."""
        nonce, now = messages.nonce(_about(post), post.id), self._outbox.clock()
        is_in_doubt = post.tried_at is not None and now - post.tried_at > NONCE_HOLDS
        if self._arrived.get(nonce, is_in_doubt):
            await self._outbox.remove([post])
            return

        async def send(content: Panel | str) -> None:
            await messages.send(self._client, post.channel_id, content, nonce, silent=post.kind in SILENT)

        async def write_and_send() -> None:
            if content := await self._writers[post.kind](post):
                post.tried_at, self._arrived[nonce] = now, False
                await self._outbox.save([post])
                await (send(content) if isinstance(content, str) else content.send_with(send))

        await self._try([post], write_and_send)


def _about(post: PostRow) -> str:
    return f"{post.kind} {post.subject} {post.channel_id}"
