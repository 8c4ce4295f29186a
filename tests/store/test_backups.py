"""`snowflick backup` and `snowflick restore`."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from typer.testing import CliRunner

from bot.cli import app
from bot.ops.claim import claim_files
from bot.store.database import Database
from bot.store.shards import Shards

FILE = Path("snowflick.db")


def snowflick(*arguments):
    return CliRunner().invoke(
        app, [*map(str, arguments)], env={"DATABASE_URL": f"sqlite:///{FILE}"}, catch_exceptions=False
    )


def sql(file, statement):
    with closing(sqlite3.connect(file, isolation_level=None)) as connection:
        return connection.execute(statement).fetchall()


def write(day):
    sql(FILE, f"REPLACE INTO notes VALUES ('day', '{day}')")


def day_of(file):
    return sql(file, "SELECT value FROM notes")[0][0]


@pytest.fixture(autouse=True)
async def database(env_file, monkeypatch):
    for module in ("claim", "restore"):
        monkeypatch.setattr(f"bot.ops.{module}.PATIENCE_SECONDS", 0)
    async with Database(f"sqlite+aiosqlite:///{FILE}") as db:
        await db.migrate()
    write("Monday")
    assert snowflick("backup", "copy.db").exit_code == 0


def test_nightly_backups_make_their_folder_and_a_restore_takes_the_newest_and_can_be_undone():
    for day in ("Tuesday", "Wednesday"):
        write(day)
        assert snowflick("backup", "backups/").exit_code == 0
    write("Thursday")
    FILE.chmod(0o640)
    if os.name == "posix" and os.geteuid() == 0:
        os.chown(FILE, 4321, 4321)
    before = FILE.stat()

    told = snowflick("restore", "backups").stdout
    (kept,) = Path().glob("snowflick.db.replaced-*")
    assert (day_of(FILE), day_of(kept), kept.name in told) == ("Wednesday", "Thursday", True)
    assert FILE.stat().st_uid == before.st_uid
    assert os.name != "posix" or {file.stat().st_mode & 0o777 for file in (FILE, kept)} == {0o600}
    assert snowflick("restore", kept).exit_code == 0 and day_of(FILE) == "Thursday"
    assert len([*Path().glob("snowflick.db.replaced-*[0-9]")]) == 2 and len([*Path("backups").iterdir()]) == 2


@pytest.mark.parametrize("state", ["killed", "overwritten", "emptied"])
def test_the_log_of_the_replaced_database_is_kept_and_not_applied_to_the_backup(state):
    log = Path("snowflick.db-wal")
    with closing(sqlite3.connect(FILE, isolation_level=None)) as connection:
        connection.execute("UPDATE notes SET value = 'Friday'")
        as_left = {file: file.read_bytes() for file in (FILE, log)}
    as_left[FILE] = {"killed": as_left[FILE], "overwritten": b"rubbish" * 1000, "emptied": b""}[state]
    for file, data in as_left.items():
        file.write_bytes(data)
    assert snowflick("restore", "copy.db").exit_code == 0 and day_of(FILE) == "Monday"
    (kept,) = Path().glob("snowflick.db.replaced-*[0-9]")
    if state == "killed":
        assert day_of(kept) == "Friday"
    else:
        assert (kept.read_bytes(), Path(f"{kept}-wal").read_bytes()) == tuple(as_left.values())


def test_a_restore_onto_a_new_machine():
    FILE.unlink()
    result = snowflick("restore", "copy.db")
    assert day_of(FILE) == "Monday" and "kept" not in result.stdout


def refusal(*arguments):
    before = FILE.read_bytes()
    result = snowflick(*arguments)
    assert result.exit_code == 1 and FILE.read_bytes() == before
    assert not [file for ending in ("re*", "unfinished") for file in Path().glob(f"*.db.{ending}")]
    return result.stderr


def test_a_restore_is_refused_while_a_bot_or_another_program_has_the_database():
    with claim_files(FILE, Shards(4, (3,))):
        assert "Stop it first" in refusal("restore", "copy.db")
    with closing(sqlite3.connect(FILE)) as shell:
        shell.execute("SELECT * FROM notes").fetchall()
        assert "Stop it first" in snowflick("restore", "copy.db").stderr


def test_a_restore_checks_the_backup_first():
    copy, good = Path("copy.db"), Path("copy.db").read_bytes()
    for data in (b"", b"DISCORD_TOKEN=", good[:-4096], good[:8192] + bytes(4096) + good[12288:]):
        copy.write_bytes(data)
        assert "not a sound backup" in refusal("restore", copy)
    for statement, cause in [
        ("DROP TABLE moves", "no table named moves"),
        ("DROP TABLE alembic_version", "not a database of Snowflick's"),
        ("UPDATE alembic_version SET version_num = '9999'", "newer Snowflick"),
    ]:
        copy.write_bytes(good)
        sql(copy, statement)
        assert cause in refusal("restore", copy)
    assert "no backup at" in refusal("restore", "typo.db")
    assert "no file named like" in refusal("restore", ".")
    assert "the database itself" in refusal("restore", FILE)


def test_a_backup_never_overwrites_and_is_not_made_of_a_damaged_or_empty_database():
    assert "never overwrites" in refusal("backup", "copy.db")
    assert "is a file, not a folder" in refusal("backup", "copy.db/")
    FILE.write_bytes(FILE.read_bytes()[:10_000])
    assert "is damaged" in refusal("backup", "new.db")
    FILE.write_bytes(b"")
    assert "is empty" in refusal("backup", "new.db")


def test_a_restore_with_no_argument_takes_the_newest_sound_copy():
    assert "no backup at" in refusal("restore")
    for day in ("Tuesday", "Wednesday"):
        write(day)
        newest = snowflick("backup", "snowflick-backups/").stdout.split()[-1]
    Path(newest).write_bytes(Path(newest).read_bytes()[:10_000])
    FILE.write_bytes(b"rubbish" * 1000)
    assert snowflick("restore").exit_code == 0 and day_of(FILE) == "Tuesday"
