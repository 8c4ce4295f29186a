"""The base of a game's cog. It gives the game `/<game> play`, `/<game> rules`, lobbies and private panels."""

from discord.ext import commands

from bot.engine.game import View
from bot.engine.language import N_, later, tr
from bot.tables.table import Table
from bot.ui.client import Interaction, Snowflick
from bot.ui.desk import Draft
from bot.ui.emojis import GameEmojis
from bot.ui.game_ui import GameUI
from bot.ui.interactions.press import Press
from bot.ui.panel import Drawn, Layout, Panel
from bot.ui.play.command import play_command
from bot.ui.play.display import PanelDisplay
from bot.ui.play.panels import Panels
from bot.ui.slash import in_dms, slash
from bot.ui.translator import described

BY_HAND = N_("On your turn, **Flick by hand** opens a page where you pull back with a finger and let go.")


class GameCog(commands.GroupCog, GameUI[View, Draft]):
    """Subclass it with `group_name` set to the game's name, and fill in what `GameUI` describes.

    Presses on a panel go to its methods that are marked with `step` or `move` from `bot.ui.desk`.
    """

    def __init__(self, bot: Snowflick) -> None:
        source = bot.sources[str(self.__cog_group_name__)]
        self.game = source.game
        self.renderer = source.renderer
        self.drawn_emojis = GameEmojis(
            bot, self.game.name, self.renderer, bot.painter, bot.scheduler, uploads=0 in bot.own_shards.ids
        )
        self._painter = bot.painter
        self._table_messages = bot.table_messages
        self._link = bot.site.link if bot.site and self.renderer.touch else None
        self._display = PanelDisplay(
            self,
            bot.tables.turns,
            bot.access,
            bot.table_messages,
            bot.painter,
            bot.daily_panels,
            bot.review_panels,
            self._link,
        )
        self._panels = Panels(self, bot.tables.turns, bot.access, self._display, bot.router)
        self._add_to_the_bot = bot.add_game
        assert self.app_command is not None
        about = described(later("{game}: {tagline}", game=self.game.title, tagline=later(self.tagline)))
        self.app_command.description, self.app_command._locale_description = about.message, about
        in_dms(self.app_command)
        self.app_command.add_command(play_command(self, bot.opener))

    async def cog_load(self) -> None:
        self._add_to_the_bot(self, self.drawn_emojis)
        self._panels.register()

    @slash("Learn the game in a minute")
    async def rules(self, interaction: Interaction) -> None:
        await Press.of(interaction).show(Panel(await self._painter.finish(self.rules_page())), "help")

    def rules_page(self) -> Layout:
        return [*super().rules_page(), tr(BY_HAND) if self._link else None]

    async def open_turn(self, press: Press, told: str) -> None:
        await self._panels.open(press, told)

    async def draw_table(self, table: Table) -> Drawn:
        return await self._table_messages.in_play(self, table)
