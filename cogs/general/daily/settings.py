"""The part of `/settings` that is about the daily puzzle: the server's time zone, and its morning post."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar

import discord
from discord import SelectOption, ui
from discord.utils import format_dt

from bot.daily import days
from bot.daily.days import DAY
from bot.daily.mornings import Mornings, next_post_at
from bot.engine.game import Refusal
from bot.engine.language import tr
from bot.store import servers
from bot.store.database import Database
from bot.ui.address import Address, Controls, Row
from bot.ui.game_ui import Form
from bot.ui.interactions.press import Press
from bot.ui.interactions.router import route
from bot.ui.panel import Panel, Part
from cogs.general.base import GeneralCog, require_manager
from cogs.general.typed.zone_picker import ZonePicker
from cogs.general.typed.zones import title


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
    forms: ClassVar[Mapping[str, Form]] = {"zone": zone_form}

    db: Database
    mornings: Mornings
    zones: ZonePicker

    @route("daily")
    async def show(self, press: Press, question: Sequence[Part] = ()) -> None:
        require_manager(press)
        server, now, controls = (
            await servers.settings(self.db, press.guild_id),
            self.zones.clock(),
            Controls(self.scope),
        )
        chosen = (
            server.morning_channel_id if press.interaction.client.get_channel(server.morning_channel_id or 0) else None
        )
        channel: ui.ChannelSelect[Any] = ui.ChannelSelect(
            custom_id=controls.id("morning"),
            placeholder=tr("Off: choose a channel…"),
            channel_types=[discord.ChannelType.text, discord.ChannelType.news],
            min_values=0,
            required=False,
            default_values=[discord.Object(chosen)] if chosen else [],
        )
        hours = [
            SelectOption(label=tr("At {hour}:00", hour=n), value=str(n), default=n == server.morning_hour)
            for n in range(24)
        ]
        ends = format_dt(days.start_of(server, days.day_at(server, now) + DAY), "R")
        post_at = next_post_at(server, now) if chosen else None
        promise = tr("The next post comes {when}.", when=format_dt(post_at, "R")) if post_at else ""
        parts: list[Part] = [
            tr(
                "### Daily puzzle\nA new one comes at midnight in `{zone}`, where it's {time} now. Today's ends "
                "{when}.",
                zone=title(server.timezone, now),
                time=self.zones.time_in(server.timezone),
                when=ends,
            ),
            *question,
            tr("**Morning post**\nToday's puzzle, with yesterday's standings and best shot. It pings nobody."),
            Row(channel),
            controls.menu("hour", tr("Hour"), hours) if chosen else None,
            str(_why_not_post(press, chosen) or promise),
            Row(controls.button("zone", tr("Change time zone")), controls.button("front", tr("Other settings"))),
        ]
        await press.show(Panel(parts), self.scope)

    @route("morning")
    async def set_channel(self, press: Press) -> None:
        await self._post_in(press, int(press.values[0]) if press.values else None)

    @route("here")
    async def post_here(self, press: Press) -> None:
        """From the welcome or `/help`. For a thread, it is the thread's channel."""
        require_manager(press)
        channel_id = press.place.parent_id or press.place.channel_id
        can_have_it = isinstance(press.interaction.client.get_channel(channel_id), discord.TextChannel)
        await (self._post_in(press, channel_id) if can_have_it else self.show(press))

    async def _post_in(self, press: Press, channel_id: int | None) -> None:
        require_manager(press)
        if refusal := _why_not_post(press, channel_id):
            await self.show(press)
            raise refusal
        await self._configure(press, morning_channel_id=channel_id)

    @route("hour")
    async def set_hour(self, press: Press) -> None:
        await self._configure(press, morning_hour=int(press.values[0]))

    @route("zone")
    async def type_zone(self, press: Press) -> None:
        require_manager(press)
        found = await self.zones.find(press.values[0])
        if found.certain:
            await self._configure(press, zone=found.zones[0].name)
        else:
            await self.show(press, self.zones.question(found, Controls(self.scope), "place"))

    @route("place")
    async def choose_zone(self, press: Press) -> None:
        await self._configure(press, zone=press.values[0])

    async def _configure(self, press: Press, **values: Any) -> None:
        require_manager(press)
        await self.mornings.configure(press.guild_id, **values)
        await self.show(press)


def _why_not_post(press: Press, channel_id: int | None) -> Refusal | None:
    channel = press.interaction.client.get_channel(channel_id or 0)
    if not isinstance(channel, discord.TextChannel) or channel.permissions_for(channel.guild.me).send_messages:
        return None
    return Refusal(
        "I can't post in {channel}. Let me view it and send messages there, or pick another.",
        channel=channel.mention,
        code="cannot_post",
    )
