"""Loading tables, committing changes to them, and announcing those changes."""

import asyncio
from collections.abc import Callable, Mapping
from contextlib import suppress
from datetime import datetime
from functools import partial
from typing import Protocol, TypeVar

from cachetools import LRUCache
from sqlalchemy import bindparam, delete, select
from sqlalchemy.orm import object_session
from sqlalchemy.orm.exc import StaleDataError
from sqlmodel import Session, col

from bot.engine.game import AnyGame, Refusal
from bot.engine.language import N_
from bot.notices.approaches import Approaches
from bot.runtime.scheduler import Scheduler
from bot.store import queries
from bot.store.database import Database, after_commit, put_if_new
from bot.store.rows import DraftRow, PlaceKind, ReceiptRow, TableRow
from bot.store.shards import Shards
from bot.store.timers import Timers
from bot.store.uptime import Clock, Uptime
from bot.tables.asking import Asking, pings_of
from bot.tables.changes import clocks, lost_time, news, pings, racing
from bot.tables.requests import Request
from bot.tables.table import Table

Result = TypeVar("Result")
Edit = Callable[[Table], object]
Step = Callable[[Session, Table], Result]

TIMER = "table"
RETRIES = 25
REMEMBERED = 256
_VERSION = select(col(TableRow.version)).where(col(TableRow.id) == bindparam("id"))


class NoSuchTable(Refusal):
    def __init__(self) -> None:
        super().__init__(N_("There is no such table here. `/games` lists yours."))


class Repeated(Refusal):
    def __init__(self) -> None:
        super().__init__(N_("That has already been done."))


class Listener(Protocol):
    def record(self, session: Session, table: Table) -> None:
        """Called in the transaction of every change, to store that it must be shown. It may not change the table."""

    async def show(self, table_id: int) -> object:
        """Called after the commit, in the background, in the process that serves the table's server."""


