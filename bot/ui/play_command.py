"""`/<game> play`: the options that every game has, joined with the game's own."""

import inspect
from typing import TYPE_CHECKING, Any, Literal

import discord
from discord import app_commands

from bot.ui.client import Interaction
from bot.ui.opening import TURN_LIMITS, Wishes, open_lobby, welcome
from bot.ui.slash import slash

if TYPE_CHECKING:
    from bot.ui.game_cog import AnyGameCog

GUESTS = ("invite", "invite2", "invite3", "invite4", "invite5")

_DESCRIPTIONS = {
    "computers": "How many computer players to seat",
    "level": "How well the computers play (normal if not given)",
    "pace": "Live is played in one sitting; async is a turn whenever you can",
    "turn_limit": "The time for each turn at async pace",
    **dict.fromkeys(GUESTS, "Keep a seat for someone, and ping them"),
}


def play_command(cog: "AnyGameCog") -> app_commands.Command[Any, ..., None]:
    options = cog.options
    own = inspect.signature(options).parameters
    others = cog.game.seat_counts[-1] - 1
    shared: dict[str, Any] = {
        "computers": app_commands.Range[int, 0, others],
        "level": Literal["easy", "normal", "hard"],
        "pace": Literal["live"] if cog.game.race else Literal["live", "async"],
        **({} if cog.game.race else {"turn_limit": Literal[tuple(TURN_LIMITS)]}),
    }
    guests = GUESTS[:others]

    async def play(interaction: Interaction, **given: Any) -> None:
        wishes = Wishes(
            options(**{name: given[name] for name in own}),
            guests=tuple(given[name] for name in guests if given[name]),
            **{name: given[name] for name in shared if given[name] is not None},
        )
        press = cog.club.press(interaction)
        await welcome(cog, press, await open_lobby(cog, press, wishes))

    def optional(name: str, kind: Any) -> inspect.Parameter:
        return inspect.Parameter(name, inspect.Parameter.POSITIONAL_OR_KEYWORD, default=None, annotation=kind)

    play.__signature__ = inspect.Signature(  # type: ignore[attr-defined]
        [
            inspect.Parameter("interaction", inspect.Parameter.POSITIONAL_OR_KEYWORD),
            *(optional(name, kind) for name, kind in shared.items()),
            *own.values(),
            *(optional(name, discord.User) for name in guests),
        ]
    )
    described = {name: _DESCRIPTIONS[name] for name in (*shared, *guests)}
    described |= getattr(options, "__discord_app_commands_param_description__", {})
    app_commands.describe(**described)(play)
    return slash(f"Open a table for {cog.game.title}")(play)
