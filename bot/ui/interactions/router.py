"""Acknowledges every interaction before anything else, and hands presses to their handlers by id."""

import asyncio
import inspect
import time
from collections.abc import Awaitable, Callable
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass
from functools import partial
from typing import Any

import discord
from cachetools import FIFOCache

from bot.engine.game import Refusal
from bot.engine.language import N_
from bot.runtime.locks import KeyedLock
from bot.ui import api
from bot.ui.address import Address
from bot.ui.desk import Method
from bot.ui.game_ui import Form
from bot.ui.interactions import errors
from bot.ui.interactions.admission import Admission, TooBusy, Urgency
from bot.ui.interactions.cleaner import Cleaner
from bot.ui.interactions.press import Press

Handler = Callable[[Press], Awaitable[None]]
Work = Callable[[], Awaitable[None]]

REMEMBERED = 4096
"""Discord may deliver an interaction twice. This many ids are kept to notice it."""
TOO_BUSY = N_("I am very busy, so that did not count. Nothing is lost: try again in a few seconds.")
MOST_QUEUED = 30
"""For one person at one table. Past it, a press is told to try again."""


@dataclass(frozen=True)
class Route:
    handler: Handler
    in_order: bool = True
    """One person's presses at one table are handled one at a time, in the order they came.

    Otherwise a press waits for nothing and is never turned away, so its handler must do next to no work. It does not
    even wait for its acknowledgement: it counts from when it arrives, however slow Discord is to answer us.
    """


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
    def __init__(self, cleaner: Cleaner, on_failed: Handler) -> None:
        """`on_failed` is told of a press that came to nothing because Discord was failing."""
        self._cleaner = cleaner
        self._on_failed = on_failed
        self.routes: dict[tuple[str, str], Route] = {}
        self.forms: dict[tuple[str, str], Form] = {}
        self.on_acknowledged: Callable[[float], None] = lambda seconds: None
        self.on_deferred: Callable[[Press], None] = lambda press: None
        """Is told of each press whose token can now be used."""
        self.guard: Handler | None = None
        """Sees each press and command before its handler does, and may refuse it."""
        self.games: set[str] = set()
        """The scopes whose controls play a game."""
        self.admission = Admission()
        self.turned_away = self.unacknowledged = 0
        self._seen = FIFOCache[int, None](REMEMBERED)
        self._queues = KeyedLock[tuple[int, int]]()
        self._presses = KeyedLock[tuple[int, int]]()
        self._redraws: dict[tuple[int, int], tuple[Press, Work]] = {}

    def include(self, scope: str, owner: object) -> None:
        for (verb, in_order), handler in marked(owner, "route"):
            self.routes[scope, verb] = Route(handler, in_order)

    def in_order(self, user_id: int, table_id: int) -> AbstractAsyncContextManager[None]:
        """A place among a person's presses at a table, for other work on their panel."""
        return self._queues.hold((user_id, table_id))

    def is_busy_with(self, user_id: int, table_id: int) -> bool:
        return bool(self._queues.queue_length((user_id, table_id)))

    def redraw_when_idle(self, press: Press, redraw: Work) -> None:
        """Quick presses all count, but only the last that succeeds is drawn."""
        self._redraws[press.user_id, press.address.table] = press, redraw

    async def receive_command(self, interaction: discord.Interaction[Any]) -> bool:
        """Acknowledge a slash command and make its `Press`. Says whether it should run."""
        press = interaction.extras["press"] = Press(interaction, self._cleaner)
        return self._is_new(interaction) and await self._acknowledge(press)

    def _is_new(self, interaction: discord.Interaction[Any]) -> bool:
        if interaction.id in self._seen:
            return False
        self._seen[interaction.id] = None
        return True

    async def _acknowledge(self, press: Press, form: discord.ui.Modal | None = None) -> bool:
        """False if Discord has already told the person that the press failed."""
        interaction = press.interaction
        try:
            if form:
                form.stop()  # so that discord.py does not store it
                await api.in_time(interaction.response.send_modal(form), api.ANSWER_SECONDS)
            else:
                deferring = interaction.response.defer(ephemeral=True, thinking=interaction.message is None)
                await api.in_time(deferring, api.ANSWER_SECONDS)
                self.on_deferred(press)
        except api.DISCORD_ERRORS as error:
            # A retry after a server error finds that the first try got through.
            if getattr(error, "code", None) != api.ALREADY_ACKNOWLEDGED:
                api.report("Acknowledging an interaction", error)
                self.unacknowledged += 1
                await self._on_failed(press)
                return False
        self.on_acknowledged((discord.utils.utcnow() - interaction.created_at).total_seconds())
        return True

    async def dispatch(self, interaction: discord.Interaction[Any]) -> None:
        if not self._is_new(interaction):
            return
        data: Any = interaction.data
        address = Address.parse(data["custom_id"]) or Address("", "")
        key = address.scope, address.verb
        press = Press(interaction, self._cleaner, address)
        if key in self.forms and interaction.type is discord.InteractionType.component:
            await self._acknowledge(press, self.forms[key](address))
            return
        found = self.routes.get(key, Route(_retired))
        handle = partial(self.guarded, found.handler, press)
        acknowledged = asyncio.create_task(self._acknowledge(press))
        press.acknowledgement = acknowledged
        queue = press.user_id, address.table
        if not found.in_order or self._presses.queue_length(queue) >= MOST_QUEUED:
            await self._handle(self._turn_away if found.in_order else handle, press)
            await acknowledged
            return
        press.clear_notice()
        # A lock of the presses' own, since other work on the panel may be next in line and would not do the redraw.
        async with self._presses.hold(queue), self._queues.hold(queue):
            earlier = self._redraws.pop(queue, None)
            work = partial(self.admit, press, handle)
            if not (await acknowledged and await self._handle(work, press)) and earlier:
                self._redraws[queue] = earlier
            if self._presses.queue_length(queue) == 1 and queue in self._redraws:
                last, redraw = self._redraws.pop(queue)
                await self._handle(partial(self._run_when_admitted, redraw, Urgency.IN_A_TURN), last)

    async def guarded(self, handler: Handler, press: Press) -> None:
        if self.guard:
            await self.guard(press)
        await handler(press)

    async def _handle(self, work: Work, press: Press) -> bool:
        try:
            await work()
        except Exception as error:
            await self.explain(press, error)
            return False
        return True

    async def explain(self, press: Press, error: BaseException) -> None:
        await errors.explain(press, error)
        if api.is_outage(error):
            await self._on_failed(press)

    async def admit(self, press: Press, work: Work) -> None:
        """Do a press's work as soon as there is room. Time behind the person's earlier presses counts as waiting."""
        await self._run_when_admitted(work, self._urgency(press), time.monotonic() - press.received_at)

    async def _run_when_admitted(self, work: Work, urgency: Urgency, waited: float = 0.0) -> None:
        try:
            async with self.admission.place(urgency, waited):
                await work()
        except TooBusy:
            await self._turn_away()

    def _urgency(self, press: Press) -> Urgency:
        if command := press.interaction.command:
            group, _, name = command.qualified_name.partition(" ")
            return Urgency.STARTS_A_TURN if group in self.games and name != "play" else Urgency.OTHER
        if press.address.scope not in self.games:
            return Urgency.OTHER
        return Urgency.STARTS_A_TURN if press.on_public_message else Urgency.IN_A_TURN

    async def _turn_away(self) -> None:
        self.turned_away += 1
        raise Refusal(TOO_BUSY)


async def _retired(press: Press) -> None:
    raise Refusal("I do not know that control. `/games` lists your tables, and `/help` starts a new one.")
