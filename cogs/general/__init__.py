"""The commands, controls and listeners that belong to no one game."""

from bot.ui.client import Snowflick
from cogs.general.help import Help
from cogs.general.lobby import Lobby
from cogs.general.membership import Membership
from cogs.general.menu import Menu
from cogs.general.my_games import MyGames
from cogs.general.notifications import Notifications
from cogs.general.privacy import Privacy
from cogs.general.replay import Replay
from cogs.general.server_settings import ServerSettings
from cogs.general.standings import Standings
from cogs.general.watch import Watch


async def setup(bot: Snowflick) -> None:
    for cog in (
        Help,
        Lobby,
        Membership,
        Menu,
        MyGames,
        Notifications,
        Privacy,
        Replay,
        ServerSettings,
        Standings,
        Watch,
    ):
        await bot.add_cog(cog(bot))
