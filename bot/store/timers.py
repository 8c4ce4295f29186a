"""Timers that are stored, and so outlive a restart. They can serve anything that has an id and a server."""

import asyncio
from collections import defaultdict
from collections.abc import Awaitable, Callable, Sequence
from datetime import datetime, timedelta
from functools import partial

from sqlalchemy import bindparam, delete, update
from sqlmodel import Session, col, select

from bot.runtime.scheduler import Scheduler
from bot.store.database import Database, after_commit, put
from bot.store.failures import is_outage, report
from bot.store.rows import TimerRow
from bot.store.shards import Shards
from bot.store.uptime import LONG_STEP, SLACK, Clock, Span, Uptime

Handler = Callable[[TimerRow], Awaitable[object]]

AT_ONCE = 16
"""Of each kind, so that a slow kind cannot hold up another."""
SHARED_NAP = timedelta(minutes=1)
"""The longest sleep while other processes may be setting our timers."""
SOON = timedelta(minutes=10)
"""When the clock steps back, timers that were this near are looked at again."""
AFTER_AN_OUTAGE = timedelta(seconds=5)
AFTER_A_BUG = timedelta(minutes=10)

_THIS_TIMER = col(TimerRow.kind) == bindparam("of_kind"), col(TimerRow.subject) == bindparam("of_subject")
_CLEAR = delete(TimerRow).where(*_THIS_TIMER)


