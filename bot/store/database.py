"""Opening the database, and bringing its schema up to date."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, Self, TypeVar

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, create_engine, event, make_url
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import DBAPIError
from sqlalchemy.exc import TimeoutError as PoolTimeout
from sqlalchemy.ext.asyncio import async_sessionmaker, create_async_engine
from sqlmodel import Session, SQLModel
from sqlmodel.ext.asyncio.session import AsyncSession

Result = TypeVar("Result")

BUSY_SECONDS = 5
MIGRATION_LOCK = 0x536E6F77  # any number that other users of the same PostgreSQL are unlikely to pick
OUTAGE = (DBAPIError, PoolTimeout, ConnectionError)
"""What a database that is locked, full, restarting or overloaded raises."""


class NewerDatabase(Exception):
    """The database was written by a later release."""


class Database:
    def __init__(self, url: str) -> None:
        self.url = make_url(url)
        self.is_sqlite = self.url.get_backend_name() == "sqlite"
        self.engine = create_async_engine(
            self.url,
            connect_args={"timeout": BUSY_SECONDS},
            pool_pre_ping=not self.is_sqlite,
            hide_parameters=True,  # they hold names and hidden hands, and errors are logged
        )
        self.session = async_sessionmaker(self.engine, class_=AsyncSession, expire_on_commit=False, autoflush=False)
        if self.is_sqlite:
            self._direct = create_engine(
                self.url.set(drivername="sqlite"), connect_args={"timeout": BUSY_SECONDS}, hide_parameters=True
            )
            for engine in (self.engine.sync_engine, self._direct):
                event.listen(engine, "connect", _configure_sqlite)
            self._reader, self._writer = ThreadPoolExecutor(1, "reader"), ThreadPoolExecutor(1, "writer")

    async def read(self, work: Callable[[Session], Result]) -> Result:
        return await self._run(work, writes=False)

    async def write(self, work: Callable[[Session], Result]) -> Result:
        """`work` commits for itself. It may run on another thread, so it must not touch the event loop."""
        return await self._run(work, writes=True)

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

    async def migrate(self, revision: str = "head") -> None:
        """All or nothing, and one process at a time."""
        if self.is_sqlite and self.url.database:
            Path(self.url.database).parent.mkdir(parents=True, exist_ok=True)
        async with self.engine.connect() as connection:
            lock = "BEGIN IMMEDIATE" if self.is_sqlite else f"SELECT pg_advisory_xact_lock({MIGRATION_LOCK})"
            await connection.exec_driver_sql(lock)
            await connection.run_sync(_upgrade, revision)
            await connection.commit()
            if self.is_sqlite:
                await connection.exec_driver_sql("PRAGMA journal_mode = WAL")

    async def put(self, row: SQLModel, replace: dict[str, Any] | None = None) -> None:
        """Insert the row. If its key is taken, replace the columns given, or else all."""
        table, values = row.__table__, row.model_dump()  # type: ignore[attr-defined]
        insert = (sqlite if self.is_sqlite else postgresql).insert(table).values(values)
        upsert = insert.on_conflict_do_update(index_elements=table.primary_key, set_=replace or values)

        def write(session: Session) -> None:
            session.connection().execute(upsert)
            session.commit()

        await self.write(write)

    async def scrub(self) -> None:
        """After erasing data, overwrite SQLite's copies of it in the write-ahead log too."""
        if self.is_sqlite:
            async with self.engine.connect() as connection:
                await connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")

    async def close(self) -> None:
        await self.engine.dispose()
        if self.is_sqlite:
            self._direct.dispose()


def _configure_sqlite(connection: Any, _record: object) -> None:
    cursor = connection.cursor()
    cursor.execute("PRAGMA foreign_keys = ON")
    cursor.execute("PRAGMA secure_delete = ON")
    cursor.close()


def alembic_config(connection: Connection) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%"))
    return config


def _upgrade(connection: Connection, revision: str) -> None:
    config = alembic_config(connection)
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    found = MigrationContext.configure(connection).get_current_revision()
    if found is not None and found not in known:
        raise NewerDatabase(found)
    command.upgrade(config, revision)
