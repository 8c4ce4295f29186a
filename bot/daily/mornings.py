"""When each server's morning post goes out, and that it goes out once. The face says what is in it."""

from collections.abc import Awaitable, Callable
from datetime import date, datetime, timedelta
from enum import Enum, auto
from random import Random
from typing import Any

from sqlalchemy import func
from sqlmodel import Session, col, select

from bot.daily import days
from bot.daily.days import DAY
from bot.store import servers
from bot.store.database import Database
from bot.store.rows import EntryRow, ServerRow, TimerRow
from bot.store.shards import Shards
from bot.store.timers import Timers
from bot.store.uptime import Clock

TIMER = "morning"
SPACING = timedelta(seconds=0.125)
"""Between any two servers' posts, which leaves most of Discord's 50 requests a second to the games."""
NONCE_HOLDS = timedelta(seconds=90)
"""For this long after a try whose outcome is unknown, Discord would recognise the same post."""
TRY_AGAIN = timedelta(seconds=30)


class Sent(Enum):
    DONE = auto()
    """Or refused for good."""
    NOT_YET = auto()
    UNKNOWN = auto()


Post = Callable[[ServerRow, date], Awaitable[Sent]]


class Mornings:
    def __init__(self, db: Database, timers: Timers, shards: Shards, clock: Clock) -> None:
        self._db = db
        self._timers = timers
        self._clock = clock
        self._spacing = SPACING * shards.count / len(shards.ids)
        self._next_slot: datetime | None = None
        self._has_slot: set[int] = set()
        self.post: Post | None = None
        timers.handle(TIMER, self._on_timer, may_fire_early=True)

    async def configure(self, guild_id: int, zone: str | None = None, **values: Any) -> None:
        """Change the time zone, or the post's channel or hour. Today's post is not sent if its hour is past."""
        now = self._clock()

        def change(session: Session, server: ServerRow) -> None:
            today = days.day_at(server, now)
            if zone and zone != server.timezone:
                recent = select(EntryRow.user_id).where(EntryRow.guild_id == guild_id, EntryRow.day >= today - DAY)
                is_in_use = session.exec(recent).first() is not None or server.posted_day == today
                days.change_zone(server, zone, now, is_in_use)
            server.sqlmodel_update(values)
            posting = select(func.count()).where(col(ServerRow.morning_channel_id).is_not(None))
            server.morning_delay = Random(guild_id).random() * (SPACING * session.exec(posting).one()).total_seconds()
            today = days.day_at(server, now)
            server.skipped_day = today if _due_at(server, today) < now else None

        await self._update(guild_id, change)

    async def _on_timer(self, timer: TimerRow) -> None:
        server = await servers.settings(self._db, timer.subject)
        now = self._clock()
        today = days.day_at(server, now)
        if self.post is None or _next_day(server, now) != today or _due_at(server, today) > now:
            await self._update(server.guild_id, lambda *_: None)
        elif wait := self._wait_for_a_slot(server.guild_id, now):
            await self._timers.postpone(timer, wait)
        else:
            await self._send(self.post, server, today, now)

    def _wait_for_a_slot(self, guild_id: int, now: datetime) -> timedelta:
        """The servers' own delays spread their posts, but not after an outage, when all are overdue."""
        if guild_id in self._has_slot:
            self._has_slot.remove(guild_id)
            return timedelta()
        slot = self._next_slot if self._next_slot and now < self._next_slot < now + DAY else now
        self._next_slot = slot + self._spacing
        if slot > now:
            self._has_slot.add(guild_id)
        return slot - now

    async def _send(self, post: Post, server: ServerRow, today: date, now: datetime) -> None:
        """A post that may have gone out before a crash, too long ago for its nonce to tell, is not risked again."""
        since = server.posting_since if server.posting_since and server.posting_since >= _due_at(server, today) else now
        sent = Sent.DONE
        if now - since < NONCE_HOLDS:
            await servers.change(self._db, server.guild_id, posting_since=since)
            sent = await post(server, today)

        def record(_: Session, latest: ServerRow) -> None:
            latest.posting_since = since if sent is Sent.UNKNOWN else None
            if sent is Sent.DONE:
                latest.posted_day = today

        await self._update(server.guild_id, record, not_before=self._clock() + TRY_AGAIN)

    async def _update(
        self, guild_id: int, change: Callable[[Session, ServerRow], None], not_before: datetime | None = None
    ) -> None:
        now = self._clock()

        def write(session: Session) -> None:
            server = session.get(ServerRow, guild_id, with_for_update=True) or ServerRow(guild_id=guild_id)
            session.add(server)
            change(session, server)
            self._timers.set(session, TIMER, guild_id, guild_id, next_post_at(server, now, not_before))

        await self._db.write(write)


def next_post_at(server: ServerRow, now: datetime, not_before: datetime | None = None) -> datetime | None:
    day = _next_day(server, now)
    return max(_due_at(server, day), not_before or now) if day else None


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