class Timers:
    """Sleeps until this process's earliest timer, and calls the handler of its kind.

    A timer stays due until it is set again or cleared. Its handler does that in the transaction that does the work,
    so a crash neither loses the work nor repeats it. The timers of a shard that is disconnected wait for it.
    """

    def __init__(
        self,
        db: Database,
        scheduler: Scheduler,
        shards: Shards,
        clock: Clock,
        uptime: Uptime,
        heartbeat: timedelta | None,
    ) -> None:
        """Each waking is a heartbeat, so the longest sleep is also how closely the start of a crash is known."""
        self._db = db
        self._scheduler = scheduler
        self._clock = clock
        self._uptime = uptime
        self._shards = shards
        self._handlers: dict[str, Handler] = {}
        self._may_fire_early: list[str] = []
        self._firing = defaultdict[str, set[int]](set)
        """The subjects whose handlers are running, by kind."""
        self._ringing = asyncio.Lock()
        self._alarm: datetime | None = None
        self._last_ring: datetime | None = None
        self._longest_nap = heartbeat or (SHARED_NAP if len(shards.ids) < shards.count else None)

    def handle(self, kind: str, handler: Handler, *, may_fire_early: bool = False) -> None:
        """`may_fire_early` is for a handler that checks for itself what is due, and sets its timer again."""
        self._handlers[kind] = handler
        if may_fire_early:
            self._may_fire_early.append(kind)

    def set(self, session: Session, kind: str, subject: int, guild_id: int | None, due_at: datetime | None) -> None:
        """Set a subject's timer, or with None clear it, as part of the session's transaction."""
        if due_at is None:
            session.connection().execute(_CLEAR, {"of_kind": kind, "of_subject": subject})
        else:
            put(session, TimerRow, kind=kind, subject=subject, guild_id=guild_id, due_at=due_at)
            after_commit(session, partial(self._set_alarm, due_at))

    async def clear(self, timer: TimerRow) -> None:
        await self._db.write(lambda session: self.set(session, timer.kind, timer.subject, timer.guild_id, None))

    async def load(self) -> None:
        """Once, before any shard connects."""
        self._last_ring = await self._uptime.load()

    def connected(self, shard: int) -> None:
        self._uptime.connected(shard)
        self._set_alarm(self._clock())

    def _set_alarm(self, moment: datetime) -> None:
        now = self._clock()
        moment = max(moment, now)
        if self._uptime.connected_shards.ids and (self._alarm is None or moment < self._alarm):
            self._alarm = moment
            self._uptime.expect_check(moment)
            self._scheduler.call_later(self, (moment - now).total_seconds(), partial(self._ring, moment))

    async def _ring(self, expected: datetime) -> None:
        async with self._ringing:
            await self._fire_due(expected)

    async def _fire_due(self, expected: datetime) -> None:
        self._alarm = None
        now = self._clock()
        try:
            await self._uptime.check()
            await self._notice_a_step_back(max(expected, self._last_ring or expected), now)
            # One that finishes during the read may be read as it was before. Its end rings again.
            fired = {(kind, subject) for kind, subjects in self._firing.items() for subject in subjects}
            soonest = await self._soonest()
        except Exception as error:
            report("Reading the timers", error)
            retry_at = self._clock() + AFTER_AN_OUTAGE
            self._uptime.lost(Span(now - AFTER_AN_OUTAGE, retry_at))
            self._set_alarm(retry_at)
            return
        if self._longest_nap:
            self._set_alarm(self._clock() + self._longest_nap)
        has_started_any = False
        for timer in soonest:
            firing = self._firing[timer.kind]
            if timer.due_at > self._clock():
                self._set_alarm(timer.due_at)
                return
            is_new = timer.subject not in firing and (timer.kind, timer.subject) not in fired
            if is_new and len(firing) < AT_ONCE and not self._scheduler.closing:
                firing.add(timer.subject)
                self._scheduler.start(self._fire(timer))
                has_started_any = True
        if has_started_any:  # all that were read are due, and others may be waiting behind them
            self._set_alarm(self._clock())

    async def _soonest(self) -> Sequence[TimerRow]:
        """Of the kinds that have room, the earliest timers. There are more of them than can be firing."""
        full = [kind for kind, firing in self._firing.items() if len(firing) >= AT_ONCE]
        own = self._uptime.connected_shards.own(TimerRow.guild_id)
        query = select(TimerRow).where(own, col(TimerRow.kind).not_in(full)).order_by(col(TimerRow.due_at))
        limit = sum(map(len, self._firing.values())) + AT_ONCE + 1
        return await self._db.read(lambda session: session.exec(query.limit(limit)).all())

    async def _notice_a_step_back(self, expected: datetime, now: datetime) -> None:
        if now < expected - SLACK:
            await self._uptime.forget_the_future()
            early = update(TimerRow).where(
                self._shards.own(TimerRow.guild_id), col(TimerRow.kind).in_(self._may_fire_early)
            )
            if expected - now < LONG_STEP:
                early = early.where(col(TimerRow.due_at) <= expected + SOON)
            await self._db.write(lambda session: session.exec(early.values(due_at=now)))
        self._last_ring = now

    async def _fire(self, timer: TimerRow) -> None:
        pause = AFTER_AN_OUTAGE
        try:
            await self._handlers[timer.kind](timer)
            pause = timedelta()
        except Exception as error:
            report(f"The {timer.kind} timer of {timer.subject}", error)
            if not is_outage(error):
                await self.postpone(timer, AFTER_A_BUG)  # so that it does not hold up the rest
                pause = timedelta()
        finally:
            if pause:  # it is still due, and keeps its place meanwhile
                key = self, timer.kind, timer.subject
                self._scheduler.call_later(key, pause.total_seconds(), partial(self._release, timer))
            else:
                await self._release(timer)

    async def _release(self, timer: TimerRow) -> None:
        self._firing[timer.kind].discard(timer.subject)
        self._set_alarm(self._clock())

    async def postpone(self, timer: TimerRow, wait: timedelta) -> None:
        """Unless it has been set again meanwhile."""
        unchanged = col(TimerRow.due_at) == timer.due_at
        later = update(TimerRow).where(*_THIS_TIMER, unchanged).values(due_at=self._clock() + wait)
        which = {"of_kind": timer.kind, "of_subject": timer.subject}
        await self._db.write(lambda session: session.connection().execute(later, which))
