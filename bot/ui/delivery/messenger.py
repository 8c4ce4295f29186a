"""Reaching a player in person: whether they are still in the server, and DMs."""

import logging
from collections.abc import Sequence

import discord

from bot.store.rows import Notify, SeatRow
from bot.tables.changes import pings, reach
from bot.tables.table import Table
from bot.ui import api
from bot.ui.delivery.outbox import Outbox
from bot.ui.delivery.state import Delivery
from bot.ui.messages.table_message import PING_WORDS


def channel_for(table: Table, seat: SeatRow) -> Notify:
    """How the seat's ping should go. A DM would take someone away from a live game."""
    player = pings.recipient(table, seat, seat.ping)
    if player.absent:
        return Notify.NOTHING
    wish = player.person.notify if player.person else Notify.MENTION
    return Notify.MENTION if wish is Notify.DM and table.live and table.playing else wish


class Messenger:
    def __init__(self, client: discord.Client, outbox: Outbox) -> None:
        self._client = client
        self._outbox = outbox

    async def check_presence(self, delivery: Delivery) -> Delivery:
        """Without the members intent, asking is the only way to learn that someone has left the server."""
        table = delivery.table
        if table.live or not table.playing:
            return delivery
        for player in [table.player_of(seat) for seat in pings.due(table)]:
            delivery = await self._check(delivery, player)
        return delivery

    async def _check(self, delivery: Delivery, player: SeatRow) -> Delivery:
        user_id = player.user_id
        assert user_id is not None
        present = not player.absent
        with api.best_effort("Looking for a member"):
            try:
                await self._client.http.get_member(delivery.table.row.guild_id, user_id)
                present = True
            except discord.NotFound as error:
                present = present and error.code != api.UNKNOWN_MEMBER
        if present != player.absent:
            return delivery
        return await self._outbox.update(delivery.table.id, lambda d: reach.mark_presence(d.table, user_id, present))

    async def send_privately(self, delivery: Delivery, due: Sequence[SeatRow]) -> tuple[Delivery, set[int | None]]:
        """One DM to a person, however many seats they play. Also returns the seats whose DM did not get through."""
        table = delivery.table
        users = {seat.id: pings.recipient(table, seat, seat.ping).user_id for seat in due}
        letters = {users[seat.id]: seat for seat in due if channel_for(table, seat) is Notify.DM}
        failed = set()
        for user, seat in letters.items():
            assert user is not None and seat.ping is not None
            text = f"🔔 {table.game.title}, table {table.id}: {PING_WORDS[seat.ping]}. {delivery.link}"
            try:
                inbox = await self._client.create_dm(discord.Object(user))
                await inbox.send(text, nonce=delivery.nonce(seat.id, seat.ping, seat.ping_at))
            except api.DISCORD_ERRORS as error:
                api.report("A DM", error, logging.DEBUG)
                failed.add(user)

        def record(latest: Delivery) -> None:
            for seat in due:
                if users[seat.id] not in failed:
                    pings.mark_delivered(latest.table, seat)

        return await self._outbox.update(table.id, record), {seat.id for seat in due if users[seat.id] in failed}
