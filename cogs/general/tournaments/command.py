"""`/tournament create`: its options, joined with those that the games offer for tournaments."""

import inspect
from collections.abc import Awaitable, Callable
from typing import Any

import discord
from discord import app_commands

from bot.engine.game import Refusal
from bot.engine.language import N_, later
from bot.engine.matches import Format
from bot.store.rows import Pace
from bot.tables import aim_aid
from bot.tables.requests import TURN_LIMITS
from bot.tournaments.commands import Plan
from bot.ui.game_ui import GameUIs
from bot.ui.interactions.press import Press
from bot.ui.names import one_line
from bot.ui.play.command import PACES, TURN_LIMIT_NAMES, own_descriptions, with_options
from bot.ui.slash import slash
from bot.ui.translator import choices, described

Create = Callable[[Press, Plan, str | None, bool], Awaitable[None]]
"""Is also given the start time, as it was typed, and whether it repeats weekly."""
ABOUT_START = N_("When it starts by itself, such as 20:00, Friday 8pm or in 2 hours")
ABOUT_WEEKLY = N_("Open the next one for a week later, for as long as people come")


def create_command(game_uis: GameUIs, then: Create) -> app_commands.Command[Any, ..., None]:
    games = {name: game_ui for name, game_ui in game_uis.items() if 2 in game_ui.game.seat_counts}
    owners = {option: game_ui for game_ui in games.values() for option in game_ui.tournament_options}

    async def create(interaction: discord.Interaction[Any], **given: Any) -> None:
        game_ui = games[given["game"]]
        options = {name: given[name] for name in owners if given[name] is not None}
        for name in options.keys() - {*game_ui.tournament_options}:
            raise Refusal(
                "`{option}` is only for {game}. Leave it out.",
                option=name,
                game=owners[name].game.title,
                code="wrong_option",
            )
        game, kind = game_ui.game, Format(given["format"] or Format.KNOCKOUT)
        if given["aim_aid"] is not None and not game.has_aim_aid:
            raise Refusal("{game} has no aim aid. Leave `aim_aid` out.", game=game.title, code="wrong_option")
        chosen = game_ui.options(**options)
        chosen = game.short_form(chosen) if kind is Format.SWISS and not options else chosen
        plan = Plan(
            game.name,
            chosen if given["aim_aid"] is None else aim_aid.set_to(game, chosen, given["aim_aid"]),
            kind,
            Pace.ASYNC if given["turn_limit"] else Pace(given["pace"]) if given["pace"] else None,
            TURN_LIMITS.get(given["turn_limit"]),
            one_line(given["name"] or ""),
            rounds=given["swiss_rounds"],
            days=given["days"],
        )
        await then(Press.of(interaction), plan, given["start"], bool(given["weekly"]))

    optional: dict[str, Any] = {
        **dict.fromkeys(("format", "pace", "turn_limit"), str),
        "days": app_commands.Range[int, 1, 120],
        "swiss_rounds": app_commands.Range[int, 1, 9],
        "name": app_commands.Range[str, 1, 40],
        "start": app_commands.Range[str, 1, 60],
        **dict.fromkeys(("weekly", "aim_aid"), bool),
        **{name: inspect.signature(owner.options).parameters[name].annotation for name, owner in owners.items()},
    }
    with_options(create, required={"game": str}, optional=optional)
    app_commands.describe(
        game=N_("The game to play, one against one"),
        format=N_("A knockout, if not given"),
        pace=N_("Live is played in one sitting. In a slow game, you move whenever you can"),
        turn_limit=N_("The time for each turn. Giving it makes this a slow game"),
        name=N_("What to call the tournament"),
        days=N_("How long a league or a Swiss lasts in all. Giving it makes the games slow"),
        swiss_rounds=N_("How many rounds a Swiss has. It goes by the number of players, if not given"),
        start=ABOUT_START,
        weekly=ABOUT_WEEKLY,
        aim_aid=N_("Solve everyone's flicks for them. As the server has it, if not given"),
        **{
            name: described(later("{game}: {about}", game=owner.game.title, about=later(own_descriptions(owner)[name])))
            for name, owner in owners.items()
        },
    )(create)
    app_commands.choices(
        game=choices(**{name: game_ui.game.title for name, game_ui in games.items()}),
        format=choices(
            knockout=N_("Knockout, for 3 to 64"),
            league=N_("League: everyone plays everyone, for 3 to 16"),
            swiss=N_("Swiss: everyone plays a few rounds, for 4 to 64"),
        ),
        pace=choices(**PACES),
        turn_limit=choices(**{value: name for value, name in TURN_LIMIT_NAMES.items() if TURN_LIMITS[value]}),
    )(create)
    return slash(N_("Open a knockout, a league or a Swiss that keeps its own score"))(create)
