"""The lobby's controls that are for everyone, and Rematch."""

from dataclasses import dataclass

from bot.engine.game import Refusal
from bot.tables.changes import teams
from bot.tables.commands.lobbies import Lobbies, RematchExists
from bot.tables.repository import TableRepository
from bot.tables.table import Table
from bot.ui.delivery.outbox import Outbox
from bot.ui.interactions.press import Press
from bot.ui.interactions.router import route
from bot.ui.messages import lobby_panels
from bot.ui.play.opening import Opener
from cogs.general.base import GeneralCog


@dataclass(eq=False)
class Lobby(GeneralCog):
    repository: TableRepository
    lobbies: Lobbies
    opener: Opener
    outbox: Outbox

    @route("join")
    async def join(self, press: Press) -> None:
        await self.opener.welcome(press, await self.lobbies.join(press.request))

    @route("leave")
    async def leave(self, press: Press) -> None:
        await self.lobbies.leave(press.request)

    @route("teams")
    async def show_teams(self, press: Press) -> None:
        await _show_teams(press, await self.repository.load(press.address.table, press.guild_id))

    @route("team")
    async def choose_team(self, press: Press) -> None:
        side = int(press.address.argument) if press.address.argument else None
        await _show_teams(press, await self.lobbies.choose_side(press.request, side))

    @route("rematch")
    async def rematch(self, press: Press) -> None:
        try:
            await self.opener.rematch(press)
        except RematchExists as exists:
            link = (await self.outbox.load(exists.table.id)).link
            raise Refusal("The rematch has its own table: {link}", link=link) from None


async def _show_teams(press: Press, table: Table) -> None:
    await press.show(lobby_panels.choose_team(table, teams.require_chooser(table, press.user_id)))
