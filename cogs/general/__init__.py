"""The commands, controls and listeners that belong to no one game."""

from bot.ui.client import Snowflick
from bot.ui.messages.tournament_message import TournamentMessages
from cogs.general.daily.cog import DailyCog
from cogs.general.daily.posts import DailyPosts
from cogs.general.daily.settings import DailySettings, zone_form
from cogs.general.events import Channels, Connection
from cogs.general.help import Help
from cogs.general.lobby.browser import LobbyBrowser
from cogs.general.lobby.controls import Lobby
from cogs.general.lobby.hosting import Hosting
from cogs.general.menu import Menu
from cogs.general.my_games import MyGames
from cogs.general.replay import Replay
from cogs.general.results import Results
from cogs.general.settings.notifications import Notifications
from cogs.general.settings.privacy import Privacy
from cogs.general.settings.server import ServerSettings
from cogs.general.standings import Standings
from cogs.general.tournaments.cog import TournamentCog
from cogs.general.tournaments.managing import Managing
from cogs.general.welcome import Welcome
from renderers.kit import faces


async def setup(bot: Snowflick) -> None:
    bot.table_messages.portrait = faces.portrait
    tables, daily = bot.tables, bot.daily
    drawing = tables.repository, tables.history, bot.painter, bot.game_uis
    daily_cog = DailyCog(bot.db, daily.shelf, daily.attempts, daily.reminders, bot.languages, *drawing)
    posts = DailyPosts(bot, daily.shelf, daily.attempts, bot.languages, *drawing)
    bot.panel_keeper.show_ending = daily_cog.finished
    daily.mornings.post = posts.morning
    daily.reminders.send = posts.remind
    bot.router.forms["settings", "zone"] = zone_form
    tournaments, messages = bot.tournaments, TournamentMessages(bot.painter, bot.game_uis)
    helpers = bot.languages, bot.opener, bot.deliveries, bot.mention
    tournament_cog = TournamentCog(
        bot, bot.db, tournaments.repository, tournaments.commands, bot.bulletins, messages, tables.people, *helpers
    )
    bot.bulletins.draw = messages.public
    tournaments.director.make_thread = tournament_cog.make_thread
    tournaments.director.on_missed_start = tournament_cog.tell_of_missed_start
    bot.tree.add_command(tournament_cog.group())
    for cog in (
        tournament_cog,
        Managing(tournaments.repository, tournaments.commands),
        LobbyBrowser(bot.db, tables.repository, tables.lobbies, tables.recruiting, tournaments.repository, *helpers),
        daily_cog,
        DailySettings(bot.db, daily.mornings, tables.repository.clock),
        Channels(
            bot,
            bot.db,
            bot.own_shards,
            bot.scheduler,
            bot.deliveries,
            bot.presenter.scroll_tracker,
            tables.servers,
            bot.bulletins,
            bot.languages,
        ),
        Connection(bot, tables.uptime, tables.timers, tables.referee),
        Help(bot.db, tables.lobbies, bot.opener, bot.painter, bot.game_uis, bot.mention, bot.site is not None),
        Hosting(tables.repository, tables.lobbies),
        Lobby(tables.repository, tables.lobbies, bot.opener, bot.deliveries),
        Menu(tables.repository, tables.history, tables.controls, tables.take_backs, bot.painter, bot.game_uis),
        MyGames(tables.repository, tables.controls, bot.deliveries, bot.opener, bot.mention, tournament_cog.of_player),
        Notifications(tables.people, tables.recruiting, bot.game_uis, tables.repository.clock, bot.mention),
        Privacy(tables.personal_data, bot.languages),
        Replay(
            bot.db,
            tables.repository,
            tables.history,
            bot.highlights,
            bot.painter,
            bot.game_uis,
            bot.scheduler,
            bot.router,
        ),
        Results(
            tables.repository, tables.controls, bot.highlights, bot.opener, bot.deliveries, bot.game_uis, bot.languages
        ),
        ServerSettings(bot.db, tables.repository, tables.controls, bot.game_uis, bot.languages),
        Standings(bot.db, daily.attempts, tournaments.repository, bot.painter, bot.game_uis),
        Welcome(bot.db, bot.game_uis, bot.mention),
    ):
        bot.router.include(cog.scope, cog)
        await bot.add_cog(cog)
