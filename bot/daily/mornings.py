"""When each server's morning post is due. The face says what is in it."""

from collections.abc import Callable
from datetime import date, datetime, timedelta
from random import Random
from typing import Any

from sqlalchemy import func
from sqlmodel import Session, col, select

from bot.daily import counting, days
from bot.daily.days import DAY
from bot.notices.outbox import Outbox
from bot.store.database import Database, put_if_new
from bot.store.places import Place
from bot.store.rows import EntryRow, PostKind, ServerRow, TimerRow
from bot.store.shards import Shards
from bot.store.timers import Timers

TIMER = "morning"
SPACING = timedelta(seconds=0.125)
"""Between any two servers' posts, which leaves most of Discord's 50 requests a second to the games."""


class Mornings:
    def __init__(self, db: Database, timers: Timers, outbox: Outbox, shards: Shards) -> None:
        self._db = db
        self._timers = timers
        self._outbox = outbox
        self._clock = outbox.clock
        self._spacing = SPACING * shards.count / len(shards.ids)
        self._next_slot: datetime | None = None
        timers.handle(TIMER, self._on_timer, may_fire_early=True)

    async def configure(self, guild_id: int, zone: str | None = None, **values: Any) -> None:
        """Change the time zone, or the post's channel or hour. If that hour is past, a post owed today goes now."""
        now = self._clock()

        def change(session: Session, server: ServerRow) -> None:
            today = days.day_at(server, now)
            is_owed = _next_day(server, now) == today
            if zone and zone != server.timezone:
                recent = select(EntryRow.user_id).where(EntryRow.guild_id == guild_id, EntryRow.day >= today - DAY)
                is_in_use = session.exec(recent).first() is not None or server.posted_day == today
                days.change_zone(server, zone, now, is_in_use)
            server.sqlmodel_update(values)
            posting = select(func.count()).where(col(ServerRow.morning_channel_id).is_not(None))
            server.morning_delay = Random(guild_id).random() * (SPACING * session.exec(posting).one()).total_seconds()
            today = days.day_at(server, now)
            server.skipped_day = today if _due_at(server, today) < now and not is_owed else None
            if self._outbox.withdraw(session, PostKind.MORNING, guild_id):  # today's could not be sent where it was
                self._post(session, server, today, now)

        await self._update(guild_id, change)

    def skip_overdue(self, session: Session) -> None:
        now = self._clock()
        for server in session.exec(select(ServerRow).where(col(ServerRow.morning_channel_id).is_not(None))):
            if _due_at(server, today := days.day_at(server, now)) < now:
                server.skipped_day = today

    async def _on_timer(self, timer: TimerRow) -> None:
        now = self._clock()
        # The servers' own delays spread their posts, but not after an outage, when all are overdue.
        slot = self._next_slot if self._next_slot and now < self._next_slot < now + DAY else now
        self._next_slot = slot + self._spacing

        def post_if_due(session: Session, server: ServerRow) -> None:
            today = days.day_at(server, now)
            if _next_day(server, now) == today and _due_at(server, today) <= now:
                self._post(session, server, today, slot)

        await self._update(timer.subject, post_if_due)

    def _post(self, session: Session, server: ServerRow, day: date, due_at: datetime) -> None:
        server.posted_day = day
        if server.morning_channel_id:
            counting.close_standings(session, server.guild_id, day - DAY, self._clock())
            place, ends_at = Place(server.guild_id, server.morning_channel_id), days.start_of(server, day + DAY)
            self._outbox.post(session, PostKind.MORNING, day.toordinal(), place, due_at=due_at, expires_at=ends_at)

    async def _update(self, guild_id: int, change: Callable[[Session, ServerRow], None]) -> None:
        now = self._clock()

        def write(session: Session) -> None:
            put_if_new(session, ServerRow, guild_id=guild_id)
            server = session.get_one(ServerRow, guild_id, with_for_update=True)
            change(session, server)
            self._timers.set(session, TIMER, guild_id, guild_id, next_post_at(server, now))

        await self._db.write(write)


def next_post_at(server: ServerRow, now: datetime) -> datetime | None:
    day = _next_day(server, now)
    return max(_due_at(server, day), now) if day else None


def _next_day(server: ServerRow, now: datetime) -> date | None:
    """The day whose post comes next. Those that were missed are not made up for."""
    if server.morning_channel_id is None:
        return None
    settled = max(server.posted_day or date.min, server.skipped_day or date.min)
    return max(days.day_at(server, now), settled + DAY)


def _due_at(server: ServerRow, day: date) -> datetime:
    """Within the day, even one that a change of zone has moved."""
    last_chance = days.start_of(server, day + DAY) - timedelta(hours=1)
    hour = min(max(days.hour_of(server, day, server.morning_hour), days.start_of(server, day)), last_chance)
    return hour + timedelta(seconds=server.morning_delay)
