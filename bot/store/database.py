"""Connections to the database, and where their work runs."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any, Self, TypeVar

from sqlalchemy import Executable, create_engine, event, make_url
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import DBAPIError
from sqlalchemy.exc import TimeoutError as PoolTimeout
from sqlalchemy.ext.asyncio import async_sessionmaker, create_async_engine
from sqlmodel import Session, SQLModel
from sqlmodel.ext.asyncio.session import AsyncSession

from bot.store import schema

Result = TypeVar("Result")

BUSY_SECONDS = 5
"""For SQLite's write lock, or for a connection to PostgreSQL."""
STATEMENT_SECONDS = 20
"""After this a PostgreSQL that has gone silent counts as down."""
OUTAGE = (DBAPIError, PoolTimeout, OSError)
"""What a database that is locked, full, restarting, unreachable or overloaded raises."""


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
            self._reader, self._writer = ThreadPoolExecutor(1, "reader"), ThreadPoolExecutor(1, "writer")

    @property
    def location(self) -> str:
        """Safe to print."""
        return self.url.set(query={}).render_as_string()

    async def read(self, work: Callable[[Session], Result]) -> Result:
        return await self._run(work, writes=False)

    async def write(self, work: Callable[[Session], Result]) -> Result:
        """`work` commits for itself. It may run on another thread, so it must not touch the event loop."""
        result = await self._run(work, writes=True)
        if self._scrub_due:
            self._writer.submit(self._empty_the_log, 0)
        return result

    async def _run(self, work: Callable[[Session], Result], writes: bool) -> Result:
        """The path of every press, which on SQLite is one trip to a thread for a whole piece of work.

        aiosqlite goes back to the event loop three times a statement. On a busy loop, a transaction then holds
        SQLite's one write lock for so long that the presses behind it time out.
        """
        if not self.is_sqlite:
            async with self.session() as session:
                return await session.run_sync(work)  # type: ignore[arg-type]

        def direct() -> Result:
            with Session(self._direct, expire_on_commit=False, autoflush=False) as session:
                return work(session)

        return await asyncio.get_running_loop().run_in_executor(self._writer if writes else self._reader, direct)

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    async def migrate(self) -> None:
        await schema.migrate(self.url, BUSY_SECONDS)

    async def execute(self, *statements: Executable) -> int:
        """As one transaction. Returns how many rows the last one changed."""

        def write(session: Session) -> int:
            counts = [session.connection().execute(statement).rowcount for statement in statements]
            session.commit()
            return counts[-1]

        return await self.write(write)

    async def put(self, row: SQLModel, replace: dict[str, Any] | None = None) -> None:
        """Insert the row. If its key is taken, replace the columns given, or else all."""
        table, values = row.__table__, row.model_dump()  # type: ignore[attr-defined]
        insert = (sqlite if self.is_sqlite else postgresql).insert(table).values(values)
        await self.execute(insert.on_conflict_do_update(index_elements=table.primary_key, set_=replace or values))

    async def scrub(self) -> None:
        """After erasing data, remove SQLite's copies of it in the write-ahead log too.

        A long reader, such as a backup, prevents that. It is then tried again after each write.
        """
        if self.is_sqlite:
            self._scrub_due = True
            await asyncio.get_running_loop().run_in_executor(self._writer, self._empty_the_log, 250)

    def _empty_the_log(self, wait_ms: int) -> None:
        with suppress(*OUTAGE), self._direct.connect() as connection:
            connection.exec_driver_sql(f"PRAGMA busy_timeout = {wait_ms}")
            try:
                self._scrub_due = bool(connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").scalar())
            finally:
                connection.exec_driver_sql(f"PRAGMA busy_timeout = {1000 * BUSY_SECONDS}")

    async def close(self) -> None:
        await self.engine.dispose()
        if self.is_sqlite:
            self._direct.dispose()


def reason(error: BaseException) -> str:
    """A driver's own words, without the SQL. A timeout has none."""
    cause = getattr(error, "orig", error)
    return str(cause) or type(cause).__name__


def _configure_sqlite(connection: Any, _record: object) -> None:
    cursor = connection.cursor()
    cursor.execute("PRAGMA foreign_keys = ON")
    cursor.execute("PRAGMA secure_delete = ON")
    cursor.execute("PRAGMA synchronous = FULL")  # some builds default to losing the last commits in a power cut
    cursor.close()
