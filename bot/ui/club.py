"""Everything that the cogs share, wired together."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from datetime import datetime
from typing import TYPE_CHECKING, Any

import discord

from bot.catalog import Source
from bot.engine.game import Refusal
from bot.store.database import Database
from bot.store.queries import Shards
from bot.tables import showing
from bot.tables.errands import Errands, Sleep
from bot.tables.history import History
from bot.tables.service import NoSuchTable, Tables
from bot.tables.table import Table
from bot.tables.thinking import Thinkers
from bot.tables.timekeeper import Timekeeper
from bot.ui.address import Address
from bot.ui.painter import Painter
from bot.ui.presenter import Presenter
from bot.ui.press import Press
from bot.ui.router import Router
from bot.ui.sweeper import Sweeper
from bot.ui.wire import TROUBLE

if TYPE_CHECKING:
    from bot.ui.game_cog import AnyGameCog


class Club:
    def __init__(
        self, bot: discord.Client, db: Database, sources: Mapping[str, Source], shards: Shards, sleep: Sleep
    ) -> None:
        self.bot, self.db, self.sources, self.shards = bot, db, sources, shards
        self.cogs: dict[str, AnyGameCog] = {}
        self.history = History(db)
        self.errands = Errands(sleep)
        self.sweeper = Sweeper(self.errands)
        self.router = Router(self.sweeper)
        self.painter = Painter()
        self.thinkers = Thinkers()
        self.presenter = Presenter(self)
        games = {name: source.game for name, source in sources.items()}
        self.tables = Tables(db, games, lambda: discord.utils.utcnow(), self._set_alarm)
        self.timekeeper = Timekeeper(self.tables, self.errands, self.thinkers, shards, self.presenter.show)

    def _set_alarm(self, moment: datetime) -> None:
        self.timekeeper.set_alarm(moment)

    def press(self, interaction: discord.Interaction[Any], address: Address | None = None) -> Press:
        """For a slash command, which the tree has already acknowledged."""
        return Press(interaction, self.sweeper, address)

    async def update(self, table_id: int, edit: Callable[[Table], object], guild_id: int | None = None) -> Table:
        """Change a table and show it."""
        table = await self.tables.change(table_id, edit, guild_id)
        await self.presenter.show(table_id)
        return table

    async def table_to_play(self, press: Press) -> Table:
        """The table of a game's control. A paused table is tried again first, since its channel may be back."""
        table = await self.tables.load(press.address.table, press.guild_id)
        if table.row.game != press.address.scope:
            raise NoSuchTable
        message = press.interaction.message
        if message and press.on_public_message and message.id < (table.row.message_id or 0):
            with suppress(*TROUBLE):  # a dead board that could not be deleted in its day
                await message.delete()
        if table.row.paused and table.own_seat(press.user_id):
            await self.update(table.id, showing.bring_down)
            table = await self.tables.load(table.id)
        if table.row.paused and table.playing:
            raise Refusal(
                "This table is paused, with its clocks stopped, because I cannot post in its channel. "
                "Use `/games` in a channel where I can, and bring the table there."
            )
        return table
