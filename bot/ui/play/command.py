"""`/<game> play`: the options that every game has, joined with the game's own."""

import inspect
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

import discord
from discord import app_commands

from bot.engine.game import Level, Refusal
from bot.engine.language import N_, later, public_button
from bot.engine.rivals import level_name
from bot.store.rows import Pace
from bot.tables.requests import TURN_LIMITS, LobbyRequest
from bot.tables.table import Person
from bot.ui.game_ui import AnyGameUI
from bot.ui.interactions.press import Press
from bot.ui.names import person_of
from bot.ui.play.opening import Opener
from bot.ui.slash import slash
from bot.ui.translator import choices, described

GUESTS = ("invite", "invite2", "invite3", "invite4", "invite5")

PACES = {"live": N_("Live, in one sitting"), "async": N_("Slow, over days")}
TURN_LIMIT_NAMES = dict(
    zip(TURN_LIMITS, (N_("12 hours"), N_("1 day"), N_("3 days"), N_("1 week"), N_("no limit")), strict=True)
)
_DESCRIPTIONS = {
    "computers": N_("How many computer players to add"),
    "level": N_("How well the computers play (normal if not given)"),
    "pace": N_("Live is played in one sitting. In a slow game, you move whenever you can"),
    "turn_limit": N_("The time for each turn. Giving it makes this a slow game"),
    "invited_only": N_("Only those you invite may join"),
    "rated": N_("False makes it a friendly game, which changes no rating"),
    **dict.fromkeys(GUESTS, N_("Keep a seat for someone, and ping them")),
}


def play_command(game_ui: AnyGameUI, opener: Opener) -> app_commands.Command[Any, ..., None]:
    options = game_ui.options
    own = inspect.signature(options).parameters
    others = game_ui.game.seat_counts[-1] - 1
    levels = [
        app_commands.Choice(name=described(partial(level_name, level)), value=level.value)
        for level in game_ui.game.levels
    ]
    shared = {"level": levels, "pace": choices(live=PACES["live"]) if game_ui.game.race else choices(**PACES)}
    if not game_ui.game.race:
        shared["turn_limit"] = choices(**TURN_LIMIT_NAMES)
    guests = GUESTS[:others]

    async def play(interaction: discord.Interaction[Any], **given: Any) -> None:
        press = Press.of(interaction)
        request = LobbyRequest(
            game_ui.game.name,
            options(**{name: given[name] for name in own}),
            press.person,
            press.place,
            interaction.id,
            guests=tuple(_guest(given[name], press) for name in guests if given[name]),
            computers=given["computers"] or 0,
            level=Level(given["level"] or Level.NORMAL),
            pace=Pace(given["pace"]) if given["pace"] else None,
            turn_limit=given.get("turn_limit"),
            invited_only=bool(given["invited_only"]),
            rated=given["rated"] is not False,
        )
        await opener.welcome(press, await opener.open(press, request))

    optional = {"computers": app_commands.Range[int, 0, others], **dict.fromkeys(shared, str), **own}
    with_options(play, {}, optional | dict.fromkeys(guests, discord.User) | {"invited_only": bool, "rated": bool})
    descriptions = {name: _DESCRIPTIONS[name] for name in ("computers", *shared, *guests, "invited_only", "rated")}
    app_commands.describe(**descriptions | own_descriptions(game_ui))(play)
    app_commands.choices(**shared | getattr(options, "__discord_app_commands_param_choices__", {}))(play)
    return slash(described(later("Open a table for {game}", game=game_ui.game.title)))(play)


def own_descriptions(game_ui: AnyGameUI) -> dict[str, str]:
    return getattr(game_ui.options, "__discord_app_commands_param_description__", {})


def with_options(callback: Callable[..., object], required: Mapping[str, Any], optional: Mapping[str, Any]) -> None:
    """Give a command's callback the signature that discord.py reads. Each option is a type, or a whole parameter."""
    kind, empty = inspect.Parameter.POSITIONAL_OR_KEYWORD, inspect.Parameter.empty
    parameters = [
        option
        if isinstance(option, inspect.Parameter)
        else inspect.Parameter(name, kind, default=default, annotation=option)
        for options, default in ((required, empty), (optional, None))
        for name, option in options.items()
    ]
    callback.__signature__ = inspect.Signature([inspect.Parameter("interaction", kind), *parameters])  # type: ignore[attr-defined]


def _guest(user: discord.Member | discord.User, press: Press) -> Person:
    if not press.place.is_dm:  # where any guest is refused
        require_invitable(is_bot=user.bot, is_member=isinstance(user, discord.Member))
    return person_of(user)


def require_invitable(*, is_bot: bool, is_member: bool) -> None:
    if is_bot:
        raise Refusal(
            "Bots cannot be invited. For a computer player, press {button} in the lobby.",
            button=public_button("Options"),
            code="bot_invited",
        )
    if not is_member:
        raise Refusal("Only members of this server can be invited.", code="not_a_member")
