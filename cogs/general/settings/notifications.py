"""`/notifications` and `/away`."""

from collections.abc import Sequence
from dataclasses import dataclass

from discord import ButtonStyle, SelectOption, app_commands
from discord.utils import format_dt

from bot.engine.game import Refusal
from bot.engine.language import N_, later, tr
from bot.engine.phrases import hour_named
from bot.store.rows import Notify, PersonRow, Reminders
from bot.tables.commands.people import AWAY_DAYS, AWAY_WINDOW_DAYS, People
from bot.tables.commands.recruiting import CALLS_A_DAY, Recruiting
from bot.ui.address import Controls, Row, rows_of
from bot.ui.client import Interaction
from bot.ui.game_ui import GameUIs
from bot.ui.interactions.press import Press
from bot.ui.interactions.router import route
from bot.ui.messages.posts import Mention
from bot.ui.panel import Panel, Part
from bot.ui.slash import in_dms, slash
from bot.ui.translator import choices, described
from cogs.general.base import GeneralCog
from cogs.general.settings.invitations import Invitations
from cogs.general.typed.hours import Hours, read_hours
from cogs.general.typed.zone_picker import ZonePicker
from cogs.general.typed.zones import is_offset, title

_HOW = {
    Notify.MENTION: (N_("Mentions"), N_("I mention you in the table's channel when it is your turn.")),
    Notify.DM: (
        N_("DMs"),
        N_("I send you a DM with a link. In a live game, or if your DMs are closed, I mention you instead."),
    ),
    Notify.NOTHING: (
        N_("Nothing"),
        N_("I do not ping you about your tables. Your clocks still run, so check `/games`."),
    ),
}
_REMINDERS = {
    Reminders.ALL: N_("If a slow game has a time limit, I remind you at half time and shortly before it runs out."),
    Reminders.LAST: N_("If you do not move, I remind you only shortly before your time runs out."),
    Reminders.OFF: N_("I send you no reminders."),
}
_DIGEST_HOURS = {"off": None, "morning": 8, "noon": 12, "evening": 18}


