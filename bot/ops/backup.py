"""A consistent copy of a SQLite database that is in use, to a file or into PostgreSQL."""

import os
import sqlite3
from contextlib import closing, suppress
from datetime import UTC, datetime
from itertools import count
from pathlib import Path

from sqlalchemy import func, insert, make_url, select
from sqlmodel import SQLModel

from bot.store import files
from bot.store.database import BUSY_SECONDS, Database
from bot.store.failures import reason
from bot.store.restored import leave_mark
from bot.store.rows import PingRow, PostRow, SeatRow, TableRow, TournamentRow
from bot.store.schema import engine_for

BATCH = 1000  # rows
BACKUP_NAMES = "snowflick-????????-??????*.db"


class CannotBackUp(Exception):
    """The text says what to do."""


def _sqlite_file(database_url: str) -> Path:
    source = files.sqlite_file(make_url(database_url))
    if source is None:
        raise CannotBackUp("This command copies SQLite files. Back up PostgreSQL with pg_dump.")
    if not source.is_file():
        raise CannotBackUp(f"There is no database at {source}. Check DATABASE_URL.")
    if not files.size_of(source):
        raise CannotBackUp(f"The database at {source} is empty. Check DATABASE_URL, or restore an earlier backup.")
    return source


def dated_name(folder: Path, stem: str, suffix: str) -> Path:
    """One that is not taken."""
    dated = f"{stem}-{datetime.now(UTC):%Y%m%d-%H%M%S}"
    names = (folder / f"{dated}{f'-{number}' if number else ''}{suffix}" for number in count())
    return next(name for name in names if not name.exists())


def back_up(database_url: str, destination: Path | str) -> Path:
    """A destination that ends in a slash is a folder, even if it is not there yet."""
    source, target = _sqlite_file(database_url), Path(destination).expanduser()
    if target.is_dir() or str(destination).endswith(("/", os.sep)):
        if target.is_file():
            raise CannotBackUp(f"{target} is a file, not a folder. Move it away, or choose another folder.")
        target = dated_name(target, "snowflick", ".db")
    if target.exists():
        raise CannotBackUp(
            f"{target} already exists, and a backup never overwrites. Choose another name, or a folder, as in backups/"
        )
    unfinished = target.with_name(f"{target.name}.unfinished")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        unfinished.unlink(missing_ok=True)
        unfinished.touch(source.stat().st_mode & 0o666 | 0o600)  # no more readable than the original
        with closing(sqlite3.connect(source)) as connection:
            files.require_sound(connection)
            connection.execute("VACUUM INTO ?", (str(unfinished),))
        leave_mark(unfinished)
        return unfinished.rename(target)
    except files.Damaged as damage:
        problem = f"The database at {source} is damaged: {damage}. Keep your earlier backups, and restore one."
    except (sqlite3.Error, OSError) as error:
        problem = f"Could not copy {source} to {target}: {error}"
    with suppress(OSError):
        unfinished.unlink()
    raise CannotBackUp(problem)


async def copy_to_postgres(database_url: str, target_url: str) -> None:
    """All or nothing, into a database that holds no rows yet."""
    _sqlite_file(database_url)
    try:
        async with Database(database_url) as source, Database(target_url) as target:
            await _transfer(source, target)
    except Exception as error:  # drivers raise errors of their own while connecting
        raise CannotBackUp(f"Nothing was copied: {reason(error)}") from None


async def _transfer(source: Database, target: Database) -> None:
    await source.migrate()
    await target.migrate()
    old, new = (engine_for(db.url, BUSY_SECONDS) for db in (source, target))
    async with old.connect() as reading, new.begin() as writing:
        await reading.exec_driver_sql("BEGIN")  # one snapshot, should the bot still be running
        for table in SQLModel.metadata.sorted_tables:
            if await writing.scalar(select(func.count()).select_from(table)):
                raise CannotBackUp("that database already holds Snowflick's data. Copy into an empty one.")
            async for rows in (await reading.stream(select(table))).mappings().partitions(BATCH):
                await writing.execute(insert(table), [dict(row) for row in rows])
        # New ids must follow every id that was ever used, since posted buttons may still name it.
        last_table = (await reading.exec_driver_sql("SELECT seq FROM sqlite_sequence WHERE name = 'tables'")).scalar()
        others = [
            (rows, await reading.scalar(select(func.max(rows.id))))
            for rows in (SeatRow, PingRow, TournamentRow, PostRow)
        ]
        for rows_type, last in ((TableRow, last_table), *others):
            sequence = func.pg_get_serial_sequence(str(rows_type.__tablename__), "id")
            await writing.execute(select(func.setval(sequence, last or 1)))
