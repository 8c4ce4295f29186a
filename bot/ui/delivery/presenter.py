"""Brings a table's message and pings up to date with the database, whoever asks and however often."""

import logging
from collections.abc import Callable, Sequence
from datetime import timedelta

import discord
from sqlmodel import Session

from bot.runtime.locks import KeyedLock
from bot.store.database import Database
from bot.store.rows import Notify, SeatRow, TimerRow
from bot.store.timers import Timers
from bot.store.uptime import Uptime
from bot.tables.changes import lost_time, pings, reach
from bot.tables.repository import NoSuchTable
from bot.tables.table import Table
from bot.ui import api
from bot.ui.delivery.messenger import Messenger, channel_for
from bot.ui.delivery.outbox import TIMER, Outbox
from bot.ui.delivery.scroll_tracker import ScrollTracker
from bot.ui.delivery.state import Delivery, Shown
from bot.ui.messages.table_message import TableMessages, ping_lines
from bot.ui.panel import Panel

WHEN_BUSY = timedelta(seconds=1)
REVISION_IDS = 1000
"""A message's container has this plus its revision as its id, clear of the ids that Discord hands out."""


class Presenter:
    """The listener that keeps tables on Discord."""

    def __init__(
        self,
        client: discord.Client,
        db: Database,
        outbox: Outbox,
        messages: TableMessages,
        timers: Timers,
        uptime: Uptime,
        on_shown: Callable[[Table, discord.Message], object],
    ) -> None:
        self._client = client
        self._outbox = outbox
        self._messages = messages
        self._timers = timers
        self._uptime = uptime
        self._on_shown = on_shown
        self._messenger = Messenger(client, db, outbox)
        self._showing = KeyedLock[int]()
        self.scroll_tracker = ScrollTracker()
        self.failures = 0
        timers.handle(TIMER, self._on_timer, may_fire_early=True)

    def record(self, session: Session, table: Table) -> None:
        self._outbox.record(session, table)

    async def show(self, table_id: int) -> bool:
        """Says whether there was anything to do.

        One showing runs at a time, so an older picture never lands on a newer. Those that pile up merge.
        """
        async with self._showing.hold(table_id):
            delivery = await self._outbox.load(table_id)
            had_work = delivery.has_work
            closed_dms: set[int | None] = set()
            while delivery.has_work:
                delivery = await self._step(delivery, closed_dms)
            return had_work

    async def _on_timer(self, timer: TimerRow) -> None:
        def catch_up(delivery: Delivery) -> None:
            delivery.table.catching_up = True

        if self._showing.queue_length(timer.subject):  # waiting behind a request that hangs would hold up other timers
            await self._timers.postpone(timer, WHEN_BUSY)
            return
        try:
            if self._uptime.missed(timer):
                await self._outbox.update(timer.subject, catch_up)
            if not await self.show(timer.subject):
                await self._outbox.update(timer.subject, lambda _: None)  # which sets the timer again
        except NoSuchTable:
            await self._timers.clear(timer)

    async def _step(self, delivery: Delivery, closed_dms: set[int | None]) -> Delivery:
        """`closed_dms` gathers the seats whose DM has failed, and who are mentioned instead."""
        if delivery.row.stale_message_id:
            return await self._delete_stale(delivery)
        if delivery.table.paused:
            delivery = await self._outbox.update(delivery.table.id, lambda d: reach.prepare_to_resume(d.table))
        elif delivery.behind and lost_time.may_be_owed(delivery.table):  # so that the deadline shown is the real one
            delivery = await self._outbox.update(delivery.table.id, lambda _: None)
        delivery = await self._messenger.check_presence(delivery)
        table = delivery.table
        due = pings.due(table)
        mentioned = [seat for seat in due if seat.id in closed_dms or channel_for(table, seat) is Notify.MENTION]
        if delivery.behind or mentioned:
            return await self._publish(delivery, mentioned)
        if delivery.links_are_dead:
            by_dm = [seat for seat in due if channel_for(table, seat) is Notify.DM]
            return await self._messenger.relink(delivery, by_dm)
        if not due:
            return delivery
        delivery, failed = await self._messenger.send_privately(delivery, due)
        closed_dms |= failed
        return delivery

    async def _publish(self, delivery: Delivery, mentioned: Sequence[SeatRow]) -> Delivery:
        table = delivery.table
        afresh = mentioned or delivery.row.repost_revision > delivery.row.shown_revision
        out_of_sight = self.scroll_tracker.is_out_of_sight(table.row.channel_id, table.id)
        if table.live and table.playing and out_of_sight and not afresh:
            return await self._outbox.update(table.id, lambda d: reach.call_attention(d.table, ping=True))
        drawn = await self._messages.draw(table)
        panel = Panel([ping_lines(table, mentioned), *drawn.parts], id=REVISION_IDS + table.row.revision)
        try:
            edited = None if afresh else await self._edit(delivery, panel)
            message = edited or await self._post(delivery, panel, mentioned)
        except api.DISCORD_ERRORS as error:
            api.report(f"Showing table {table.id}", error)
            self.failures += 1
            barred = _is_barred(error)
            return await self._outbox.update(table.id, lambda latest: latest.mark_failed(barred))
        # A repeated nonce returns the message of an earlier try, which may be a revision behind.
        revision = getattr(message.components[0], "id", 0) - REVISION_IDS
        shown = Shown(revision, table.row.moves, table.row.channel_id, message.id, drawn.hold_seconds)
        notified = {user.id for user in message.mentions}

        def record(latest: Delivery) -> None:
            latest.mark_shown(shown)
            for seat in mentioned:
                if revision == table.row.revision or pings.recipient(table, seat, seat.ping).user_id in notified:
                    pings.mark_delivered(latest.table, seat)

        self._on_shown(table, message)
        self._track_scrolling(delivery, message)
        return await self._outbox.update(table.id, record)

    def _track_scrolling(self, delivery: Delivery, message: discord.Message) -> None:
        table = delivery.table
        channel_id = table.row.channel_id
        if delivery.row.message_channel_id and delivery.row.message_channel_id != channel_id:
            self.scroll_tracker.forget(delivery.row.message_channel_id, table.id)
        if table.live and table.playing and not table.game.race:
            self.scroll_tracker.track(channel_id, table.id, message.id, table.row.moves)
        else:
            self.scroll_tracker.forget(channel_id, table.id)

    async def _edit(self, delivery: Delivery, panel: Panel) -> discord.Message | None:
        """None if the message cannot be edited but a new one may well be sent."""
        if delivery.row.message_id is None:
            return None
        view, files = panel.build()
        try:
            message = self._message(delivery.table.row.channel_id, delivery.row.message_id)
            return await api.in_time(
                message.edit(view=view, attachments=files, allowed_mentions=discord.AllowedMentions.none())
            )
        except discord.RateLimited:  # the cap on editing old messages can come as a long wait
            return None
        except discord.HTTPException as error:
            if error.code in (api.UNKNOWN_MESSAGE, api.TOO_MANY_OLD_EDITS, api.THREAD_ARCHIVED):
                return None
            raise

    async def _post(self, delivery: Delivery, panel: Panel, mentioned: Sequence[SeatRow]) -> discord.Message:
        table = delivery.table
        users = {pings.recipient(table, seat, seat.ping).user_id for seat in mentioned}
        allowed = discord.AllowedMentions(users=[discord.Object(user) for user in users if user])
        view, files = panel.build()
        channel = self._client.get_partial_messageable(table.row.channel_id)
        nonce = delivery.nonce(table.row.channel_id, delivery.row.posts)
        return await api.in_time(channel.send(view=view, files=files, allowed_mentions=allowed, nonce=nonce))

    def _message(self, channel_id: int, message_id: int) -> discord.PartialMessage:
        return self._client.get_partial_messageable(channel_id).get_partial_message(message_id)

    async def _delete_stale(self, delivery: Delivery) -> Delivery:
        assert delivery.row.stale_message_id and delivery.row.stale_channel_id
        outcome = Delivery.mark_stale_deleted
        try:
            await api.in_time(self._message(delivery.row.stale_channel_id, delivery.row.stale_message_id).delete())
        except api.DISCORD_ERRORS as error:
            api.report(f"Deleting an old message of table {delivery.table.id}", error, logging.DEBUG)
            if api.is_outage(error):
                outcome = Delivery.mark_stale_remains
        return await self._outbox.update(delivery.table.id, outcome)


def _is_barred(error: BaseException) -> bool:
    return isinstance(error, discord.Forbidden | discord.NotFound) or getattr(error, "code", 0) == api.THREAD_LOCKED
