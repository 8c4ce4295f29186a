"""`bot.tables` on a real database and a clock of its own, with no Discord. Importing this must not import `discord`."""

import asyncio
from datetime import UTC, datetime, timedelta
from itertools import count
from typing import Any, Self

from sqlmodel import Session

from bot.catalog import installed_games
from bot.engine.chance import chance_for
from bot.engine.game import Level
from bot.engine.race import Race, Stage
from bot.notices.outbox import NOTICE_TIMER, POST_TIMER
from bot.runtime.scheduler import Scheduler
from bot.store.database import Database
from bot.store.rows import Ping, Reach
from bot.store.shards import Shards
from bot.tables.changes import pings, reach
from bot.tables.requests import Request
from bot.tables.service import Tables
from bot.tables.table import Person, Table

GAMES = {name: source.game for name, source in installed_games().items()}
START = datetime(2026, 3, 29, 1, 30, 0, 123456, UTC)


async def choose_at_random(table: Table, seat: int, level: Level) -> Any:
    """In place of `ComputerPool.choose`, which would start a process."""
    chance = chance_for(table.row.seed, table.row.moves)
    return table.game.choose(table.game.view(table.state, seat), Level.RANDOM, chance)


async def no_thread(tournament: object, match: object) -> None:
    """Every match is played in its tournament's channel."""


class BareFace:
    """It is also the tables' only listener: the least that a face must be, which shows each change at once."""

    def __init__(self, database_url: str) -> None:
        self.db = Database(database_url)
        self.now = START
        self.keys = count(1)
        self.errors: list[BaseException] = []
        self.pings: list[tuple[int | None, Ping]] = []
        self.failure: Reach | None = None
        """The `Reach` that any table is left with when it should have been shown."""
        self._sleepers: dict[asyncio.Future[None], datetime] = {}

    async def __aenter__(self) -> Self:
        await self.db.migrate()
        await self.boot()
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.scheduler.close(5)
        await self.db.close()
        assert self.errors == []

    async def boot(self, shards: Shards | None = None) -> None:
        shards = shards or Shards()
        self.scheduler = Scheduler(self._sleep, lambda what, error: self.errors.append(error))
        self.tables = Tables(self.db, GAMES, self.scheduler, shards, lambda: self.now)
        self.repository = self.tables.repository
        self.repository.listeners.append(self)
        for kind in POST_TIMER, NOTICE_TIMER:  # nothing sends them, and with no handler they are retried for ever
            self.tables.timers.handle(kind, self.tables.timers.clear)
        await self.tables.timers.load()
        for shard in shards.ids:
            self.tables.timers.connected(shard)

    def record(self, session: Session, table: Table) -> None:
        pass

    async def show(self, table_id: int) -> None:
        told: list[tuple[int | None, Ping]] = []

        def seen(table: Table) -> None:
            told.clear()
            if self.failure:
                reach.mark_unreachable(table, pause=self.failure is Reach.PAUSED)
                return
            if table.paused:
                reach.prepare_to_resume(table)
            reach.mark_seen(table, table.row.moves)
            for seat in pings.due(table):
                assert seat.ping is not None
                user_id = pings.recipient(table, seat, seat.ping).user_id
                assert table.waits_on(user_id or 0) or seat.ping not in (Ping.TURN, Ping.REMINDER, Ping.LAST_CALL)
                told.append((user_id, seat.ping))
                pings.clear(seat)

        table = await self.repository.update(table_id, seen, announce=False)
        self.pings += told
        if not self.failure:
            self.tables.referee.shown(table, self.now)

    async def _sleep(self, seconds: float) -> None:
        woken = asyncio.get_running_loop().create_future()
        self._sleepers[woken] = self.now + timedelta(seconds=seconds)
        try:
            await woken
        finally:
            del self._sleepers[woken]

    async def wait(self, seconds: float = 0) -> None:
        """Let time pass, with all that falls due in it."""
        end = self.now + timedelta(seconds=seconds)
        while True:
            await asyncio.sleep(0)
            await asyncio.sleep(0)
            if running := self.scheduler._running:
                await asyncio.wait(running)
            elif due := [sleeper for sleeper, at in self._sleepers.items() if at <= end]:
                first = min(due, key=self._sleepers.__getitem__)
                self.now = max(self.now, self._sleepers[first])
                first.set_result(None)
            else:
                self.now = end
                return

    def request(self, person: Person, table: Table) -> Request:
        return Request(person, table.guild_id, table.id, next(self.keys))

    async def play(self, person: Person, table: Table, level: Level = Level.RANDOM) -> None:
        """Do what a computer would do in the person's place, from what they can see."""
        turn = await self.tables.turns.look(self.request(person, table), any_time=table.game.race)
        chance = chance_for("faceless", table.row.moves)
        if not isinstance(table.game, Race):
            action = table.game.choose(turn.scene.view, level, chance)
            await self.tables.turns.move(self.request(person, table), action, turn.decision)
        elif table.waits_on(person.id):
            await self.tables.referee.ready(self.request(person, table))
        elif (progress := table.game.progress(table.state)).stage is Stage.CALLING:
            call = table.game.computer_call(table.state, turn.seat, Level.HARD, chance)
            if call:
                request = self.request(person, table)
                await self.tables.referee.call(request, progress.round, call.choice, self.now)
