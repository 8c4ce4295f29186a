"""Connections to the database, and where their work runs."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import cache
from typing import Any, Self, TypeVar

from sqlalchemy import Executable, create_engine, event, inspect, make_url
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import OperationalError
from sqlalchemy.ext.asyncio import create_async_engine
from sqlmodel import Session, SQLModel
from sqlmodel.ext.asyncio.session import AsyncSession

from bot.store import schema

Result = TypeVar("Result")
Work = Callable[[Session], Result]

BUSY_SECONDS = 5
"""For SQLite's write lock, or for a connection to PostgreSQL."""
STATEMENT_SECONDS = 20
"""After this a PostgreSQL that has gone silent counts as down."""
READERS = 3
"""Threads, so that a press's reads do not wait behind a long one, such as an export's."""


class Database:
    """All work goes through `read` or `write`, as a function of a session. The rows that it returns are detached.

    On SQLite each piece of work runs whole on a thread, so it must not touch the event loop. aiosqlite would go back to
    the loop three times a statement, and under load a transaction would hold the write lock until others timed out.
    One thread makes all the writes: before 3.51.3, SQLite can corrupt its log when two connections write at once.
    """

    def __init__(self, url: str) -> None:
        self.url = make_url(url)
        self.is_sqlite = self.url.get_backend_name() == "sqlite"
        self._scrub_due = False
        self._readers = ThreadPoolExecutor(READERS, "reader")
        self._writer = ThreadPoolExecutor(1, "writer")
        limits = {"timeout": BUSY_SECONDS}
        # Parameters hold names and hidden hands, and errors are logged.
        if self.is_sqlite:
            self._sqlite = create_engine(self.url.set(drivername="sqlite"), connect_args=limits, hide_parameters=True)
            event.listen(self._sqlite, "connect", _configure_sqlite)
        else:
            limits["command_timeout"] = STATEMENT_SECONDS
            self._postgres = create_async_engine(
                self.url, connect_args=limits, pool_pre_ping=True, hide_parameters=True
            )

    @property
    def location(self) -> str:
        """Safe to print."""
        return self.url.set(query={}).render_as_string()

    async def read(self, work: Work[Result]) -> Result:
        return await self._run(work, self._readers)

    async def write(self, work: Work[Result]) -> Result:
        """Run `work` as one transaction."""
        callbacks: list[Callable[[], object]] = []

        def transaction(session: Session) -> Result:
            session.info["after_commit"] = callbacks
            result = work(session)
            session.commit()
            return result

        result = await self._run(transaction, self._writer)
        for callback in callbacks:
            callback()
        if self._scrub_due:
            self._writer.submit(self._empty_the_log, 0)
        return result

    async def _run(self, work: Work[Result], threads: ThreadPoolExecutor) -> Result:
        def on_sqlite() -> Result:
            with Session(self._sqlite, expire_on_commit=False, autoflush=False) as session:
                return work(session)

        if self.is_sqlite:
            return await asyncio.get_running_loop().run_in_executor(threads, on_sqlite)
        async with AsyncSession(self._postgres, expire_on_commit=False, autoflush=False) as session:
            return await session.run_sync(work)  # type: ignore[arg-type]

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    async def migrate(self) -> None:
        await schema.migrate(self.url, BUSY_SECONDS)

    async def scrub(self) -> None:
        """After erasing data, remove SQLite's copies of it in the write-ahead log too.

        A long reader, such as a backup, prevents that. It is then tried again after each write.
        """
        if self.is_sqlite:
            self._scrub_due = True
            await asyncio.get_running_loop().run_in_executor(self._writer, self._empty_the_log, 250)

    def _empty_the_log(self, wait_ms: int) -> None:
        with suppress(OperationalError), self._sqlite.connect() as connection:
            connection.exec_driver_sql(f"PRAGMA busy_timeout = {wait_ms}")
            try:
                self._scrub_due = bool(connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").scalar())
            finally:
                connection.exec_driver_sql(f"PRAGMA busy_timeout = {1000 * BUSY_SECONDS}")

    async def close(self) -> None:
        if self.is_sqlite:
            await asyncio.get_running_loop().run_in_executor(self._writer, self._sqlite.dispose)
        else:
            await self._postgres.dispose()


def after_commit(session: Session, callback: Callable[[], object]) -> None:
    """Call it on the event loop, once the `Database.write` that this session belongs to has succeeded."""
    session.info["after_commit"].append(callback)


def put(session: Session, rows: type[SQLModel], **values: object) -> None:
    """Insert a row. If its key is taken, replace only the columns given, so that two writers do not undo each other."""
    connection = session.connection()
    connection.execute(_upsert(rows, tuple(values), connection.dialect.name), values)


def put_if_new(session: Session, rows: type[SQLModel], **values: object) -> bool:
    """Insert a row unless its key is taken, and say whether it was inserted."""
    connection = session.connection()
    return connection.execute(_upsert(rows, (), connection.dialect.name), values).rowcount == 1


@cache
def _upsert(rows: type[SQLModel], columns: tuple[str, ...], dialect: str) -> Executable:
    insert = sqlite.insert(rows) if dialect == "sqlite" else postgresql.insert(rows)
    if replaced := {column: insert.excluded[column] for column in columns}:
        return insert.on_conflict_do_update(index_elements=inspect(rows).primary_key, set_=replaced)
    return insert.on_conflict_do_nothing()


def _configure_sqlite(connection: Any, _record: object) -> None:
    cursor = connection.cursor()
    cursor.execute("PRAGMA foreign_keys = ON")
    cursor.execute("PRAGMA secure_delete = ON")
    cursor.execute("PRAGMA synchronous = FULL")  # some builds default to losing the last commits in a power cut
    cursor.close()
