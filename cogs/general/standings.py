"""`/leaderboard` and `/stats`."""

import asyncio
from collections import Counter
from collections.abc import Iterable

import discord
from discord import SelectOption, app_commands

from bot.engine.game import Refusal
from bot.engine.scene import Player
from bot.store import results
from bot.tables import careers
from bot.ui.address import Controls, Row
from bot.ui.client import Interaction
from bot.ui.panel import Panel
from bot.ui.press import Press
from bot.ui.router import route
from bot.ui.slash import slash
from cogs.general.base import GeneralCog
from renderers.kit import standings


class Standings(GeneralCog):
    scope = "standings"

    @slash("See this server's best players")
    @app_commands.describe(game="The most played game, if not given")
    async def leaderboard(self, interaction: Interaction, game: str | None = None) -> None:
        await self._leaders(self.club.press(interaction), game)

    @slash("See your rating, wins, rivals and records")
    @app_commands.describe(game="The most played game, if not given", player="You, if not given")
    async def stats(
        self, interaction: Interaction, game: str | None = None, player: discord.User | None = None
    ) -> None:
        await self._career(self.club.press(interaction), game, (player or interaction.user).id)

    @leaderboard.autocomplete("game")
    @stats.autocomplete("game")
    async def _games(self, interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
        games = (cog.game for cog in self.club.cogs.values())
        return [
            app_commands.Choice(name=g.title, value=g.name) for g in games if typed.casefold() in g.title.casefold()
        ]

    @route("leaders")
    async def other_leaders(self, press: Press) -> None:
        await self._leaders(press, press.values[0])

    @route("career")
    async def other_career(self, press: Press) -> None:
        await self._career(press, press.values[0], int(press.address.argument))

    async def _leaders(self, press: Press, wanted: str | None) -> None:
        rated = await results.most_rated(self.club.db, press.guild_id)
        cog = self.game_cog(wanted or next(iter(rated), None) or next(iter(self.club.cogs)))
        leaders = await careers.leaderboard(self.club.db, press.guild_id, cog.game.name, press.user_id)
        if not leaders:
            which = f"of {cog.game.title} " if wanted else ""
            raise Refusal(
                f"No rated game {which}has been finished here yet. Games are rated when no computer starts them."
            )
        picture = await self.club.painter.draw(standings.leaderboard, cog.renderer, cog.game.title, leaders)
        await press.show(Panel([picture, self._switch("leaders", rated, cog.game.name)]), self.scope)

    async def _career(self, press: Press, wanted: str | None, user_id: int) -> None:
        seats = await results.seats_at_games_of(self.club.db, press.guild_id, user_id)
        own = [seat for seat in seats if seat.user_id == user_id]
        played = [game for game, _ in Counter(seat.game for seat in own).most_common()]
        cog = self.game_cog(wanted or played[0]) if wanted or played else None
        if cog is None or cog.game.name not in played:
            who = "You have" if user_id == press.user_id else "They have"
            raise Refusal(f"{who} not finished a game {f'of {cog.game.title} ' if cog else ''}in this server yet.")
        career = await asyncio.to_thread(careers.career, cog.game, user_id, seats)
        player = Player(own[-1].name, own[-1].username)
        picture = await self.club.painter.draw(standings.stats, cog.renderer, cog.game.title, player, career)
        await press.show(Panel([picture, self._switch("career", played, cog.game.name, user_id)]), self.scope)

    def _switch(self, verb: str, games: Iterable[str], current: str, argument: object = "") -> Row | None:
        cogs = (self.club.cogs[name] for name in games if name != current and name in self.club.cogs)
        options = [SelectOption(label=cog.game.title, value=cog.game.name, emoji=cog.emoji) for cog in cogs]
        return Controls(self.scope).menu(verb, "Another game…", options, argument) if options else None
