"""Publishes tables, and sees to their pings."""

import logging
from collections.abc import Callable

import discord
from sqlmodel import Session

from bot.store.languages import Languages
from bot.store.rows import PostKind, TimerRow
from bot.tables.changes import lost_time, pings, reach
from bot.tables.repository import session_of
from bot.tables.service import Tables
from bot.tables.table import Table
from bot.ui import api
from bot.ui.delivery import roll_call
from bot.ui.delivery.deliveries import Deliveries
from bot.ui.delivery.managed import Shown
from bot.ui.delivery.pinger import Pinger
from bot.ui.delivery.publisher import Publisher
from bot.ui.delivery.scroll_tracker import ScrollTracker
from bot.ui.delivery.state import Delivery
from bot.ui.delivery.thread_news import ThreadNews
from bot.ui.messages.table_message import TableMessages
from bot.ui.names import table_title
from bot.ui.panel import Drawn

log = logging.getLogger(__name__)


class Presenter(Publisher[Delivery]):
    """The listener that keeps tables on Discord. `on_shown` is given no message for a table that has none."""

    def __init__(
        self,
        client: discord.Client,
        tables: Tables,
        deliveries: Deliveries,
        pinger: Pinger,
        messages: TableMessages,
        languages: Languages,
        thread_news: ThreadNews,
        on_shown: Callable[[Table, discord.Message | None], object],
    ) -> None:
        super().__init__(client, deliveries, languages, tables.timers)
        self._messages = messages
        self._uptime = tables.uptime
        self._outbox = tables.outbox
        self._on_shown = on_shown
        self._pinger = pinger
        self.scroll_tracker = ScrollTracker()
        self.thread_news = thread_news
        tables.repository.listeners.append(self)

    def record(self, session: Session, table: Table) -> None:
        self.store.record(session, table)

    async def _draw(self, managed: Delivery) -> Drawn:
        return await self._messages.draw(managed.table)

    async def _language_of(self, managed: Delivery) -> str:
        if not managed.table.in_dm:
            return await super()._language_of(managed)
        return await self._languages.of_person(max(seat.user_id or 0 for seat in managed.table.seats))

    async def _catch_up(self, managed: Delivery) -> bool:
        if managed.table.has_message:
            return await super()._catch_up(managed)
        self._on_shown(managed.table, None)
        return False

    async def _show_on_time(self, timer: TimerRow) -> bool:
        def catch_up(delivery: Delivery) -> None:
            delivery.table.catching_up = True

        if self._uptime.missed(timer):
            await self.store.update(timer.subject, catch_up)
        return await self.show(timer.subject)

    async def _step(self, managed: Delivery) -> Delivery:
        """The table comes before its pings, which link to it."""
        delivery, table = managed, managed.table
        if table.came_to_nothing and delivery.behind:
            return await self._clear_away(delivery)
        if table.paused:
            delivery = await self.store.update(table.id, lambda latest: reach.prepare_to_resume(latest.table))
        elif delivery.behind and lost_time.may_be_owed(table):  # so that the deadline shown is the real one
            delivery = await self.store.update(table.id, lambda _: None)
        if delivery.behind and self._is_buried(delivery):
            return await self.store.update(table.id, lambda latest: reach.call_attention(latest.table, ping=True))
        if delivery.behind:
            return await super()._step(delivery)
        delivery = await roll_call.check(self._client, self.store, delivery)
        if pings.due(delivery.table) and not delivery.behind:
            return await self._pinger.send_next(delivery)
        return await self._pinger.tidy_next(delivery) if delivery.pings_to_tidy else delivery

    async def _clear_away(self, delivery: Delivery) -> Delivery:
        """Its own thread is only archived, since people may have talked in it."""
        table = delivery.table
        self._on_shown(table, None)
        delivery = await super()._step(delivery)
        while delivery.has_work:
            delivery = await (self._delete_stale(delivery) if delivery.row.stale_message_id else self._step(delivery))
        thread = self._client.get_channel(table.row.channel_id)
        if isinstance(thread, discord.Thread) and thread.name == table_title(table):
            await self.thread_news.delete(thread)
            with api.best_effort("Archiving a thread"):
                await api.in_time(thread.edit(archived=True))
        return delivery

    def _is_buried(self, delivery: Delivery) -> bool:
        table = delivery.table
        out_of_sight = self.scroll_tracker.is_out_of_sight(table.row.channel_id, table.id)
        return table.live and table.playing and out_of_sight and not delivery.must_repost

    async def _record(
        self, seen: Delivery, message: discord.Message, shown: Shown, refusal: discord.HTTPException | None
    ) -> Delivery:
        table = seen.table
        why = None
        if refusal and seen.row.uploads_refused_at is None:
            log.warning("Table %d carries on in words, since its pictures were refused: %s", table.id, refusal)
            why = PostKind.NO_ATTACH_FILES if refusal.code == api.MISSING_PERMISSIONS else PostKind.UPLOADS_REFUSED

        def edit(latest: Delivery) -> None:
            latest.mark_shown(shown)
            latest.mark_seen(shown, table.row.moves)
            if why:
                self._outbox.post(session_of(latest.table), why, table.id, table.place)

        self._on_shown(table, message)
        self._track_scrolling(seen, message)
        return await self.store.update(table.id, edit)

    def _track_scrolling(self, delivery: Delivery, message: discord.Message) -> None:
        table = delivery.table
        channel_id = table.row.channel_id
        if delivery.row.message_channel_id and delivery.row.message_channel_id != channel_id:
            self.scroll_tracker.forget(delivery.row.message_channel_id, table.id)
        if table.live and table.playing and not table.game.race:
            self.scroll_tracker.track(channel_id, table.id, message.id, table.row.moves, is_urgent=table.has_clock)
        else:
            self.scroll_tracker.forget(channel_id, table.id)
