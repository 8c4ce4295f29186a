"""What the general cogs have in common."""

from collections.abc import Callable
from typing import ClassVar

from discord.ext import commands

from bot.tables.table import Table
from bot.ui.client import Snowflick
from bot.ui.press import Press


class GeneralCog(commands.Cog):
    scope: ClassVar[str] = "table"
    """The first part of the ids of its controls."""

    def __init__(self, bot: Snowflick) -> None:
        self.bot, self.club = bot, bot.club
        self.club.router.include(self.scope, self)

    async def load_table(self, press: Press) -> Table:
        return await self.club.tables.load(press.address.table, press.guild_id)

    async def update_table(self, press: Press, edit: Callable[[Table], object]) -> Table:
        return await self.club.update(press.address.table, edit, press.guild_id)
