"""Opening a table in a channel, within the bot's permissions and the server's settings."""

from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Any

import discord

from bot.engine.game import Level, Refusal
from bot.engine.phrases import listed
from bot.store import results, servers
from bot.store.rows import Pace, ServerRow
from bot.tables import lobby, pings, showing
from bot.tables.table import Table
from bot.ui.address import Controls, Row
from bot.ui.names import person_of
from bot.ui.panel import Panel
from bot.ui.press import Press
from bot.ui.wire import TROUBLE, link_to

if TYPE_CHECKING:
    from bot.ui.game_cog import AnyGameCog

HOUR = 3600
TURN_LIMITS = {"12 hours": 12 * HOUR, "1 day": 24 * HOUR, "3 days": 72 * HOUR, "1 week": 168 * HOUR, "no limit": None}
INTRODUCTION_SECONDS = 90
_PERMISSION_NAMES = {
    "view_channel": "View Channel",
    "send_messages": "Send Messages",
    "send_messages_in_threads": "Send Messages in Threads",
    "attach_files": "Attach Files",
}


@dataclass(frozen=True)
class Wishes:
    options: Any
    computers: int = 0
    level: str | None = None
    pace: str | None = None
    turn_limit: str | None = None
    guests: tuple[discord.Member | discord.User, ...] = ()


async def open_lobby(cog: "AnyGameCog", press: Press, wishes: Wishes) -> Table:
    if any(guest.bot for guest in wishes.guests):
        raise Refusal("Bots cannot be invited. Use the `computers` option for a computer player.")
    if any(not isinstance(guest, discord.Member) for guest in wishes.guests):
        raise Refusal("Only members of this server can be invited.")
    server = await servers.settings(cog.club.db, press.guild_id)
    pace = Pace.LIVE if cog.game.race else Pace(wishes.pace or (Pace.ASYNC if wishes.turn_limit else server.pace))
    limit = TURN_LIMITS[wishes.turn_limit] if wishes.turn_limit else server.turn_seconds
    table = lobby.new_table(cog.game, wishes.options, pace, limit, press.place, cog.club.tables.clock())
    guests = [person_of(guest) for guest in wishes.guests]
    lobby.seat_party(table, press.person, guests, wishes.computers, Level(wishes.level or "normal"))
    return await post_new_table(cog, press, table, server)


async def post_new_table(cog: "AnyGameCog", press: Press, table: Table, server: ServerRow) -> Table:
    if cog.game.name in server.games_off:
        raise Refusal(
            f"{cog.game.title} is switched off in this server. A server manager can change that in `/settings`."
        )
    require_suitable_channel(press, server)
    tables = cog.club.tables
    await servers.change(cog.club.db, press.guild_id, removed_at=None)
    await tables.add(table, press.user_id)
    if pings.due(table):
        await tables.change(table.id, pings.reconsider)
    if server.threads and (thread := await _thread_for(press, table)):
        await tables.change(table.id, partial(showing.bring_down, channel_id=thread.id))
    await cog.club.presenter.show(table.id)
    table = await tables.load(table.id)
    if table.row.message_id is None and table.row.paused:
        await tables.discard(table.id)
        raise Refusal("Discord will not let me post in this channel. Try another, or ask a server manager.")
    if table.row.message_id is None:
        raise Refusal("Discord did not take my message. I will keep trying, and the table should appear shortly.")
    return table


async def _thread_for(press: Press, table: Table) -> discord.Thread | None:
    """None where no thread can be had; the table then stays in the channel."""
    channel, granted = press.interaction.channel, press.interaction.app_permissions
    if isinstance(channel, discord.TextChannel) and granted.create_public_threads and granted.send_messages_in_threads:
        with suppress(*TROUBLE):
            name = f"{table.game.title} · Table {table.id}"
            return await channel.create_thread(
                name=name, type=discord.ChannelType.public_thread, auto_archive_duration=10080
            )
    return None


async def welcome(cog: "AnyGameCog", press: Press, table: Table, introduce: bool = True) -> None:
    """The private answer to sitting down: the game in a picture, the first time, and the way to the table."""
    way = f"Your table is here: {link_to(table)}" if table.row.channel_id != press.place.channel_id else None
    if introduce and not await results.has_played(cog.club.db, press.user_id, cog.game.name):
        guide = await cog.club.painter.draw(cog.renderer.guide)
        got_it = Row(Controls("table", table.id).button("dismiss", "Got it"))
        await press.show(
            Panel(["**New to this game?** This is all you need.", guide, way, got_it]),
            table.id,
            INTRODUCTION_SECONDS,
        )
    elif way:
        await press.say(way)
    else:
        await press.dismiss()


def require_suitable_channel(press: Press, server: ServerRow) -> None:
    channel = press.interaction.channel
    parent_id = channel.parent_id if isinstance(channel, discord.Thread) else None
    if server.channels and (parent_id or press.place.channel_id) not in server.channels:
        raise Refusal(f"In this server, games are played in {listed((f'<#{c}>' for c in server.channels), 'or')}.")
    unneeded, granted = "send_messages" if parent_id else "send_messages_in_threads", press.interaction.app_permissions
    if missing := [name for key, name in _PERMISSION_NAMES.items() if key != unneeded and not getattr(granted, key)]:
        raise Refusal(
            f"I cannot post a table in this channel. Ask a server manager to give me **{', '.join(missing)}** here, "
            "or play in another channel."
        )
