"""Acknowledges every interaction before anything else, and hands presses to their handlers by id."""

import asyncio
import inspect
import time
from collections.abc import Awaitable, Callable, Collection
from dataclasses import dataclass
from functools import partial
from typing import Any

import discord
from cachetools import FIFOCache

from bot.engine.game import Refusal
from bot.engine.language import N_
from bot.ui import api
from bot.ui.address import Address, with_carried
from bot.ui.desk import Method
from bot.ui.game_ui import Form
from bot.ui.interactions import errors
from bot.ui.interactions.admission import Admission, TooBusy, Urgency
from bot.ui.interactions.open_panels import OpenPanels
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
    def __init__(
        self, panels: OpenPanels, admission: Admission, games: Collection[str], guard: Handler, on_failed: Handler
    ) -> None:
        """`games` are the scopes whose controls play one. `guard` sees each press and command before its handler does,
        and may refuse it. `on_failed` is told of a press that came to nothing because Discord was failing.
        """
        self.admission = admission
        self.routes: dict[tuple[str, str], Route] = {}
        self.forms: dict[tuple[str, str], Form] = {}
        self.turned_away = self.unacknowledged = 0
        self._panels = panels
        self._games = games
        self._guard = guard
        self._on_failed = on_failed
        self._seen = FIFOCache[int, None](REMEMBERED)

    def include(self, scope: str, owner: object) -> None:
        """Its methods that are marked with `route`, and its `forms` if it has any."""
        for (verb, in_order), handler in marked(owner, "route"):
            self.add(scope, verb, handler, in_order)
        self.forms.update({(scope, verb): form for verb, form in getattr(owner, "forms", {}).items()})

    def add(self, scope: str, verb: str, handler: Handler, in_order: bool = True) -> None:
        self.routes[scope, verb] = Route(handler, in_order)

    def redraw_when_idle(self, press: Press, redraw: Work) -> None:
        admitted = partial(self._run_when_admitted, redraw, Urgency.IN_A_TURN)
        self._panels.redraw_when_idle(press.queue, partial(self._handle, admitted, press))

    async def receive_command(self, interaction: discord.Interaction[Any]) -> bool:
        """Acknowledge a slash command and make its `Press`. Says whether it should run."""
        press = interaction.extras["press"] = Press(interaction, self._panels)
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
                await press.defer()
        except api.DISCORD_ERRORS as error:
            # A retry after a server error finds that the first try got through.
            if getattr(error, "code", None) != api.ALREADY_ACKNOWLEDGED:
                api.report("Acknowledging an interaction", error)
                self.unacknowledged += 1
                await self._on_failed(press)
                return False
        interaction.client.dispatch("acknowledged", (discord.utils.utcnow() - interaction.created_at).total_seconds())
        return True

    async def dispatch(self, interaction: discord.Interaction[Any]) -> None:
        if not self._is_new(interaction):
            return
        data: Any = interaction.data
        address = Address.parse(data["custom_id"]) or Address("", "")
        key = address.scope, address.verb
        press = Press(interaction, self._panels, address)
        if key in self.forms and interaction.type is discord.InteractionType.component:
            await self._acknowledge(press, self.forms[key](with_carried(address, interaction.message)))
            return
        found = self.routes.get(key, Route(_retired))
        handle = partial(self.guarded, found.handler, press)
        acknowledged = asyncio.create_task(self._acknowledge(press))
        press.acknowledgement = acknowledged
        if not found.in_order or self._panels.presses_waiting(press.queue) >= MOST_QUEUED:
            await self._handle(self._turn_away if found.in_order else handle, press)
            await acknowledged
            return

        async def in_its_turn() -> bool:
            return await acknowledged and await self._handle(partial(self.admit, press, handle), press)

        press.clear_notice()
        await self._panels.handle(press.queue, in_its_turn)

    async def guarded(self, handler: Handler, press: Press) -> None:
        await self._guard(press)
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
            return Urgency.STARTS_A_TURN if group in self._games and name != "play" else Urgency.OTHER
        if press.address.scope not in self._games:
            return Urgency.OTHER
        return Urgency.STARTS_A_TURN if press.on_public_message else Urgency.IN_A_TURN

    async def _turn_away(self) -> None:
        self.turned_away += 1
        raise Refusal(TOO_BUSY, code="busy")


async def _retired(press: Press) -> None:
    raise Refusal(
        "I do not know that control. `/games` lists your tables, and `/help` starts a new one.", code="unknown_control"
    )
