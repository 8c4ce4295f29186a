"""The bot's removal from a server, and its return. A server's data is kept for a while in case it does return."""

from datetime import datetime, timedelta

from sqlmodel import Session

from bot.store import servers
from bot.store.database import Database, put
from bot.store.rows import ServerRow, TimerRow
from bot.store.timers import Timers
from bot.store.uptime import Clock, Uptime

KEPT_AFTER_REMOVAL = timedelta(days=30)
CATCHING_UP = timedelta(minutes=10)
"""The face's time, after an outage, to find that the bot was invited back during it."""
TIMER = "erasure"


class Servers:
    def __init__(self, db: Database, timers: Timers, uptime: Uptime, clock: Clock) -> None:
        self._db = db
        self._timers = timers
        self._clock = clock
        self._uptime = uptime
        timers.handle(TIMER, self._erase)

    async def joined(self, guild_id: int) -> None:
        await self._set_removal(guild_id, None)

    async def removed(self, guild_id: int) -> None:
        await self._set_removal(guild_id, self._clock())

    async def _set_removal(self, guild_id: int, at: datetime | None) -> None:
        def write(session: Session) -> None:
            put(session, ServerRow, guild_id=guild_id, removed_at=at)
            self._timers.set(session, TIMER, guild_id, guild_id, at + KEPT_AFTER_REMOVAL if at else None)

        await self._db.write(write)

    async def _erase(self, timer: TimerRow) -> None:
        if self._uptime.up_for(timer.guild_id) < CATCHING_UP:
            await self._timers.postpone(timer, CATCHING_UP)
        else:
            await servers.erase(self._db, timer.subject, timer.due_at - KEPT_AFTER_REMOVAL)
            await self._timers.clear(timer)
