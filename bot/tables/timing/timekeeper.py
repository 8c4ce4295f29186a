"""Acts on a table's timer: runs its clocks out, and plays its computers."""

import logging
from collections.abc import Callable

from bot.runtime.scheduler import Scheduler
from bot.store.failures import is_outage
from bot.store.rows import SeatRow, TimerRow
from bot.store.timers import Timers
from bot.store.uptime import Uptime
from bot.tables.changes import play, timeouts
from bot.tables.presence import Presence
from bot.tables.repository import TIMER, NoSuchTable, TableRepository
from bot.tables.table import Table
from bot.tables.timing.computers import ComputerPool

log = logging.getLogger(__name__)

SHOWING_SECONDS = 1.0
"""How long a timer waits for its table to be shown: enough that a backlog of timers does not become one of pictures,
and too little for a face that hangs to hold up other tables' clocks."""


class Timekeeper:
    def __init__(
        self,
        repository: TableRepository,
        timers: Timers,
        scheduler: Scheduler,
        computers: ComputerPool,
        uptime: Uptime,
        presence: Presence,
    ) -> None:
        self._repository = repository
        self._timers = timers
        self._scheduler = scheduler
        self._computers = computers
        self._uptime = uptime
        self._presence = presence
        self._thinking: set[int] = set()
        timers.handle(TIMER, self._on_timer, may_fire_early=True)

    async def _on_timer(self, timer: TimerRow) -> None:
        computer: SeatRow | None = None

        def edit(table: Table) -> None:
            nonlocal computer
            table.catching_up = self._uptime.missed(timer)
            timeouts.fire_due(table, self._presence.has_looked)
            computer = timeouts.start_thinking(table)

        try:
            table = await self._repository.update(timer.subject, edit)
        except NoSuchTable:
            await self._timers.clear(timer)
            return
        if computer and table.id not in self._thinking:
            self._thinking.add(table.id)
            self._scheduler.start(self._play_computer(table, computer))
        await self._repository.announced(table.id, SHOWING_SECONDS)

    async def _play_computer(self, seen: Table, seat: SeatRow) -> None:
        async def commit(move: Callable[[Table], None]) -> None:
            def edit(table: Table) -> None:
                if table.playing and table.row.moves == seen.row.moves:
                    move(table)
                elif table.row.rethink_at:  # a newer position has been waiting for this thought to end
                    table.row.rethink_at = table.now

            await self._repository.update(seen.id, edit)

        assert seat.level is not None
        try:
            action = await self._computers.choose(seen, seat.number, seat.level)
            await commit(lambda table: play.apply(table, seat.number, action))
        except NoSuchTable:
            pass  # discarded or erased meanwhile
        except Exception as error:
            if is_outage(error):
                raise
            # The same thought would most likely fail again, and the table would wait for ever.
            log.exception("A computer at table %d plays the safe move instead", seen.id)
            await commit(lambda table: play.play_default(table, seat.number))
        finally:
            self._thinking.discard(seen.id)
