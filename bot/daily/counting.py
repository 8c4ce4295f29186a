"""Whether a try still counts: in a server, until its standings close, and for one person, only once."""

from datetime import UTC, date, datetime, time, timedelta
from hashlib import sha256

from sqlalchemy import delete, update
from sqlmodel import Session, col, select

from bot.daily import days
from bot.daily.days import DAY
from bot.store.database import Database, put_if_new
from bot.store.rows import AttemptRow, EntryRow, ServerRow, SpentTryRow, TimerRow
from bot.store.timers import Timers
from bot.store.uptime import Clock

AFTER_MIDNIGHT = timedelta(hours=1)
"""For a try that midnight has overtaken, unless the morning post comes first."""
OVER_EVERYWHERE = 3 * DAY
"""From a date's start in UTC. It allows for a server that has changed its time zone."""
MARK_DIGITS = 6
"""So few that a mark fits a great many ids, and so many that two of one day's players hardly ever share one."""
TIMER = "spent tries"

IN_STANDINGS = (
    *(getattr(AttemptRow, key) == getattr(EntryRow, key) for key in ("user_id", "day", "game")),
    col(AttemptRow.over_par).is_not(None),
    col(EntryRow.counts_until).is_(None) | (col(AttemptRow.finished_at) <= col(EntryRow.counts_until)),
)
"""Conditions that join an entry to its attempt, if that was finished in time."""


def deadline(session: Session, server: ServerRow, user_id: int, day: date, game: str) -> datetime:
    """For an entry in a server's standings. That of a second try has passed already."""
    if session.get(SpentTryRow, (day, _mark(user_id, day, game))):
        return days.start_of(server, day) - DAY
    return days.start_of(server, day + DAY) + AFTER_MIDNIGHT


def counts(session: Session, attempt: AttemptRow, now: datetime) -> bool:
    """In any server, if it were finished now."""
    same = (getattr(EntryRow, key) == getattr(attempt, key) for key in ("user_id", "day", "game"))
    return any(until is None or now < until for until in session.exec(select(EntryRow.counts_until).where(*same)))


def close_standings(session: Session, guild_id: int, day: date, now: datetime) -> None:
    until = col(EntryRow.counts_until)
    still_open = col(EntryRow.guild_id) == guild_id, col(EntryRow.day) == day, until.is_(None) | (until > now)
    session.exec(update(EntryRow).where(*still_open).values(counts_until=now))


class SpentTries:
    """Leaves a mark for each recent try of someone who deletes their data, until its puzzle can count no more."""

    def __init__(self, db: Database, timers: Timers, clock: Clock) -> None:
        self._db = db
        self._timers = timers
        self._clock = clock
        timers.handle(TIMER, self._forget)

    async def keep(self, user_id: int) -> None:
        recent = AttemptRow.user_id == user_id, AttemptRow.day > self._clock().date() - OVER_EVERYWHERE

        def write(session: Session) -> None:
            for day, game in session.exec(select(col(AttemptRow.day), col(AttemptRow.game)).where(*recent)).all():
                put_if_new(session, SpentTryRow, day=day, mark=_mark(user_id, day, game))
                over_at = datetime.combine(day + OVER_EVERYWHERE, time(), UTC)
                self._timers.set(session, TIMER, day.toordinal(), None, over_at)

        await self._db.write(write)

    async def _forget(self, timer: TimerRow) -> None:
        marks = delete(SpentTryRow).where(col(SpentTryRow.day) == date.fromordinal(timer.subject))
        await self._db.write(lambda session: session.exec(marks))
        await self._timers.clear(timer)


def _mark(user_id: int, day: date, game: str) -> str:
    return sha256(f"{user_id} {day} {game}".encode()).hexdigest()[:MARK_DIGITS]
