"""Sleeps until the earliest timer, then tends the tables that are due and plays their computers."""

import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from datetime import datetime, timedelta
from functools import partial

from bot.store import queries
from bot.store.database import OUTAGE, reason
from bot.store.queries import Shards
from bot.store.rows import SeatRow
from bot.tables import play, tending
from bot.tables.errands import Errands
from bot.tables.service import NoSuchTable, Tables
from bot.tables.table import Table
from bot.tables.thinking import Thinkers

log = logging.getLogger(__name__)

AT_ONCE = 16
PING_SPACING = timedelta(seconds=0.5)
"""Between the pings that an outage has piled up."""
SHARED_NAP = timedelta(minutes=1)
"""The longest sleep while other processes may be setting our timers."""
AFTER_DATABASE_TROUBLE, AFTER_A_FAULT = timedelta(seconds=5), timedelta(minutes=10)


class Timekeeper:
    def __init__(
        self,
        tables: Tables,
        errands: Errands,
        thinkers: Thinkers,
        shards: Shards,
        show: Callable[[int], Awaitable[object]],
    ) -> None:
        self._tables, self._errands, self._thinkers, self._shards, self._show = (
            tables,
            errands,
            thinkers,
            shards,
            show,
        )
        self._up_since: dict[int, datetime] = {}
        self._alarm: datetime | None = None
        self._next_ping: datetime | None = None
        self._tending: set[int] = set()
        self._thinking: set[int] = set()
        self._started = False

    @property
    def all_connected(self) -> bool:
        return len(self._up_since) == len(self._shards.ids)

    def connected(self, shard: int) -> None:
        self._started, self._up_since[shard] = True, self._tables.clock()
        self.set_alarm(self._up_since[shard])

    def disconnected(self, shard: int) -> None:
        self._up_since.pop(shard, None)

    def set_alarm(self, moment: datetime) -> None:
        if self._started and (self._alarm is None or moment < self._alarm):
            self._alarm = moment
            self._errands.later(self, (moment - self._tables.clock()).total_seconds(), self._ring)

    async def _ring(self) -> None:
        self._alarm = None
        if len(self._shards.ids) < self._shards.count:
            self.set_alarm(self._tables.clock() + SHARED_NAP)
        try:
            soonest = await queries.next_to_wake(self._tables.db, self._shards, AT_ONCE + 1)
        except Exception as error:  # drivers raise errors of their own while connecting
            log.warning("Cannot read the timers: %s", reason(error))
            self.set_alarm(self._tables.clock() + AFTER_DATABASE_TROUBLE)
            return
        for table_id, moment in soonest:
            if moment > self._tables.clock():
                self.set_alarm(moment)
            elif table_id not in self._tending and len(self._tending) < AT_ONCE and not self._errands.closing:
                self._tending.add(table_id)
                self._errands.start(self._tend(table_id))

    async def _tend(self, table_id: int) -> None:
        thinker: SeatRow | None = None

        def tend(table: Table) -> None:
            nonlocal thinker
            up_since = self._up_since.get((table.row.guild_id >> 22) % self._shards.count)
            thinker = tending.tend(table, up_since, self._stagger)

        pause = timedelta()
        try:
            table = await self._tables.change(table_id, tend)
            if thinker and table_id not in self._thinking:
                self._thinking.add(table_id)
                self._errands.start(self._play_computer(table, thinker))
            await self._show(table_id)
        except NoSuchTable:
            pass
        except OUTAGE as error:
            log.warning("Cannot tend table %d: %s", table_id, reason(error))
            pause = AFTER_DATABASE_TROUBLE
        except Exception:
            log.exception("Table %d is set aside for a while", table_id)
            pause = AFTER_DATABASE_TROUBLE
            with suppress(Exception):
                await queries.put_off(self._tables.db, table_id, self._tables.clock() + AFTER_A_FAULT)
                pause = timedelta()
        finally:
            self._tending.discard(table_id)
            self.set_alarm(self._tables.clock() + pause)

    def _stagger(self, now: datetime) -> timedelta:
        slot = max(now, self._next_ping or now)
        self._next_ping = slot + PING_SPACING
        return slot - now

    async def _play_computer(self, seen: Table, seat: SeatRow) -> None:
        def move(action: object, table: Table) -> None:
            if table.playing and table.row.moves == seen.row.moves:
                play.apply(table, seat.number, action)
            elif table.row.computer_at:
                table.row.computer_at = table.now

        assert seat.level is not None
        try:
            action = await self._thinkers.choose(seen, seat.number, seat.level)
            await self._tables.change(seen.id, partial(move, action))
        except (*OUTAGE, NoSuchTable):
            raise
        except Exception:  # the same thought would most likely fail again, and the table would wait for ever
            log.exception("A computer at table %d plays the safe move instead", seen.id)
            safe = seen.game.default_action(seen.game.view(seen.state, seat.number))
            await self._tables.change(seen.id, partial(move, safe))
        finally:
            self._thinking.discard(seen.id)
        await self._show(seen.id)
