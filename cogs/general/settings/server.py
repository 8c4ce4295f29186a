"""`/settings`, and closing tables, for those with Manage Server. Every press checks the permission again."""

from dataclasses import dataclass
from typing import Any

import discord
from discord import ButtonStyle, SelectOption, app_commands, ui

from bot.engine.game import Refusal
from bot.engine.language import CATALOGUES, ENGLISH, N_, tr
from bot.engine.phrases import language_name, listed, shortened
from bot.store import queries, servers
from bot.store.database import Database
from bot.store.languages import Languages
from bot.store.rows import Pace, ServerRow
from bot.tables.changes import endings
from bot.tables.commands.controls import TableControls, require_may_close
from bot.tables.repository import TableRepository
from bot.tables.requests import TURN_LIMITS
from bot.tournaments.repository import TournamentRepository
from bot.ui.address import Controls, Row, table_number
from bot.ui.audience import viewer_of
from bot.ui.client import Interaction
from bot.ui.game_ui import GameUIs
from bot.ui.interactions.press import Press
from bot.ui.interactions.router import route
from bot.ui.messages import tournament_words
from bot.ui.messages.lobby_message import slow_pace_words
from bot.ui.panel import Panel, Part
from bot.ui.play.command import PACES
from bot.ui.play.places import current_settings
from bot.ui.slash import slash
from bot.ui.translator import choices
from cogs.general.base import GeneralCog, require_manager
from cogs.general.settings.ratings import RatingSettings

