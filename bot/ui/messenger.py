"""Reaching a player in person: whether they are still in the server, and DMs."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

import discord

from bot.store.rows import Notify, SeatRow
from bot.tables import pings, showing
from bot.tables.table import Table
from bot.ui.table_message import PING_WORDS
from bot.ui.wire import TROUBLE, link_to, nonce_for

if TYPE_CHECKING:
    from bot.ui.club import Club

UNKNOWN_MEMBER = 10007


async def check_presence(club: "Club", table: Table) -> Table:
    """Without the members intent, asking is the only way to learn that someone has left the server."""
    if table.live or not table.playing:
        return table
    for player in [table.player_of(seat) for seat in pings.due(table)]:
        assert player.user_id is not None
        present = not player.absent
        with suppress(*TROUBLE):
            try:
                await club.bot.http.get_member(table.row.guild_id, player.user_id)
                present = True
            except discord.NotFound as error:
                present = present and error.code != UNKNOWN_MEMBER
        if present == player.absent:
            table = await club.tables.change(
                table.id, partial(showing.mark_presence, user_id=player.user_id, present=present)
            )
    return table


async def send_privately(club: "Club", table: Table, due: Sequence[SeatRow]) -> Table:
    """One DM to a person, however many seats they play. One that does not get through becomes a mention."""
    users = {seat.id: pings.recipient(table, seat, seat.ping).user_id for seat in due}
    letters = {users[seat.id]: seat for seat in due if pings.channel_for(table, seat) is Notify.DM}
    failed = set()
    for user, seat in letters.items():
        assert user is not None and seat.ping is not None
        text = f"🔔 {table.game.title}, table {table.id}: {PING_WORDS[seat.ping]}. {link_to(table)}"
        try:
            inbox = await club.bot.create_dm(discord.Object(user))
            await inbox.send(text, nonce=nonce_for(table, seat.id, seat.ping, seat.ping_at))
        except TROUBLE:
            failed.add(user)

    def record(latest: Table) -> None:
        for seat in latest.seats:
            seat.dm_failed = seat.dm_failed or users.get(seat.id) in failed
        for seat in due:
            if users[seat.id] not in failed:
                showing.delivered(latest, seat)

    return await club.tables.change(table.id, record)
