"""Deleted stays deleted, whatever is restored."""

import asyncio
import os
import shutil
import sqlite3
from contextlib import asynccontextmanager, closing
from datetime import UTC, datetime, timedelta
from hashlib import sha256

import pytest
from sqlalchemy import make_url

from bot.ops.backup import CannotBackUp, back_up, copy_to_postgres
from bot.ops.copies import Copies
from bot.ops.restore import restore
from bot.ops.upkeep import Upkeep
from bot.store.deletions import DeletionRecord
from bot.store.rows import Pace
from bot.tables.commands.privacy import PersonalData
from tests.database import engine
from tests.tables.faceless import ANN, BOB, CAT, Faceless
from tests.world import DAY


@pytest.fixture
def file(tmp_path, empty_database):
    shutil.copy(empty_database, tmp_path)
    return tmp_path / "snowflick.db"


@pytest.fixture
def url(file):
    return f"sqlite+aiosqlite:///{file}"


@pytest.fixture
def record(file):
    return DeletionRecord.beside(file)


@asynccontextmanager
async def started(url, record):
    async with Faceless(url) as host:
        personal_data = PersonalData(host.db, host.repository, host.tables.outbox, record)
        await personal_data.reapply_deletions()
        yield host, personal_data.erase


async def people_at(host, table):
    return {seat.user_id for seat in (await host.latest(table)).seats}


@pytest.mark.parametrize("is_readable", [True, False])
async def test_a_restore_does_not_bring_back_a_deleted_person(url, file, record, tmp_path, is_readable):
    async with started(url, record) as (host, erase):
        table = await host.start("snowp", [ANN, BOB], pace=Pace.ASYNC)
        copy = back_up(url, tmp_path / "copy.db")
        await erase(ANN.id)
    if not is_readable:
        file.write_bytes(b"rubbish" * 1000)
    restore(url, copy)
    async with started(url, record) as (host, _):
        await host.wait(2 * DAY)
        assert await people_at(host, table) == {None, BOB.id} and ANN.id not in dict(host.pings)


async def test_the_bot_names_and_pings_nobody_whom_a_restore_brought_back(world, database_url, tmp_path):
    gone = [world.member(name) for name in ("Zebediah", "Quentin")]
    world.players += gone
    await world.start("snowp", [*gone, world.ann], pace="async")
    await world.slash(world.owner, "tournament create", game="elf", pace="async")
    await world.press(gone[0], "Join")
    await world.wait(10)
    copy = back_up(database_url, tmp_path / "copy.db")
    for person in gone:
        await world.slash(person, "privacy")
        await world.tap(person, "Delete my data", "Yes, delete it all")
    await world.stop()
    restore(database_url, copy)
    before = len(world.env.http_requests)
    await world.restart()
    await world.wait(60)
    sent = str([request.json for request in world.env.http_requests[before:]])
    with closing(sqlite3.connect(tmp_path / "snowflick.db")) as connection:
        kept = "".join(connection.iterdump())
    assert "Former player" in sent
    assert [trace for trace in ("Zebediah", "Quentin", *(str(each.id) for each in gone)) if trace in sent + kept] == []


async def test_no_table_is_shown_while_deletions_are_reapplied_as_it_could_ping_the_next_person(url, record, tmp_path):
    class Watched(Faceless):
        async def show(self, table_id):
            shown.append(table_id)

    async with started(url, record) as (host, erase):
        await host.start("snowp", [ANN, BOB, CAT], pace=Pace.ASYNC)
        copy = back_up(url, tmp_path / "copy.db")
        for person in ANN, BOB:
            await erase(person.id)
    restore(url, copy)
    shown = []
    async with Watched(url) as host:
        await PersonalData(host.db, host.repository, host.tables.outbox, record).reapply_deletions()
        assert shown == []


async def test_someone_who_came_back_keeps_what_they_have_done_since(url, record, tmp_path):
    async with started(url, record) as (host, erase):
        await erase(ANN.id)
        table = await host.start("snowp", [ANN, BOB], pace=Pace.ASYNC)
        later = back_up(url, tmp_path / "copy.db")
    for _ in ("as it is", "restored to after the deletion"):
        async with started(url, record) as (host, _):
            assert ANN.id in await people_at(host, table)
        restore(url, later)


async def test_a_deletion_is_reapplied_only_once_even_if_the_backup_did_not_know_the_person(url, record, tmp_path):
    copy = back_up(url, tmp_path / "copy.db")
    async with started(url, record) as (_, erase):
        await erase(ANN.id)
    restore(url, copy)
    async with started(url, record) as (host, _):
        table = await host.start("snowp", [ANN, BOB], pace=Pace.ASYNC)
    async with started(url, record) as (host, _):
        assert ANN.id in await people_at(host, table)


