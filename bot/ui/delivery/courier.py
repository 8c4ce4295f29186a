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
        self._arrived = LRUCache[object, bool](4096)
        """By nonce, for each message that this process has tried."""
        self._abandoned = LRUCache[int | None, bool](256)
        timers.handle(self.TIMER, self._on_timer)

    def heard(self, message: discord.Message) -> None:
        """The gateway tells of a message that got through, even if its request seemed to fail."""
        if message.author == self._client.user and message.nonce in self._arrived:
            self._arrived[message.nonce] = True

    def has_abandoned(self, post_id: int) -> bool:
        """Lately."""
        return post_id in self._abandoned

    @abstractmethod
    async def _deliver(self, post: PostRow) -> None:
        """Send it, put it off or remove it. It is due, and the server's language is being spoken."""

    async def send_now(self, post_id: int) -> bool:
        """If it is due. Says whether it has left the outbox."""
        if first_seen := await self._outbox.get(post_id):
            async with self._sending.hold(_about(first_seen)):
                post, now = await self._outbox.get(post_id), self._outbox.clock()
                if post and post.expires_at <= now:
                    await self._abandon([post], "it is too late")
                elif post and post.due_at <= now:
                    with language.speaking(await self._languages.of_server(post.guild_id)):
                        await self._deliver(post)
        return await self._outbox.get(post_id) is None

    async def _on_timer(self, timer: TimerRow) -> None:
        if await self.send_now(timer.subject):
            await self._timers.clear(timer)

    async def _abandon(self, posts: Sequence[PostRow], why: str) -> None:
        log.warning("Giving up a message (%s) for server %d, as %s", posts[0].kind, posts[0].guild_id, why)
        self._abandoned.update({post.id: True for post in posts})
        await self._outbox.abandon(posts)

    async def _about_to_send(self, posts: Sequence[PostRow], nonce: str) -> None:
        self._arrived[nonce] = False
        for post in posts:
            post.tried_at = self._outbox.clock()
        await self._outbox.save(posts)

    async def _try(self, posts: Sequence[PostRow], nonce: str, sending: Callable[[], Awaitable[object]]) -> None:
        """They share one message. If that may have gone out before a crash, too long ago for its nonce to tell, it is
        not risked again."""
        first = posts[0]
        if nonce not in self._arrived and first.tried_at and self._outbox.clock() - first.tried_at > NONCE_HOLDS:
            await self._abandon([post for post in posts if post.tried_at], "it may have been sent before a restart")
            return
        try:
            if not self._arrived.get(nonce):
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
            else:
                await self._abandon(posts, "Discord has refused it")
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
        writers: Mapping[PostKind, Callable[[PostRow], Awaitable[Panel | messages.RoleCall | str | None]]],
    ) -> None:
        super().__init__(client, outbox, languages, timers)
        self._writers = writers

    async def _deliver(self, post: PostRow) -> None:
        nonce = messages.nonce(_about(post), post.id)

        async def send(content: Panel | messages.RoleCall | str) -> None:
            sent = await messages.send(self._client, post.channel_id, content, nonce, silent=post.kind in SILENT)
            await self._outbox.note_sent(post, sent.id)

        async def write_and_send() -> None:
            if content := await self._writers[post.kind](post):
                await self._about_to_send([post], nonce)
                await (content.send_with(send) if isinstance(content, Panel) else send(content))

        await self._try([post], nonce, write_and_send)


def _about(post: PostRow) -> str:
    return f"{post.kind} {post.subject} {post.channel_id}"
