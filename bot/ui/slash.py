"""Slash commands that answer a refusal in private, where discord.py would count it as a failure."""

from collections.abc import Callable, Coroutine
from functools import partial, wraps
from typing import Any

import discord
from discord import app_commands

from bot.engine.game import Refusal
from bot.ui.interactions import errors
from bot.ui.interactions.press import Press

Callback = Callable[..., Coroutine[Any, Any, None]]
in_dms = app_commands.allowed_contexts(guilds=True, dms=True)
"""For a command that also works in a person's DM with the bot. Others are offered only in servers."""


def slash(description: str | app_commands.locale_str) -> Callable[[Callback], app_commands.Command[Any, ..., None]]:
    def decorate(callback: Callback) -> app_commands.Command[Any, ..., None]:
        @wraps(callback)
        async def answering(*arguments: Any, **options: Any) -> None:
            interaction: discord.Interaction[Any] = arguments[-1]
            press = Press.of(interaction)
            router = interaction.client.router
            try:
                await router.admit(press, partial(router.guarded, lambda _: callback(*arguments, **options), press))
            except Refusal as refusal:
                await errors.explain(press, refusal)

        return app_commands.Command(name=callback.__name__, description=description, callback=answering)

    return decorate
