"""Choosing a time zone, for a person or for a server."""

import asyncio
from collections.abc import Callable
from typing import TypeVar

from discord import SelectOption

from bot.engine.game import Refusal
from bot.engine.language import tr
from bot.notices.quiet_hours import zone_named
from bot.store.uptime import Clock
from bot.ui.address import Controls
from bot.ui.panel import Part
from cogs.general.typed.zones import UNKNOWN_ZONE, Found, find_zones, has_summer_time

Read = TypeVar("Read")


class ZonePicker:
    def __init__(self, clock: Clock) -> None:
        self.clock = clock
        self._searching = asyncio.Lock()

    async def search(self, reader: Callable[..., Read], *arguments: object) -> Read:
        async with self._searching:  # or each letter typed would build the gazetteer anew, until the first had
            return await asyncio.to_thread(reader, *arguments)

    async def find(self, typed: str, completing: bool = False) -> Found:
        found = await self.search(find_zones, typed, self.clock(), completing)
        if not found.zones:
            raise Refusal(UNKNOWN_ZONE, code="unknown_zone")
        return found

    def question(self, found: Found, controls: Controls, verb: str, argument: str = "") -> list[Part]:
        """For when what was typed can mean several times."""
        options = []
        for zone in found.zones:
            changes = has_summer_time(zone.name, self.clock())
            summer = tr("The clocks change for summer.") if changes else tr("The clocks never change.")
            about = f"{zone.region}. {summer}" if zone.region else summer
            label = tr("{time} in {place}", time=self.time_in(zone.name), place=zone.place)
            options.append(SelectOption(label=label, value=zone.name, description=about))
        why = (
            tr("That name is used for more than one.")
            if found.exact
            else tr("I do not know that name, but these are close.")
        )
        menu = controls.menu(verb, tr("Pick the place that keeps your time"), options, argument)
        return [f"**{tr('Which time zone is yours?')}** {why}", menu]

    def time_in(self, zone: str) -> str:
        return f"{self.clock().astimezone(zone_named(zone)):%H:%M}"
