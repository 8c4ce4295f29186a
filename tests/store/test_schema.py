"""Migrating, on SQLite and on PostgreSQL."""

import asyncio

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlmodel import SQLModel

from bot.store import queries
from bot.store.database import Database
from bot.store.failures import is_outage
from bot.store.schema import NewerDatabase
from tests.database import engine


@pytest.fixture
async def db(either_database):
    async with Database(either_database) as db:
        await db.migrate()
        yield db


async def test_the_migrations_build_the_schema_that_the_rows_describe(db):
    def differences(connection):
        return compare_metadata(MigrationContext.configure(connection), SQLModel.metadata)

    async with engine(db.url).connect() as connection:
        assert await connection.run_sync(differences) == []


async def test_several_may_migrate_at_once(either_database):
    databases = [Database(either_database) for _ in range(3)]
    await asyncio.gather(*(db.migrate() for db in databases))
    assert await queries.open_in_guild(databases[0], 1) == []
    await asyncio.gather(*(db.close() for db in databases))


async def test_a_database_from_a_newer_release_is_refused(db):
    async with engine(db.url).begin() as connection:
        await connection.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(NewerDatabase):
        await db.migrate()


@pytest.mark.parametrize("mistake", ["SELECT nothing FROM tables", "SELECT 1 FROM nowhere", "SELEKT 1"])
async def test_a_mistake_in_our_sql_is_no_outage(db, mistake):
    with pytest.raises(Exception, match=r"nothing|nowhere|SELEKT") as raised:
        await db.read(lambda session: session.connection().exec_driver_sql(mistake))
    assert not is_outage(raised.value)
