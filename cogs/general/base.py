"""What the general cogs have in common."""

from typing import ClassVar

from discord.ext import commands

from bot.engine.game import Refusal
from bot.engine.phrases import listed
from bot.ui.delivery.courier import Poster
from bot.ui.game_ui import AnyGameUI, GameUIs
from bot.ui.interactions.press import Press


class GeneralCog(commands.Cog):
    scope: ClassVar[str] = "table"
    """The first part of the ids of its controls."""


def require_manager(press: Press) -> None:
    if not press.by_manager:
        raise Refusal("That needs the Manage Server permission.", code="not_manager")


async def require_sent(poster: Poster, post_id: int) -> None:
    if not await poster.send_now(post_id):
        raise Refusal(
            "Discord did not take my message. I will keep trying, so it should appear shortly.", code="not_posted"
        )
    if poster.has_abandoned(post_id):
        raise Refusal("Discord would not take that message here, so nothing was shared.", code="post_refused")


def find_game(game_uis: GameUIs, typed: str) -> AnyGameUI:
    """By its name, or by as much of its title as tells it from the others."""
    key = _letters(typed)
    if named := game_uis.get(typed) or game_uis.get(key):
        return named
    found = [each for each in game_uis.values() if key in _letters(each.game.title)]
    if len(found) != 1:
        titles = listed((each.game.title for each in game_uis.values()), "or")
        raise Refusal("Pick one of the games: {games}.", games=titles, code="unknown_game")
    return found[0]


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text.casefold()))
