"""The discord.py client: start-up, shutdown, and the way in for commands and presses."""

import sys
from collections.abc import Mapping
from functools import partial
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from bot.catalog import Source
from bot.daily.service import Daily
from bot.engine import language
from bot.engine.game import Refusal
from bot.runtime.worker import Worker
from bot.store.failures import report
from bot.store.languages import Languages
from bot.store.rows import PostKind, PostRow
from bot.tables.service import Tables
from bot.tables.table import Table
from bot.tournaments.service import Tournaments
from bot.ui.command_sync import CommandSync
from bot.ui.delivery.bulletins import BulletinPublisher, Bulletins
from bot.ui.delivery.courier import Poster
from bot.ui.delivery.deliveries import Deliveries
from bot.ui.delivery.message_store import repost_after_a_restore
from bot.ui.delivery.notifier import Notifier, Writer
from bot.ui.delivery.ping_queries import PingQueries
from bot.ui.delivery.pinger import Pinger
from bot.ui.delivery.presenter import Presenter
from bot.ui.delivery.publisher import Publisher
from bot.ui.delivery.thread_news import ThreadNews
from bot.ui.delivery.tidying import Tidying
from bot.ui.discord_clock import DiscordClock
from bot.ui.emojis import GameEmojis
from bot.ui.game_ui import AnyGameUI
from bot.ui.guard import Guard
from bot.ui.install import invite_url
from bot.ui.interactions.admission import Admission
from bot.ui.interactions.open_panels import OpenPanels
from bot.ui.interactions.press import Press
from bot.ui.interactions.router import Router
from bot.ui.messages.daily_posts import DailyPosts
from bot.ui.messages.highlights import Highlights
from bot.ui.messages.painter import Painter
from bot.ui.messages.ping_message import PingMessages
from bot.ui.messages.posts import PostMessages
from bot.ui.messages.table_message import TableMessages
from bot.ui.messages.tournament_message import TournamentMessages
from bot.ui.play.access import TableAccess
from bot.ui.play.daily_panels import DailyPanels
from bot.ui.play.opening import Opener
from bot.ui.play.places import make_match_thread, rename_thread
from bot.ui.play.review_panels import ReviewPanels
from bot.ui.translator import Translator
from bot.ui.wire import Wire
from bot.web.site import Site

IN_SERVERS = app_commands.AppCommandContext(guild=True)
SHUTDOWN_SECONDS = 8.0
"""Docker kills a container ten seconds after asking it to stop."""
CONGESTED = 10  # pictures waiting
"""The painter gives way to the bot, so when the machine is short of CPU, its queue is the first to grow."""
OVERLOADED = 25  # presses waiting, which is about a second of turns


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
            cause = Refusal(
                "That command has changed. Restart Discord to get the new one, or use `/help`.", code="command_changed"
            )
        await self.client.router.explain(Press.of(interaction), cause)


