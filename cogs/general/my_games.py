"""`/games`: a person's open tables in this server, or in their DM."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from datetime import UTC, datetime

from discord import SelectOption
from discord.utils import format_dt

from bot.engine.game import Refusal
from bot.engine.language import tr
from bot.engine.phrases import listed, shortened
from bot.store.rows import Status
from bot.tables.commands.controls import TableControls, may_move
from bot.tables.repository import TableRepository
from bot.tables.table import Table
from bot.ui.address import Controls, rows_of
from bot.ui.client import Interaction
from bot.ui.delivery.deliveries import Deliveries
from bot.ui.delivery.state import Delivery
from bot.ui.interactions.press import Press
from bot.ui.interactions.router import route
from bot.ui.messages.posts import Mention
from bot.ui.names import plain, table_title
from bot.ui.paging import Page
from bot.ui.panel import Panel
from bot.ui.play.opening import Opener
from bot.ui.slash import in_dms, slash
from cogs.general.base import GeneralCog

PAGE = 8
_NEVER = datetime.max.replace(tzinfo=UTC)


@dataclass(eq=False)
class MyGames(GeneralCog):
    scope = "games"

    repository: TableRepository
    table_controls: TableControls
    deliveries: Deliveries
    opener: Opener
    mention: Mention
    tournaments_of: Callable[[Press], Awaitable[list[str]]]

    @in_dms
    @slash("List your tables, those waiting on you first")
    async def games(self, interaction: Interaction) -> None:
        await self.page(Press.of(interaction))

    @route("page")
    async def page(self, press: Press) -> None:
        me = press.user_id
        controls = Controls(self.scope)
        tables = await self.repository.open_tables_of(me, press.guild_id)
        tournaments = "\n".join(await self.tournaments_of(press))
        if tournaments and not tables:
            await press.show(Panel([f"### {tr('Tournaments')}", tournaments]), self.scope)
            return
        if not tables:
            raise Refusal(
                "You have no open tables here. {command} starts one.",
                command=self.mention("help"),
                code="no_tables",
            )
        tables.sort(key=lambda table: (not table.waits_on(me), _deadline(table, me) or _NEVER))
        page = Page.of(tables, PAGE, press.address)
        shown, turners = page.items, rows_of(page.turners(controls, "page"))
        options = [SelectOption(label=table_title(t), description=_company(t, me), value=str(t.id)) for t in shown]
        lines = "\n".join(_line(delivery, me) for delivery in await self.deliveries.of(shown))
        bring = controls.menu("bring", tr("Bump a table…"), options)
        await press.show(Panel([f"### {tr('Your tables')}", lines, tournaments, bring, *turners]), self.scope)

    @route("bring")
    async def bring(self, press: Press) -> None:
        request = press.request_for(int(press.values[0]))
        if may_move(await self.repository.load(request.table_id, request), press.place, press.user_id):
            await self.opener.require_place(press)
        table = await self.table_controls.repost(request, press.place)
        if table.row.channel_id == press.place.channel_id:
            await press.dismiss()
        else:
            await press.say(
                tr(
                    "It is at the foot of its own channel, {channel}, where the others can see it.",
                    channel=f"<#{table.row.channel_id}>",
                )
            )


def _deadline(table: Table, me: int) -> datetime | None:
    """The asker's own, if the table waits on them."""
    seats = [seat for seat in table.seats if seat.waiting and table.player_of(seat).user_id == me] or table.seats
    return min((seat.deadline for seat in seats if seat.deadline), default=None)


def _company(table: Table, me: int) -> str:
    names = table.names
    return shortened(listed(names[seat.number] for seat in table.seats if seat.user_id != me), 60) or tr("nobody yet")


def _line(delivery: Delivery, me: int) -> str:
    table = delivery.table
    link = f"[{table_title(table)}]({delivery.link})"
    return f"{tr('{table} with {names}', table=link, names=plain(_company(table, me)))}\n{_status(table, me)}"


def _status(table: Table, me: int) -> str:
    if table.paused:
        return tr("⏸️ Paused: I cannot post in its channel. Bump it here to carry on.")
    if table.row.status is Status.LOBBY:
        if table.own_seat(me):
            return tr("In the lobby.")
        return tr("🔔 **Your tournament match is ready.**") if table.is_match else tr("✉️ You are invited.")
    waited = plain(shortened(listed(table.names[seat.number] for seat in table.seats if seat.waiting), 40))
    turn = tr("🔔 **Your turn.**") if table.waits_on(me) else tr("Waiting on {names}.", names=waited)
    deadline = _deadline(table, me)
    return f"{turn} {tr('Time runs out {when}.', when=format_dt(deadline, 'R'))}" if deadline else turn
