"""Connections to the database, and where their work runs."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import cache
from typing import Any, Self, TypeVar

from sqlalchemy import Executable, create_engine, event, make_url
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import OperationalError
from sqlalchemy.ext.asyncio import async_sessionmaker, create_async_engine
from sqlmodel import Session, SQLModel
from sqlmodel.ext.asyncio.session import AsyncSession

from bot.store import schema

Result = TypeVar("Result")

BUSY_SECONDS = 5
"""For SQLite's write lock, or for a connection to PostgreSQL."""
STATEMENT_SECONDS = 20
"""After this a PostgreSQL that has gone silent counts as down."""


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
            self._reader = ThreadPoolExecutor(1, "reader")
            self._writer = ThreadPoolExecutor(1, "writer")

    @property
    def location(self) -> str:
        """Safe to print."""
        return self.url.set(query={}).render_as_string()

    async def read(self, work: Callable[[Session], Result]) -> Result:
        return await self._run(work, writes=False)

    async def write(self, work: Callable[[Session], Result]) -> Result:
        """Run `work` as one transaction. It may run on another thread, so it must not touch the event loop."""
        callbacks: list[Callable[[], object]] = []

        def transaction(session: Session) -> Result:
            session.info["after_commit"] = callbacks
            result = work(session)
            session.commit()
            return result

        result = await self._run(transaction, writes=True)
        for callback in callbacks:
            callback()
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
            await asyncio.get_running_loop().run_in_executor(self._writer, self._empty_the_log, 250)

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
            self._direct.dispose()


def after_commit(session: Session, callback: Callable[[], object]) -> None:
    """Call it on the event loop, once the `Database.write` that this session belongs to has succeeded."""
    session.info["after_commit"].append(callback)


def put(session: Session, rows: type[SQLModel], **values: object) -> None:
    """Insert a row. If its key is taken, replace the columns given."""
    connection = session.connection()
    connection.execute(_upsert(rows, tuple(values), connection.dialect.name), values)


def put_if_new(session: Session, rows: type[SQLModel], **values: object) -> bool:
    """Insert a row unless its key is taken, and say whether it was inserted."""
    connection = session.connection()
    return connection.execute(_upsert(rows, (), connection.dialect.name), values).rowcount == 1


@cache
def _upsert(rows: type[SQLModel], columns: tuple[str, ...], dialect: str) -> Executable:
    """Cached, since building a statement costs more than running it."""
    table = rows.__table__  # type: ignore[attr-defined]
    insert = (sqlite if dialect == "sqlite" else postgresql).insert(table)
    replaced = {column: insert.excluded[column] for column in columns}
    upsert: Executable = (
        insert.on_conflict_do_update(index_elements=table.primary_key, set_=replaced)
        if replaced
        else insert.on_conflict_do_nothing()
    )
    return upsert


def _configure_sqlite(connection: Any, _record: object) -> None:
    cursor = connection.cursor()
    cursor.execute("PRAGMA foreign_keys = ON")
    cursor.execute("PRAGMA secure_delete = ON")
    cursor.execute("PRAGMA synchronous = FULL")  # some builds default to losing the last commits in a power cut
    cursor.close()
