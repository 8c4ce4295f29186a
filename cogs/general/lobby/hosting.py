"""A lobby's Options: the host's tools, and for those who are seated, their team and the call for players."""

from dataclasses import dataclass
from typing import Any

from discord import ButtonStyle, SelectOption, ui

from bot.engine.game import Level, Refusal
from bot.engine.language import public_button, tr
from bot.engine.phrases import capitalised, listed
from bot.engine.rivals import level_name
from bot.store.rows import SeatRow, Status
from bot.tables.changes import lobby, seating, teams
from bot.tables.commands import recruiting
from bot.tables.commands.lobbies import Lobbies
from bot.tables.repository import TableRepository
from bot.tables.table import Person, Table
from bot.ui import audience
from bot.ui.address import Controls, Row
from bot.ui.interactions import following, left_alone
from bot.ui.interactions.press import Press
from bot.ui.interactions.router import route
from bot.ui.names import person_named, plain, seat_names, table_title
from bot.ui.panel import Panel, Part
from bot.ui.play.command import require_invitable
from bot.ui.play.opening import Opener
from cogs.general.base import GeneralCog


@dataclass(eq=False)
class Hosting(GeneralCog):
    repository: TableRepository
    lobbies: Lobbies
    opener: Opener

    @route("manage")
    async def manage(self, press: Press) -> None:
        table = await self.repository.load(press.address.table, press.request)
        seating.require_lobby(table)
        if not (table.policy.has_host and (press.by_manager or table.own_seat(press.user_id))):
            raise Refusal(
                "The options are for those at the table. Press {button} first.",
                button=public_button("Join"),
                code="not_seated",
            )
        await _show(press, table)

    @route("team")
    async def choose_team(self, press: Press) -> None:
        side = int(press.address.argument) if press.address.argument else None
        await _show(press, await self.lobbies.choose_side(press.request, side))

    @route("lock")
    async def set_invited_only(self, press: Press) -> None:
        await _show(press, await self.lobbies.set_invited_only(press.request, press.address.argument == "1"))

    @route("invite")
    async def invite(self, press: Press) -> None:
        await self.repository.load(press.address.table, press.request)
        guest = _chosen(press)
        await audience.require_can_see(press.interaction, [guest])
        table = await self.lobbies.invite(press.request, guest)
        news = tr("A seat is kept for {name}.", name=plain(guest.name))
        if table.seats[-1].ping is None:
            news += " " + tr("They have had a place here before, so I will not ping them.")
        elif unheard := left_alone.unheard(table, table.seats[-1:]):
            news += f" {unheard}"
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
        await _show(press, await self.lobbies.fill_with_computers(press.request))

    @route("computer")
    async def add_computer(self, press: Press) -> None:
        await _show(press, await self.lobbies.add_computer(press.request))

    @route("level")
    async def set_level(self, press: Press) -> None:
        name, _, word = press.values[0].partition(" ")
        await _show(press, await self.lobbies.set_computer(press.request, name, Level(word) if word else None))

    @route("start")
    async def start(self, press: Press) -> None:
        await self.opener.start(press)

    @route("cancel")
    async def ask_to_cancel(self, press: Press) -> None:
        """With nobody else at the table there is nothing to lose, and so nothing to ask."""
        table = await self.repository.load(press.address.table, press.request)
        seating.require_host(table, press.user_id)
        others = [
            name
            for name, seat in zip(seat_names(table), table.seats, strict=True)
            if seat.user_id not in (None, press.user_id)
        ]
        if not others:
            await self.cancel(press)
            return
        controls = Controls("table", table.id)
        effect = tr(
            "It closes for {names} too. To let them play without you, press **{button}**.",
            names=listed(others),
            button=public_button("Leave"),
        )
        buttons = Row(
            controls.button("cancelled", tr("Yes, cancel it"), style=ButtonStyle.danger),
            controls.button("manage", tr("No, keep it open")),
        )
        await press.show(Panel([f"### {tr('Cancel this table?')}\n{effect}", buttons]))

    @route("cancelled")
    async def cancel(self, press: Press) -> None:
        await self.lobbies.cancel(press.request)
        await press.dismiss()


async def _show(press: Press, table: Table, news: str | None = None) -> None:
    async def draw(latest: Table) -> Panel | None:
        is_for_them = latest.row.status is Status.LOBBY and (press.by_manager or latest.own_seat(press.user_id))
        return (
            _panel(latest, press, news if latest.row.revision == table.row.revision else None) if is_for_them else None
        )

    await following.show(press, table, draw)


