"""Brings a table's message and pings up to date with the database, whoever asks and however often."""

import logging
from collections.abc import Callable
from datetime import datetime, timedelta

import discord
from sqlmodel import Session

from bot.engine import language
from bot.engine.language import N_, tr
from bot.runtime.locks import KeyedLock
from bot.store.languages import Languages
from bot.store.rows import TimerRow
from bot.store.timers import Timers
from bot.store.uptime import Uptime
from bot.tables.changes import lost_time, pings, reach
from bot.tables.repository import NoSuchTable
from bot.tables.table import Table
from bot.ui import api
from bot.ui.delivery import messages, roll_call
from bot.ui.delivery.deliveries import TIMER, Deliveries
from bot.ui.delivery.messages import REVISION_IDS, revision_of
from bot.ui.delivery.overflow import Overflow
from bot.ui.delivery.pinger import Pinger
from bot.ui.delivery.scroll_tracker import ScrollTracker
from bot.ui.delivery.state import Delivery, Shown
from bot.ui.messages.table_message import TableMessages
from bot.ui.panel import Panel

log = logging.getLogger(__name__)

NO_ATTACH_FILES = N_(
    "I may not post pictures here, so table {table} carries on in words. "
    "To bring them back, a server manager can give me **Attach Files** in this channel."
)
UPLOADS_REFUSED = N_(
    "Discord is refusing uploads in this server, so table {table} carries on in words until it takes them again. "
    "If that lasts, the server's owner can ask Discord's support about it."
)
WHEN_BUSY = timedelta(seconds=1)


