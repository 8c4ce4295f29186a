"""Timers that are stored, and so outlive a restart. They can serve anything that has an id and a server."""

from collections.abc import Awaitable, Callable
from datetime import datetime, timedelta
from functools import partial

from sqlalchemy import bindparam, delete, update
from sqlmodel import Session, col, select

from bot.runtime.scheduler import Scheduler
from bot.store.database import Database, after_commit, put
from bot.store.failures import is_outage, report
from bot.store.rows import TimerRow
from bot.store.shards import Shards

Clock = Callable[[], datetime]
Handler = Callable[[TimerRow], Awaitable[object]]

AT_ONCE = 16
SHARED_NAP = timedelta(minutes=1)
"""The longest sleep while other processes may be setting our timers."""
AFTER_AN_OUTAGE = timedelta(seconds=5)
AFTER_A_BUG = timedelta(minutes=10)

_THIS_TIMER = col(TimerRow.kind) == bindparam("of_kind"), col(TimerRow.subject) == bindparam("of_subject")
_CLEAR = delete(TimerRow).where(*_THIS_TIMER)


class Timers:
    """Sleeps until this process's earliest timer, and calls the handler of its kind.

    A timer stays due until it is set again or cleared. Its handler does that in the transaction that does the work,
    so a crash neither loses the work nor repeats it.
    """

    def __init__(self, db: Database, scheduler: Scheduler, shards: Shards, clock: Clock) -> None:
        self._db = db
        self._scheduler = scheduler
        self._shards = shards
        self._clock = clock
        self._handlers: dict[str, Handler] = {}
        self._firing: set[tuple[str, int]] = set()
        self._alarm: datetime | None = None
        self._started = False
        self._soonest = select(TimerRow).where(shards.own(TimerRow.guild_id)).order_by(col(TimerRow.due_at))

    def handle(self, kind: str, handler: Handler) -> None:
        self._handlers[kind] = handler

    def set(self, session: Session, kind: str, subject: int, guild_id: int, due_at: datetime | None) -> None:
        """Set a subject's timer, or with None clear it, as part of the session's transaction."""
        if due_at is None:
            session.connection().execute(_CLEAR, {"of_kind": kind, "of_subject": subject})
        else:
            put(session, TimerRow, kind=kind, subject=subject, guild_id=guild_id, due_at=due_at)
            after_commit(session, partial(self._set_alarm, due_at))

    async def clear(self, timer: TimerRow) -> None:
        await self._db.write(lambda session: self.set(session, timer.kind, timer.subject, timer.guild_id, None))

    def start(self) -> None:
        self._started = True
        self._set_alarm(self._clock())

    def _set_alarm(self, moment: datetime) -> None:
        if self._started and (self._alarm is None or moment < self._alarm):
            self._alarm = moment
            self._scheduler.call_later(self, (moment - self._clock()).total_seconds(), self._ring)

    async def _ring(self) -> None:
        self._alarm = None
        if len(self._shards.ids) < self._shards.count:
            self._set_alarm(self._clock() + SHARED_NAP)
        try:
            soonest = await self._db.read(lambda session: session.exec(self._soonest.limit(AT_ONCE + 1)).all())
        except Exception as error:
            report("Reading the timers", error)
            self._set_alarm(self._clock() + AFTER_AN_OUTAGE)
            return
        for timer in soonest:
            key = timer.kind, timer.subject
            if timer.due_at > self._clock():
                self._set_alarm(timer.due_at)
                break
            if key not in self._firing and len(self._firing) < AT_ONCE and not self._scheduler.closing:
                self._firing.add(key)
                self._scheduler.start(self._fire(timer))

    async def _fire(self, timer: TimerRow) -> None:
        pause = AFTER_AN_OUTAGE
        try:
            await self._handlers[timer.kind](timer)
            pause = timedelta()
        except Exception as error:
            report(f"The {timer.kind} timer of {timer.subject}", error)
            if not is_outage(error):
                await self._postpone(timer)
                pause = timedelta()
        finally:
            self._firing.discard((timer.kind, timer.subject))
            self._set_alarm(self._clock() + pause)

    async def _postpone(self, timer: TimerRow) -> None:
        """So that one subject that cannot be handled does not hold up the rest."""
        later = update(TimerRow).where(*_THIS_TIMER).values(due_at=self._clock() + AFTER_A_BUG)
        which = {"of_kind": timer.kind, "of_subject": timer.subject}
        await self._db.write(lambda session: session.connection().execute(later, which))