def _chosen(press: Press) -> Person:
    """Whoever was picked in a user menu."""
    data: Any = press.interaction.data
    user_id = press.values[0]
    user = data["resolved"]["users"][user_id]
    member = data["resolved"].get("members", {}).get(user_id)
    require_invitable(is_bot=user.get("bot", False), is_member=member is not None)
    name = member.get("nick") or user.get("global_name") or user["username"]
    return person_named(int(user_id), name, user["username"])


def _panel(table: Table, press: Press, news: str | None) -> Panel:
    controls, own = Controls("table", table.id), table.own_seat(press.user_id)
    parts: list[Part] = [f"### {table_title(table)}", news, *(_teams(table, own) if own else ())]
    call = Controls("lobbies", table.id).button("call", tr("Call for players"), emoji="📣")
    calls = [call] if own and recruiting.can_recruit(table) else []
    done = controls.button("dismiss", tr("Done"))
    if own is not table.host:
        close = Controls("settings", table.id).button("close", tr("Close this table, as a manager"))
        rest = tr("The rest is up to {name}, who is the host.", name=seat_names(table)[table.host.number])
        return Panel([*parts, f"-# {rest}", Row(close) if press.by_manager else None, Row(*calls, done)])
    locked = table.row.invited_only
    lock = controls.button("lock", tr("Open to all") if locked else tr("Invited only"), int(not locked))
    start = controls.button("start", tr("Start"), style=ButtonStyle.success)
    last = [*([] if lobby.why_not_start(table) else [start]), done, controls.button("cancel", tr("Cancel the table"))]
    return Panel([*parts, *_computers(table), *_people(table), Row(*calls, lock), Row(*last)])


def _teams(table: Table, own: SeatRow) -> list[Part]:
    if not teams.on_offer(table):
        return []
    controls, names, members = Controls("table", table.id), seat_names(table), teams.members(table)
    if all(len(seats) == 1 for seats in members.values()):
        members = {}
    lines = [
        tr("**Team {team}:** {names}", team=side + 1, names=listed(names[seat.number] for seat in seats))
        for side, seats in members.items()
    ]
    if own.side is not None and all(seat is not own for seat in members.get(own.side, ())):
        lines.append(tr("You will be in team {team} as soon as it has a place for you.", team=own.side + 1))
    labels = {side: tr("Team {team}", team=side + 1) for side in range(teams.on_offer(table))}
    buttons = [controls.choice("team", label, side, side == own.side) for side, label in labels.items()]
    any_team = controls.choice("team", tr("Any team"), "", own.side is None)
    return ["\n".join([f"**{tr('Choose your team')}**", *lines]), Row(*buttons, any_team)]


def _computers(table: Table) -> list[Part]:
    """A menu for each, which shows its level."""
    controls = Controls("table", table.id)
    parts: list[Part] = [f"**{tr('Computers')}**"]
    for seat in (seat for seat in table.seats if seat.level):
        options = [
            SelectOption(
                label=f"{seat.name} · {level_name(level)}" if level is seat.level else capitalised(level_name(level)),
                value=f"{seat.name} {level}",
                default=level is seat.level,
            )
            for level in table.game.levels
        ]
        remove = SelectOption(label=tr("Remove {name}", name=seat.name), value=seat.name, emoji="✖️")
        parts.append(controls.menu("level", seat.name, [*options, remove], seat.number))
    if room := seating.empty_seats(table):
        fill = [controls.button("fill", tr("Fill every seat"))] if room > 1 else []
        parts.append(Row(controls.button("computer", tr("Add computer"), emoji="➕"), *fill))
    return parts if len(parts) > 1 else []


def _people(table: Table) -> list[Part]:
    controls, names = Controls("table", table.id), table.names

    def menu(verb: str, placeholder: str, seats: list[SeatRow]) -> Row | None:
        options = [SelectOption(label=names[seat.number], value=str(seat.user_id)) for seat in seats]
        return controls.menu(verb, placeholder, options) if options else None

    invite: ui.UserSelect[Any] = ui.UserSelect(custom_id=controls.id("invite"), placeholder=tr("Invite someone…"))
    return [
        f"**{tr('People')}**",
        Row(invite) if seating.empty_seats(table) else tr("Every seat is taken or kept for someone."),
        menu("withdraw", tr("Withdraw an invitation…"), [seat for seat in table.seats if seat.invited]),
        menu("remove", tr("Remove a player…"), [seat for seat in table.people if seat is not table.host]),
    ]
