"""Bringing a database's schema up to date: all or nothing, and one process at a time."""

import asyncio
from contextlib import suppress
from enum import Enum, auto
from pathlib import Path
from typing import TYPE_CHECKING

from sqlalchemy import URL, Connection, NullPool, inspect
from sqlalchemy.exc import OperationalError
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine

from bot.store import private
from bot.store.files import Damaged, size_of, sqlite_file
from bot.store.rows import TableRow

if TYPE_CHECKING:
    from alembic.config import Config

MIGRATIONS = Path(__file__).with_name("migrations")
"""Each file's name starts with its revision, so Alembic, which is 13 MB, is imported only when there is work for it."""
MIGRATION_LOCK = 0x536E6F77  # any number that other users of the same PostgreSQL are unlikely to pick
WAL_RETRIES = 50


class NewerDatabase(Exception):
    """The database was written by a later release."""


class State(Enum):
    EMPTY = auto()
    OLDER = auto()
    CURRENT = auto()


async def look_at(url: URL, connect_seconds: float) -> State:
    """`state_of` a database, without creating or changing it."""
    if (file := sqlite_file(url)) and not size_of(file):
        return State.EMPTY
    async with engine_for(url, connect_seconds).connect() as connection:
        return await connection.run_sync(state_of)


def state_of(connection: Connection) -> State:
    """Raises `NewerDatabase`, or `Damaged` if tables are missing."""
    known = [script.name.partition("_")[0] for script in MIGRATIONS.glob("versions/[0-9]*.py")]
    tables = inspect(connection).get_table_names()
    is_marked = "alembic_version" in tables
    found = connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar() if is_marked else None
    if found is None:
        return State.EMPTY
    if found not in known:
        raise NewerDatabase(found)
    if found != max(known):
        return State.OLDER
    if missing := TableRow.metadata.tables.keys() - tables:
        raise Damaged(f"it has no table named {min(missing)}")
    return State.CURRENT


def engine_for(url: URL, connect_seconds: float) -> AsyncEngine:
    """For work on a database as a whole, such as migrating or copying it."""
    return create_async_engine(url, poolclass=NullPool, connect_args={"timeout": connect_seconds}, hide_parameters=True)


async def migrate(url: URL, connect_seconds: float) -> None:
    """On a connection of its own, which has no limit on a statement's time and none of SQLite's foreign keys.

    Alembic alters a SQLite table by copying and dropping it. With the keys on, that would cascade to seats and moves.
    """
    is_sqlite = url.get_backend_name() == "sqlite"
    if is_sqlite and url.database:
        private.create(Path(url.database).resolve())  # noqa: ASYNC240 (once, at the start)
    async with engine_for(url, connect_seconds).connect() as connection:
        await connection.run_sync(_upgrade_sqlite if is_sqlite else _upgrade_postgres)
        await connection.commit()
        if is_sqlite:
            await _use_wal(connection)


def _upgrade_postgres(connection: Connection) -> None:
    connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({MIGRATION_LOCK})")
    _upgrade(connection)


def _upgrade_sqlite(connection: Connection) -> None:
    run = connection.exec_driver_sql
    run("PRAGMA foreign_keys = OFF")
    run("BEGIN IMMEDIATE")
    counted = run("SELECT 1 FROM sqlite_master WHERE name = 'sqlite_sequence'").first()
    last_ids = run("SELECT seq, name FROM sqlite_sequence").all() if counted else []
    if not _upgrade(connection):
        return
    for last_id in last_ids:  # a copied table forgets the ids of its deleted rows, which buttons may still name
        run("UPDATE sqlite_sequence SET seq = max(seq, ?) WHERE name = ?", tuple(last_id))
    if orphan := run("PRAGMA foreign_key_check").first():
        raise RuntimeError(f"the migration would leave rows of {orphan[0]} without their table")


def _upgrade(connection: Connection) -> bool:
    """Says whether there was anything to do."""
    if state_of(connection) is State.CURRENT:
        return False
    from alembic import command

    command.upgrade(alembic_config(connection), "head")
    return True


async def _use_wal(connection: AsyncConnection) -> None:
    """SQLite does not wait for the lock that this takes, so it can fail while another process starts."""
    for _ in range(WAL_RETRIES):
        with suppress(OperationalError):
            await connection.exec_driver_sql("PRAGMA journal_mode = WAL")
            return
        await asyncio.sleep(0.1)
    await connection.exec_driver_sql("PRAGMA journal_mode = WAL")


def alembic_config(connection: Connection) -> "Config":
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    return config
