"""`/settings`, and closing tables, for those with Manage Server. Every press checks the permission again."""

from dataclasses import dataclass
from typing import Any

import discord
from discord import ButtonStyle, SelectOption, app_commands, ui

from bot.engine.language import tr
from bot.engine.phrases import listed, shortened
from bot.store import queries, servers
from bot.store.database import Database
from bot.store.rows import Pace
from bot.tables.commands.controls import TableControls
from bot.tables.repository import TableRepository
from bot.tables.requests import TURN_LIMITS
from bot.ui.address import Controls, Row, table_number
from bot.ui.client import Interaction
from bot.ui.game_ui import GameUIs
from bot.ui.interactions.press import Press
from bot.ui.interactions.router import route
from bot.ui.panel import Panel, Part
from bot.ui.play.places import current_settings
from bot.ui.slash import slash
from cogs.general.base import GeneralCog, require_manager

_CHANNEL_TYPES = [
    discord.ChannelType.text,
    discord.ChannelType.news,
    discord.ChannelType.voice,
    discord.ChannelType.forum,
]


@dataclass(eq=False)
class ServerSettings(GeneralCog):
    scope = "settings"

    db: Database
    repository: TableRepository
    table_controls: TableControls
    game_uis: GameUIs

    @slash("Choose where and how games are played here, or close a table")
    @app_commands.describe(close_table="The number of a table to close")
    @app_commands.default_permissions(manage_guild=True)
    async def settings(self, interaction: Interaction, close_table: str | None = None) -> None:
        press = Press.of(interaction)
        await (self._ask_to_close(press, table_number(close_table)) if close_table else self._change(press))

    @settings.autocomplete("close_table")
    async def _open_tables(self, interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
        if not interaction.permissions.manage_guild and not interaction.permissions.administrator:
            return []
        digits = "".join(filter(str.isdecimal, typed))
        tables = map(self.repository.wrap, await queries.newest_open(self.db, interaction.guild_id or 0, digits, 25))
        return [
            app_commands.Choice(
                name=shortened(f"Table {t.id}, {t.game.title}: {listed(t.names)}", 100), value=str(t.id)
            )
            for t in tables
        ]

    @route("front")
    async def front(self, press: Press) -> None:
        await self._change(press)

    @route("channels")
    async def set_channels(self, press: Press) -> None:
        await self._change(press, channels=[int(value) for value in press.values])

    @route("games")
    async def set_games(self, press: Press) -> None:
        await self._change(press, games_off=[name for name in self.game_uis if name not in press.values])

    @route("pace")
    async def set_pace(self, press: Press) -> None:
        await self._change(press, pace=Pace(press.values[0]))

    @route("limit")
    async def set_limit(self, press: Press) -> None:
        await self._change(press, turn_seconds=TURN_LIMITS[press.values[0]])

    @route("threads")
    async def set_threads(self, press: Press) -> None:
        await self._change(press, threads=press.values[0] == "1")

    @route("organisers")
    async def set_organisers(self, press: Press) -> None:
        await self._change(press, managers_organise=press.values[0] == "1")

    async def _change(self, press: Press, **values: Any) -> None:
        require_manager(press)
        if values:
            await servers.change(self.db, press.guild_id, **values)
        server = await current_settings(self.db, press.interaction.client, press.guild_id)
        controls = Controls(self.scope)
        channels: ui.ChannelSelect[Any] = ui.ChannelSelect(
            custom_id=controls.id("channels"),
            placeholder="Any channel",
            channel_types=_CHANNEL_TYPES,
            min_values=0,
            max_values=25,
            default_values=[discord.Object(channel) for channel in server.channels],
        )
        games = [
            SelectOption(
                label=game_ui.game.title, value=name, emoji=game_ui.emoji, default=name not in server.games_off
            )
            for name, game_ui in self.game_uis.items()
        ]
        paces = [SelectOption(label=pace.title(), value=pace, default=pace is server.pace) for pace in Pace]
        limits = [
            SelectOption(label=words, default=seconds == server.turn_seconds) for words, seconds in TURN_LIMITS.items()
        ]
        where = listed((f"<#{channel}>" for channel in server.channels), "or") or "any channel"
        parts: list[Part] = [
            f"### Server settings\nThey apply to new tables.\n**Tables can be opened in** {where}, threads included.",
            Row(channels),
            "**Games**",
            controls.menu("games", "No games", games, fewest=0, most=len(games)),
            "**Usual pace, and usual async turn limit**",
            controls.menu("pace", "Pace", paces),
            controls.menu("limit", "Turn limit", limits),
            Row(
                controls.button(
                    "threads", f"A thread for each table: {'on' if server.threads else 'off'}", int(not server.threads)
                )
            ),
            Row(
                controls.button(
                    "organisers",
                    tr("Who creates tournaments: managers")
                    if server.managers_organise
                    else tr("Who creates tournaments: anyone"),
                    int(not server.managers_organise),
                )
            ),
            Row(controls.button("daily", "Daily puzzle and time zone", emoji="📅")),
            "-# Close a table from its Menu or its lobby's Manage button, or with this command's `close_table` option.",
        ]
        await press.show(Panel(parts), self.scope)

    @route("close")
    async def ask_to_close(self, press: Press) -> None:
        await self._ask_to_close(press, press.address.table)

    async def _ask_to_close(self, press: Press, table_id: int) -> None:
        require_manager(press)
        table = await self.repository.load(table_id, press.guild_id)
        table.require_open()
        confirm = Controls(self.scope, table.id).button("closed", "Yes, close it", style=ButtonStyle.danger)
        back = Controls("table", table.id).button("dismiss", "No, keep it open")
        await press.show(
            Panel([f"### Close table {table.id}?\nIts game of {table.game.title} ends unscored.", Row(confirm, back)]),
            table.id,
        )

    @route("closed")
    async def close(self, press: Press) -> None:
        require_manager(press)
        await self.table_controls.close(press.request)
        await press.show(Panel([f"Table {press.address.table} is closed."]), seconds=10)
