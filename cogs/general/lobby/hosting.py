"""The controls of a lobby's host."""

from dataclasses import dataclass
from typing import Any

from discord import SelectOption, ui

from bot.engine.game import Level
from bot.engine.language import tr
from bot.store.rows import SeatRow
from bot.tables.changes import seating
from bot.tables.commands.lobbies import Lobbies
from bot.tables.repository import TableRepository
from bot.tables.table import Person, Table
from bot.ui import audience
from bot.ui.address import Controls, Row
from bot.ui.interactions.press import Press
from bot.ui.interactions.router import route
from bot.ui.names import person_named, plain, table_title
from bot.ui.panel import Panel, Part
from bot.ui.play.command import require_invitable
from cogs.general.base import GeneralCog


@dataclass(eq=False)
class Hosting(GeneralCog):
    repository: TableRepository
    lobbies: Lobbies

    @route("manage")
    async def manage(self, press: Press) -> None:
        table = await self.repository.load(press.address.table, press.request)
        seating.require_lobby(table)
        if not (table.policy.has_host and press.by_manager):
            seating.require_host(table, press.user_id)
        await _show(press, table)

    @route("lock")
    async def set_invited_only(self, press: Press) -> None:
        await self.lobbies.set_invited_only(press.request, press.address.argument == "1")

    @route("invite")
    async def invite(self, press: Press) -> None:
        await self.repository.load(press.address.table, press.request)
        guest = _chosen(press)
        await audience.require_can_see(press.interaction, [guest])
        table = await self.lobbies.invite(press.request, guest)
        news = tr("A seat is kept for {name}.", name=plain(guest.name))
        if table.seats[-1].ping is None:
            news += " " + tr("They have had a place here before, so I will not ping them.")
        await _show(press, table, news)

    @route("withdraw")
    async def withdraw(self, press: Press) -> None:
        table = await self.lobbies.withdraw(press.request, int(press.values[0]))
        await _show(press, table, tr("The invitation is withdrawn."))

    @route("remove")
    async def remove(self, press: Press) -> None:
        table = await self.lobbies.remove(press.request, int(press.values[0]))
        await _show(press, table, tr("They are removed, and can come back only if you invite them."))

    @route("fill")
    async def fill(self, press: Press) -> None:
        await self.lobbies.fill_with_computers(press.request)
        await press.dismiss()

    @route("computer")
    async def add_computer(self, press: Press) -> None:
        await self.lobbies.add_computer(press.request)

    @route("level")
    async def set_level(self, press: Press) -> None:
        name, _, word = press.values[0].partition(" ")
        await self.lobbies.set_computer(press.request, name, Level(word) if word else None)

    @route("start")
    async def start(self, press: Press) -> None:
        await self.lobbies.start(press.request)

    @route("cancel")
    async def cancel(self, press: Press) -> None:
        try:
            await self.lobbies.cancel(press.request)
        except seating.NotHost:
            if not press.by_manager:
                raise
            await self.manage(press)


async def _show(press: Press, table: Table, news: str | None = None) -> None:
    await press.show(_panel(table, table.host.user_id == press.user_id, press.by_manager, news))


def _chosen(press: Press) -> Person:
    """Whoever was picked in a user menu."""
    data: Any = press.interaction.data
    user_id = press.values[0]
    user = data["resolved"]["users"][user_id]
    member = data["resolved"].get("members", {}).get(user_id)
    require_invitable(is_bot=user.get("bot", False), is_member=member is not None)
    name = member.get("nick") or user.get("global_name") or user["username"]
    return person_named(int(user_id), name, user["username"])


def _panel(table: Table, as_host: bool, as_manager: bool, news: str | None = None) -> Panel:
    close = Controls("settings", table.id).button("close", tr("Close this table, as a manager"))
    return Panel(
        [
            f"### {table_title(table)}",
            news,
            *(_host_tools(table) if as_host else [tr("Only the host can change this table, but you can close it.")]),
            Row(
                *([close] if as_manager and not as_host else []),
                Controls("table", table.id).button("dismiss", tr("Done")),
            ),
        ]
    )


def _host_tools(table: Table) -> list[Part]:
    controls = Controls("table", table.id)
    names = table.names

    def menu(verb: str, placeholder: str, seats: list[SeatRow]) -> Row | None:
        options = [SelectOption(label=names[seat.number], value=str(seat.user_id)) for seat in seats]
        return controls.menu(verb, placeholder, options) if options else None

    invite: ui.UserSelect[Any] = ui.UserSelect(custom_id=controls.id("invite"), placeholder=tr("Invite someone…"))
    room = seating.empty_seats(table)
    return [
        Row(invite) if room else tr("Every seat is taken or kept for someone."),
        menu("withdraw", tr("Withdraw an invitation…"), [seat for seat in table.seats if seat.invited]),
        menu("remove", tr("Remove a player…"), [seat for seat in table.people if seat is not table.host]),
        Row(controls.button("fill", tr("Fill the empty seats with computers"))) if room else None,
    ]
