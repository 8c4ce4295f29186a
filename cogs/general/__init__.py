"""The commands, controls and listeners that belong to no one game."""

from bot.ui.client import Snowflick
from cogs.general.help import Help
from cogs.general.lobby import Lobby
from cogs.general.menu import Menu
from cogs.general.my_games import MyGames
from cogs.general.notifications import Notifications
from cogs.general.watch import Watch


async def setup(bot: Snowflick) -> None:
    for cog in (Help, Lobby, Menu, MyGames, Notifications, Watch):
        await bot.add_cog(cog(bot))