@dataclass(eq=False)
class Notifications(GeneralCog):
    scope = "notify"

    people: People
    recruiting: Recruiting
    game_uis: GameUIs
    zones: ZonePicker
    mention: Mention

    @in_dms
    @slash("Choose how you hear of your turns, and who may invite you")
    @app_commands.describe(
        by=N_("Mentions at the table, DMs, or nothing"),
        quiet_hours=N_("Hours with no pings, such as 22-7 or 11pm-7am, or off"),
        timezone=N_("Your country, city or time zone, such as India, Berlin, PST or UTC+2"),
        reminders=N_("How often I remind you of a turn"),
        digest=N_("One message a day for all your slow games"),
    )
    @app_commands.choices(
        by=choices(**{how.value: label for how, (label, _) in _HOW.items()}),
        reminders=choices(all=N_("At half time and near the end"), last=N_("Only near the end"), off=N_("Never")),
        digest=choices(off=N_("No digest"), morning=N_("At 8:00"), noon=N_("At 12:00"), evening=N_("At 18:00")),
    )
    async def notifications(
        self,
        interaction: Interaction,
        by: str | None = None,
        quiet_hours: app_commands.Range[str, 1, 40] | None = None,
        timezone: app_commands.Range[str, 1, 60] | None = None,
        reminders: str | None = None,
        digest: str | None = None,
    ) -> None:
        try:
            found = await self.zones.find(timezone) if timezone else None
            reading = read_hours(quiet_hours) if quiet_hours else None
        except Refusal as refusal:
            raise Refusal("{why} Nothing was changed.", why=refusal, code=refusal.code) from None
        # What is clear is saved at once, so that a question left unanswered loses nothing else.
        chosen: dict[str, object] = {}
        if by:
            chosen["notify"] = Notify(by)
        if reminders:
            chosen["reminders"] = Reminders(reminders)
        if digest:
            chosen["digest_hour"] = _DIGEST_HOURS[digest]
        if found and found.certain:
            chosen["timezone"] = found.zones[0].name
        if reading and reading.certain:
            chosen["quiet_from"], chosen["quiet_until"] = reading.meanings[0] if reading.meanings else (None, None)
        person = await self.people.update(interaction.user.id, **chosen)
        unclear = quiet_hours if quiet_hours and reading and not reading.certain else ""
        question = self._ask_hours(unclear)
        if found and not found.certain:  # its menu carries the hours that are to be asked about next
            question = self.zones.question(found, Controls(self.scope), "zone", " ".join(unclear.split()))
        await self._show(Press.of(interaction), person, question)

    @notifications.autocomplete("timezone")
    async def _zones(self, interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
        try:
            zones = (await self.zones.find(typed, completing=True)).zones
        except Refusal:
            return []
        return [
            app_commands.Choice(name=f"{zone.place} ({self.zones.time_in(zone.name)})", value=zone.name)
            for zone in zones
        ]

    @notifications.autocomplete("quiet_hours")
    async def _hours(self, interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
        try:
            meanings = read_hours(typed).meanings
        except Refusal:
            return []
        return [app_commands.Choice(name=_span(hours), value=_beyond_doubt(hours)) for hours in meanings]

    @route("by")
    async def choose(self, press: Press) -> None:
        person = await self.people.update(press.user_id, notify=Notify(press.address.argument))
        await self._show(press, person)

    @route("calls")
    async def choose_games(self, press: Press) -> None:
        await self.recruiting.subscribe(press.guild_id, press.user_id, press.values)
        await self.show_calls(press)

    @route("front")
    async def front(self, press: Press) -> None:
        await self._show(press, await self.people.preferences(press.user_id))

    @route("games")
    async def show_calls(self, press: Press) -> None:
        wanted = await self.recruiting.games_of(press.guild_id, press.user_id)
        games = [
            SelectOption(label=game_ui.game.title, value=name, emoji=game_ui.emoji, default=name in wanted)
            for name, game_ui in self.game_uis.items()
        ]
        about = tr(
            "**Calls for players**\nPick games, and I ping you when a table in this server calls for players. "
            "That is at most {most} times a day, and never in your quiet hours.",
            most=CALLS_A_DAY,
        )
        controls = Controls(self.scope)
        menu = controls.menu("calls", tr("No games"), games, fewest=0, most=len(games))
        await press.show(Panel([about, menu, Row(controls.button("front", tr("Back")))]), self.scope)

    @route("zone")
    async def choose_zone(self, press: Press) -> None:
        person = await self.people.update(press.user_id, timezone=press.values[0])
        await self._show(press, person, self._ask_hours(press.address.argument))

    @route("hours")
    async def choose_hours(self, press: Press) -> None:
        start, end = map(int, press.address.argument.split("-"))
        person = await self.people.update(press.user_id, quiet_from=start, quiet_until=end)
        await self._show(press, person)

    def _ask_hours(self, typed: str) -> list[Part]:
        if not typed:
            return []
        reading = read_hours(typed)
        why = (
            tr("I can keep only whole hours, not minutes.")
            if reading.rounded
            else tr("Without am or pm, I cannot tell.")
        )
        controls = Controls(self.scope)
        buttons = [
            controls.button("hours", _span(hours), f"{hours.start}-{hours.end}", style=ButtonStyle.primary)
            for hours in reading.meanings
        ]
        return [f"**{tr('Which quiet hours do you want?')}** {why}", *rows_of(buttons)]

    async def _show(self, press: Press, person: PersonRow, question: Sequence[Part] = ()) -> None:
        start, end = person.quiet_from, person.quiet_until
        quiet = tr("You have no quiet hours.")
        if start is not None and end is not None:
            quiet = tr(
                N_("From {start} to {end}, no new clock runs out in a slow game.")
                if person.notify is Notify.NOTHING
                else N_("From {start} to {end}, slow games hold their pings, and no new clock runs out."),
                start=hour_named(start),
                end=hour_named(end),
            )
        zone = tr(
            "Your time zone is `{zone}`, where it is {time}.",
            zone=title(person.timezone, self.zones.clock()),
            time=self.zones.time_in(person.timezone),
        )
        if is_offset(person.timezone):
            zone += f" {tr('It does not follow summer time, as a city or country would.')}"
        reminders = [] if person.notify is Notify.NOTHING else [_reminders(person)]
        has_a_zone = person.chose_timezone or person.timezone != "UTC"
        zone_matters = has_a_zone or start is not None or person.digest_hour is not None
        settings = "\n".join((tr(_HOW[person.notify][1]), *reminders, quiet, *([zone] if zone_matters else [])))
        heading = f"### {tr('Notifications')}"
        if question:
            parts = [heading, *question, f"{tr('Until you choose, these are your settings.')}\n{settings}"]
        else:
            controls = Controls(self.scope)
            buttons = (controls.choice("by", tr(label), how, how is person.notify) for how, (label, _) in _HOW.items())
            invitations = Row(Controls(Invitations.scope).button("show", tr("Who may invite me")))
            tip = tr(
                "Set `reminders`, a daily `digest`, `quiet_hours` and `timezone` with {command}.",
                command=self.mention("notifications"),
            )
            calls = None if press.place.is_dm else Row(controls.button("games", tr("Calls for players"), emoji="📣"))
            parts = [f"{heading}\n{settings}", Row(*buttons), calls, invitations, f"-# {tip}"]
        await press.show(Panel(parts), self.scope)

    @slash("Stop your clocks in slow games while you are away")
    @app_commands.describe(
        days=described(
            later(
                "How long, up to {days} days in any {window}; 0 if you are back",
                days=AWAY_DAYS,
                window=AWAY_WINDOW_DAYS,
            )
        )
    )
    async def away(self, interaction: Interaction, days: app_commands.Range[int, 0, AWAY_DAYS]) -> None:
        until = await self.people.go_away(interaction.user.id, days)
        text = tr("Welcome back: your clocks are running.")
        if until:
            text = tr(
                "Your clocks in slow games are stopped until {date}. `/away 0` ends it.", date=format_dt(until, "f")
            )
        await Press.of(interaction).say(text)


def _span(hours: Hours) -> str:
    return tr("{start} to {end}", start=hour_named(hours.start), end=hour_named(hours.end))


def _beyond_doubt(hours: Hours) -> str:
    return "-".join(f"{hour % 12 or 12}{'am' if hour < 12 else 'pm'}" for hour in hours)


def _reminders(person: PersonRow) -> str:
    if person.digest_hour is None:
        return tr(_REMINDERS[person.reminders])
    lines = [
        tr("Your slow games save their news for one message a day, at {time}.", time=hour_named(person.digest_hour))
    ]
    start, end = person.quiet_from, person.quiet_until
    if start is not None and end is not None and (person.digest_hour - start) % 24 < (end - start) % 24:
        lines.append(tr("That is in your quiet hours, so it waits until {time}.", time=hour_named(end)))
    if person.reminders is Reminders.OFF:
        lines.append(tr("I ping you sooner only if you would run out of time without knowing."))
    else:
        lines.append(tr("I also ping you shortly before your time runs out."))
    return " ".join(lines)
