"""The commands, controls and listeners that belong to no one game."""

from bot.ui.client import Snowflick
from cogs.general.channels import Channels
from cogs.general.connection import Connection
from cogs.general.help import Help
from cogs.general.hosting import Hosting
from cogs.general.lobby import Lobby
from cogs.general.menu import Menu
from cogs.general.my_games import MyGames
from cogs.general.notifications import Notifications
from cogs.general.privacy import Privacy
from cogs.general.replay import Replay
from cogs.general.results import Results
from cogs.general.server_settings import ServerSettings
from cogs.general.standings import Standings
from cogs.general.welcome import Welcome
from renderers.kit import faces


async def setup(bot: Snowflick) -> None:
    tables = bot.tables
    bot.table_messages.portrait = faces.portrait
    for cog in (
        Channels(bot, bot.db, bot.own_shards, bot.scheduler, bot.outbox, bot.presenter.scroll_tracker, tables.servers),
        Connection(bot, tables.uptime, tables.timers, tables.referee),
        Help(bot.db, tables.lobbies, bot.opener, bot.painter, bot.game_uis, bot.mention),
        Hosting(tables.repository, tables.lobbies),
        Lobby(tables.repository, tables.lobbies, bot.opener, bot.outbox),
        Menu(tables.repository, tables.history, tables.controls, tables.take_backs, bot.painter, bot.game_uis),
        MyGames(tables.repository, tables.controls, bot.outbox, bot.opener, bot.mention),
        Notifications(tables.people, tables.repository.clock, bot.mention),
        Privacy(tables.personal_data),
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
        Results(tables.repository, tables.controls, bot.highlights, bot.opener, bot.outbox, bot.game_uis),
        ServerSettings(bot.db, tables.repository, tables.controls, bot.game_uis),
        Standings(bot.db, bot.painter, bot.game_uis),
        Welcome(bot.db, bot.game_uis, bot.mention),
    ):
        bot.router.include(cog.scope, cog)
        await bot.add_cog(cog)
