"""Bringing a database's schema up to date: all or nothing, and one process at a time."""

import asyncio
from contextlib import suppress
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import URL, Connection, NullPool
from sqlalchemy.exc import OperationalError
from sqlalchemy.ext.asyncio import AsyncConnection, create_async_engine

MIGRATION_LOCK = 0x536E6F77  # any number that other users of the same PostgreSQL are unlikely to pick
WAL_RETRIES = 50


class NewerDatabase(Exception):
    """The database was written by a later release."""


async def migrate(url: URL, connect_seconds: float) -> None:
    """On a connection of its own, which has no limit on a statement's time and none of SQLite's foreign keys.

    Alembic alters a SQLite table by copying and dropping it. With the keys on, that would cascade to seats and moves.
    """
    engine = create_async_engine(
        url, poolclass=NullPool, connect_args={"timeout": connect_seconds}, hide_parameters=True
    )
    is_sqlite = url.get_backend_name() == "sqlite"
    if is_sqlite and url.database:
        Path(url.database).parent.mkdir(parents=True, exist_ok=True)
    async with engine.connect() as connection:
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
    config = alembic_config(connection)
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    found = MigrationContext.configure(connection).get_current_revision()
    if found is not None and found not in known:
        raise NewerDatabase(found)
    command.upgrade(config, "head")
    return MigrationContext.configure(connection).get_current_revision() != found


async def _use_wal(connection: AsyncConnection) -> None:
    """SQLite does not wait for the lock that this takes, so it can fail while another process starts."""
    for _ in range(WAL_RETRIES):
        with suppress(OperationalError):
            await connection.exec_driver_sql("PRAGMA journal_mode = WAL")
            return
        await asyncio.sleep(0.1)
    await connection.exec_driver_sql("PRAGMA journal_mode = WAL")


def alembic_config(connection: Connection) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%"))
    return config
