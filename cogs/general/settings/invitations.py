"""The page of `/notifications` on which a person refuses invitations."""

from dataclasses import dataclass
from typing import Any

from discord import ui

from bot.engine.language import tr
from bot.tables.commands.people import People
from bot.ui.address import Controls, Row
from bot.ui.interactions.press import Press
from bot.ui.interactions.router import route
from bot.ui.panel import Panel, Part
from cogs.general.base import GeneralCog


@dataclass(eq=False)
class Invitations(GeneralCog):
    scope = "invites"

    people: People

    @route("take")
    async def take_or_refuse_all(self, press: Press) -> None:
        await self.people.update(press.user_id, takes_invitations=press.address.argument == "1")
        await self.show(press)

    @route("block")
    async def block(self, press: Press) -> None:
        await self.people.block(press.user_id, int(press.values[0]))
        await self.show(press)

    @route("unblock")
    async def unblock(self, press: Press) -> None:
        await self.people.unblock(press.user_id, [*map(int, press.values)])
        await self.show(press)

    @route("clear")
    async def unblock_all(self, press: Press) -> None:
        await self.people.unblock(press.user_id, await self.people.blocked(press.user_id))
        await self.show(press)

    @route("show")
    async def show(self, press: Press) -> None:
        takes = (await self.people.preferences(press.user_id)).takes_invitations
        blocked = await self.people.blocked(press.user_id)
        controls = Controls(self.scope)

        def pick(verb: str, placeholder: str) -> Row:
            menu: ui.UserSelect[Any] = ui.UserSelect(custom_id=controls.id(verb), placeholder=placeholder)
            return Row(menu)

        if takes:
            state = tr("People can invite you, challenge you and ask for a rematch.")
            buttons = Row(controls.button("take", tr("Refuse all"), 0))
        else:
            state = tr("You refuse all invitations, challenges and rematches. You can still join or open a table.")
            buttons = Row(controls.button("take", tr("Take invitations"), 1))
        if blocked:
            people = ", ".join(f"<@{user_id}>" for user_id in blocked)
            state += "\n" + tr("You get no invitations, requests or calls from: {people}", people=people)
            buttons.add_item(controls.button("clear", tr("Empty the list")))
        parts: list[Part] = [
            f"### {tr('Invitations')}\n{state}",
            pick("block", tr("Refuse someone…")),
            pick("unblock", tr("Allow someone again…")) if blocked else None,
            buttons,
            Row(Controls("notify").button("front", tr("Back"))),
        ]
        await press.show(Panel(parts), self.scope)