class Snowflick(commands.Bot):
    """Assembles the Discord face. An extension's `setup` takes from it the parts that its cogs use."""

    def __init__(
        self,
        tables: Tables,
        daily: Daily,
        sources: Mapping[str, Source],
        drawing: Worker,
        site: Site | None,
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
            http_trace=Wire().trace,
            **options,
        )
        db = self.db = tables.db
        self.scheduler = tables.scheduler
        self.own_shards = tables.shards
        self.tables = tables
        self.sources = sources
        self.site = site
        """The touch page, if the host has turned it on."""
        self.game_uis: dict[str, AnyGameUI] = {}
        self.languages = Languages(db)
        self.daily = daily
        thread_news = ThreadNews(self)
        self.tournaments = Tournaments(db, tables, partial(make_match_thread, self, self.languages, thread_news))
        self.panels = OpenPanels(self.scheduler)
        self.clock = DiscordClock()

        admission = Admission(lambda: drawing.backlog >= CONGESTED)
        self.painter = Painter(drawing, lambda: admission.waiting >= OVERLOADED)
        self.highlights = Highlights(db, tables.history, self.painter)
        self.table_messages = TableMessages(tables.history, self.painter, self.highlights, self.game_uis, linger)
        self.review_panels = ReviewPanels(tables, self.painter, self.game_uis)
        self.daily_panels = DailyPanels(tables, self.daily, self.painter, self.game_uis)

        self.deliveries = Deliveries(db, tables.repository, tables.timers)
        bulletins = Bulletins(db, self.tournaments.repository, tables.timers)
        self.poster, self.notifier = self._couriers(bulletins, thread_news)
        ping_messages = PingMessages(self, tables.history, tables.repository.asking.approaches, self.game_uis)
        pinger = Pinger(
            self, self.notifier, self.deliveries, PingQueries(db, self.deliveries), ping_messages, tables.presence
        )
        self.presenter = Presenter(
            self, tables, self.deliveries, pinger, self.table_messages, self.languages, thread_news, self._shown
        )
        tournament_messages = TournamentMessages(self.painter, self.game_uis, self.deliveries, self.highlights)
        self.bulletins = BulletinPublisher(self, bulletins, tournament_messages, self.languages, tables.timers)
        self.publishers: list[Publisher[Any]] = [self.bulletins, self.presenter]

        guard = Guard(tables, self.tournaments.repository, self.presenter, self.bulletins, self.languages)
        self.router = Router(self.panels, admission, sources.keys(), guard.check, self._excuse)
        self.access = TableAccess(tables.repository, self.deliveries)
        self.opener = Opener(
            db, tables.lobbies, tables.repository, self.deliveries, self.painter, self.game_uis, self.languages
        )
        self.command_sync = CommandSync(self.tree, db, self.scheduler, may_write=0 in tables.shards.ids)

    def _couriers(self, bulletins: Bulletins, thread_news: ThreadNews) -> tuple[Poster, Notifier]:
        """With the writer of each kind of post and notice."""
        tables = self.tables
        daily = DailyPosts(self, tables, self.daily, self.painter, self.game_uis)
        others = PostMessages(self, self.db, self.deliveries, bulletins, self.highlights, self.game_uis, self.mention)

        tidying = Tidying(self, self.db, self.deliveries, thread_news)

        async def rename(post: PostRow) -> None:
            await rename_thread(self, thread_news, await tables.repository.load(post.subject))

        poster = Poster(
            self,
            tables.outbox,
            self.languages,
            tables.timers,
            {
                PostKind.WELCOME: others.welcome,
                PostKind.MORNING: daily.morning,
                PostKind.HIGHLIGHT: others.highlight,
                PostKind.DAILY_RESULT: daily.result,
                PostKind.NO_ATTACH_FILES: others.no_attach_files,
                PostKind.UPLOADS_REFUSED: others.uploads_refused,
                PostKind.THREAD_RENAME: rename,
                PostKind.MONTH: others.month,
                PostKind.ROLE_CALL: others.role_call,
                PostKind.TIDY_TABLES: tidying.tables,
                PostKind.TIDY_NOTICES: tidying.notices,
            },
        )
        notices: dict[PostKind, Writer] = {
            PostKind.PLAYERS_WANTED: others.players_wanted,
            PostKind.MISSED_START: others.missed_start,
            PostKind.REMOVED: others.removed,
            PostKind.TOURNAMENT_REMOVED: others.removed_from_tournament,
            PostKind.TOURNAMENT_ENDED: others.tournament_ended,
            PostKind.STARTING_SOON: others.starting_soon,
            PostKind.SEAT_LAPSED: others.seat_lapsed,
            PostKind.DAILY_REMINDER: daily.reminder,
        }
        return poster, Notifier(self, tables, self.deliveries, self.languages, notices)

    def add_game(self, game_ui: AnyGameUI, emojis: GameEmojis) -> None:
        self.game_uis[game_ui.game.name] = game_ui
        self.add_listener(emojis.on_ready)

    @property
    def invite_url(self) -> str:
        return invite_url(self.application_id or 0)

    def mention(self, command: str) -> str:
        """A command that can be tapped."""
        known = self.command_sync.ids.get(command.split()[0])
        return f"</{command}:{known}>" if known else f"`/{command}`"

    async def setup_hook(self) -> None:
        await self.db.migrate()
        stores = [each.store for each in self.publishers]
        await repost_after_a_restore(self.db, stores, self.daily.skip_overdue, self.tables.repository.clock())
        await self.tables.timers.load()
        await self.load_cogs()
        await self.tables.personal_data.reapply_deletions()  # before any timer or press
        if self.site:
            await self.site.start()
        await self.command_sync.run()

    async def load_cogs(self) -> None:
        await self.tree.set_translator(Translator())
        for extension in (*(source.cog for source in self.sources.values()), "cogs.general"):  # which offer the games
            await self.load_extension(extension)

    def _shown(self, table: Table, message: discord.Message | None) -> None:
        self.panels.table_shown(table)
        if message:
            self.tables.referee.shown(table, self.clock.shown_at(message))
            self.game_uis[table.row.game].shown(table, message)

    async def _excuse(self, press: Press) -> None:
        await self.tables.controls.excuse(press.user_id, press.guild_id, press.address.table or None)

    async def on_interaction(self, interaction: "Interaction") -> None:
        self.clock.note(interaction.created_at)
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
