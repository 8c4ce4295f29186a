"""`/notifications` and `/away`."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from discord import ButtonStyle, SelectOption, app_commands
from discord.utils import format_dt

from bot.engine.game import Refusal
from bot.engine.language import tr
from bot.store.rows import Notify, PersonRow, Reminders
from bot.store.uptime import Clock
from bot.tables.changes.quiet_hours import zone_named
from bot.tables.commands.calls import CALLS_A_DAY, Calls
from bot.tables.commands.people import AWAY_DAYS, AWAY_WINDOW_DAYS, People
from bot.ui.address import Controls, Row, rows_of
from bot.ui.client import Interaction
from bot.ui.game_ui import GameUIs
from bot.ui.interactions.press import Press
from bot.ui.interactions.router import route
from bot.ui.panel import Panel, Part
from bot.ui.slash import slash
from cogs.general.base import GeneralCog, Mention
from cogs.general.typed_hours import read_hours
from cogs.general.typed_zones import UNKNOWN_ZONE, Found, find_zones, has_summer_time, is_offset, title

_HOW = {
    Notify.MENTION: ("Mentions", "I mention you in the table's channel when it is your turn."),
    Notify.DM: ("DMs", "I send you a DM with a link to the table, or mention you there if your DMs are closed."),
    Notify.NOTHING: ("Nothing", "I do not ping you. Your clocks still run, so check `/games`."),
}
_REMINDERS = {
    Reminders.ALL: "If you do not move, I remind you at half time and shortly before your time runs out.",
    Reminders.LAST: "If you do not move, I remind you only shortly before your time runs out.",
    Reminders.OFF: "I send you no reminders.",
}
_DIGEST_HOURS = {"off": None, "morning": 8, "noon": 12, "evening": 18}


@dataclass(eq=False)
class Notifications(GeneralCog):
    scope = "notify"

    people: People
    calls: Calls
    game_uis: GameUIs
    clock: Clock
    mention: Mention
    _searching: asyncio.Lock = field(default_factory=asyncio.Lock, init=False)

    @slash("Choose how you hear that it is your turn")
    @app_commands.describe(
        by="Mentions at the table, DMs, or nothing",
        quiet_hours="Hours with no pings, such as 22-7 or 11pm-7am, or off",
        timezone="Your country, city or time zone, such as India, Berlin, PST or UTC+2",
        reminders="All of them, only the last before your time runs out, or none",
        digest="One message a day for all your async tables, at 8:00, 12:00 or 18:00 your time",
    )
    async def notifications(
        self,
        interaction: Interaction,
        by: Literal["mention", "dm", "nothing"] | None = None,
        quiet_hours: app_commands.Range[str, 1, 40] | None = None,
        timezone: app_commands.Range[str, 1, 60] | None = None,
        reminders: Literal["all", "last", "off"] | None = None,
        digest: Literal["off", "morning", "noon", "evening"] | None = None,
    ) -> None:
        try:
            found = await self._find(timezone) if timezone else None
            if found and not found.zones:
                raise Refusal(UNKNOWN_ZONE)
            reading = read_hours(quiet_hours) if quiet_hours else None
        except Refusal as refusal:
            raise Refusal(f"{refusal} Nothing was changed.") from None
        # What is clear is saved at once, so that a question left unanswered loses nothing else.
        person = await self.people.preferences(interaction.user.id)
        person.notify = Notify(by or person.notify)
        person.reminders = Reminders(reminders or person.reminders)
        if digest:
            person.digest_hour = _DIGEST_HOURS[digest]
        if found and found.certain:
            person.timezone = found.zones[0].name
        if reading and reading.certain:
            person.quiet_from, person.quiet_until = reading.meanings[0] if reading.meanings else (None, None)
        if by or timezone or quiet_hours or reminders or digest:
            await self.people.save(person)
        unclear = quiet_hours if quiet_hours and reading and not reading.certain else ""
        question = self._ask_zone(found, unclear) if found and not found.certain else self._ask_hours(unclear)
        await self._show(Press.of(interaction), person, question)

    @notifications.autocomplete("timezone")
    async def _zones(self, interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
        try:
            zones = (await self._find(typed, completing=True)).zones
        except Refusal:
            return []
        return [
            app_commands.Choice(name=f"{zone.place} ({self._time_in(zone.name)})", value=zone.name) for zone in zones
        ]

    @route("by")
    async def choose(self, press: Press) -> None:
        person = await self.people.preferences(press.user_id)
        person.notify = Notify(press.address.argument)
        await self.people.save(person)
        await self._show(press, person)

    @route("calls")
    async def choose_games(self, press: Press) -> None:
        await self.calls.listen(press.guild_id, press.user_id, press.values)
        await self._show(press, await self.people.preferences(press.user_id))

    async def _calls(self, press: Press) -> list[Part]:
        wanted = await self.calls.games_of(press.guild_id, press.user_id)
        games = [
            SelectOption(label=game_ui.game.title, value=name, emoji=game_ui.emoji, default=name in wanted)
            for name, game_ui in self.game_uis.items()
        ]
        about = tr(
            "**Calls for players**\nPick games, and I mention you when a table in this server calls for players. "
            "That is at most {most} times a day, and never in your quiet hours.",
            most=CALLS_A_DAY,
        )
        return [about, Controls(self.scope).menu("calls", tr("No games"), games, fewest=0, most=len(games))]

    @route("zone")
    async def choose_zone(self, press: Press) -> None:
        person = await self.people.preferences(press.user_id)
        person.timezone = press.values[0]
        await self.people.save(person)
        await self._show(press, person, self._ask_hours(press.address.argument))

    @route("hours")
    async def choose_hours(self, press: Press) -> None:
        person = await self.people.preferences(press.user_id)
        person.quiet_from, person.quiet_until = map(int, press.address.argument.split("-"))
        await self.people.save(person)
        await self._show(press, person)

    async def _find(self, typed: str, completing: bool = False) -> Found:
        async with self._searching:  # or each letter typed would build the gazetteer anew, until the first had
            return await asyncio.to_thread(find_zones, typed, self.clock(), completing)

    def _ask_zone(self, found: Found, unclear_hours: str) -> list[Part]:
        """The menu's id carries any hours that are to be asked about next."""
        options = []
        for zone in found.zones:
            summer = (
                "The clocks change for summer."
                if has_summer_time(zone.name, self.clock())
                else "The clocks never change."
            )
            about = f"{zone.region}. {summer}" if zone.region else summer
            options.append(
                SelectOption(label=f"{self._time_in(zone.name)} in {zone.place}", value=zone.name, description=about)
            )
        why = "That name is used for more than one." if found.exact else "I do not know that name, but these are close."
        menu = Controls(self.scope).menu(
            "zone", "Pick the place that keeps your time", options, " ".join(unclear_hours.split())
        )
        return [f"**Which time zone is yours?** {why}", menu]

    def _ask_hours(self, typed: str) -> list[Part]:
        if not typed:
            return []
        reading = read_hours(typed)
        why = "I can keep only whole hours, not minutes." if reading.rounded else "Without am or pm, I cannot tell."
        controls = Controls(self.scope)
        buttons = [
            controls.button("hours", f"{_am_pm(start)} to {_am_pm(end)}", f"{start}-{end}", style=ButtonStyle.primary)
            for start, end in reading.meanings
        ]
        return [f"**Which quiet hours do you want?** {why}", *rows_of(buttons)]

    def _time_in(self, zone: str) -> str:
        return f"{self.clock().astimezone(zone_named(zone)):%H:%M}"

    async def _show(self, press: Press, person: PersonRow, question: Sequence[Part] = ()) -> None:
        start, end = person.quiet_from, person.quiet_until
        quiet = "You have no quiet hours."
        if start is not None and end is not None:
            hours = f"{start}:00 to {end}:00 ({_am_pm(start)} to {_am_pm(end)})"
            quiet = f"From {hours}, pings wait, and no new clock runs out."
        zone = (
            f"Your time zone is `{title(person.timezone, self.clock())}`, where it is {self._time_in(person.timezone)}."
        )
        if is_offset(person.timezone):
            zone += " It does not follow summer time, as a city or country would."
        reminders = _reminders(person)
        settings = f"{_HOW[person.notify][1]}\n{reminders}\n{quiet}\n{zone}"
        if question:
            parts = ["### Notifications", *question, f"Until you choose, these are your settings.\n{settings}"]
        else:
            controls = Controls(self.scope)
            buttons = (
                controls.button("by", label, how, disabled=how is person.notify) for how, (label, _) in _HOW.items()
            )
            command = self.mention("notifications")
            tip = f"-# Set `reminders`, a daily `digest`, `quiet_hours` and `timezone` with {command}."
            parts = [f"### Notifications\n{settings}\n{tip}", Row(*buttons), *await self._calls(press)]
        await press.show(Panel(parts), self.scope)

    @slash("Stop your clocks at async tables while you are away")
    @app_commands.describe(days=f"How long, up to {AWAY_DAYS} days in any {AWAY_WINDOW_DAYS}; 0 if you are back")
    async def away(self, interaction: Interaction, days: app_commands.Range[int, 0, AWAY_DAYS]) -> None:
        until = await self.people.go_away(interaction.user.id, days)
        text = "Welcome back: your clocks are running."
        if until:
            text = f"Your async clocks are stopped until {format_dt(until, 'f')}. `/away 0` ends it."
        await Press.of(interaction).say(text)


def _am_pm(hour: int) -> str:
    return {0: "midnight", 12: "noon"}.get(hour) or f"{hour % 12} {'am' if hour < 12 else 'pm'}"


def _reminders(person: PersonRow) -> str:
    if person.digest_hour is None:
        return _REMINDERS[person.reminders]
    digest = f"Your async tables save their news for one message a day, at {person.digest_hour}:00."
    start, end = person.quiet_from, person.quiet_until
    if start is not None and end is not None and (person.digest_hour - start) % 24 < (end - start) % 24:
        digest += f" That is in your quiet hours, so it waits until {end}:00."
    if person.reminders is Reminders.OFF:
        return f"{digest} I ping you sooner only if you would run out of time without knowing."
    return f"{digest} I also ping you shortly before your time runs out."
