"""`/notifications` and `/away`."""

import re
from dataclasses import dataclass
from functools import cache
from typing import Literal
from zoneinfo import ZoneInfo, available_timezones

from discord import app_commands
from discord.utils import format_dt

from bot.engine.game import Refusal
from bot.store.rows import Notify, PersonRow
from bot.store.uptime import Clock
from bot.tables.commands.people import AWAY_DAYS, AWAY_WINDOW_DAYS, People
from bot.ui.address import Controls, Row
from bot.ui.client import Interaction
from bot.ui.interactions.press import Press
from bot.ui.interactions.router import route
from bot.ui.panel import Panel
from bot.ui.slash import slash
from cogs.general.base import GeneralCog, Mention

_HOW = {
    Notify.MENTION: ("Mentions", "I mention you at the table when it is your turn."),
    Notify.DM: ("DMs", "I send you a DM with a link to the table, or mention you there if your DMs are closed."),
    Notify.NOTHING: ("Nothing", "I do not ping you. Your clocks still run, so check `/games`."),
}
_HOUR = r"(\d{1,2})(?:[:.h]00|h)?\s*(?:([ap])\.?m\.?)?"
_HOURS = re.compile(rf"{_HOUR}\s*(?:[-–—−]|to|until)\s*{_HOUR}", re.IGNORECASE)


@dataclass(eq=False)
class Notifications(GeneralCog):
    scope = "notify"

    people: People
    clock: Clock
    mention: Mention

    @slash("Choose how you hear that it is your turn")
    @app_commands.describe(
        by="Mentions at the table, DMs, or nothing",
        quiet_hours="Hours with no pings, such as 22-7, or off",
        timezone="Your time zone or a city in it, such as Berlin",
    )
    async def notifications(
        self,
        interaction: Interaction,
        by: Literal["mention", "dm", "nothing"] | None = None,
        quiet_hours: app_commands.Range[str, 1, 40] | None = None,
        timezone: app_commands.Range[str, 1, 60] | None = None,
    ) -> None:
        person = await self.people.preferences(interaction.user.id)
        person.notify = Notify(by or person.notify)
        if timezone:
            person.timezone = read_timezone(timezone)
        if quiet_hours:
            person.quiet_from, person.quiet_until = read_hours(quiet_hours)
        if by or timezone or quiet_hours:
            await self.people.save(person)
        await self._show(Press.of(interaction), person)

    @notifications.autocomplete("timezone")
    async def _zones(self, interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
        zones = (zone for key, zone in _zones().items() if _key(typed) in key and not zone.startswith("Etc/"))
        return [app_commands.Choice(name=zone, value=zone) for zone in list(zones)[:25]]

    @route("by")
    async def choose(self, press: Press) -> None:
        person = await self.people.preferences(press.user_id)
        person.notify = Notify(press.address.argument)
        await self.people.save(person)
        await self._show(press, person)

    async def _show(self, press: Press, person: PersonRow) -> None:
        quiet = "You have no quiet hours."
        if person.quiet_from is not None:
            quiet = f"From {person.quiet_from}:00 to {person.quiet_until}:00, pings wait, and no new clock runs out."
        local = self.clock().astimezone(ZoneInfo(person.timezone))
        text = (
            f"### Notifications\n{_HOW[person.notify][1]}\n{quiet}\n"
            f"Your time zone is `{person.timezone}`, where it is {local:%H:%M}.\n"
            f"-# Set `quiet_hours` and `timezone` with {self.mention('notifications')}."
        )
        controls = Controls(self.scope)
        buttons = (controls.button("by", label, how, disabled=how is person.notify) for how, (label, _) in _HOW.items())
        await press.show(Panel([text, Row(*buttons)]), self.scope)

    @slash("Stop your clocks at async tables while you are away")
    @app_commands.describe(days=f"How long, up to {AWAY_DAYS} days in any {AWAY_WINDOW_DAYS}; 0 if you are back")
    async def away(self, interaction: Interaction, days: app_commands.Range[int, 0, AWAY_DAYS]) -> None:
        until = await self.people.go_away(interaction.user.id, days)
        text = "Welcome back: your clocks are running."
        if until:
            text = f"Your async clocks are stopped until {format_dt(until, 'f')}. `/away 0` ends it."
        await Press.of(interaction).say(text)


def _key(name: str) -> str:
    return "_".join(name.casefold().split())


@cache
def _zones() -> dict[str, str]:
    return {_key(zone): zone for zone in sorted(available_timezones() - {"localtime", "Factory"})}


def read_timezone(typed: str) -> str:
    key = _key(typed)
    if offset := re.fullmatch(r"(?:utc|gmt)?_?([+\-−])_?0?(\d{1,2})(?::?00)?", key):
        key = f"etc/gmt{'-' if offset[1] == '+' else '+'}{offset[2]}"  # these zones have the sign backwards
    cities = [zone for name, zone in _zones().items() if name.endswith(f"/{key}")]
    if zone := _zones().get(key) or next(iter(cities), None):
        return zone
    raise Refusal("I do not know that time zone. Start typing a large city near you, and pick it from the list.")


def read_hours(typed: str) -> tuple[int, int] | tuple[None, None]:
    if typed.strip().casefold() in ("off", "none", "no", "never"):
        return None, None
    if match := _HOURS.fullmatch(typed.strip()):
        start, end = (_hour(int(match[n]), match[n + 1]) for n in (1, 3))
        if start is not None and end is not None and start != end:
            return start, end
    raise Refusal("Give quiet hours as two different whole hours, such as `22-7` or `10pm to 7am`, or `off`.")


def _hour(number: int, half: str | None) -> int | None:
    if half:
        return number % 12 + 12 * (half.lower() == "p") if 1 <= number <= 12 else None
    return number % 24 if number <= 24 else None