AUTOMATIC = "auto"
_WHERE, _TABLES = "where", "tables"  # the pages behind the front one
_LANGUAGES = {
    AUTOMATIC: N_("The server's own language"),
    **{each: language_name(each) for each in (ENGLISH, *CATALOGUES)},
}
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
    tournaments: TournamentRepository
    game_uis: GameUIs
    languages: Languages

    @slash("Choose where and how games are played here, or close a table")
    @app_commands.describe(
        close_table=N_("The number of a table to close"),
        language=N_("The language of tables and other public messages"),
    )
    @app_commands.choices(language=choices(**_LANGUAGES))
    @app_commands.default_permissions(manage_guild=True)
    async def settings(
        self, interaction: Interaction, close_table: str | None = None, language: str | None = None
    ) -> None:
        press = Press.of(interaction)
        if language:
            await self._choose_language(press, language)
        await (self._ask_to_close(press, table_number(close_table)) if close_table else self._change(press))

    @settings.autocomplete("close_table")
    async def _open_tables(self, interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
        if not interaction.permissions.manage_guild and not interaction.permissions.administrator:
            return []
        digits = "".join(filter(str.isdecimal, typed))
        tables = map(self.repository.wrap, await queries.newest_open(self.db, viewer_of(interaction), digits, 25))
        return [
            app_commands.Choice(
                name=shortened(f"{tr('Table {table}', table=t.id)}, {t.game.title}: {listed(t.names)}", 100),
                value=str(t.id),
            )
            for t in tables
        ]

    @route("front")
    async def front(self, press: Press) -> None:
        await self._change(press, press.address.argument)

    @route("channels")
    async def set_channels(self, press: Press) -> None:
        await self._change(press, _WHERE, channels=[int(value) for value in press.values])

    @route("games")
    async def set_games(self, press: Press) -> None:
        await self._change(press, _WHERE, games_off=[name for name in self.game_uis if name not in press.values])

    @route("pace")
    async def set_pace(self, press: Press) -> None:
        await self._change(press, _TABLES, pace=Pace(press.values[0]))

    @route("limit")
    async def set_limit(self, press: Press) -> None:
        await self._change(press, _TABLES, turn_seconds=TURN_LIMITS[press.values[0]])

    @route("threads")
    async def set_threads(self, press: Press) -> None:
        await self._change(press, _TABLES, threads=press.values[0] == "1")

    @route("aid")
    async def set_aim_aid(self, press: Press) -> None:
        await self._change(press, _TABLES, aim_aid=press.values[0] == "1")

    @route("solo")
    async def set_solo_in_dms(self, press: Press) -> None:
        await self._change(press, _WHERE, solo_in_dms=press.values[0] == "1")

    @route("organisers")
    async def set_organisers(self, press: Press) -> None:
        await self._change(press, _WHERE, managers_organise=press.values[0] == "1")

    @route("role")
    async def set_role(self, press: Press) -> None:
        role_id = int(press.values[0]) if press.values else None
        require_manager(press)
        guild = press.interaction.guild
        role = guild.get_role(role_id) if guild and role_id else None
        if role and (role.is_default() or not (role.mentionable or role.guild.me.guild_permissions.mention_everyone)):
            await self._change(press, _WHERE)
            raise Refusal(
                "I cannot call that role. Pick one whose settings allow anyone to mention it.", code="cannot_mention"
            )
        await self._change(press, _WHERE, event_role_id=role_id)

    @route("language")
    async def set_language(self, press: Press) -> None:
        await self._choose_language(press, press.values[0])
        await self._change(press)

    async def _choose_language(self, press: Press, chosen: str) -> None:
        require_manager(press)
        await self.languages.choose(press.guild_id, None if chosen == AUTOMATIC else chosen)

    async def _change(self, press: Press, page: str = "", **values: Any) -> None:
        require_manager(press)
        if values:
            await servers.change(self.db, press.guild_id, **values)
        server = await current_settings(self.db, press.interaction.client, press.guild_id)
        draw = {_WHERE: self._where, _TABLES: self._new_tables}.get(page)
        back = Row(Controls(self.scope).button("front", tr("Back")))
        await press.show(Panel([*draw(server), back] if draw else self._front(server)), self.scope)

    def _front(self, server: ServerRow) -> list[Part]:
        controls = Controls(self.scope)
        languages = [
            SelectOption(label=tr(name), value=value, default=value == (server.language or AUTOMATIC))
            for value, name in _LANGUAGES.items()
        ]
        off = listed(game_ui.game.title for name, game_ui in self.game_uis.items() if name in server.games_off)
        lines = [f"### {tr('Server settings')}", _channels(server), off and tr("Switched off: {games}.", games=off)]
        return [
            "\n".join(filter(None, lines)),
            Row(controls.button("front", tr("Games and channels"), _WHERE, emoji="🎲")),
            Row(controls.button("front", tr("New tables"), _TABLES, emoji="⏳")),
            Row(controls.button("daily", tr("Daily puzzle and time zone"), emoji="📅")),
            Row(Controls(RatingSettings.scope).button("show", tr("Ratings and leaderboards"), emoji="🏅")),
            f"**{tr('Language of public messages')}**",
            controls.menu("language", tr("Language"), languages),
            "-# " + tr("Close a table from its Menu or its Options, or with this command's `close_table` option."),
        ]

    def _where(self, server: ServerRow) -> list[Part]:
        controls = Controls(self.scope)
        channels: ui.ChannelSelect[Any] = ui.ChannelSelect(
            custom_id=controls.id("channels"),
            placeholder=tr("Any channel"),
            channel_types=_CHANNEL_TYPES,
            min_values=0,
            required=False,
            max_values=25,
            default_values=[discord.Object(channel) for channel in server.channels],
        )
        games = [
            SelectOption(label=each.game.title, value=name, emoji=each.emoji, default=name not in server.games_off)
            for name, each in self.game_uis.items()
        ]
        role: ui.RoleSelect[Any] = ui.RoleSelect(
            custom_id=controls.id("role"),
            placeholder=tr("No role"),
            min_values=0,
            required=False,
            default_values=[discord.Object(server.event_role_id)] if server.event_role_id else [],
        )
        solo = tr("Solo games: in DMs") if server.solo_in_dms else tr("Solo games: here or in DMs")
        organisers = (
            tr("Who creates tournaments: managers")
            if server.managers_organise
            else tr("Who creates tournaments: anyone")
        )
        return [
            f"### {tr('Games and channels')}\n{_channels(server)}",
            Row(channels),
            f"**{tr('Games')}**\n-# {tr('Games in play and tournaments go on when their game is switched off.')}",
            controls.menu("games", tr("No games"), games, fewest=0, most=len(games)),
            Row(controls.button("organisers", organisers, int(not server.managers_organise))),
            Row(controls.button("solo", solo, int(not server.solo_in_dms))),
            f"**{tr('The role to call when a night or a tournament opens')}**",
            Row(role),
        ]

    def _new_tables(self, server: ServerRow) -> list[Part]:
        controls = Controls(self.scope)
        paces = [SelectOption(label=tr(PACES[pace]), value=pace, default=pace is server.pace) for pace in Pace]
        limits = [
            SelectOption(label=slow_pace_words(seconds), value=value, default=seconds == server.turn_seconds)
            for value, seconds in TURN_LIMITS.items()
        ]
        aid = tr("Aim aid: on") if server.aim_aid else tr("Aim aid: only against easy")
        threads = tr("A thread for each table: on") if server.threads else tr("A thread for each table: off")
        return [
            f"### {tr('New tables, unless their host chooses')}",
            controls.menu("pace", tr("Pace"), paces),
            controls.menu("limit", tr("Turn limit"), limits),
            Row(controls.button("aid", aid, int(not server.aim_aid))),
            Row(controls.button("threads", threads, int(not server.threads))),
        ]

    @route("close")
    async def ask_to_close(self, press: Press) -> None:
        await self._ask_to_close(press, press.address.table)

    async def _ask_to_close(self, press: Press, table_id: int) -> None:
        require_manager(press)
        table = await self.repository.load(table_id, press.request_for(table_id))
        require_may_close(table, press.user_id)
        confirm = Controls(self.scope, table.id).button("closed", tr("Yes, close it"), style=ButtonStyle.danger)
        back = Controls("table", table.id).button("dismiss", tr("No, keep it open"))
        question = tr("Close table {table}?", table=table.id)
        effect = tr("Its game ends unscored.")
        if endings.already_lost(table):
            effect += f" {tr('Those who were already out keep their result.')}"
        if table.row.tournament_id:
            effect += f" {tournament_words.if_closed(await self.tournaments.load(table.row.tournament_id), table)}"
        await press.show(Panel([f"### {question}\n{effect}", Row(confirm, back)]), table.id)

    @route("closed")
    async def close(self, press: Press) -> None:
        require_manager(press)
        await self.table_controls.close(press.request)
        await press.show(Panel([tr("Table {table} is closed.", table=press.address.table)]), seconds=10)


def _channels(server: ServerRow) -> str:
    if allowed := listed((f"<#{channel}>" for channel in server.channels), "or"):
        return tr("**Tables can be opened in** {channels}, threads included.", channels=allowed)
    return tr("**Tables can be opened in** any channel.")
