"""Finding out whether players are still in the server. Without the members intent, asking is the only way."""

import discord

from bot.tables.changes import pings, reach
from bot.ui import api
from bot.ui.delivery.message_store import MessageStore
from bot.ui.delivery.state import Delivery


async def check(client: discord.Client, deliveries: MessageStore[Delivery], delivery: Delivery) -> Delivery:
    """Ask about those who are to be pinged or, when a roll call is due, all who are waited on."""
    table = delivery.table
    if table.live or not table.playing:
        return delivery
    roll_call = delivery.roll_call_is_due
    seats = [seat for seat in table.seats if seat.clock_from] if roll_call else pings.due(table)
    users = {player.user_id for player in map(table.player_of, seats) if player.user_id}
    found = {user_id: await _is_member(client, table.guild_id, user_id) for user_id in users}
    news = {p.user_id: p.absent for p in table.seats if p.user_id and found.get(p.user_id) == p.absent}
    if not news and not roll_call:
        return delivery

    def record(latest: Delivery) -> None:
        latest.row.roll_call_at = latest.table.now
        for user_id, present in news.items():
            reach.mark_presence(latest.table, user_id, present)

    return await deliveries.update(table.id, record)


async def _is_member(client: discord.Client, guild_id: int, user_id: int) -> bool | None:
    """None if Discord does not say."""
    with api.best_effort("Looking for a member"):
        try:
            await api.in_time(client.http.get_member(guild_id, user_id))
            return True
        except discord.NotFound as error:
            if error.code == api.UNKNOWN_MEMBER:
                return False
    return None
