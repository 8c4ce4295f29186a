"""Telling people things, each in their own way and at their own time.

A notice waits in the outbox. A table's ping waits on its seat, since it changes with the table, and `pinger` brings it.
"""

from collections.abc import AsyncIterator, Awaitable, Callable, Mapping, Sequence
from contextlib import asynccontextmanager, nullcontext
from typing import NamedTuple

import discord

from bot.engine import language
from bot.notices.outbox import NOTICE_TIMER
from bot.notices.quiet_hours import reachable_from
from bot.store.languages import Languages
from bot.store.rows import Notify, PersonRow, Ping, PostKind, PostRow
from bot.tables.service import Tables
from bot.ui import api
from bot.ui.address import Button
from bot.ui.delivery import messages
from bot.ui.delivery.courier import Courier
from bot.ui.delivery.deliveries import Deliveries
from bot.ui.messages import daily_words

Words = Callable[[int | None], Awaitable[str]]
"""Is given the channel in which they will be read, or None for a DM."""
Writer = Callable[[PostRow, str], Awaitable[str | None]]
"""Is also given the mentions of its readers. It returns None for a notice that is no longer true."""
_BUTTONS = {PostKind.DAILY_REMINDER: daily_words.reminders_button}


class Sent(NamedTuple):
    message: discord.Message
    is_dm: bool


class Notifier(Courier):
    TIMER = NOTICE_TIMER

    def __init__(
        self,
        client: discord.Client,
        tables: Tables,
        deliveries: Deliveries,
        languages: Languages,
        writers: Mapping[PostKind, Writer],
    ) -> None:
        super().__init__(client, tables.outbox, languages, tables.timers)
        self._people = tables.people
        self._deliveries = deliveries
        self._writers = writers

    async def notify(
        self,
        user_ids: Sequence[int],
        way: Notify,
        channel_id: int,
        words: Words,
        nonce: str,
        button: Callable[[], Button] | None = None,
    ) -> Sent:
        """A DM is to one person. If it does not get through, it becomes a mention in the channel."""

        async def send(to: int, is_dm: bool) -> Sent:
            text, pinged = await words(None if is_dm else to), () if is_dm else user_ids
            return Sent(
                await messages.send(self._client, to, text, nonce, *pinged, button=button() if button else None), is_dm
            )

        if way is Notify.DM:
            with api.best_effort("A DM"):
                inbox = await messages.open_dm(self._client, user_ids[0])
                async with self._speaking_to(user_ids[0]):
                    return await send(inbox, is_dm=True)
        return await send(channel_id, is_dm=False)

    async def rewrite(
        self, user_ids: Sequence[int], message: discord.PartialMessage, is_dm: bool, words: Words
    ) -> Sent:
        """This notifies nobody. It allows the mentions again, or the edit would erase them."""
        async with self._speaking_to(user_ids[0]) if is_dm else nullcontext():
            text = await words(None if is_dm else message.channel.id)
        return Sent(
            await api.in_time(message.edit(content=text, allowed_mentions=messages.mentioning(*user_ids))), is_dm
        )

    @asynccontextmanager
    async def _speaking_to(self, user_id: int) -> AsyncIterator[None]:
        servers = language.current()
        with language.speaking(await self._languages.of_person(user_id)):
            language.note_public(servers)
            yield

    async def _deliver(self, post: PostRow) -> None:
        now, person = self._outbox.clock(), await self._people.preferences(post.user_id or 0)
        way, post.due_at = _way(post, person), reachable_from(person, now)
        if way is Notify.NOTHING or post.due_at >= post.expires_at:
            await self._outbox.remove([post])
        elif post.due_at > now:
            await self._outbox.save([post])
        else:
            together = await self._mentioned_with(post) if way is Notify.MENTION else [post]
            nonce = messages.nonce(together[0].id, together[0].expires_at)
            await self._try(together, nonce, lambda: self._write_and_notify(together, way, nonce))

    async def _mentioned_with(self, post: PostRow) -> list[PostRow]:
        now, found = self._outbox.clock(), []
        for other in await self._outbox.alike(post):
            person = await self._people.preferences(other.user_id or 0)
            if other.id == post.id or (_way(other, person) is Notify.MENTION and reachable_from(person, now) == now):
                found.append(other)
        return found or [post]

    async def _write_and_notify(self, posts: Sequence[PostRow], way: Notify, nonce: str) -> None:
        post, user_ids = posts[0], [each.user_id or 0 for each in posts]
        write, mentions = self._writers[post.kind], " ".join(f"<@{user_id}>" for user_id in user_ids)

        async def words(_: int | None) -> str:
            return await write(post, mentions) or ""

        if await words(post.channel_id):
            await self._about_to_send(posts, nonce)
            sent = await self.notify(user_ids, way, post.channel_id, words, nonce, _BUTTONS.get(post.kind))
            if not sent.is_dm:
                await self._outbox.note_sent(post, sent.message.id)
            if post.kind is PostKind.PLAYERS_WANTED:  # so that it is deleted when the lobby is over
                await self._deliveries.update(
                    post.subject, lambda d: d.mark_pinged(Ping.PLAYERS_WANTED, None, *sent, d), announce=True
                )


def _way(post: PostRow, person: PersonRow) -> Notify:
    """What a person has asked for by name reaches them even if their pings are off."""
    if post.kind is PostKind.DAILY_REMINDER:
        return Notify.DM
    if post.kind is PostKind.PLAYERS_WANTED and person.notify is Notify.NOTHING:
        return Notify.MENTION
    return person.notify
