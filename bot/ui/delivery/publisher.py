"""Brings a managed message up to date with the database, whoever asks and however often."""

import logging
from abc import ABC, abstractmethod
from collections.abc import Collection
from datetime import timedelta
from functools import partial
from typing import Generic

import discord

from bot.engine import language
from bot.runtime.locks import KeyedLock
from bot.store.languages import Languages
from bot.store.rows import TimerRow
from bot.store.timers import Timers
from bot.ui import api
from bot.ui.delivery import messages
from bot.ui.delivery.managed import TRIES, Shown
from bot.ui.delivery.message_store import Managed, MessageStore
from bot.ui.panel import Drawn, Panel

WHEN_BUSY = timedelta(seconds=1)


class Publisher(ABC, Generic[Managed]):
    """For one kind of subject."""

    def __init__(
        self, client: discord.Client, store: MessageStore[Managed], languages: Languages, timers: Timers
    ) -> None:
        self.store = store
        self.failures = 0
        self._client = client
        self._languages = languages
        self._timers = timers
        self._showing = KeyedLock[int]()
        timers.handle(store.TIMER, self._on_timer, may_fire_early=True)

    @abstractmethod
    async def _draw(self, managed: Managed) -> Drawn: ...

    async def show(self, subject_id: int) -> bool:
        """Says whether there was anything to do.

        One showing runs at a time, so an older picture never lands on a newer. Those that pile up merge.
        """
        async with self._showing.hold(subject_id):
            return await self._catch_up(await self.store.load(subject_id))

    async def replace(self, subject_id: int, deleted: Collection[int]) -> None:
        """Post its message again, if that is among those that somebody has deleted."""

        def edit(managed: Managed) -> None:
            if managed.row.message_id in deleted:
                managed.mark_deleted()

        await self.store.update(subject_id, edit, announce=True)

    async def _catch_up(self, managed: Managed) -> bool:
        had_work = managed.has_work
        with language.speaking(await self._language_of(managed)):
            while managed.has_work:
                managed = await (self._delete_stale(managed) if managed.row.stale_message_id else self._step(managed))
        return had_work

    async def _language_of(self, managed: Managed) -> str:
        return await self._languages.of_server(managed.subject.guild_id)

    async def _on_timer(self, timer: TimerRow) -> None:
        if self._showing.queue_length(timer.subject):  # waiting behind a request that hangs would hold up other timers
            await self._timers.postpone(timer, WHEN_BUSY)
            return
        try:
            if not await self._show_on_time(timer):
                await self.store.update(timer.subject, lambda _: None)  # which sets the timer again
        except self.store.MISSING:
            await self._timers.clear(timer)

    async def _show_on_time(self, timer: TimerRow) -> bool:
        return await self.show(timer.subject)

    async def _step(self, managed: Managed) -> Managed:
        """One piece of its work, which unless a subclass has more is to show the subject."""
        subject, refused_at = managed.subject, managed.row.uploads_refused_at
        if subject.came_to_nothing:
            return await self.store.update(subject.id, lambda latest: latest.mark_unwanted())
        drawn = await self._draw(managed)
        panel = Panel(drawn.parts, managed.FIRST_ID + subject.row.revision, framed=drawn.framed)
        tries_pictures = panel.has_pictures and managed.wants_pictures
        try:
            sending = (panel if tries_pictures else panel.in_words()).send_with(partial(self._edit_or_post, managed))
            message, refusal = await sending
        except api.DISCORD_ERRORS as error:
            api.report(f"Showing {type(subject).__name__.lower()} {subject.id}", error)
            self.failures += 1
            barred = api.is_barred(error)
            return await self.store.update(subject.id, lambda latest: latest.mark_failed(barred))
        if tries_pictures:
            refused_at = subject.now if refusal else None
        # A repeated nonce returns the message of an earlier try, which may be behind or, after a restore, ahead.
        revision = managed.revision_of(message)
        revision = revision if 0 <= revision <= subject.row.revision else 0
        shown = Shown(revision, subject.row.channel_id, message.id, 0 if refused_at else drawn.hold_seconds, refused_at)
        return await self._record(managed, message, shown, refusal)

    async def _record(
        self, seen: Managed, message: discord.Message, shown: Shown, refusal: discord.HTTPException | None
    ) -> Managed:
        """Discord has taken the message, with the subject as it was `seen`. `refusal` is why it has no pictures."""
        return await self.store.update(seen.subject.id, lambda latest: latest.mark_shown(shown))

    async def _edit_or_post(self, managed: Managed, panel: Panel) -> discord.Message:
        channel_id, row = managed.subject.row.channel_id, managed.row
        to_edit = None if managed.must_repost else row.message_id
        if to_edit and (edited := await messages.edit(messages.partial(self._client, channel_id, to_edit), panel)):
            return edited
        nonce = managed.nonce(channel_id, row.posts)
        for _ in range(TRIES):
            try:
                return await messages.send(self._client, channel_id, panel, nonce)
            except discord.NotFound as error:
                if error.code != api.UNKNOWN_MESSAGE:
                    raise
            nonce = messages.nonce(nonce)  # an earlier try got through, and somebody has deleted its message
        return await messages.send(self._client, channel_id, panel, nonce)

    async def _delete_stale(self, managed: Managed) -> Managed:
        row, remains = managed.row, False
        try:
            await api.in_time(messages.partial(self._client, row.stale_channel_id, row.stale_message_id).delete())
        except api.DISCORD_ERRORS as error:
            api.report("Deleting a message that has been replaced", error, logging.INFO)
            remains = api.is_outage(error)
        return await self.store.update(
            managed.subject.id, lambda m: m.mark_stale_remains() if remains else m.mark_stale_deleted()
        )
