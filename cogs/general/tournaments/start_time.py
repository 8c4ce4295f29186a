"""The `start` of `/tournament create`: whose time zone it is read in, and how the reading is said back."""

from dataclasses import dataclass
from datetime import datetime, timedelta, timezone

from discord import app_commands

from bot.engine.game import Refusal
from bot.engine.phrases import day_named, listed
from bot.notices.quiet_hours import zone_named
from bot.store import servers
from bot.store.database import Database
from bot.tables.commands.people import People
from bot.tournaments.commands import require_start_in_range
from bot.ui.client import Interaction
from cogs.general.typed.times import read_start
from cogs.general.typed.zone_picker import ZonePicker
from cogs.general.typed.zones import MOST_CHOICES, title

MOST_ADVISED = 4


@dataclass(frozen=True)
class Start:
    at: datetime
    zone: str

    def __str__(self) -> str:
        """In words that can be typed in again."""
        local = self.at.astimezone(zone_named(self.zone))
        is_had_twice = local.replace(fold=0).utcoffset() != local.replace(fold=1).utcoffset()
        zone = str(timezone(local.utcoffset() or timedelta())) if is_had_twice else self.zone
        return f"{day_named(local.date())}, {local:%H:%M} ({title(zone, self.at)})"


@dataclass(frozen=True)
class StartTimes:
    db: Database
    people: People
    zones: ZonePicker

    async def read(self, interaction: Interaction, typed: str) -> Start:
        first, *others = readings = await self._readings(interaction, typed)
        if others:
            raise Refusal(
                "That can mean more than one time. Write {readings}.",
                readings=listed([f"`{each}`" for each in readings[:MOST_ADVISED]], "or"),
                code="ambiguous_start",
            )
        return first

    async def choices(self, interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
        try:
            readings = await self._readings(interaction, typed)
            require_start_in_range(readings[0].at, self.zones.clock())
        except Refusal:
            return []
        return [
            app_commands.Choice(name=str(each), value=f"<t:{each.at.timestamp():.0f}>")
            for each in readings[:MOST_CHOICES]
        ]

    async def _readings(self, interaction: Interaction, typed: str) -> list[Start]:
        person = await self.people.preferences(interaction.user.id)
        server = await servers.settings(self.db, interaction.guild_id or 0)
        zone = (person if person.chose_timezone else server).timezone
        moments = await self.zones.search(read_start, typed, self.zones.clock(), zone_named(zone))
        return [Start(moment, zone) for moment in moments]