class Presenter:
    """The listener that keeps tables on Discord."""

    def __init__(
        self,
        client: discord.Client,
        deliveries: Deliveries,
        pinger: Pinger,
        messages: TableMessages,
        languages: Languages,
        timers: Timers,
        uptime: Uptime,
        on_shown: Callable[[Table, discord.Message | None], object],
    ) -> None:
        self._client = client
        self._deliveries = deliveries
        self._messages = messages
        self._languages = languages
        self._timers = timers
        self._uptime = uptime
        self._on_shown = on_shown
        self._pinger = pinger
        self._showing = KeyedLock[int]()
        self.scroll_tracker = ScrollTracker()
        self.overflow = Overflow()
        self.failures = 0
        timers.handle(TIMER, self._on_timer, may_fire_early=True)

    def record(self, session: Session, table: Table) -> None:
        self._deliveries.record(session, table)

    async def show(self, table_id: int) -> bool:
        """Says whether there was anything to do.

        One showing runs at a time, so an older picture never lands on a newer. Those that pile up merge.
        """
        async with self._showing.hold(table_id):
            delivery = await self._deliveries.load(table_id)
            if not delivery.table.has_message:
                self._on_shown(delivery.table, None)
                return False
            had_work = delivery.has_work
            with language.speaking(await self._languages.of_server(delivery.table.guild_id)):
                while delivery.has_work:
                    delivery = await self._step(delivery)
            return had_work

    async def _on_timer(self, timer: TimerRow) -> None:
        def catch_up(delivery: Delivery) -> None:
            delivery.table.catching_up = True

        if self._showing.queue_length(timer.subject):  # waiting behind a request that hangs would hold up other timers
            await self._timers.postpone(timer, WHEN_BUSY)
            return
        try:
            if self._uptime.missed(timer):
                await self._deliveries.update(timer.subject, catch_up)
            if not await self.show(timer.subject):
                await self._deliveries.update(timer.subject, lambda _: None)  # which sets the timer again
        except NoSuchTable:
            await self._timers.clear(timer)

    async def _step(self, delivery: Delivery) -> Delivery:
        """The table comes before its pings, which link to it."""
        if delivery.row.stale_message_id:
            return await self._delete_stale(delivery)
        if delivery.table.paused:
            delivery = await self._deliveries.update(delivery.table.id, lambda d: reach.prepare_to_resume(d.table))
        elif delivery.behind and lost_time.may_be_owed(delivery.table):  # so that the deadline shown is the real one
            delivery = await self._deliveries.update(delivery.table.id, lambda _: None)
        if delivery.behind:
            return await self._publish(delivery)
        delivery = await roll_call.check(self._client, self._deliveries, delivery)
        if pings.due(delivery.table) and not delivery.behind:
            return await self._pinger.send_next(delivery)
        return await self._pinger.tidy_next(delivery) if delivery.pings_to_tidy else delivery

    async def _publish(self, delivery: Delivery) -> Delivery:
        table = delivery.table
        out_of_sight = self.scroll_tracker.is_out_of_sight(table.row.channel_id, table.id)
        if table.live and table.playing and out_of_sight and not delivery.must_repost:
            return await self._deliveries.update(table.id, lambda d: reach.call_attention(d.table, ping=True))
        drawn = await self._messages.draw(table)
        try:
            message, refused_at = await self._put_up(delivery, Panel(drawn.parts, REVISION_IDS + table.row.revision))
        except api.DISCORD_ERRORS as error:
            api.report(f"Showing table {table.id}", error)
            self.failures += 1
            barred = api.is_barred(error)
            return await self._deliveries.update(table.id, lambda latest: latest.mark_failed(barred))
        # A repeated nonce returns the message of an earlier try, which may be behind or, after a restore, ahead.
        revision = revision_of(message) if revision_of(message) <= table.row.revision else 0
        hold = 0 if refused_at else drawn.hold_seconds
        shown = Shown(revision, table.row.moves, table.row.channel_id, message.id, hold, refused_at)
        self._on_shown(table, message)
        self._track_scrolling(delivery, message)
        return await self._deliveries.update(table.id, lambda latest: latest.mark_shown(shown))

    async def _put_up(self, delivery: Delivery, panel: Panel) -> tuple[discord.Message, datetime | None]:
        """In words if its pictures are refused. Returns the message, and when that last happened."""
        refused_at = delivery.row.uploads_refused_at
        if not panel.has_pictures:
            return await self._edit_or_post(delivery, panel), refused_at
        if not delivery.wants_pictures:
            return await self._edit_or_post(delivery, panel.in_words()), refused_at
        try:
            return await self._edit_or_post(delivery, panel), None
        except discord.HTTPException as error:
            if not api.may_be_about_uploads(error):
                raise
            message = await self._edit_or_post(delivery, panel.in_words())
            if refused_at is None:
                await self._explain_missing_pictures(delivery, error)
            return message, delivery.table.now

    async def _explain_missing_pictures(self, delivery: Delivery, error: discord.HTTPException) -> None:
        log.warning("Table %d carries on in words, since its pictures were refused: %s", delivery.table.id, error)
        words = NO_ATTACH_FILES if error.code == api.MISSING_PERMISSIONS else UPLOADS_REFUSED
        channel = self._client.get_partial_messageable(delivery.table.row.channel_id)
        nonce = delivery.nonce("pictures", delivery.row.shown_revision)
        with api.best_effort("Saying why there are no pictures"):
            await api.in_time(channel.send(tr(words, table=delivery.table.id), nonce=nonce))

    async def _edit_or_post(self, delivery: Delivery, panel: Panel) -> discord.Message:
        channel_id = delivery.table.row.channel_id
        to_edit = None if delivery.must_repost else delivery.row.message_id
        if to_edit and (edited := await self.overflow.edit(to_edit, panel)):
            return edited
        nonce = delivery.nonce(channel_id, delivery.row.posts)
        return await messages.edit_or_post(self._client, channel_id, to_edit, panel, nonce)

    def _track_scrolling(self, delivery: Delivery, message: discord.Message) -> None:
        table = delivery.table
        channel_id = table.row.channel_id
        if delivery.row.message_channel_id and delivery.row.message_channel_id != channel_id:
            self.scroll_tracker.forget(delivery.row.message_channel_id, table.id)
        if table.live and table.playing and not table.game.race:
            self.scroll_tracker.track(channel_id, table.id, message.id, table.row.moves, is_urgent=table.has_clock)
        else:
            self.scroll_tracker.forget(channel_id, table.id)

    async def _delete_stale(self, delivery: Delivery) -> Delivery:
        assert delivery.row.stale_message_id and delivery.row.stale_channel_id
        outcome = Delivery.mark_stale_deleted
        try:
            await api.in_time(
                messages.partial(self._client, delivery.row.stale_channel_id, delivery.row.stale_message_id).delete()
            )
        except api.DISCORD_ERRORS as error:
            api.report(f"Deleting an old message of table {delivery.table.id}", error, logging.DEBUG)
            if api.is_outage(error):
                outcome = Delivery.mark_stale_remains
        return await self._deliveries.update(delivery.table.id, outcome)
