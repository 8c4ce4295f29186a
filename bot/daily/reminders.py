"""A nudge towards the end of the day, for someone who has asked for it and has not played yet."""

from datetime import date, datetime, timedelta

from sqlalchemy import delete, func
from sqlmodel import Session, col, select

from bot.daily import days
from bot.daily.days import DAY
from bot.notices.outbox import Outbox
from bot.notices.quiet_hours import next_audible
from bot.store.database import Database
from bot.store.places import NO_SERVER, Place
from bot.store.rows import DAILY_REMINDER, AttemptRow, DailyReminderRow, PersonRow, PostKind, ServerRow, TimerRow
from bot.store.timers import Timers

HOURS_LEFT = (6, *range(7, 24), 5, 4, 3, 2, 1)
"""Before the day ends. The first that is not in the person's quiet hours is taken."""
SPREAD_SECONDS = 900
GIVES_UP = timedelta(days=7)


class Reminders:
    def __init__(self, db: Database, timers: Timers, outbox: Outbox) -> None:
        self._db = db
        self._timers = timers
        self._outbox = outbox
        self._clock = outbox.clock
        timers.handle(DAILY_REMINDER, self._on_timer, may_fire_early=True)

    async def is_on(self, user_id: int) -> bool:
        return await self._db.read(lambda session: session.get(DailyReminderRow, user_id)) is not None

    async def calendar(self, user_id: int) -> ServerRow | None:
        """The one that the person's reminder follows."""

        def read(session: Session) -> ServerRow | None:
            row = session.get(DailyReminderRow, user_id)
            return days.calendar_in(session, row.guild_id, user_id) if row else None

        return await self._db.read(read)

    async def switch(self, user_id: int, place: Place, on: bool) -> None:
        """A person has one reminder, which follows the days of the place where they last asked for it."""
        now = self._clock()

        def write(session: Session) -> None:
            session.exec(delete(DailyReminderRow).where(col(DailyReminderRow.user_id) == user_id))
            if on:
                today = days.day_at(days.calendar_in(session, place.guild_id, user_id), now)
                where = {"guild_id": place.guild_id, "channel_id": place.channel_id}
                session.add(DailyReminderRow(user_id=user_id, **where, asked_on=today, settled_day=today))
            self._timers.set(session, DAILY_REMINDER, user_id, place.guild_id, now if on else None)

        await self._db.write(write)

    async def is_wanted(self, user_id: int, day: date) -> bool:
        """Still, by the time that it can be sent."""
        return await self.is_on(user_id) and await self._db.read(lambda session: _played_on(session, user_id)) < day

    def skip_overdue(self, session: Session) -> None:
        now = self._clock()
        for row in session.exec(select(DailyReminderRow)).all():
            server, person = days.calendar_in(session, row.guild_id, row.user_id), session.get(PersonRow, row.user_id)
            if _due_at(server, person, row.user_id, today := days.day_at(server, now)) < now:
                row.settled_day = today

    async def _on_timer(self, timer: TimerRow) -> None:
        now, user_id = self._clock(), timer.subject

        def settle(session: Session) -> None:
            row, server = (
                session.get(DailyReminderRow, user_id),
                days.calendar_in(session, timer.guild_id or NO_SERVER, user_id),
            )
            person, today = session.get(PersonRow, user_id), days.day_at(server, now)
            if row is None or today - max(_played_on(session, user_id), row.asked_on) > GIVES_UP:
                session.exec(delete(DailyReminderRow).where(col(DailyReminderRow.user_id) == user_id))
                self._timers.set(session, DAILY_REMINDER, user_id, timer.guild_id, None)
                return
            if row.settled_day < today and _due_at(server, person, user_id, today) <= now:
                row.settled_day = today
                place, ends_at = Place(row.guild_id, row.channel_id), days.start_of(server, today + DAY)
                self._outbox.notify(
                    session, user_id, PostKind.DAILY_REMINDER, today.toordinal(), place, expires_at=ends_at
                )
            next_at = _due_at(server, person, user_id, max(today, row.settled_day + DAY))
            self._timers.set(session, DAILY_REMINDER, user_id, row.guild_id, next_at)

        await self._db.write(settle)


def _played_on(session: Session, user_id: int) -> date:
    finished = AttemptRow.user_id == user_id, col(AttemptRow.points).is_not(None)
    return session.exec(select(func.max(AttemptRow.day)).where(*finished)).one() or date.min


def _due_at(server: ServerRow, person: PersonRow | None, user_id: int, day: date) -> datetime:
    ends = days.start_of(server, day + DAY) + timedelta(seconds=user_id % SPREAD_SECONDS)
    moments = [ends - timedelta(hours=hours) for hours in HOURS_LEFT]
    return next((moment for moment in moments if next_audible(person, moment) == moment), moments[0])
