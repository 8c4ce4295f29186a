"""Acknowledges every interaction before anything else, and hands presses to their handlers by id."""

import asyncio
import inspect
import logging
from collections.abc import Awaitable, Callable
from contextlib import nullcontext
from dataclasses import dataclass
from typing import Any, TypeVar

import discord

from bot.engine.game import Refusal
from bot.tables.errands import Queues
from bot.ui import errors
from bot.ui.address import Address
from bot.ui.press import TROUBLE, Press, Sweeper

log = logging.getLogger(__name__)

Handler = Callable[[Press], Awaitable[None]]
Form = Callable[[Address], discord.ui.Modal]
Method = TypeVar("Method", bound=Callable[..., Any])

REMEMBERED = 4096
"""Discord may deliver an interaction twice. This many ids are kept to notice it."""
ALREADY_ACKNOWLEDGED = 40060


@dataclass(frozen=True)
class Route:
    handler: Handler
    in_order: bool = True
    """One person's presses at one table are handled one at a time, in the order they came."""


def route(verb: str, *, in_order: bool = True) -> Callable[[Method], Method]:
    """Mark a method that takes a `Press`, for `Router.include`."""

    def mark(method: Method) -> Method:
        method.route = verb, in_order  # type: ignore[attr-defined]
        return method

    return mark


def marked(owner: object, mark: str) -> list[tuple[Any, Any]]:
    """The marks on an object's methods, with the bound methods."""
    functions = inspect.getmembers(type(owner), lambda member: hasattr(member, mark))
    return [(getattr(function, mark), getattr(owner, name)) for name, function in functions]


class Router:
    def __init__(self, sweeper: Sweeper) -> None:
        self._sweeper = sweeper
        self.routes: dict[tuple[str, str], Route] = {}
        self.forms: dict[tuple[str, str], Form] = {}
        self._seen: dict[int, None] = {}
        self._queues = Queues[tuple[int, int]]()

    def include(self, scope: str, owner: object) -> None:
        for (verb, in_order), handler in marked(owner, "route"):
            self.routes[scope, verb] = Route(handler, in_order)

    def more_to_come(self, press: Press) -> bool:
        """Whether the same person has pressed again meanwhile, which makes drawing this one pointless."""
        return self._queues.length((press.user_id, press.address.table)) > 1

    async def acknowledge(self, interaction: discord.Interaction[Any], form: discord.ui.Modal | None = None) -> bool:
        """False for a repeat, or if Discord has already told the person that the press failed."""
        if interaction.id in self._seen:
            return False
        self._seen[interaction.id] = None
        if len(self._seen) > REMEMBERED:
            del self._seen[next(iter(self._seen))]
        try:
            if form:
                form.stop()  # so that discord.py does not store it
                await interaction.response.send_modal(form)
            else:
                await interaction.response.defer(ephemeral=True, thinking=interaction.message is None)
        except TROUBLE as error:
            # A retry after a server error finds that the first try got through.
            if getattr(error, "code", None) != ALREADY_ACKNOWLEDGED:
                log.warning("Could not acknowledge an interaction: %r", error)
                return False
        return True

    async def dispatch(self, interaction: discord.Interaction[Any]) -> None:
        data: Any = interaction.data
        address = Address.parse(data["custom_id"]) or Address("", "")
        key = address.scope, address.verb
        if key in self.forms and interaction.type is discord.InteractionType.component:
            await self.acknowledge(interaction, self.forms[key](address))
            return
        press, found = Press(interaction, self._sweeper, address), self.routes.get(key, Route(_retired))
        acknowledged = asyncio.create_task(self.acknowledge(interaction))
        async with self._queues.turn((press.user_id, address.table)) if found.in_order else nullcontext():
            if await acknowledged:
                try:
                    await found.handler(press)
                except Exception as error:
                    await errors.explain(press, error)


async def _retired(press: Press) -> None:
    raise Refusal("I do not know that control. `/games` lists your tables, and `/help` starts a new one.")
