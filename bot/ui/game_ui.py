"""What a game's cog fills in, and all that the shared interface knows of it. Cogs subclass `game_cog.GameCog`."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, ClassVar, Generic, NamedTuple

import discord

from bot.engine.game import AnyGame, View
from bot.engine.language import tr
from bot.engine.scene import AnyRenderer, Turn
from bot.tables.table import Table
from bot.ui.address import Address, Button, Controls, Row
from bot.ui.desk import Desk, Draft
from bot.ui.interactions.press import Press
from bot.ui.panel import Drawn, Layout

Form = Callable[[Address], discord.ui.Modal]


class Length(NamedTuple):
    turns: int
    """How often play changes hands."""
    minutes: int
    """At live pace."""


class GameUI(Generic[View, Draft]):
    game: AnyGame
    renderer: AnyRenderer

    emoji: ClassVar[str]
    tagline: ClassVar[str]
    suits: ClassVar[str] = ""
    """Who will like it, in one short line for `/help`."""
    effort: ClassVar[int] = 10
    """How much a newcomer has to learn, from 1. Lists of the games go by it."""
    rules_text: ClassVar[str]
    """The rules in our own words, with our rulings and house rules marked as such. Each line is a message."""
    draft_type: ClassVar[Any] = type(None)
    opens_any_time: ClassVar[bool] = False
    """Whether a seat that is not waited on has a panel too, as for looking at a hand."""
    warm_up: ClassVar[bool] = False
    """Whether the lobby offers a practice turn."""
    warm_up_verb: ClassVar[str] = "open"
    """What the lobby's button for it does. A game whose practice is not its usual panel names a route of its own."""
    forms: ClassVar[Mapping[str, Form]] = {}
    """The verbs whose buttons open a form. What is typed goes to the `step` of the same verb."""

    tournament_options: ClassVar[tuple[str, ...]] = ()
    """The parameters of `options` that `/tournament create` offers too."""

    def options(self) -> Any:
        """The game's options. Its parameters, optional and with `app_commands.describe`, join `/<game> play`."""
        raise NotImplementedError

    def describe(self, options: Any, seats: int) -> str:
        """The lobby's line on the options chosen, and about how long the game will take."""
        raise NotImplementedError

    def length(self, options: Any) -> Length:
        """Of a usual game for two, from which a tournament's is estimated."""
        return Length(turns=20, minutes=10)

    def table_buttons(self, view: View, controls: Controls) -> Sequence[Button]:
        """Up to four public buttons, from a spectator's view. The verb `open` opens the private panel."""
        raise NotImplementedError

    def study(self, view: View) -> partial[Any] | None:
        """Work that a waited-on seat's panel needs but that is too slow for the event loop, such as solving aims.

        It runs in another process, once for the same function and arguments, so those must pickle and be hashable.
        """
        return None

    def panel(self, desk: Desk[View, Draft]) -> Layout:
        """The seat's private panel, with each picture as a `partial` of the function that draws it."""
        raise NotImplementedError

    def lesson_verb(self, view: View) -> str | None:
        """A move that is explained until a person has once made it. See `Desk.needs_lesson`."""
        return None

    def debrief(self, turn: Turn[View, Any]) -> partial[str] | None:
        """Work that tells only whoever made a move how it went. It runs in another process."""
        return None

    def hint(self, desk: Desk[View, Draft], action: Any) -> tuple[Draft, str]:
        """A draft that leads to a computer's choice, and one line on why it is good."""
        raise NotImplementedError

    async def draw_table(self, table: Table) -> Drawn:
        """The public message of a game in progress."""
        raise NotImplementedError

    def spoken_controls(self, table: Table, seat: int) -> Sequence[Row]:
        """For below the board's description, where the table's own controls are only pictures."""
        return ()

    async def open_turn(self, press: Press, told: str) -> None:
        """Show the person's panel at the table that the press names, below some words."""
        raise NotImplementedError

    def shown(self, table: Table, sent: discord.Message) -> None:
        """Called when Discord has accepted the table's message."""

    def rules_page(self) -> Layout:
        heading = f"## {self.emoji} {self.game.title}\n{tr(self.tagline)}"
        return [heading, partial(self.renderer.guide), "\n".join(map(tr, self.rules_text.split("\n")))]


AnyGameUI = GameUI[Any, Any]
GameUIs = Mapping[str, AnyGameUI]
"""By the game's name."""


def easiest_first(game_uis: GameUIs) -> list[AnyGameUI]:
    return sorted(game_uis.values(), key=lambda game_ui: game_ui.effort)
