"""A lobby's private panels: the host's tools, and the choice of team."""

from typing import Any

from discord import ButtonStyle, SelectOption, ui

from bot.engine.language import tr
from bot.engine.phrases import listed
from bot.store.rows import SeatRow
from bot.tables.changes import seating, teams
from bot.tables.table import Table
from bot.ui.address import Controls, Row, rows_of
from bot.ui.messages.lobby_message import lobby_names
from bot.ui.names import plain, table_title
from bot.ui.panel import Panel, Part


def manage(table: Table, as_host: bool, as_manager: bool, news: str | None = None) -> Panel:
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
    names = lobby_names(table)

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


def choose_team(table: Table, own: SeatRow) -> Panel:
    controls = Controls("table", table.id)
    names = lobby_names(table)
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
