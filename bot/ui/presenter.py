"""Brings a table's message and pings up to date with the database, whoever asks and however often."""

import logging
from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

import discord

from bot.store.rows import Notify, SeatRow
from bot.tables import pings, showing
from bot.tables.errands import Queues
from bot.tables.table import Table
from bot.ui import table_message
from bot.ui.burial import Burial
from bot.ui.messenger import check_presence, send_privately
from bot.ui.panel import Panel
from bot.ui.wire import TROUBLE, nonce_for

if TYPE_CHECKING:
    from bot.ui.club import Club

log = logging.getLogger(__name__)

UNKNOWN_MESSAGE, TOO_MANY_OLD_EDITS, THREAD_ARCHIVED, THREAD_LOCKED = 10008, 30046, 50083, 160005
EDITION_IDS = 1000
"""A message's container has this plus its edition as its id, clear of the ids that Discord hands out."""


class Presenter:
    def __init__(self, club: "Club") -> None:
        self._club = club
        self._queues = Queues[int]()
        self.burial = Burial()
        self.failures = 0

    async def show(self, table_id: int) -> None:
        """One showing at a time, so an older picture never lands on a newer. Those that pile up merge."""
        async with self._queues.turn(table_id):
            table = await self._club.tables.load(table_id)
            while self._has_work(table):
                table = await self._step(table)

    def _has_work(self, table: Table) -> bool:
        row = table.row
        held = row.hold_until is not None and row.hold_until > table.now
        if row.litter_id:
            return not (held and row.litter_tries)
        return not held and (table.behind or bool(pings.due(table)))

    async def _step(self, table: Table) -> Table:
        if table.row.litter_id:
            return await self._tidy(table)
        if table.row.paused:
            table = await self._club.tables.change(table.id, showing.prepare_to_resume)
        table = await check_presence(self._club, table)
        due = pings.due(table)
        mentioned = [seat for seat in due if pings.channel_for(table, seat) is Notify.MENTION]
        if table.behind or mentioned:
            return await self._publish(table, mentioned)
        return await send_privately(self._club, table, due)

    async def _publish(self, table: Table, mentioned: Sequence[SeatRow]) -> Table:
        row = table.row
        afresh = mentioned or row.repost_edition > row.shown_edition
        if table.live and table.playing and not afresh and self.burial.is_buried(row.channel_id, table.id):
            return await self._club.tables.change(table.id, partial(showing.bring_down, ping=True))
        cog = self._club.cogs[row.game]
        drawn = await table_message.draw(cog, table)
        panel = Panel([table_message.ping_lines(table, mentioned), *drawn.parts], id=EDITION_IDS + row.edition)
        try:
            message = (None if afresh else await self._edit(table, panel)) or await self._post(table, panel, mentioned)
        except TROUBLE as error:
            log.warning("Cannot show table %d: %r", table.id, error)
            self.failures += 1
            barred = (
                isinstance(error, discord.Forbidden | discord.NotFound) or getattr(error, "code", 0) == THREAD_LOCKED
            )
            return await self._club.tables.change(table.id, partial(showing.failed, barred=barred))
        # A repeated nonce returns the message of an earlier try, which may be an edition behind.
        edition = getattr(message.components[0], "id", 0) - EDITION_IDS
        shown = showing.Shown(edition, row.moves, row.channel_id, message.id, drawn.hold_seconds)

        def record(latest: Table) -> None:
            showing.record(latest, shown)
            for seat in mentioned:
                if edition == row.edition or any(
                    u.id == pings.recipient(table, seat, seat.ping).user_id for u in message.mentions
                ):
                    showing.delivered(latest, seat)

        cog.shown(table, message)
        if row.message_channel_id and row.message_channel_id != row.channel_id:
            self.burial.forget(row.message_channel_id, table.id)
        if table.live and table.playing and not table.game.race:
            self.burial.watch(row.channel_id, table.id, message.id, row.moves)
        else:
            self.burial.forget(row.channel_id, table.id)
        return await self._club.tables.change(table.id, record)

    async def _edit(self, table: Table, panel: Panel) -> discord.Message | None:
        """None if the message cannot be edited but a new one may well be sent."""
        if table.row.message_id is None:
            return None
        view, files = panel.build()
        try:
            message = self._message(table.row.channel_id, table.row.message_id)
            return await message.edit(view=view, attachments=files, allowed_mentions=discord.AllowedMentions.none())
        except discord.RateLimited:  # the cap on editing old messages can come as a long wait
            return None
        except discord.HTTPException as error:
            if error.code in (UNKNOWN_MESSAGE, TOO_MANY_OLD_EDITS, THREAD_ARCHIVED):
                return None
            raise

    async def _post(self, table: Table, panel: Panel, mentioned: Sequence[SeatRow]) -> discord.Message:
        users = {pings.recipient(table, seat, seat.ping).user_id for seat in mentioned}
        allowed = discord.AllowedMentions(users=[discord.Object(user) for user in users if user])
        view, files = panel.build()
        channel = self._club.bot.get_partial_messageable(table.row.channel_id)
        nonce = nonce_for(table, table.row.channel_id, table.row.posts)
        return await channel.send(view=view, files=files, allowed_mentions=allowed, nonce=nonce)

    def _message(self, channel_id: int, message_id: int) -> discord.PartialMessage:
        return self._club.bot.get_partial_messageable(channel_id).get_partial_message(message_id)

    async def _tidy(self, table: Table) -> Table:
        assert table.row.litter_id and table.row.litter_channel_id
        try:
            await self._message(table.row.litter_channel_id, table.row.litter_id).delete()
        except TROUBLE as error:
            if not isinstance(error, discord.HTTPException) or error.status >= 429:
                return await self._club.tables.change(table.id, showing.tidy_later)
        return await self._club.tables.change(table.id, showing.tidied)
