"""Where SQLite and PostgreSQL do not behave as one would guess."""

import asyncio
import sqlite3
from contextlib import closing

import pytest
from alembic.migration import MigrationContext
from alembic.operations import Operations
from sqlalchemy import delete

from bot.ops.backup import back_up
from bot.store import database, queries, schema
from bot.store.database import Database
from bot.store.failures import is_outage, reason
from bot.store.rows import NoteRow
from tests.database import execute, store


@pytest.fixture
async def db(tmp_path):
    async with Database(f"sqlite+aiosqlite:///{tmp_path / 'snowflick.db'}") as db:
        yield db


@pytest.fixture
async def played(db, request):
    with closing(sqlite3.connect(db.url.database, isolation_level=None)) as connection:
        connection.executescript((request.path.parent / "stored" / "schema-0002.sql").read_text())
        connection.execute("UPDATE sqlite_sequence SET seq = 900")
        await db.migrate()
        yield lambda query: connection.execute(query).fetchall()


async def test_a_migration_that_copies_a_table_keeps_its_seats_its_moves_and_its_last_id(db, played, monkeypatch):
    def drop_a_column(connection):
        operations = Operations(MigrationContext.configure(connection))
        with operations.batch_alter_table("tables", table_kwargs={"sqlite_autoincrement": True}) as batch:
            batch.drop_column("starter")
        return True

    counts = "SELECT (SELECT count(*) FROM seats), (SELECT count(*) FROM moves), (SELECT seq FROM sqlite_sequence)"
    before = played(counts)
    monkeypatch.setattr(schema, "_upgrade", drop_a_column)
    await db.migrate()
    assert played(counts) == before and all(before[0]) and before[0][2] == 900


async def test_a_migration_that_would_orphan_rows_is_rolled_back(db, played, monkeypatch):
    monkeypatch.setattr(schema, "_upgrade", lambda connection: connection.exec_driver_sql("DELETE FROM tables"))
    with pytest.raises(RuntimeError, match="without their table"):
        await db.migrate()
    assert played("SELECT 1 FROM tables")


async def test_no_migration_lets_sqlite_use_a_tables_number_again(played):
    assert "AUTOINCREMENT" in played("SELECT sql FROM sqlite_master WHERE name = 'tables'")[0][0]


async def test_erased_data_leaves_the_log_once_a_long_reader_has_finished(db, tmp_path):
    def traces():
        return sum(file.read_bytes().count(b"Rumpelstiltskin") for file in tmp_path.glob("snowflick.db*"))

    await db.migrate()
    await store(db, NoteRow(key="name", value="Rumpelstiltskin"))
    with closing(sqlite3.connect(db.url.database, isolation_level=None)) as reader:
        reader.execute("BEGIN").execute("SELECT * FROM notes").fetchall()
        await execute(db, delete(NoteRow))
        await db.scrub()
        reader.execute("COMMIT")
        assert traces()
        for _ in range(2):  # the second waits for what the first set going
            await store(db, NoteRow(key="other", value=""))
        assert not traces()


async def test_a_backup_is_no_more_readable_than_its_database(db, tmp_path):
    await db.migrate()
    (tmp_path / "snowflick.db").chmod(0o600)
    assert back_up(str(db.url), tmp_path / "copy.db").stat().st_mode == (tmp_path / "snowflick.db").stat().st_mode


async def test_a_server_that_accepts_and_then_says_nothing_is_an_outage(monkeypatch):
    monkeypatch.setattr(database, "BUSY_SECONDS", 0.05)
    held = []
    async with await asyncio.start_server(lambda _, writer: held.append(writer), "127.0.0.1", 0) as silent:
        async with Database(f"postgresql+asyncpg://me@127.0.0.1:{silent.sockets[0].getsockname()[1]}/snow") as db:
            with pytest.raises(TimeoutError, check=is_outage) as outage:
                await queries.open_in_guild(db, 1)
        for writer in held:
            writer.close()
    assert reason(outage.value) == "TimeoutError"


async def test_a_statement_that_never_ends_is_an_outage(postgres_url, monkeypatch):
    monkeypatch.setattr(database, "STATEMENT_SECONDS", 0.5)
    async with Database(postgres_url) as db:
        with pytest.raises(TimeoutError, check=is_outage):
            await db.read(lambda session: session.connection().exec_driver_sql("SELECT pg_sleep(30)"))


def test_the_location_that_is_printed_has_no_password():
    assert "secret" not in Database("postgresql+asyncpg://me:secret@127.0.0.1/snow?password=secret").location
