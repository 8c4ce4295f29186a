"""The discord.py client: start-up, shutdown, and the way in for commands and presses."""

import sys
from collections.abc import Mapping
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from bot.catalog import Source
from bot.daily.service import Daily
from bot.engine import language
from bot.engine.game import Refusal
from bot.runtime.scheduler import Scheduler
from bot.store.database import Database
from bot.store.failures import report
from bot.store.languages import Languages
from bot.store.shards import Shards
from bot.tables.service import Tables
from bot.tables.table import Table
from bot.tournaments.service import Tournaments
from bot.ui.command_sync import CommandSync
from bot.ui.delivery.bulletins import Bulletins
from bot.ui.delivery.deliveries import Deliveries
from bot.ui.delivery.pinger import Pinger
from bot.ui.delivery.presenter import Presenter
from bot.ui.delivery.stale_messages import StaleMessageGuard
from bot.ui.game_ui import AnyGameUI
from bot.ui.install import invite_url
from bot.ui.interactions.cleaner import Cleaner
from bot.ui.interactions.press import Press
from bot.ui.interactions.router import Router
from bot.ui.messages.highlights import Highlights
from bot.ui.messages.painter import Painter
from bot.ui.messages.ping_message import PingMessages
from bot.ui.messages.table_message import TableMessages
from bot.ui.play.access import TableAccess
from bot.ui.play.opening import Opener
from bot.ui.play.panel_keeper import PanelKeeper
from bot.ui.translator import Translator
from bot.web.site import Site

IN_SERVERS = app_commands.AppCommandContext(guild=True)
SHUTDOWN_SECONDS = 8.0
"""Docker kills a container ten seconds after asking it to stop."""
LONGEST_RATE_LIMIT = 30.0
"""Past this, discord.py raises, and the table is tried again by its timer."""


class Tree(app_commands.CommandTree["Snowflick"]):
    async def interaction_check(self, interaction: "Interaction", /) -> bool:
        language.speak(interaction.locale.value)
        if interaction.type is discord.InteractionType.autocomplete:
            return True
        self.client.scheduler.finish_before_closing()
        return await self.client.router.receive_command(interaction)

    async def on_error(self, interaction: "Interaction", error: app_commands.AppCommandError, /) -> None:
        cause: BaseException = getattr(error, "original", error)
        if isinstance(error, app_commands.CommandNotFound | app_commands.CommandSignatureMismatch):
            cause = Refusal("That command has changed. Restart Discord to get the new one, or use `/help`.")
        await self.client.router.explain(Press.of(interaction), cause)


class Snowflick(commands.Bot):
    """Assembles the Discord face. An extension's `setup` takes from it the parts that its cogs use."""

    def __init__(
        self,
        db: Database,
        scheduler: Scheduler,
        tables: Tables,
        sources: Mapping[str, Source],
        ours: Shards,
        linger: float,
        **options: Any,
    ) -> None:
        super().__init__(
            command_prefix=(),
            help_command=None,
            tree_cls=Tree,
            # Messages are only counted, to see a table buried or deleted. Their content is never asked for.
            intents=discord.Intents(guilds=True, guild_messages=True),
            max_messages=None,
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_contexts=IN_SERVERS,
            allowed_installs=app_commands.AppInstallationType(guild=True),
            max_ratelimit_timeout=LONGEST_RATE_LIMIT,
            **options,
        )
        self.db = db
        self.scheduler = scheduler
        self.tables = tables
        self.daily = Daily(db, tables, ours)
        self.tournaments = Tournaments(db, tables)
        self.languages = Languages(db)
        self.bulletins = Bulletins(self, db, self.tournaments.repository, self.languages, tables.timers)
        self.sources = sources
        self.own_shards = ours
        self.game_uis: dict[str, AnyGameUI] = {}
        self.site: Site | None = None
        """The touch page, if the host has turned it on."""
        self.painter = Painter()
        self.router = Router(Cleaner(scheduler), self._excuse)
        self.highlights = Highlights(db, tables.history, self.painter)
        self.table_messages = TableMessages(tables.history, self.painter, self.highlights, self.game_uis, linger)
        self.panel_keeper = PanelKeeper(scheduler, self.router)
        self.deliveries = Deliveries(db, tables.repository, tables.timers)
        pinger = Pinger(self, self.deliveries, PingMessages(tables.history, self.game_uis), tables.presence)
        self.presenter = Presenter(
            self,
            self.deliveries,
            pinger,
            self.table_messages,
            self.languages,
            tables.timers,
            tables.uptime,
            self._shown,
        )
        self._stale_messages = StaleMessageGuard(
            self.deliveries, self.presenter, self.tournaments.repository, scheduler
        )
        self.router.on_deferred = self.presenter.overflow.keep
        self.router.guard = self._before_a_press
        self.access = TableAccess(tables.repository, self.deliveries)
        self.opener = Opener(
            db, tables.lobbies, tables.repository, self.deliveries, self.painter, self.game_uis, self.languages
        )
        tables.repository.listeners.append(self.presenter)
        self.command_sync = CommandSync(self.tree, db, scheduler, may_write=0 in ours.ids)

    @property
    def invite_url(self) -> str:
        return invite_url(self.application_id or 0)

    def mention(self, command: str) -> str:
        """A command that can be tapped."""
        known = self.command_sync.ids.get(command.split()[0])
        return f"</{command}:{known}>" if known else f"`/{command}`"

    async def setup_hook(self) -> None:
        await self.db.migrate()
        if self.site:
            await self.site.start()
        await self.deliveries.repost_after_a_restore()
        await self.tables.timers.load()
        await self.load_cogs()
        await self.command_sync.run()

    async def load_cogs(self) -> None:
        await self.tree.set_translator(Translator())
        for extension in (*(source.cog for source in self.sources.values()), "cogs.general"):  # which offer the games
            await self.load_extension(extension)

    def _shown(self, table: Table, message: discord.Message | None) -> None:
        """A private table has no message."""
        self.panel_keeper.table_shown(table)
        if message:
            self.tables.referee.shown(table, message.edited_at or message.created_at)
            self.game_uis[table.row.game].shown(table, message)

    async def _before_a_press(self, press: Press) -> None:
        """Discord tells a person's locale only with their presses, so it is kept for DMs."""
        await self.languages.note_person(press.user_id, press.language)
        if locale := press.interaction.guild_locale:
            await self.languages.note_server(press.guild_id, language.for_locale(locale))
        language.note_public(await self.languages.of_server(press.guild_id))
        await self._stale_messages.check(press)

    async def _excuse(self, press: Press) -> None:
        await self.tables.controls.excuse(press.user_id, press.guild_id, press.address.table or None)

    async def on_interaction(self, interaction: "Interaction") -> None:
        if interaction.type in (discord.InteractionType.component, discord.InteractionType.modal_submit):
            language.speak(interaction.locale.value)
            self.scheduler.finish_before_closing()
            await self.router.dispatch(interaction)

    async def on_message(self, message: discord.Message, /) -> None:
        """There are no prefix commands to look for."""

    async def on_error(self, event: str, /, *arguments: Any, **options: Any) -> None:
        if error := sys.exception():
            report(event, error)

    async def close(self) -> None:
        if self.site:
            await self.site.stop()
        await self.scheduler.close(SHUTDOWN_SECONDS)
        if self.tables.uptime.connected_shards.ids:
            try:
                await self.tables.uptime.save()
            except Exception as error:
                report("The last heartbeat", error)
        await super().close()
        await self.db.close()


class ShardedSnowflick(Snowflick, commands.AutoShardedBot):
    pass


Interaction = discord.Interaction[Snowflick]
