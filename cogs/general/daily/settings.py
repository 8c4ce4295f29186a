"""The part of `/settings` that is about the daily puzzle: the server's time zone, and its morning post."""

import asyncio
from dataclasses import dataclass
from typing import Any

import discord
from discord import SelectOption, ui
from discord.utils import format_dt

from bot.daily import days
from bot.daily.days import DAY
from bot.daily.mornings import Mornings, next_post_at
from bot.engine.game import Refusal
from bot.engine.language import tr
from bot.notices.quiet_hours import zone_named
from bot.store import servers
from bot.store.database import Database
from bot.store.uptime import Clock
from bot.ui.address import Address, Controls, Row
from bot.ui.interactions.press import Press
from bot.ui.interactions.router import route
from bot.ui.panel import Panel, Part
from cogs.general.base import GeneralCog, require_manager
from cogs.general.typed.zones import UNKNOWN_ZONE, find_zones, title


def zone_form(address: Address) -> ui.Modal:
    form = ui.Modal(title=tr("This server's time zone"), custom_id=str(address))
    box: ui.TextInput[Any] = ui.TextInput(custom_id="zone", max_length=60)
    form.add_item(
        ui.Label(
            text=tr("Country, city or time zone"), description=tr("Such as India, Berlin, PST or UTC+2"), component=box
        )
    )
    return form


@dataclass(eq=False)
class DailySettings(GeneralCog):
    scope = "settings"

    db: Database
    mornings: Mornings
    clock: Clock

    @route("daily")
    async def show(self, press: Press, question: Part = None) -> None:
        require_manager(press)
        server, now, controls = await servers.settings(self.db, press.guild_id), self.clock(), Controls(self.scope)
        chosen = (
            server.morning_channel_id if press.interaction.client.get_channel(server.morning_channel_id or 0) else None
        )
        channel: ui.ChannelSelect[Any] = ui.ChannelSelect(
            custom_id=controls.id("morning"),
            placeholder=tr("Off: choose a channel…"),
            channel_types=[discord.ChannelType.text, discord.ChannelType.news],
            min_values=0,
            default_values=[discord.Object(chosen)] if chosen else [],
        )
        hours = [
            SelectOption(label=tr("At {hour}:00", hour=n), value=str(n), default=n == server.morning_hour)
            for n in range(24)
        ]
        ends = format_dt(days.start_of(server, days.day_at(server, now) + DAY), "R")
        post_at = next_post_at(server, now) if chosen else None
        parts: list[Part] = [
            tr(
                "### Daily puzzle\nA new one comes at midnight in `{zone}`, where it's {time} now. Today's ends "
                "{when}.",
                zone=title(server.timezone, now),
                time=f"{now.astimezone(zone_named(server.timezone)):%H:%M}",
                when=ends,
            ),
            question,
            tr("**Morning post**\nToday's puzzle, with yesterday's standings and best shot. It pings nobody."),
            Row(channel),
            controls.menu("hour", tr("Hour"), hours) if chosen else None,
            tr("The next post comes {when}.", when=format_dt(post_at, "R")) if post_at else None,
            Row(controls.button("zone", tr("Change time zone")), controls.button("front", tr("Other settings"))),
        ]
        await press.show(Panel(parts), self.scope)

    @route("morning")
    async def set_channel(self, press: Press) -> None:
        require_manager(press)
        channel_id = int(press.values[0]) if press.values else None
        channel = press.interaction.client.get_channel(channel_id or 0)
        if isinstance(channel, discord.TextChannel):
            granted = channel.permissions_for(channel.guild.me)
            if not (granted.view_channel and granted.send_messages):
                await self.show(press)
                raise Refusal(
                    "I can't post in {channel}. Let me view it and send messages there, or pick another.",
                    channel=channel.mention,
                )
        await self._configure(press, morning_channel_id=channel_id)

    @route("hour")
    async def set_hour(self, press: Press) -> None:
        await self._configure(press, morning_hour=int(press.values[0]))

    @route("zone")
    async def type_zone(self, press: Press) -> None:
        require_manager(press)
        now = self.clock()
        found = await asyncio.to_thread(find_zones, press.values[0], now, False)
        if not found.zones:
            raise Refusal(UNKNOWN_ZONE)
        if found.certain:
            await self._configure(press, zone=found.zones[0].name)
            return
        options = [
            SelectOption(
                label=tr("{time} in {place}", time=f"{now.astimezone(zone_named(zone.name)):%H:%M}", place=zone.place),
                value=zone.name,
            )
            for zone in found.zones
        ]
        await self.show(press, Controls(self.scope).menu("place", tr("Which of these is your time?"), options))

    @route("place")
    async def choose_zone(self, press: Press) -> None:
        await self._configure(press, zone=press.values[0])

    async def _configure(self, press: Press, **values: Any) -> None:
        require_manager(press)
        await self.mornings.configure(press.guild_id, **values)
        await self.show(press)
