"""The store and the table service, on SQLite and on PostgreSQL."""

import asyncio
from datetime import UTC, datetime, timedelta
from functools import partial

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlmodel import SQLModel

from bot.engine.aim import Aim
from bot.engine.game import Level, Refusal
from bot.games.snowp import GAME
from bot.games.snowp.model import Flick, Options
from bot.store import queries, results
from bot.store.database import Database
from bot.store.queries import Shards
from bot.store.rows import Pace
from bot.store.schema import NewerDatabase
from bot.tables import leaving, lobby, play
from bot.tables.service import Tables
from bot.tables.table import Person

NOW = datetime(2026, 3, 29, 1, 30, 0, 123456, UTC)
ANN, BOB = Person(2**63 - 1, "Robert'); DROP TABLE seats;-- 🎄", "ann"), Person(2**62, "Bob", "bob")
MISS = Flick(Aim(180, 2))


@pytest.fixture
async def tables(either_database):
    async with Database(either_database) as db:
        await db.migrate()
        yield Tables(db, {"snowp": GAME}, lambda: NOW, lambda moment: None)


async def started(tables, guild=2**62 + 5, interaction=1):
    table = lobby.new_table(GAME, Options(), Pace.ASYNC, 3600, lobby.Place(guild, 7, interaction), NOW)
    lobby.seat_party(table, ANN, [], 0, Level.NORMAL)
    await tables.add(table, ANN.id)
    await tables.change(table.id, partial(lobby.join, person=BOB))
    return await tables.change(table.id, partial(lobby.start, user_id=ANN.id))


def waited(table):
    return next(seat for seat in table.seats if seat.waiting)


async def test_the_migrations_build_the_schema_that_the_rows_describe(tables):
    async with tables.db.engine.connect() as connection:
        assert (
            await connection.run_sync(lambda c: compare_metadata(MigrationContext.configure(c), SQLModel.metadata))
            == []
        )


async def test_several_may_migrate_at_once(either_database):
    databases = [Database(either_database) for _ in range(3)]
    await asyncio.gather(*(db.migrate() for db in databases))
    assert await queries.count_open(databases[0], 1) == 0
    await asyncio.gather(*(db.close() for db in databases))


async def test_a_database_from_a_newer_release_is_refused(tables):
    async with tables.db.engine.begin() as connection:
        await connection.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(NewerDatabase):
        await tables.db.migrate()


async def test_64_bit_ids_names_and_times_come_back_as_they_went_in(tables):
    table = await tables.load((await started(tables)).id)
    assert (table.seats[0].user_id, table.seats[0].name, table.row.guild_id) == (ANN.id, ANN.name, 2**62 + 5)
    assert waited(table).deadline == NOW + timedelta(hours=1)


async def test_fifty_presses_at_once_on_one_decision_apply_one_move(tables):
    table = await started(tables)
    user = waited(table).user_id

    def press(interaction, table):
        play.act(table, play.require_decision(table, user, 0), MISS, interaction)

    answers = await asyncio.gather(
        *(tables.change(table.id, partial(press, n)) for n in range(1, 51)), return_exceptions=True
    )
    assert sum(isinstance(answer, Refusal) for answer in answers) == 49
    assert [move.number for move in await queries.moves(tables.db, table.id, 0, 99)] == [0, 1]


async def test_an_interaction_is_applied_once_and_opens_one_table(tables):
    table = await started(tables)
    await tables.change(table.id, lambda t: play.act(t, waited(t), MISS, 42))
    with pytest.raises(Refusal, match="already been made"):
        await tables.change(table.id, lambda t: play.act(t, waited(t), MISS, 42))
    with pytest.raises(Refusal, match="already been opened"):
        await started(tables)


async def test_a_change_that_fails_half_way_stores_nothing(tables):
    before = await started(tables)
    with pytest.raises(Refusal):
        await tables.change(
            before.id, lambda t: (play.act(t, waited(t), MISS, 1), play.act(t, waited(t), Flick(Aim(0, 0)), 2))
        )
    after = await tables.load(before.id)
    assert (after.row.version, after.state) == (before.row.version, before.state)


async def test_games_that_end_at_once_all_count_towards_a_rating(tables):
    ids = [(await started(tables, interaction=n)).id for n in range(5)]
    await asyncio.gather(*(tables.change(each, lambda t: leaving.resign(t, t.seats[1])) for each in ids))
    assert [row.games for row in await results.ratings(tables.db, 2**62 + 5, "snowp")] == [5, 5]


async def test_a_process_sees_only_its_own_shards_timers(tables):
    ids = [(await started(tables, guild=(shard << 22) + (6 << 50), interaction=shard)).id for shard in range(3)]
    assert [table for table, _ in await queries.next_to_wake(tables.db, Shards(3, (1,)), 9)] == [ids[1]]
    assert {table for table, _ in await queries.next_to_wake(tables.db, Shards(), 9)} == set(ids)
