"""`/games`: a person's open tables in this server."""

from datetime import UTC, datetime

from discord import SelectOption
from discord.utils import format_dt

from bot.engine.game import Refusal
from bot.engine.phrases import listed, shortened
from bot.store import queries, servers
from bot.store.rows import Status
from bot.tables import showing
from bot.tables.table import Table
from bot.ui.address import Controls, Row
from bot.ui.client import Interaction
from bot.ui.names import plain
from bot.ui.opening import require_suitable_channel
from bot.ui.panel import Panel
from bot.ui.press import Press
from bot.ui.router import route
from bot.ui.slash import slash
from bot.ui.wire import link_to
from cogs.general.base import GeneralCog

PAGE = 8
_NEVER = datetime.max.replace(tzinfo=UTC)


class MyGames(GeneralCog):
    scope = "games"

    @slash("List your tables, those waiting on you first")
    async def games(self, interaction: Interaction) -> None:
        await self.page(self.club.press(interaction))

    @route("page")
    async def page(self, press: Press) -> None:
        me, controls = press.user_id, Controls(self.scope)
        tables = list(map(self.club.tables.wrap, await queries.open_tables_of(self.club.db, me, press.guild_id)))
        if not tables:
            raise Refusal(f"You have no open tables in this server. {self.bot.mention('help')} starts one.")
        tables.sort(key=lambda table: (not table.waits_on(me), _deadline(table, me) or _NEVER))
        pages = -(-len(tables) // PAGE)
        number = max(0, min(pages - 1, int(press.address.argument or 0)))
        shown = tables[number * PAGE : (number + 1) * PAGE]
        options = [
            SelectOption(label=f"{t.game.title} · Table {t.id}", description=_company(t, me), value=str(t.id))
            for t in shown
        ]
        turner = Row(
            controls.button("page", "Previous", number - 1, disabled=number == 0),
            controls.button("page", "Next", number + 1, disabled=number == pages - 1),
        )
        lines = "\n".join(_line(table, me) for table in shown)
        bring = controls.menu("bring", "Bring a table down…", options)
        await press.show(Panel(["### Your tables", lines, bring, turner if pages > 1 else None]), self.scope)

    @route("bring")
    async def bring(self, press: Press) -> None:
        """A game that others can see stays in its channel, or one player could hide it from the rest."""
        here = press.place.channel_id

        def edit(table: Table) -> None:
            if not table.open or table.own_seat(press.user_id) is None:
                raise Refusal("Only someone seated at an open table can bring it down.")
            moving = table.row.channel_id != here and (table.row.paused or table.solo)
            if moving:
                require_suitable_channel(press, server)
            showing.bring_down(table, here if moving else None, ping=table.row.paused)

        server = await servers.settings(self.club.db, press.guild_id)
        table = await self.club.update(int(press.values[0]), edit, press.guild_id)
        if table.row.channel_id == here:
            await press.dismiss()
        else:
            await press.say(
                f"It is at the foot of its own channel, <#{table.row.channel_id}>, where the others can see it."
            )


def _deadline(table: Table, me: int) -> datetime | None:
    """The asker's own, if the table waits on them."""
    seats = [seat for seat in table.seats if seat.waiting and table.player_of(seat).user_id == me] or table.seats
    return min((seat.deadline for seat in seats if seat.deadline), default=None)


def _company(table: Table, me: int) -> str:
    return shortened(listed(seat.name for seat in table.seats if seat.user_id != me), 60) or "nobody yet"


def _line(table: Table, me: int) -> str:
    deadline = _deadline(table, me)
    if table.row.paused:
        status = "⏸️ Paused: I cannot post in its channel. Bring it here to carry on"
    elif table.row.status is Status.LOBBY:
        status = "In the lobby" if table.own_seat(me) else "✉️ You are invited"
    else:
        waited = shortened(listed(seat.name for seat in table.seats if seat.waiting), 40)
        status = "🔔 **Your turn**" if table.waits_on(me) else f"Waiting on {plain(waited)}"
        status += f", time runs out {format_dt(deadline, 'R')}" if deadline else ""
    return f"[{table.game.title} · Table {table.id}]({link_to(table)}) with {plain(_company(table, me))}\n{status}"
