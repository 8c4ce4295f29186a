"""What the general cogs have in common."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import ClassVar

from discord.ext import commands

from bot.engine.game import Refusal
from bot.engine.phrases import listed
from bot.store.rows import TableRow
from bot.tables import showing
from bot.tables.table import Table
from bot.ui.client import Snowflick
from bot.ui.game_cog import AnyGameCog
from bot.ui.press import Press


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text.casefold()))


class GeneralCog(commands.Cog):
    scope: ClassVar[str] = "table"
    """The first part of the ids of its controls."""

    def __init__(self, bot: Snowflick) -> None:
        self.bot, self.club = bot, bot.club
        self.club.router.include(self.scope, self)

    def game_cog(self, typed: str) -> AnyGameCog:
        """By its name, or by as much of its title as tells it from the others."""
        key = _letters(typed)
        found = [cog for name, cog in self.club.cogs.items() if key == name or key in _letters(cog.game.title)]
        if len(found) != 1:
            raise Refusal(
                f"Pick one of the games: {listed((cog.game.title for cog in self.club.cogs.values()), 'or')}."
            )
        return found[0]

    async def update_tables(self, table_ids: Iterable[int], edit: Callable[[Table], object]) -> None:
        self.bot.finish_before_closing()
        for table_id in table_ids:
            await self.club.update(table_id, edit)

    async def pause_tables(self, table_ids: Iterable[int]) -> None:
        await self.update_tables(table_ids, partial(showing.failed, barred=True))

    async def retry_tables(self, table_ids: Iterable[int]) -> None:
        await self.update_tables(table_ids, lambda table: showing.bring_down(table) if table.row.paused else None)

    async def show_those_here(self, press: Press, rows: Iterable[TableRow]) -> None:
        """Tables in other servers may be another process's to show, and their timers see to it."""
        for row in rows:
            if row.id and row.guild_id == press.guild_id:
                await self.club.presenter.show(row.id)

    async def load_table(self, press: Press) -> Table:
        return await self.club.tables.load(press.address.table, press.guild_id)

    async def update_table(self, press: Press, edit: Callable[[Table], object]) -> Table:
        return await self.club.update(press.address.table, edit, press.guild_id)