async def test_postgres_put_back_under_another_name(postgres_url, tmp_path):
    record, live = DeletionRecord(tmp_path / "postgres.deletions"), make_url(postgres_url)
    earlier = live.set(database=f"{live.database}_earlier")

    async def run(statement):
        server = engine(live.set(database="postgres")).execution_options(isolation_level="AUTOCOMMIT")
        async with server.connect() as connection:
            await connection.exec_driver_sql(statement)

    async with started(postgres_url, record) as (host, _):
        table = await host.start("snowp", [ANN, BOB], pace=Pace.ASYNC)
    await run(f"CREATE DATABASE {earlier.database} TEMPLATE {live.database}")
    try:
        async with started(postgres_url, record) as (_, erase):
            await erase(ANN.id)
        async with started(earlier.render_as_string(False), record) as (host, _):
            assert await people_at(host, table) == {None, BOB.id}
    finally:
        await run(f"DROP DATABASE {earlier.database} WITH (FORCE)")


async def test_a_restored_database_is_not_moved_to_postgres_before_its_deletions_are_made(url, record):
    record.add("token", ANN.id)
    with pytest.raises(CannotBackUp, match="Run the bot on it once"):
        await copy_to_postgres(url, "postgresql+asyncpg://127.0.0.1:9/none")


def test_the_record_is_private_and_names_nobody_without_its_key(tmp_path):
    records = [DeletionRecord(tmp_path / name) for name in ("one", "other")]
    for record in records:
        record.add("token", ANN.id)
    assert records[0].all() != records[1].all()
    plain = str(ANN.id).encode(), ANN.id.to_bytes(8), sha256(str(ANN.id).encode()).hexdigest().encode()
    assert not any(trace in file.read_bytes() for file in tmp_path.iterdir() for trace in plain)
    assert os.name != "posix" or {file.stat().st_mode & 0o777 for file in tmp_path.iterdir()} == {0o600}


@pytest.mark.parametrize("kept_by", ["own backup", "daily copy", "replaced database"])
async def test_a_deletion_is_forgotten_once_it_is_old_and_no_copy_lacks_it(url, file, record, tmp_path, kept_by):
    copies, now = Copies(file, tmp_path / "daily", 7), datetime.now(UTC)
    copy = {
        "own backup": lambda: back_up(url, tmp_path / "elsewhere" / "mine.db"),
        "daily copy": lambda: copies.make_if_due(now),
        "replaced database": lambda: shutil.copy(file, tmp_path / "snowflick.db.replaced-20270101-000000"),
    }[kept_by]()
    async with started(url, record) as (_, erase):
        await erase(ANN.id)
    (deletion,) = record.all()
    upkeep = Upkeep(Copies(file, copies.folder, 0), record, 90)
    upkeep.round(now + timedelta(days=91))
    copy.unlink()
    upkeep.round(now + timedelta(days=89))
    assert record.all() == [deletion]
    back_up(url, tmp_path / "later.db")
    upkeep.round(now + timedelta(days=91))
    assert deletion.person.encode() not in record.file.read_bytes()


async def test_a_backup_older_than_the_record_is_warned_of(url, record, tmp_path, caplog):
    async with started(url, record) as (host, erase):
        await host.start("snowp", [ANN, BOB], pace=Pace.ASYNC)
        copy = back_up(url, tmp_path / "copy.db")
        await erase(ANN.id)
    record.expire(datetime.now(UTC) + timedelta(days=1), [])
    async with started(url, record):
        assert caplog.text == ""
    restore(url, copy)
    async with started(url, record):
        assert "DELETION_RECORD_DAYS" in caplog.text


async def test_a_damaged_record_is_reported_and_stops_neither_the_start_nor_a_deletion(url, record, caplog):
    record.file.write_bytes(b"rubbish" * 1000)
    async with started(url, record) as (host, erase):
        table = await host.start("snowp", [ANN, BOB], pace=Pace.ASYNC)
        await erase(ANN.id)
        assert await people_at(host, table) == {None, BOB.id}
    assert [each.levelname for each in caplog.records] == ["ERROR", "ERROR"]


async def test_first_deletions_at_once_share_one_key(record):
    people = {person.name: person.id for person in (ANN, BOB, CAT)}
    await asyncio.gather(*(asyncio.to_thread(record.add, *each) for each in people.items()))
    assert record.identify(record.all(), people.values()) == people
