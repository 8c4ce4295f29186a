"""The backups that `snowflick run` makes by itself."""

import asyncio
import shutil
import sqlite3
from contextlib import AsyncExitStack, closing
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from bot.ops.backup import back_up
from bot.ops.copies import ROOM_LEFT, Copies, Occasion
from bot.ops.problems import CannotStart
from bot.ops.storage import open_database
from bot.ops.upkeep import Upkeep
from bot.settings import Settings
from bot.store.database import Database
from bot.store.shards import Shards

NOW, HOUR, DAY = datetime(2027, 1, 1, tzinfo=UTC), timedelta(hours=1), timedelta(days=1)


@pytest.fixture
def settings(env_file, database_url):
    return Settings(database_url=database_url)


@pytest.fixture
def copies(settings, empty_database, tmp_path):
    shutil.copy(empty_database, tmp_path)
    return Copies.of(settings)


@pytest.fixture
def old(settings):
    """A database of an early release, with games in it."""
    copies = Copies.of(settings)
    with closing(sqlite3.connect(copies.database)) as connection:
        connection.executescript((Path(__file__).parent / "stored/schema-0002.sql").read_text(encoding="utf-8"))
    return copies


def days_of(copies):
    return [(moment - NOW).days for moment in copies.made().values()]


def revision_of(file):
    with closing(sqlite3.connect(file)) as connection:
        return connection.execute("SELECT version_num FROM alembic_version").fetchone()[0]


async def start(settings, shards=None):
    async with Database(settings.database_url) as db, AsyncExitStack() as stack:
        await open_database(db, shards or Shards(), settings, stack)


def test_there_is_one_a_day_for_a_week_and_a_hosts_own_are_left_alone(copies, settings):
    own = back_up(settings.database_url, copies.folder / "snowflick-20200101-000000.db")
    for half_days in range(20):
        copies.make_if_due(NOW + half_days * 12 * HOUR)
    assert days_of(copies) == [9, 8, 7, 6, 5, 4, 3] and own.exists()
    copies.make_if_due(NOW + 100 * DAY)
    assert days_of(copies) == [100, 9]


def test_the_oldest_give_way_on_a_full_disk_but_never_the_newest_or_in_vain(copies, monkeypatch, caplog):
    for day in range(3):
        copies.make_if_due(NOW + day * DAY)
    size = copies.database.stat().st_size
    monkeypatch.setattr("bot.store.files.free_bytes", lambda _: ROOM_LEFT - 2 * size)
    Upkeep(copies, None, 1).round(NOW + 3 * DAY)
    assert days_of(copies) == [2, 1, 0] and "No backup was made" in caplog.text
    monkeypatch.setattr("bot.store.files.free_bytes", lambda _: ROOM_LEFT + size - 1)
    copies.make_if_due(NOW + 3 * DAY)
    assert days_of(copies) == [3, 2, 1]


def test_a_damaged_database_costs_no_copy_and_stops_the_bot_with_the_newests_name(copies):
    for day in range(3):
        newest = copies.make_if_due(NOW + day * DAY)
    copies.database.write_bytes(copies.database.read_bytes()[:10_000])
    with pytest.raises(CannotStart, match=f"{newest.name}.*snowflick restore"):
        Upkeep(copies, None, 1).round(NOW + 30 * DAY)
    assert len([*copies.folder.iterdir()]) == 3


def test_an_empty_database_does_not_push_out_the_copies_of_a_lost_one(old, empty_database):
    last = old.make_if_due(NOW)
    shutil.copy(empty_database, old.database)
    assert old.make_if_due(NOW + 30 * DAY) is None and old.newest_sound() == last


def test_one_shard_copies_at_a_time_and_a_write_in_progress_is_no_obstacle(copies):
    with copies.lock(wait=False):
        assert copies.make_if_due(NOW) is None
    with closing(sqlite3.connect(copies.database)) as writer:
        writer.execute("BEGIN IMMEDIATE")
        assert copies.make_if_due(NOW)


def test_what_a_kill_left_half_written_is_cleared_away(copies):
    copies.folder.mkdir()
    (copies.folder / "snowflick-20200101-000000-daily.db.unfinished").touch()
    assert [copies.make_if_due(NOW)] == [*copies.folder.iterdir()]


async def test_one_copy_is_made_before_a_migration_however_many_shards_start(old, settings):
    await asyncio.gather(*(start(settings, Shards(2, (shard,))) for shard in range(2)))
    (copy,) = old.made()
    assert revision_of(copy) == "0002" != revision_of(old.database)


def test_an_upgrade_that_keeps_failing_keeps_one_copy(old):
    for minute in range(3):
        last = old.make(Occasion.UPGRADE, NOW + timedelta(minutes=minute))
    assert [*old.made()] == [last]


async def test_no_migration_is_made_without_its_copy_unless_backups_are_off(old, settings):
    old.folder.touch()
    with pytest.raises(CannotStart, match="BACKUP_DIR"):
        await start(settings)
    assert revision_of(old.database) == "0002"
    await start(Settings(database_url=settings.database_url, backup_days="off"))
    assert revision_of(old.database) != "0002"


def test_a_hosts_own_newer_backup_is_the_one_to_restore(old, settings, tmp_path):
    old.make_if_due(datetime.now(UTC) - DAY)
    own = back_up(settings.database_url, f"{tmp_path}/elsewhere/")
    assert old.newest_sound() == own


def test_a_first_copy_with_no_games_does_not_stand_for_the_whole_day(copies):
    assert copies.make_if_due(NOW) and not copies.make_if_due(NOW + HOUR)
    copies.database.unlink()
    with closing(sqlite3.connect(copies.database)) as connection:
        connection.executescript((Path(__file__).parent / "stored/schema-0002.sql").read_text(encoding="utf-8"))
    assert copies.make_if_due(NOW + 2 * HOUR) and not copies.make_if_due(NOW + 3 * HOUR)
