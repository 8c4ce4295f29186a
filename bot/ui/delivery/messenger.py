"""Reaching a player in person: whether they are still in the server, and DMs."""

import logging
from collections.abc import Sequence

import discord
from sqlmodel import select

from bot.store.database import Database
from bot.store.rows import DirectMessageRow, Notify, Ping, SeatRow
from bot.tables.changes import news, pings, reach
from bot.tables.table import Table
from bot.ui import api
from bot.ui.delivery.outbox import Outbox
from bot.ui.delivery.state import Delivery
from bot.ui.messages.table_message import PING_WORDS


def channel_for(table: Table, seat: SeatRow) -> Notify:
    """How the seat's ping should go. A DM would take someone away from a live game that they are at."""
    player = pings.recipient(table, seat, seat.ping)
    if player.absent:
        return Notify.NOTHING
    wish = player.person.notify if player.person else Notify.MENTION
    return Notify.MENTION if wish is Notify.DM and table.live and table.playing and player.present_at else wish


class Messenger:
    def __init__(self, client: discord.Client, db: Database, outbox: Outbox) -> None:
        self._client = client
        self._db = db
        self._outbox = outbox

    async def check_presence(self, delivery: Delivery) -> Delivery:
        """Without the members intent, asking is the only way to learn that someone has left the server."""
        table = delivery.table
        if table.live or not table.playing:
            return delivery
        roll_call = delivery.roll_call_is_due
        seats = [seat for seat in table.seats if seat.clock_from] if roll_call else pings.due(table)
        found = {p.user_id: await self._is_member(table, p) for p in map(table.player_of, seats) if p.user_id}
        news = {p.user_id: p.absent for p in table.seats if p.user_id and found.get(p.user_id) == p.absent}
        if not news and not roll_call:
            return delivery

        def record(latest: Delivery) -> None:
            latest.row.roll_call_at = latest.table.now
            for user_id, present in news.items():
                reach.mark_presence(latest.table, user_id, present)

        return await self._outbox.update(table.id, record)

    async def _is_member(self, table: Table, player: SeatRow) -> bool | None:
        """None if Discord does not say."""
        assert player.user_id is not None
        with api.best_effort("Looking for a member"):
            try:
                await api.in_time(self._client.http.get_member(table.row.guild_id, player.user_id))
                return True
            except discord.NotFound as error:
                if error.code == api.UNKNOWN_MEMBER:
                    return False
        return None

    async def send_privately(self, delivery: Delivery, due: Sequence[SeatRow]) -> tuple[Delivery, set[int | None]]:
        """One DM to a person, however many seats they play. Also returns the seats whose DM did not get through."""
        table = delivery.table
        users = {seat.id: pings.recipient(table, seat, seat.ping).user_id for seat in due}
        by_dm = {users[seat.id]: seat for seat in due if channel_for(table, seat) is Notify.DM}
        sent: dict[int | None, DirectMessageRow] = {}
        for user_id, seat in by_dm.items():
            assert user_id is not None
            try:
                sent[user_id] = await self._send(delivery, user_id, seat)
            except api.DISCORD_ERRORS as error:
                api.report("A DM", error, logging.DEBUG)
        failed = by_dm.keys() - sent.keys()
        for earlier in await self._stored(table.id) if sent else ():
            if earlier.user_id in sent and earlier.message_id != sent[earlier.user_id].message_id:
                with api.best_effort("Deleting an earlier DM"):
                    await api.in_time(self._message(earlier).delete())

        def record(latest: Delivery) -> None:
            if sent:
                latest.row.linked_message_id = delivery.row.message_id
            for seat in due:
                if users[seat.id] not in failed:
                    pings.mark_delivered(latest.table, seat)

        latest = await self._outbox.update(table.id, record, also_store=[*sent.values()])
        return latest, {seat.id for seat in due if users[seat.id] in failed}

    async def relink(self, delivery: Delivery, about_to_hear: Sequence[SeatRow]) -> Delivery:
        """Point each person's latest DM at the table's new message, unless they are about to get another."""
        table = delivery.table
        skipped = {pings.recipient(table, seat, seat.ping).user_id for seat in about_to_hear}
        for dm in await self._stored(table.id):
            if dm.user_id not in skipped:
                theirs = (s for s in table.seats if pings.recipient(table, s, dm.ping).user_id == dm.user_id)
                still_true = any(news.is_true(table, seat, dm.ping) for seat in theirs)
                with api.best_effort("Mending a DM's link"):
                    await api.in_time(self._message(dm).edit(content=_text(delivery, dm.ping if still_true else None)))

        def record(latest: Delivery) -> None:
            latest.row.linked_message_id = delivery.row.message_id

        return await self._outbox.update(table.id, record)

    async def _send(self, delivery: Delivery, user_id: int, seat: SeatRow) -> DirectMessageRow:
        assert seat.ping is not None
        inbox = await api.in_time(self._client.create_dm(discord.Object(user_id)))
        nonce = delivery.nonce(seat.id, seat.ping, seat.ping_at)
        message = await api.in_time(inbox.send(_text(delivery, seat.ping), nonce=nonce))
        return DirectMessageRow(
            table_id=delivery.table.id, user_id=user_id, channel_id=inbox.id, message_id=message.id, ping=seat.ping
        )

    async def _stored(self, table_id: int) -> Sequence[DirectMessageRow]:
        query = select(DirectMessageRow).where(DirectMessageRow.table_id == table_id)
        return await self._db.read(lambda session: session.exec(query).all())

    def _message(self, dm: DirectMessageRow) -> discord.PartialMessage:
        return self._client.get_partial_messageable(dm.channel_id).get_partial_message(dm.message_id)


def _text(delivery: Delivery, ping: Ping | None) -> str:
    table = delivery.table
    if ping is None:
        return f"{table.game.title}, table {table.id}: {delivery.link}"
    return f"🔔 {table.game.title}, table {table.id}: {PING_WORDS[ping]}. {delivery.link}"
