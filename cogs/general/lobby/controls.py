"""The lobby's controls that are for everyone, and Rematch."""

from dataclasses import dataclass

from discord import ButtonStyle

from bot.engine.game import Refusal
from bot.engine.language import tr
from bot.engine.phrases import listed
from bot.store.rows import SeatRow
from bot.tables.changes import teams
from bot.tables.commands.lobbies import Lobbies, RematchExists
from bot.tables.repository import TableRepository
from bot.tables.table import Table
from bot.ui.address import Controls, Row, rows_of
from bot.ui.delivery.deliveries import Deliveries
from bot.ui.interactions.press import Press
from bot.ui.interactions.router import route
from bot.ui.names import plain
from bot.ui.panel import Panel
from bot.ui.play.opening import Opener
from cogs.general.base import GeneralCog


@dataclass(eq=False)
class Lobby(GeneralCog):
    repository: TableRepository
    lobbies: Lobbies
    opener: Opener
    deliveries: Deliveries

    @route("join")
    async def join(self, press: Press) -> None:
        await self.opener.welcome(press, await self.lobbies.join(press.request))

    @route("leave")
    async def leave(self, press: Press) -> None:
        await self.lobbies.leave(press.request)

    @route("teams")
    async def show_teams(self, press: Press) -> None:
        await _show_teams(press, await self.repository.load(press.address.table, press.request))

    @route("team")
    async def choose_team(self, press: Press) -> None:
        side = int(press.address.argument) if press.address.argument else None
        await _show_teams(press, await self.lobbies.choose_side(press.request, side))

    @route("rematch")
    async def rematch(self, press: Press) -> None:
        try:
            await self.opener.rematch(press)
        except RematchExists as exists:
            link = (await self.deliveries.load(exists.table.id)).link
            raise Refusal("The rematch has its own table: {link}", link=link, code="rematch_exists") from None


async def _show_teams(press: Press, table: Table) -> None:
    await press.show(_team_panel(table, teams.require_chooser(table, press.user_id)))


def _team_panel(table: Table, own: SeatRow) -> Panel:
    controls = Controls("table", table.id)
    names = table.names
    members = teams.members(table)
    if all(len(seats) == 1 for seats in members.values()):
        members = {}
    lines = [
        tr("**Team {team}:** {names}", team=side + 1, names=listed(plain(names[seat.number]) for seat in seats))
        for side, seats in members.items()
    ]
    if own.side is not None and all(seat is not own for seat in members.get(own.side, ())):
        lines.append(tr("You will be in team {team} as soon as it has a place for you.", team=own.side + 1))
    buttons = [
        controls.button(
            "team",
            tr("Team {team}", team=side + 1),
            side,
            style=ButtonStyle.primary if side == own.side else ButtonStyle.secondary,
        )
        for side in range(teams.on_offer(table))
    ]
    last = Row(controls.button("team", tr("Any team")), controls.button("dismiss", tr("Done")))
    return Panel(["\n".join([f"### {tr('Choose your team')}", *lines]), *rows_of(buttons), last])
