"""A nudge towards the end of the day, for someone who has asked for it and has not played yet."""

from collections.abc import Awaitable, Callable
from datetime import date, datetime, timedelta

from sqlalchemy import delete, func
from sqlmodel import Session, col, select

from bot.daily import days
from bot.daily.days import DAY
from bot.notices.quiet_hours import next_audible
from bot.store import servers
from bot.store.database import Database
from bot.store.rows import DAILY_REMINDER, AttemptRow, DailyReminderRow, PersonRow, ServerRow, TimerRow
from bot.store.timers import Timers
from bot.store.uptime import Clock
from bot.tables.places import Place

HOURS_LEFT = (6, *range(7, 24), 5, 4, 3, 2, 1)
"""Before the day ends. The first that is not in the person's quiet hours is taken."""
SPREAD_SECONDS = 900
GIVES_UP = timedelta(days=7)

Send = Callable[[DailyReminderRow, ServerRow, datetime], Awaitable[object]]
"""Is also told when the day ends."""


class Reminders:
    def __init__(self, db: Database, timers: Timers, clock: Clock) -> None:
        self._db = db
        self._timers = timers
        self._clock = clock
        self.send: Send | None = None
        timers.handle(DAILY_REMINDER, self._on_timer, may_fire_early=True)

    async def is_on(self, user_id: int) -> bool:
        return await self._db.read(lambda session: session.get(DailyReminderRow, user_id)) is not None

    async def switch(self, user_id: int, place: Place, on: bool) -> None:
        """A person has one reminder, which follows the days of the server where they last asked for it."""
        now = self._clock()

        def write(session: Session) -> None:
            session.exec(delete(DailyReminderRow).where(col(DailyReminderRow.user_id) == user_id))
            if on:
                today = days.day_at(servers.settings_in(session, place.guild_id), now)
                where = {"guild_id": place.guild_id, "channel_id": place.channel_id}
                session.add(DailyReminderRow(user_id=user_id, **where, asked_on=today, settled_day=today))
            self._timers.set(session, DAILY_REMINDER, user_id, place.guild_id, now if on else None)

        await self._db.write(write)

    async def _on_timer(self, timer: TimerRow) -> None:
        """The day is settled before the reminder is sent: a crash may lose one, but never repeats it."""
        now = self._clock()

        def settle(session: Session) -> tuple[DailyReminderRow, ServerRow, datetime] | None:
            row, server = (
                session.get(DailyReminderRow, timer.subject),
                servers.settings_in(session, timer.guild_id or 0),
            )
            person, today = session.get(PersonRow, timer.subject), days.day_at(server, now)
            finished = AttemptRow.user_id == timer.subject, col(AttemptRow.points).is_not(None)
            played_on = session.exec(select(func.max(AttemptRow.day)).where(*finished)).one() or date.min
            if row is None or today - max(played_on, row.asked_on) > GIVES_UP:
                session.exec(delete(DailyReminderRow).where(col(DailyReminderRow.user_id) == timer.subject))
                self._timers.set(session, DAILY_REMINDER, timer.subject, timer.guild_id, None)
                return None
            is_due = row.settled_day < today and _due_at(server, person, row.user_id, today) <= now
            row.settled_day = today if is_due else row.settled_day
            next_at = _due_at(server, person, row.user_id, max(today, row.settled_day + DAY))
            self._timers.set(session, DAILY_REMINDER, row.user_id, row.guild_id, next_at)
            is_away = person is not None and (person.away_until or now) > now
            is_wanted = played_on < today and next_audible(person, now) == now and not (is_away or server.removed_at)
            return (row, server, days.start_of(server, today + DAY)) if is_due and is_wanted else None

        if (wanted := await self._db.write(settle)) and self.send:
            await self.send(*wanted)


def _due_at(server: ServerRow, person: PersonRow | None, user_id: int, day: date) -> datetime:
    ends = days.start_of(server, day + DAY) + timedelta(seconds=user_id % SPREAD_SECONDS)
    moments = [ends - timedelta(hours=hours) for hours in HOURS_LEFT]
    return next((moment for moment in moments if next_audible(person, moment) == moment), moments[0])
