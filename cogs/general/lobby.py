"""The lobby's controls, and Rematch."""

from bot.engine.game import Level, Refusal
from bot.store import queries, servers
from bot.tables import lobby
from bot.tables.errands import Queues
from bot.ui.client import Snowflick
from bot.ui.opening import post_new_table, welcome
from bot.ui.press import Press
from bot.ui.router import route
from bot.ui.wire import link_to
from cogs.general.base import GeneralCog


class Lobby(GeneralCog):
    def __init__(self, bot: Snowflick) -> None:
        super().__init__(bot)
        self._rematches = Queues[int]()

    @route("join")
    async def join(self, press: Press) -> None:
        await self.club.tables.require_room(press.guild_id, press.user_id)
        table = await self.update_table(press, lambda table: lobby.join(table, press.person))
        await welcome(self.club.cogs[table.row.game], press, table)

    @route("leave")
    async def leave(self, press: Press) -> None:
        await self.update_table(press, lambda table: lobby.leave(table, press.user_id))

    @route("computer")
    async def add_computer(self, press: Press) -> None:
        await self.update_table(press, lambda table: lobby.add_computer(table, press.user_id))

    @route("level")
    async def set_level(self, press: Press) -> None:
        name, _, word = press.values[0].partition(" ")
        level = Level(word) if word else None
        await self.update_table(press, lambda table: lobby.set_computer(table, press.user_id, name, level))

    @route("start")
    async def start(self, press: Press) -> None:
        await self.update_table(press, lambda table: lobby.start(table, press.user_id))

    @route("cancel")
    async def cancel(self, press: Press) -> None:
        await self.update_table(press, lambda table: lobby.cancel(table, press.user_id))

    @route("rematch")
    async def rematch(self, press: Press) -> None:
        """The first press opens it, and the other players' presses accept."""
        async with self._rematches.turn(press.address.table):
            await self._rematch(press)

    async def _rematch(self, press: Press) -> None:
        old = await self.load_table(press)
        table = lobby.rematch(old, press.person, press.place)
        if (table_id := await queries.rematch_of(self.club.db, old.id)) is None:
            cog = self.club.cogs[old.row.game]
            table = await post_new_table(cog, press, table, await servers.settings(self.club.db, press.guild_id))
            await self.club.update(table.id, lambda new: lobby.start_if_all_are_back(new, press.user_id))
            await welcome(cog, press, table)
            return
        table = await self.club.tables.load(table_id)
        if table.own_seat(press.user_id) or table.row.state is not None:
            raise Refusal(f"The rematch has its own table: {link_to(table)}")
        await self.club.tables.require_room(press.guild_id, press.user_id)
        await self.club.update(table_id, lambda new: lobby.join(new, press.person))
