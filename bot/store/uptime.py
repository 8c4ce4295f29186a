"""When people's requests could reach the bot, and when they could not."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import NamedTuple

from sqlalchemy import delete
from sqlmodel import Session, col, select

from bot.store.database import Database, put
from bot.store.rows import HeartbeatRow, OutageRow, TimerRow
from bot.store.shards import Shards

Clock = Callable[[], datetime]

SLACK = timedelta(seconds=30)
"""A clock that is further than this from what was expected has been stepped, or the process has been stopped."""
LONG_STEP = timedelta(days=1)
"""After the clock has gone back this far, even long waits are set again."""
HEARTBEAT_SPACING = timedelta(seconds=10)
OUTAGES_KEPT = timedelta(days=60)
"""Longer than any open table goes without a change."""


class Span(NamedTuple):
    start: datetime
    end: datetime


def merged(spans: Iterable[Span]) -> list[Span]:
    """In order, with those that overlap made one."""
    result: list[Span] = []
    for span in sorted(spans):
        if result and span.start <= result[-1].end:
            result[-1] = Span(result[-1].start, max(result[-1].end, span.end))
        else:
            result.append(span)
    return result


@dataclass(frozen=True)
class Outages:
    """What was known at one moment, for a transaction to take to its thread."""

    shards: Shards
    unsaved: dict[int, list[Span]]
    """For each of this process's shards."""
    saved_until: datetime
    """No stored outage of those shards ends later, which spares most transactions a query."""
    now: datetime

    def since(self, session: Session, guild_id: int | None, moment: datetime) -> list[Span]:
        own = self.unsaved.get(self.shards.of(guild_id))
        spans = list(own or ())
        if own is None or moment < self.saved_until:
            rows = session.exec(select(OutageRow).where(OutageRow.end > moment))
            spans += [Span(row.start, row.end) for row in rows if Shards(row.shard_count).of(guild_id) == row.shard]
        spans = [Span(max(start, moment), end) for start, end in spans if end <= self.now + SLACK]
        return merged(span for span in spans if span.start < span.end)


class Uptime:
    """Keeps a heartbeat for each shard, and a ledger of outages. Nothing is scanned when one ends.

    An outage is a time when the process was down or stopped, a shard was disconnected, the database could not be
    written, or the clock jumped ahead. Whatever has a deadline looks the ledger up when it next changes.
    """

    def __init__(self, db: Database, shards: Shards, clock: Clock) -> None:
        self._db = db
        self._shards = shards
        self._clock = clock
        self._up_since: dict[int, datetime] = {}
        self._down_since: dict[int, datetime] = {}
        self._unsaved: dict[int, list[Span]] = {shard: [] for shard in shards.ids}
        self._check_by: datetime | None = None
        self._saved_until: datetime | None = None
        self._last_beat: datetime | None = None

    async def load(self) -> datetime | None:
        """At start-up, take each shard to have been down since its last heartbeat. Returns the latest of those."""
        beats = await self._db.read(lambda session: session.exec(select(HeartbeatRow)).all())
        for shard in self._shards.ids:
            # After a change in the number of shards, any of the old ones may have had this one's servers.
            times = [beat.at for beat in beats if beat.shard == shard or beat.shard_count != self._shards.count]
            if times:
                self._down_since[shard] = max(times)
        self._saved_until = self._clock()
        return max(self._down_since.values(), default=None)

    @property
    def connected_shards(self) -> Shards:
        return Shards(self._shards.count, tuple(sorted(self._up_since)))

    @property
    def all_connected(self) -> bool:
        return len(self._up_since) == len(self._shards.ids)

    def connected(self, shard: int) -> None:
        now = self._up_since[shard] = self._clock()
        if (start := self._down_since.pop(shard, now)) < now:
            self._unsaved[shard].append(Span(start, now))

    def disconnected(self, shard: int) -> None:
        if self._up_since.pop(shard, None):
            self._down_since[shard] = self._clock()

    def up_for(self, guild_id: int | None) -> timedelta:
        now = self._clock()
        return now - self._up_since.get(self._shards.of(guild_id), now)

    def missed(self, timer: TimerRow) -> bool:
        """Whether the timer fell due while its server was out of reach."""
        since = self._up_since.get(self._shards.of(timer.guild_id))
        return since is None or timer.due_at < since

    def outages(self) -> Outages:
        """With any that are still going on."""
        now = self._clock()
        unsaved = {shard: spans + self._overdue(now) for shard, spans in self._unsaved.items()}
        for shard, start in self._down_since.items():
            unsaved[shard].append(Span(start, now))
        return Outages(self._shards, unsaved, self._saved_until or now, now)

    def expect_check(self, moment: datetime) -> None:
        """If `check` comes much later than this, the time between was lost."""
        self._check_by = moment

    def lost(self, span: Span) -> None:
        for shard, spans in self._unsaved.items():
            self._unsaved[shard] = merged([*spans, span])

    async def check(self) -> None:
        """Called whenever the timers wake."""
        now = self._clock()
        for span in self._overdue(now):
            self.lost(span)
        self._check_by = None
        if any(self._unsaved.values()) or abs(now - (self._last_beat or now - SLACK)) >= HEARTBEAT_SPACING:
            await self.save()

    async def forget_the_future(self) -> None:
        """After the clock has gone back, or outages would be given back again when it came to them."""
        now = self._clock()
        self._unsaved = {shard: [s for s in spans if s.end <= now] for shard, spans in self._unsaved.items()}
        self._up_since = {shard: min(since, now) for shard, since in self._up_since.items()}
        self._saved_until = now
        ours = col(OutageRow.shard).in_(self._shards.ids) | (col(OutageRow.shard_count) != self._shards.count)
        await self._db.write(lambda session: session.exec(delete(OutageRow).where(ours, col(OutageRow.end) > now)))

    async def save(self) -> None:
        """Store the connected shards' heartbeats, together with the outages that came before them."""
        now = self._clock()
        count = self._shards.count
        alive = list(self._up_since)
        saving = [(shard, span) for shard, spans in self._unsaved.items() for span in spans]

        def write(session: Session) -> None:
            for shard in alive:
                put(session, HeartbeatRow, shard_count=count, shard=shard, at=now)
            for shard, (start, end) in saving:
                put(session, OutageRow, shard_count=count, shard=shard, start=start, end=end)
            if saving:
                session.exec(delete(OutageRow).where(col(OutageRow.end) < now - OUTAGES_KEPT))

        await self._db.write(write)
        self._last_beat = now
        self._saved_until = max([self._saved_until or now, *(span.end for _, span in saving)])
        for shard, spans in self._unsaved.items():
            self._unsaved[shard] = [span for span in spans if (shard, span) not in saving]

    def _overdue(self, now: datetime) -> list[Span]:
        return [Span(self._check_by, now)] if self._check_by and now - self._check_by > SLACK else []
