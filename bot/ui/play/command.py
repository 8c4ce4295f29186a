"""`/<game> play`: the options that every game has, joined with the game's own."""

import inspect
from typing import Any, Literal

import discord
from discord import app_commands

from bot.engine.game import Level, Refusal
from bot.store.rows import Pace
from bot.tables.requests import TURN_LIMITS, LobbyRequest
from bot.tables.table import Person
from bot.ui.game_ui import AnyGameUI
from bot.ui.interactions.press import Press
from bot.ui.names import person_of
from bot.ui.play.opening import Opener
from bot.ui.slash import slash

GUESTS = ("invite", "invite2", "invite3", "invite4", "invite5")

_DESCRIPTIONS = {
    "computers": "How many computer players to seat",
    "level": "How well the computers play (normal if not given)",
    "pace": "Live is played in one sitting; async is a turn whenever you can",
    "turn_limit": "The time for each turn. Giving it makes the table async",
    "invited_only": "Only those you invite may join",
    **dict.fromkeys(GUESTS, "Keep a seat for someone, and ping them"),
}


def play_command(game_ui: AnyGameUI, opener: Opener) -> app_commands.Command[Any, ..., None]:
    options = game_ui.options
    own = inspect.signature(options).parameters
    others = game_ui.game.seat_counts[-1] - 1
    shared: dict[str, Any] = {
        "computers": app_commands.Range[int, 0, others],
        "level": Literal[tuple(map(str, game_ui.game.levels))],
        "pace": Literal["live"] if game_ui.game.race else Literal["live", "async"],
        **({} if game_ui.game.race else {"turn_limit": Literal[tuple(TURN_LIMITS)]}),
    }
    guests = GUESTS[:others]

    async def play(interaction: discord.Interaction[Any], **given: Any) -> None:
        press = Press.of(interaction)
        request = LobbyRequest(
            game_ui.game.name,
            options(**{name: given[name] for name in own}),
            press.person,
            press.place,
            interaction.id,
            guests=tuple(_guest(given[name]) for name in guests if given[name]),
            computers=given["computers"] or 0,
            level=Level(given["level"] or Level.NORMAL),
            pace=Pace(given["pace"]) if given["pace"] else None,
            turn_limit=given.get("turn_limit"),
            invited_only=bool(given["invited_only"]),
        )
        await opener.welcome(press, await opener.open(press, request))

    def optional(name: str, kind: Any) -> inspect.Parameter:
        return inspect.Parameter(name, inspect.Parameter.POSITIONAL_OR_KEYWORD, default=None, annotation=kind)

    play.__signature__ = inspect.Signature(  # type: ignore[attr-defined]
        [
            inspect.Parameter("interaction", inspect.Parameter.POSITIONAL_OR_KEYWORD),
            *(optional(name, kind) for name, kind in shared.items()),
            *own.values(),
            *(optional(name, discord.User) for name in guests),
            optional("invited_only", bool),
        ]
    )
    described = {name: _DESCRIPTIONS[name] for name in (*shared, *guests, "invited_only")}
    described |= getattr(options, "__discord_app_commands_param_description__", {})
    app_commands.describe(**described)(play)
    app_commands.choices(**getattr(options, "__discord_app_commands_param_choices__", {}))(play)
    return slash(f"Open a table for {game_ui.game.title}")(play)


def _guest(user: discord.Member | discord.User) -> Person:
    require_invitable(is_bot=user.bot, is_member=isinstance(user, discord.Member))
    return person_of(user)


def require_invitable(*, is_bot: bool, is_member: bool) -> None:
    if is_bot:
        raise Refusal("Bots cannot be invited. For a computer player, press Add computer in the lobby.")
    if not is_member:
        raise Refusal("Only members of this server can be invited.")
