"""`bot.tables` on a real database and a clock of its own, with no Discord. Importing this must not import `discord`."""

import asyncio
from datetime import UTC, datetime, timedelta
from itertools import count

from bot.catalog import installed_games
from bot.engine.chance import chance_for
from bot.engine.codec import codec_for
from bot.engine.game import Level
from bot.engine.race import Stage
from bot.notices.outbox import NOTICE_TIMER, POST_TIMER
from bot.runtime.scheduler import Scheduler
from bot.store.database import Database
from bot.store.places import Place
from bot.store.rows import Ping, Reach
from bot.store.shards import Shards
from bot.tables.changes import pings, reach
from bot.tables.requests import LobbyRequest, Request
from bot.tables.service import Tables
from bot.tables.table import Person
from tests.tables.moves import under_way

GAMES = {name: source.game for name, source in installed_games().items()}
START = datetime(2026, 3, 29, 1, 30, 0, 123456, UTC)
PLACE = Place(guild_id=2**62 + 5, channel_id=7)
PEOPLE = [Person(2**62 + n, name, name.lower()) for n, name in enumerate(("Ann", "Bob", "Cat", "Dan", "Eve", "Fox"))]
ANN, BOB, CAT, DAN = PEOPLE[:4]


class Faceless:
    """It is also the tables' only listener: the least that a face must be, which shows each change at once."""

    def __init__(self, database_url):
        self.db = Database(database_url)
        self.now = START
        self.keys = count(1)
        self.errors = []
        self.pings = []
        self.failure = None
        """The `Reach` that any table is left with when it should have been shown."""
        self._sleepers = {}

    async def __aenter__(self):
        await self.db.migrate()
        await self.boot()
        return self

    async def __aexit__(self, *_):
        await self.scheduler.close(5)
        await self.db.close()
        assert self.errors == []

    async def boot(self, shards=None):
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

    def record(self, session, table):
        pass

    async def show(self, table_id):
        told = []

        def seen(table):
            told.clear()
            if self.failure:
                reach.mark_unreachable(table, pause=self.failure is Reach.PAUSED)
                return
            if table.paused:
                reach.prepare_to_resume(table)
            reach.mark_seen(table, table.row.moves)
            for seat in pings.due(table):
                user_id = pings.recipient(table, seat, seat.ping).user_id
                assert table.waits_on(user_id) or seat.ping not in (Ping.TURN, Ping.REMINDER, Ping.LAST_CALL)
                told.append((user_id, seat.ping))
                pings.clear(seat)

        table = await self.repository.update(table_id, seen, announce=False)
        self.pings += told
        if not self.failure:
            self.tables.referee.shown(table, self.now)

    async def _sleep(self, seconds):
        woken = asyncio.get_running_loop().create_future()
        self._sleepers[woken] = self.now + timedelta(seconds=seconds)
        try:
            await woken
        finally:
            del self._sleepers[woken]

    def wake_those_due(self):
        """For a test in which `wait` would never return, as something is hanging."""
        for sleeper, at in self._sleepers.items():
            if at <= self.now and not sleeper.done():
                sleeper.set_result(None)

    async def wait(self, seconds=0):
        """Let time pass, with all that falls due in it."""
        end = self.now + timedelta(seconds=seconds)
        while True:
            await asyncio.sleep(0)
            await asyncio.sleep(0)
            if running := self.scheduler._running:
                await asyncio.wait(running)
            elif due := [sleeper for sleeper, at in self._sleepers.items() if at <= end]:
                first = min(due, key=self._sleepers.get)
                self.now = max(self.now, self._sleepers[first])
                first.set_result(None)
            else:
                self.now = end
                return

    def request(self, person, table):
        return Request(person, table.row.guild_id, table.id, next(self.keys))

    def lobby_request(self, game, host, options=None, place=PLACE, **wishes):
        options = options or codec_for(GAMES[game]).options.load("{}", GAMES[game].format)
        return LobbyRequest(game, options, host, place, next(self.keys), **wishes)

    async def start(self, game, people, first=None, **wishes):
        host, *others = people
        table = await self.tables.lobbies.open(self.lobby_request(game, host, **wishes))
        for person in others:
            await self.tables.lobbies.join(self.request(person, table))
        await self.tables.lobbies.start(self.request(host, table), first)
        return await self.latest(table)

    async def under_way(self, game, people, **wishes):
        """Started, and played until a resignation would be a loss."""
        return await self.repository.update((await self.start(game, people, **wishes)).id, under_way)

    async def latest(self, table):
        await self.wait()
        return await self.repository.load(table.id)

    async def play(self, person, table, level=Level.RANDOM):
        """Do what a computer would do in the person's place, from what they can see."""
        turn = await self.tables.turns.look(self.request(person, table), any_time=table.game.race)
        chance = chance_for("faceless", table.row.moves)
        if not table.game.race:
            action = table.game.choose(turn.scene.view, level, chance)
            await self.tables.turns.move(self.request(person, table), action, turn.decision)
        elif table.waits_on(person.id):
            await self.tables.referee.ready(self.request(person, table))
        elif (progress := table.game.progress(table.state)).stage is Stage.CALLING:
            call = table.game.computer_call(table.state, turn.seat, Level.HARD, chance)
            if call:
                request = self.request(person, table)
                await self.tables.referee.call(request, progress.round, call.choice, self.now)
