"""The lobby's controls that are for everyone, and Rematch."""

from dataclasses import dataclass

from bot.engine.game import Refusal
from bot.tables.commands.lobbies import Lobbies, RematchExists
from bot.tables.repository import TableRepository
from bot.ui.delivery.deliveries import Deliveries
from bot.ui.game_ui import GameUIs
from bot.ui.interactions.press import Press
from bot.ui.interactions.router import route
from bot.ui.messages import lobby_message
from bot.ui.messages.painter import Painter
from bot.ui.play.opening import Opener
from cogs.general.base import GeneralCog


@dataclass(eq=False)
class Lobby(GeneralCog):
    repository: TableRepository
    lobbies: Lobbies
    opener: Opener
    deliveries: Deliveries
    painter: Painter
    game_uis: GameUIs

    @route("guide")
    async def show_guide(self, press: Press) -> None:
        table = await self.repository.load(press.address.table, press.request)
        game_ui = self.game_uis[table.row.game]
        await press.show(lobby_message.guide(game_ui, table, await self.painter.draw(game_ui.renderer.guide)))

    @route("join")
    async def join(self, press: Press) -> None:
        await self.opener.welcome(press, await self.lobbies.join(press.request))

    @route("leave")
    async def leave(self, press: Press) -> None:
        await self.lobbies.leave(press.request)

    @route("rematch")
    async def rematch(self, press: Press) -> None:
        try:
            await self.opener.rematch(press)
        except RematchExists as exists:
            link = (await self.deliveries.load(exists.table.id)).link
            raise Refusal("The rematch has its own table: {link}", link=link, code="rematch_exists") from None
