"""The lobby's controls, and Rematch."""

from dataclasses import dataclass

from bot.engine.game import Level, Refusal
from bot.tables.commands.lobbies import Lobbies, RematchExists
from bot.ui.delivery.outbox import Outbox
from bot.ui.interactions.press import Press
from bot.ui.interactions.router import route
from bot.ui.play.opening import Opener
from cogs.general.base import GeneralCog


@dataclass(eq=False)
class Lobby(GeneralCog):
    lobbies: Lobbies
    opener: Opener
    outbox: Outbox

    @route("join")
    async def join(self, press: Press) -> None:
        await self.opener.welcome(press, await self.lobbies.join(press.request))

    @route("leave")
    async def leave(self, press: Press) -> None:
        await self.lobbies.leave(press.request)

    @route("computer")
    async def add_computer(self, press: Press) -> None:
        await self.lobbies.add_computer(press.request)

    @route("level")
    async def set_level(self, press: Press) -> None:
        name, _, word = press.values[0].partition(" ")
        await self.lobbies.set_computer(press.request, name, Level(word) if word else None)

    @route("start")
    async def start(self, press: Press) -> None:
        await self.lobbies.start(press.request)

    @route("cancel")
    async def cancel(self, press: Press) -> None:
        await self.lobbies.cancel(press.request)

    @route("rematch")
    async def rematch(self, press: Press) -> None:
        try:
            await self.opener.rematch(press)
        except RematchExists as exists:
            raise Refusal(f"The rematch has its own table: {(await self.outbox.load(exists.table.id)).link}") from None
