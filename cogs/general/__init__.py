"""The commands, controls and listeners that belong to no one game."""

from bot.ui.client import Snowflick
from cogs.general.daily.cog import DailyCog
from cogs.general.daily.settings import DailySettings
from cogs.general.events import Channels, Connection, Messages
from cogs.general.help import Help
from cogs.general.lobby.browser import LobbyBrowser
from cogs.general.lobby.controls import Lobby
from cogs.general.lobby.hosting import Hosting
from cogs.general.menu import Menu
from cogs.general.my_games import MyGames
from cogs.general.replay import Replay
from cogs.general.results import Results
from cogs.general.review import ReviewCog
from cogs.general.settings.invitations import Invitations
from cogs.general.settings.notifications import Notifications
from cogs.general.settings.privacy import Privacy
from cogs.general.settings.ratings import RatingSettings
from cogs.general.settings.server import ServerSettings
from cogs.general.standings import Standings
from cogs.general.tournaments.cog import TournamentCog
from cogs.general.tournaments.managing import Managing
from cogs.general.tournaments.start_time import StartTimes
from cogs.general.typed.zone_picker import ZonePicker
from cogs.general.welcome import Welcome


async def setup(bot: Snowflick) -> None:
    db, tables, daily, tournaments, game_uis = bot.db, bot.tables, bot.daily, bot.tournaments, bot.game_uis
    repository, zones = tables.repository, ZonePicker(tables.repository.clock)
    tournament_cog = TournamentCog(
        db,
        tournaments.repository,
        tournaments.commands,
        bot.bulletins,
        tables.people,
        bot.opener,
        bot.deliveries,
        bot.mention,
        StartTimes(db, tables.people, zones),
    )
    bot.tree.add_command(tournament_cog.group())
    for cog in (
        tournament_cog,
        Managing(db, tournaments.repository, tournaments.commands),
        LobbyBrowser(
            db, repository, tables.lobbies, tables.recruiting, tournaments.repository, bot.opener, bot.mention
        ),
        DailyCog(db, daily.attempts, daily.reminders, repository, bot.daily_panels, bot.poster, game_uis),
        DailySettings(db, daily.mornings, zones),
        Messages(db, bot.scheduler, bot.presenter, bot.publishers, (bot.poster, bot.notifier)),
        Channels(bot, db, bot.own_shards, bot.scheduler, bot.presenter, tables.servers, bot.languages),
        Connection(bot, tables.uptime, tables.timers, tables.referee),
        Help(db, tables.lobbies, bot.opener, bot.painter, game_uis, bot.mention, bot.site is not None),
        Hosting(repository, tables.lobbies, bot.opener),
        Lobby(repository, tables.lobbies, bot.opener, bot.deliveries, bot.painter, game_uis),
        Menu(repository, tables.history, tables.controls, tables.take_backs, bot.painter, game_uis),
        MyGames(repository, tables.controls, bot.deliveries, bot.opener, bot.mention, tournament_cog.of_player),
        Invitations(tables.people),
        Notifications(tables.people, tables.recruiting, game_uis, zones, bot.mention),
        Privacy(tables.personal_data, tables.exporter, bot.languages),
        Replay(db, repository, tables.history, bot.highlights, bot.painter, game_uis),
        Results(repository, tables.controls, bot.opener, bot.deliveries, bot.poster, bot.highlights, game_uis),
        ReviewCog(tables.reviews, bot.review_panels, game_uis),
        RatingSettings(db),
        ServerSettings(db, repository, tables.controls, tournaments.repository, game_uis, bot.languages),
        Standings(db, daily.attempts, tournaments.repository, bot.painter, game_uis, tables.outbox, bot.poster),
        Welcome(db, tables.outbox, bot.languages),
    ):
        bot.router.include(cog.scope, cog)
        await bot.add_cog(cog)