class TableRepository:
    """The only writer of tables. An edit may run on another thread, and takes the time from `Table.now`."""

    def __init__(
        self,
        db: Database,
        games: Mapping[str, AnyGame],
        clock: Clock,
        timers: Timers,
        uptime: Uptime,
        scheduler: Scheduler,
        shards: Shards,
    ) -> None:
        self._db = db
        self._timers = timers
        self._uptime = uptime
        self._scheduler = scheduler
        self._shards = shards
        self._announcements: dict[int, asyncio.Task[object]] = {}
        self._latest = LRUCache[int, TableRow](REMEMBERED)
        """Games in progress as they were last committed, since a move reads its table several times."""
        self.asking = Asking(Approaches(db, timers))
        self.games = games
        self.clock = clock
        self.listeners: list[Listener] = []
        self.end_steps: list[Step[None]] = [_drop_drafts_and_receipts]
        """Run in order, in the transaction that finishes or closes a table."""
        self.save_steps: list[Step[None]] = []
        """Run in the transaction of every change."""
        self.moves_made = 0

    def wrap(self, row: TableRow) -> Table:
        return Table(row, self.games[row.game], self.clock())

    async def load(self, table_id: int, asker: Request | None = None) -> Table:
        """Whatever comes from a person passes their request: tables that are out of its reach do not exist for it."""
        return await self.read(table_id, lambda _, table: table, asker)

    async def read(self, table_id: int, work: Step[Result], asker: Request | None = None) -> Result:
        """Load a table and read more beside it, in one trip to the database. Its rows may be shared: change none."""
        now, known = self.clock(), self._latest.get(table_id)

        def read(session: Session) -> Result:
            is_current = known and session.connection().scalar(_VERSION, {"id": table_id}) == known.version
            return work(session, self._wrap_for(asker, known if is_current else _get(session, table_id), now))

        return await self._db.read(read)

    async def open_tables_of(self, user_id: int, guild_id: int | None = None) -> list[Table]:
        return [self.wrap(row) for row in await queries.open_tables_of(self._db, user_id, guild_id)]

    async def update_once(self, request: Request, edit: Edit) -> Table:
        """Like `update`, for a person's request, which is refused if its key has been used."""

        def once(table: Table) -> None:
            take_receipt(session_of(table), request)
            edit(table)

        return await self.update(request.table_id, once, request)

    async def update(self, table_id: int, edit: Edit, asker: Request | None = None, *, announce: bool = True) -> Table:
        """Commit all that `edit` does, or nothing if it raises. If someone else commits first, it runs again."""
        outages = self._uptime.outages()
        now = self.clock()

        def attempt(session: Session) -> Table:
            table = self._wrap_for(asker, _get(session, table_id), now)
            was_open = table.open
            revision = table.row.revision
            table.row.version += 1
            if was_open:
                lost_time.settle(table, outages.since(session, table.row.guild_id, table.row.settled_at))
            before = pings_of(table)
            edit(table)
            if asker:
                self.asking.limit(session, table, asker.person.id, before)
            racing.note_arrivals(table)
            news.drop_stale_pings(table)
            session.flush()  # which fails if it has changed meanwhile, before anything is built on it
            if was_open and not table.open:
                for step in self.end_steps:
                    step(session, table)
            # An unseen move is announced again: each change puts off the timer that would show it after a crash.
            is_news = table.row.revision > revision or table.row.seen_move < table.row.moves or bool(pings.due(table))
            self._record(session, table, announce and is_news)
            return table

        for _ in range(RETRIES):
            with suppress(StaleDataError):
                return await self._db.write(attempt)
        return await self._db.write(attempt)

    def add(self, session: Session, table: Table, edit: Edit, announce: bool = True) -> None:
        """Store a new table as part of the session's transaction. `edit` runs once it has its id."""
        session.add(table.row)
        session.flush()
        session.refresh(table.row)  # which brings its people's preferences
        pings.reconsider(table)
        if table.policy.has_host and table.people:
            self.asking.limit(session, table, table.host.user_id or 0, {})
        edit(table)
        table.row.version += 1
        self._record(session, table, announce)

    async def discard(self, table_id: int) -> None:
        """For a lobby that nobody ever saw. Its timers clear themselves."""
        await self._db.write(lambda session: session.exec(delete(TableRow).where(col(TableRow.id) == table_id)))

    def announce(self, table_id: int) -> asyncio.Task[object]:
        """Have every listener show the table as it stands."""

        async def tell_listeners() -> None:
            try:
                for listener in self.listeners:
                    await listener.show(table_id)
            finally:
                if self._announcements.get(table_id) is task:
                    del self._announcements[table_id]

        task = self._announcements[table_id] = self._scheduler.start(tell_listeners())
        return task

    async def announced(self, table_id: int, seconds: float | None = None) -> None:
        """Wait until the listeners have done what they can about the table's latest change."""
        if task := self._announcements.get(table_id):
            await self._scheduler.wait_for(task, seconds)

    def _wrap_for(self, asker: Request | None, row: TableRow | None, now: datetime) -> Table:
        if row is None or (asker and not _is_within_reach(row, asker)):
            raise NoSuchTable
        return Table(row, self.games[row.game], now)

    def _record(self, session: Session, table: Table, announce: bool) -> None:
        """Store what goes with every change: its moves, the table's timer, and what the listeners have to show."""
        session.add_all(table.new_moves)
        self._timers.set(session, TIMER, table.id, table.row.guild_id, clocks.due_at(table))
        for step in self.save_steps:
            step(session, table)
        for listener in self.listeners:
            listener.record(session, table)
        after_commit(session, partial(self._committed, table, announce))

    def _committed(self, table: Table, announce: bool) -> None:
        self.moves_made += len(table.new_moves)
        if table.playing and table.row.moves:  # by when it has been loaded with all its people's preferences
            self._latest[table.id] = table.row
        else:
            self._latest.pop(table.id, None)
        if announce and (not table.has_message or self._shards.of(table.row.guild_id) in self._shards.ids):
            self.announce(table.id)


def _get(session: Session, table_id: int) -> TableRow | None:
    return session.get(TableRow, table_id) if 0 < table_id < 2**31 else None


def session_of(table: Table) -> Session:
    """The transaction in which a table is being edited, for an edit that reads or writes other rows too."""
    session = object_session(table.row)
    assert isinstance(session, Session)
    return session


def _is_within_reach(row: TableRow, request: Request) -> bool:
    """A server's table is reached from that server. Any other is its own person's, from anywhere.

    One with no place has only its game's own controls.
    """
    if request.game not in (None, row.game):
        return False
    if row.place is PlaceKind.SERVER:
        return row.guild_id == request.guild_id
    is_theirs = any(seat.user_id == request.person.id for seat in row.seats)
    return is_theirs and (row.place is PlaceKind.DM or request.game is not None)


def take_receipt(session: Session, request: Request) -> None:
    """Refuse a request whose key has been used at its table, and otherwise use the key."""
    if not put_if_new(session, ReceiptRow, table_id=request.table_id, key=request.key):
        raise Repeated


def _drop_drafts_and_receipts(session: Session, table: Table) -> None:
    for rows in (DraftRow, ReceiptRow):
        session.exec(delete(rows).where(col(rows.table_id) == table.id))
