"""Connections to the database, and where their work runs."""

import asyncio
import sqlite3
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import cache
from typing import Any, Self, TypeVar

from sqlalchemy import Connection, Engine, Executable, create_engine, event, make_url
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import DBAPIError, OperationalError
from sqlalchemy.ext.asyncio import async_sessionmaker, create_async_engine
from sqlmodel import Session, SQLModel
from sqlmodel.ext.asyncio.session import AsyncSession

from bot.store import schema
from bot.store.prepared import DRIVER, Prepared

Result = TypeVar("Result")

BUSY_SECONDS = 5
"""For SQLite's write lock, or for a connection to PostgreSQL."""
STATEMENT_SECONDS = 20
"""After this a PostgreSQL that has gone silent counts as down."""


class _Connection:
    """A connection to SQLite that stays open, for one thread."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._connection: Connection | None = None

    def run(self, work: Callable[[Session], Result]) -> Result:
        self._connection = self._connection or self._engine.connect()
        driver: Any = self._connection.connection.driver_connection
        try:
            with Session(self._connection, expire_on_commit=False, autoflush=False, info={DRIVER: driver}) as session:
                return work(session)
        except sqlite3.Error as error:  # from a `Prepared` statement, which must fail like any other
            raise DBAPIError.instance(None, None, error, sqlite3.Error) from error
        finally:
            driver.rollback()

    def close(self) -> None:
        if self._connection:
            self._connection.close()
            self._connection = None


class _Lane:
    """A thread with a connection to SQLite, on which each piece of work runs whole.

    aiosqlite goes back to the event loop three times a statement. On a busy loop, a transaction then holds
    SQLite's one write lock for so long that the presses behind it time out.
    """

    def __init__(self, engine: Engine, name: str) -> None:
        self.thread = ThreadPoolExecutor(1, name)
        self._connection = _Connection(engine)

    async def run(self, work: Callable[[Session], Result]) -> Result:
        return await asyncio.get_running_loop().run_in_executor(self.thread, self._connection.run, work)

    async def close(self) -> None:
        await asyncio.get_running_loop().run_in_executor(self.thread, self._connection.close)


class Database:
    """Every write goes through `write`, so that on SQLite one thread makes them all.

    Before 3.51.3, SQLite can corrupt its log when two connections write or checkpoint at the same instant.
    """

    def __init__(self, url: str) -> None:
        self.url = make_url(url)
        self.is_sqlite = self.url.get_backend_name() == "sqlite"
        limits = {"timeout": BUSY_SECONDS} | ({} if self.is_sqlite else {"command_timeout": STATEMENT_SECONDS})
        self.engine = create_async_engine(
            self.url,
            connect_args=limits,
            pool_pre_ping=not self.is_sqlite,
            hide_parameters=True,  # they hold names and hidden hands, and errors are logged
        )
        self.session = async_sessionmaker(self.engine, class_=AsyncSession, expire_on_commit=False, autoflush=False)
        self._scrub_due = False
        if self.is_sqlite:
            self._direct = create_engine(self.url.set(drivername="sqlite"), connect_args=limits, hide_parameters=True)
            for engine in (self.engine.sync_engine, self._direct):
                event.listen(engine, "connect", _configure_sqlite)
            self._on_the_loop = _Connection(self._direct)
            self._reader = _Lane(self._direct, "reader")
            self._writer = _Lane(self._direct, "writer")

    @property
    def location(self) -> str:
        """Safe to print."""
        return self.url.set(query={}).render_as_string()

    async def read(self, work: Callable[[Session], Result]) -> Result:
        return await self._run(work, writes=False)

    async def look_up(self, work: Callable[[Session], Result]) -> Result:
        """Like `read`, for a few rows that are found by an index.

        On SQLite that is done at once, on the event loop: it takes less time than waking a thread, and with a
        write-ahead log it never waits for a writer.
        """
        return self._on_the_loop.run(work) if self.is_sqlite else await self.read(work)

    async def write(self, work: Callable[[Session], Result]) -> Result:
        """Run `work` as one transaction. It may run on another thread, so it must not touch the event loop."""
        callbacks: list[Callable[[], object]] = []

        def transaction(session: Session) -> Result:
            session.info["after_commit"] = callbacks
            result = work(session)
            if session.in_transaction():
                session.commit()
            if driver := session.info.get(DRIVER):  # the session knows nothing of `Prepared` statements
                driver.commit()
            return result

        result = await self._run(transaction, writes=True)
        for callback in callbacks:
            callback()
        if self._scrub_due:
            self._writer.thread.submit(self._empty_the_log, 0)
        return result

    async def _run(self, work: Callable[[Session], Result], writes: bool) -> Result:
        if self.is_sqlite:
            return await (self._writer if writes else self._reader).run(work)
        async with self.session() as session:
            return await session.run_sync(work)  # type: ignore[arg-type]

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    async def migrate(self) -> None:
        await schema.migrate(self.url, BUSY_SECONDS)

    async def execute(self, *statements: Executable) -> int:
        """As one transaction. Returns how many rows the last one changed."""
        counts = await self.write(lambda session: [session.connection().execute(each).rowcount for each in statements])
        return counts[-1]

    async def put(self, row: SQLModel) -> None:
        """Insert the row, or replace the one with its key."""
        await self.write(lambda session: put(session, type(row), **row.model_dump()))

    async def scrub(self) -> None:
        """After erasing data, remove SQLite's copies of it in the write-ahead log too.

        A long reader, such as a backup, prevents that. It is then tried again after each write.
        """
        if self.is_sqlite:
            self._scrub_due = True
            await asyncio.get_running_loop().run_in_executor(self._writer.thread, self._empty_the_log, 250)

    def _empty_the_log(self, wait_ms: int) -> None:
        with suppress(OperationalError), self._direct.connect() as connection:
            connection.exec_driver_sql(f"PRAGMA busy_timeout = {wait_ms}")
            try:
                self._scrub_due = bool(connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").scalar())
            finally:
                connection.exec_driver_sql(f"PRAGMA busy_timeout = {1000 * BUSY_SECONDS}")

    async def close(self) -> None:
        await self.engine.dispose()
        if self.is_sqlite:
            self._on_the_loop.close()
            await self._reader.close()
            await self._writer.close()
            self._direct.dispose()


def after_commit(session: Session, callback: Callable[[], object]) -> None:
    """Call it on the event loop, once the `Database.write` that this session belongs to has succeeded."""
    session.info["after_commit"].append(callback)


def put(session: Session, rows: type[SQLModel], **values: object) -> None:
    """Insert a row. If its key is taken, replace the columns given."""
    _upsert(rows, tuple(values), DRIVER in session.info).run(session, **values)


def put_if_new(session: Session, rows: type[SQLModel], **values: object) -> bool:
    """Insert a row unless its key is taken, and say whether it was inserted."""
    return _upsert(rows, (), DRIVER in session.info).run(session, **values) == 1


@cache
def _upsert(rows: type[SQLModel], columns: tuple[str, ...], is_sqlite: bool) -> Prepared:
    table = rows.__table__  # type: ignore[attr-defined]
    insert = (sqlite if is_sqlite else postgresql).insert(table)
    if replaced := {column: insert.excluded[column] for column in columns}:
        return Prepared(insert.on_conflict_do_update(index_elements=table.primary_key, set_=replaced))
    return Prepared(insert.on_conflict_do_nothing())


def _configure_sqlite(connection: Any, _record: object) -> None:
    cursor = connection.cursor()
    cursor.execute("PRAGMA foreign_keys = ON")
    cursor.execute("PRAGMA secure_delete = ON")
    cursor.execute("PRAGMA synchronous = FULL")  # some builds default to losing the last commits in a power cut
    cursor.close()
