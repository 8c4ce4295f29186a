"""Brings a table's message and pings up to date with the database, whoever asks and however often."""

import logging
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from hashlib import blake2s
from typing import TYPE_CHECKING

import discord

from bot.store.rows import Notify, SeatRow
from bot.tables import pings, showing
from bot.tables.errands import Queues
from bot.tables.table import Table
from bot.ui import table_message
from bot.ui.burial import Burial
from bot.ui.panel import Panel
from bot.ui.press import TROUBLE

if TYPE_CHECKING:
    from bot.ui.club import Club

log = logging.getLogger(__name__)

UNKNOWN_MESSAGE, TOO_MANY_OLD_EDITS, THREAD_ARCHIVED, THREAD_LOCKED = 10008, 30046, 50083, 160005
UNKNOWN_MEMBER = 10007
EDITION_IDS = 1000
"""A message's container has this plus its edition as its id, clear of the ids that Discord hands out."""


def link_to(table: Table) -> str:
    row = table.row
    channel = f"https://discord.com/channels/{row.guild_id}/{row.message_channel_id or row.channel_id}"
    return f"{channel}/{row.message_id}" if row.message_id else channel


def _nonce(table: Table, *what: object) -> str:
    return blake2s(repr((table.row.opened_by, *what)).encode(), digest_size=12).hexdigest()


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
        table = await self._check_presence(table)
        due = pings.due(table)
        mentioned = [seat for seat in due if pings.channel_for(table, seat) is Notify.MENTION]
        if table.behind or mentioned:
            return await self._publish(table, mentioned)
        return await self._send_privately(table, due)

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
                if edition == row.edition or any(u.id == table.player_of(seat).user_id for u in message.mentions):
                    showing.delivered(latest, seat)

        cog.shown(table, message)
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
            return await self._message(table.row.channel_id, table.row.message_id).edit(view=view, attachments=files)
        except discord.RateLimited:  # the cap on editing old messages can come as a long wait
            return None
        except discord.HTTPException as error:
            if error.code in (UNKNOWN_MESSAGE, TOO_MANY_OLD_EDITS, THREAD_ARCHIVED):
                return None
            raise

    async def _post(self, table: Table, panel: Panel, mentioned: Sequence[SeatRow]) -> discord.Message:
        users = {table.player_of(seat).user_id for seat in mentioned}
        allowed = discord.AllowedMentions(users=[discord.Object(user) for user in users if user])
        view, files = panel.build()
        channel = self._club.bot.get_partial_messageable(table.row.channel_id)
        nonce = _nonce(table, table.row.channel_id, table.row.posts)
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

    async def _check_presence(self, table: Table) -> Table:
        """Without the members intent, asking is the only way to learn that someone has left the server."""
        if table.live or not table.playing:
            return table
        for player in [table.player_of(seat) for seat in pings.due(table)]:
            assert player.user_id is not None
            present = not player.absent
            with suppress(*TROUBLE):
                try:
                    await self._club.bot.http.get_member(table.row.guild_id, player.user_id)
                    present = True
                except discord.NotFound as error:
                    present = present and error.code != UNKNOWN_MEMBER
            if present == player.absent:
                mark = partial(showing.mark_presence, user_id=player.user_id, present=present)
                table = await self._club.tables.change(table.id, mark)
        return table

    async def _send_privately(self, table: Table, due: Sequence[SeatRow]) -> Table:
        """A DM that does not get through becomes a mention."""
        failed = set()
        for seat in due:
            if pings.channel_for(table, seat) is Notify.DM:
                assert seat.ping is not None
                text = (
                    f"🔔 {table.game.title}, table {table.id}: {table_message.PING_WORDS[seat.ping]}. {link_to(table)}"
                )
                try:
                    inbox = await self._club.bot.create_dm(discord.Object(table.player_of(seat).user_id or 0))
                    await inbox.send(text, nonce=_nonce(table, seat.id, seat.ping, seat.ping_at))
                except TROUBLE:
                    failed.add(seat.id)

        def record(latest: Table) -> None:
            for seat in latest.seats:
                seat.dm_failed = seat.dm_failed or seat.id in failed
            for seat in due:
                if seat.id not in failed:
                    showing.delivered(latest, seat)

        return await self._club.tables.change(table.id, record)
