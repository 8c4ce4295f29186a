"""`/help`: a picture menu from which any game can be learnt or started."""

from discord import ButtonStyle

from bot.store import servers
from bot.store.rows import Pace
from bot.tables import lobby
from bot.ui.address import Controls, Row, rows_of
from bot.ui.client import Interaction
from bot.ui.opening import Wishes, open_lobby, welcome
from bot.ui.panel import Panel, Part
from bot.ui.press import Press
from bot.ui.router import route
from bot.ui.slash import slash
from cogs.general.base import GeneralCog
from renderers.kit import menu

_COMMANDS = ("games", "notifications", "away", "stats", "leaderboard", "replay", "privacy")


class Help(GeneralCog):
    scope = "help"

    @slash("See the games, learn one and start it")
    async def help(self, interaction: Interaction) -> None:
        await self.front(self.club.press(interaction))

    @route("front")
    async def front(self, press: Press) -> None:
        off, controls = (await servers.settings(self.club.db, press.guild_id)).games_off, Controls(self.scope)
        cogs = [cog for name, cog in self.club.cogs.items() if name not in off]
        shelf = tuple(menu.Entry(cog.game.title, cog.tagline, cog.game.seat_counts, cog.renderer) for cog in cogs)
        buttons = [
            controls.button("game", c.game.title, c.game.name, emoji=c.emoji, style=ButtonStyle.primary) for c in cogs
        ]
        others = " ".join(map(self.bot.mention, _COMMANDS))
        picture = await self.club.painter.draw(menu.picture, shelf)
        await press.show(
            Panel(
                [picture, "**Pick a game** to see how it works and start it.", *rows_of(buttons), f"-# Also: {others}"]
            ),
            self.scope,
        )

    @route("game")
    async def introduce(self, press: Press) -> None:
        cog, controls = self.game_cog(press.address.argument), Controls(self.scope)
        name = cog.game.name
        slow = [] if cog.game.race else [controls.button("async", "With friends, over days", name)]
        parts: list[Part] = [
            await self.club.painter.draw(cog.renderer.guide),
            Row(controls.button("solo", "Play a computer now", name, style=ButtonStyle.success)),
            Row(controls.button("live", "With friends, live", name, style=ButtonStyle.primary), *slow),
            Row(controls.button("rules", "Full rules", name), controls.button("front", "Other games")),
            f"-# {self.bot.mention(f'{name} play')} has more options.",
        ]
        await press.show(Panel(parts))

    @route("rules")
    async def rules(self, press: Press) -> None:
        back = Row(Controls(self.scope).button("game", "Back", press.address.argument))
        await press.show(Panel([*(await self.game_cog(press.address.argument).rules_panel()).parts, back]))

    @route("solo")
    async def play_a_computer(self, press: Press) -> None:
        cog = self.game_cog(press.address.argument)
        table = await open_lobby(cog, press, Wishes(cog.options(), computers=1, level="easy", pace=Pace.LIVE))
        await self.club.update(table.id, lambda new: lobby.start(new, press.user_id, first=0))
        await welcome(cog, press, table, introduce=False)

    @route("live")
    async def play_live(self, press: Press) -> None:
        await self._open(press, Pace.LIVE)

    @route("async")
    async def play_async(self, press: Press) -> None:
        await self._open(press, Pace.ASYNC)

    async def _open(self, press: Press, pace: Pace) -> None:
        cog = self.game_cog(press.address.argument)
        await welcome(cog, press, await open_lobby(cog, press, Wishes(cog.options(), pace=pace)), introduce=False)
