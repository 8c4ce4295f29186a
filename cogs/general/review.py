"""The buttons of a finished game's review."""

from dataclasses import dataclass

from bot.engine.language import tr
from bot.tables.commands.reviews import Reviews
from bot.ui.address import Address
from bot.ui.game_ui import GameUIs
from bot.ui.interactions.press import Press
from bot.ui.interactions.router import route
from bot.ui.play import review_panels
from bot.ui.play.review_panels import ReviewPanels
from cogs.general.base import GeneralCog


@dataclass(eq=False)
class ReviewCog(GeneralCog):
    scope = review_panels.SCOPE

    reviews: Reviews
    panels: ReviewPanels
    game_uis: GameUIs

    @route("open")
    async def open(self, press: Press) -> None:
        await self.panels.overview(press)

    @route("moment")
    async def show_moment(self, press: Press) -> None:
        await self.panels.moment(press, press.address.argument)

    @route("again")
    async def try_again(self, press: Press) -> None:
        table = await self.reviews.try_again(press.request, int(press.address.argument), press.place)
        press.address = Address(table.game.name, "open", table.id)
        note = tr("Computers have taken the other seats. Only you see this, and it counts for nothing.")
        told = f"### 🔍 {tr('Find a better move')}\n-# {note}"
        await self.game_uis[table.game.name].open_turn(press, told)
