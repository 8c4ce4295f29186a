"""What a game's cog fills in. It gets `/<game> play`, `/<game> rules`, lobbies and private panels for it."""

from collections.abc import Sequence
from functools import partial
from typing import Any, ClassVar, Generic

import discord
from discord.ext import commands

from bot.engine.game import View
from bot.tables.table import Table
from bot.ui import table_message
from bot.ui.address import Button, Controls
from bot.ui.client import IN_SERVERS, Interaction, Snowflick
from bot.ui.desk import Desk, Draft
from bot.ui.panel import Layout, Panel
from bot.ui.play_command import play_command
from bot.ui.router import Route, marked
from bot.ui.slash import slash
from bot.ui.turns import Turns


class GameCog(commands.GroupCog, Generic[View, Draft]):
    """Subclass it with `group_name` set to the game's name.

    Presses on a panel go to its methods that are marked with `step` or `move` from `bot.ui.desk`.
    """

    emoji: ClassVar[str]
    tagline: ClassVar[str]
    rules_text: ClassVar[str]
    """The rules in our own words, with our rulings and house rules marked as such."""
    draft_type: ClassVar[Any] = type(None)
    opens_any_time: ClassVar[bool] = False
    """Whether a seat that is not waited on has a panel too, as for looking at a hand."""
    warm_up: ClassVar[bool] = False
    """Whether the lobby offers a practice turn."""

    def __init__(self, bot: Snowflick) -> None:
        self.club = bot.club
        source = self.club.sources[str(self.__cog_group_name__)]
        self.game, self.renderer = source.game, source.renderer
        self.turns = Turns(self)
        assert self.app_command is not None
        self.app_command.description = f"{self.game.title}: {self.tagline}"[:100]
        self.app_command.allowed_contexts = IN_SERVERS
        self.app_command.add_command(play_command(self))

    async def cog_load(self) -> None:
        name, router = self.game.name, self.club.router
        self.club.cogs[name] = self
        router.include(name, self.turns)
        router.include(name, self)
        for verb, build in marked(self, "step"):
            router.routes[name, verb] = Route(partial(self.turns.step, build))
        for (verb, any_time), build in marked(self, "move"):
            router.routes[name, verb] = Route(partial(self.turns.move, build, any_time))

    @slash("Learn the game in a minute")
    async def rules(self, interaction: Interaction) -> None:
        await self.club.press(interaction).show(await self.rules_panel(), "help")

    async def rules_panel(self) -> Panel:
        guide = await self.club.painter.draw(self.renderer.guide)
        return Panel([f"## {self.emoji} {self.game.title}\n{self.tagline}", guide, self.rules_text])

    def options(self) -> Any:
        """The game's options. Its parameters, optional and with `app_commands.describe`, join `/<game> play`."""
        raise NotImplementedError

    def describe(self, options: Any, seats: int) -> str:
        """The lobby's line on the options chosen, and about how long the game will take."""
        raise NotImplementedError

    def table_buttons(self, view: View, controls: Controls) -> Sequence[Button]:
        """Up to four public buttons, from a spectator's view. The verb `open` opens the private panel."""
        raise NotImplementedError

    def panel(self, desk: Desk[View, Draft]) -> Layout:
        """The seat's private panel, with each picture as a `partial` of the function that draws it."""
        raise NotImplementedError

    def hint(self, desk: Desk[View, Draft], action: Any) -> tuple[Draft, str]:
        """A draft that leads to a computer's choice, and one line on why it is good."""
        raise NotImplementedError

    async def draw_table(self, table: Table) -> table_message.Drawn:
        """The public message of a game in progress."""
        return await table_message.in_play(self, table)

    def shown(self, table: Table, sent: discord.Message) -> None:
        """Called when Discord has accepted the table's message."""


AnyGameCog = GameCog[Any, Any]
