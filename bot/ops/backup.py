"""A consistent copy of a SQLite database that is in use, to a file or into PostgreSQL."""

import asyncio
import os
import sqlite3
from collections.abc import Callable, Iterable
from contextlib import closing, suppress
from datetime import UTC, datetime
from functools import partial
from itertools import count
from pathlib import Path

from sqlalchemy import NullPool, create_engine, func, insert, make_url, select
from sqlalchemy.exc import DBAPIError
from sqlmodel import SQLModel

from bot.store import deletions, files, private, schema
from bot.store.database import BUSY_SECONDS, Database
from bot.store.deletions import DeletionRecord
from bot.store.failures import reason
from bot.store.restored import leave_mark
from bot.store.rows import ApproachRow, PingRow, PostRow, SeatRow, TableRow, TournamentRow

BATCH = 1000  # rows
FLUSH_STEPS = 10_000  # of SQLite's virtual machine, which is a few thousand rows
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


def dated_name(folder: Path, stem: str, suffix: str, now: datetime | None = None) -> Path:
    """One that is not taken."""
    dated = f"{stem}-{now or datetime.now(UTC):%Y%m%d-%H%M%S}"
    names = (folder / f"{dated}{f'-{number}' if number else ''}{suffix}" for number in count())
    return next(name for name in names if not name.exists())


def newest_first(folder: Path, others: Iterable[Path] = ()) -> list[Path]:
    dated = len("snowflick-YYYYMMDD-HHMMSS")
    found = filter(Path.is_file, {*folder.glob(BACKUP_NAMES), *(file for file in others if file.match(BACKUP_NAMES))})
    return sorted(found, key=lambda file: (file.name[:dated], file.stat().st_mtime_ns, file.stem), reverse=True)


def newest_sound(backups: Iterable[Path]) -> Path | None:
    """The first of them that this release can restore."""
    for backup in backups:
        with suppress(files.Damaged, schema.NewerDatabase, sqlite3.Error, OSError, DBAPIError):
            require_restorable(backup)
            return backup
    return None


def require_restorable(backup: Path) -> None:
    """Raises `Damaged` or `NewerDatabase`."""
    if not files.size_of(backup):
        raise files.Damaged("the file is empty")
    read_only = partial(files.open_existing, backup, "ro")
    with closing(read_only()) as connection:
        files.require_sound(connection, thorough=True)
    with create_engine("sqlite://", creator=read_only, poolclass=NullPool).connect() as opened:
        if schema.state_of(opened) is schema.State.EMPTY:
            raise files.Damaged("it is not a database of Snowflick's")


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
    try:
        copy_checked(source, target)
    except files.Damaged as damage:
        raise CannotBackUp(
            f"The database at {source} is damaged: {damage}. Keep your earlier backups, and restore one."
        ) from None
    except (sqlite3.Error, OSError) as error:
        raise CannotBackUp(f"Could not copy {source} to {target}: {error}") from None
    with suppress(*deletions.ERRORS):  # the backup is good, and deletions are then kept for their usual time
        DeletionRecord.beside(source).add_backup(target, source)
    return target


def copy_checked(source: Path, target: Path, stopped: Callable[[], bool] = bool) -> None:
    """The target appears only once it is whole and has been read back. Writers to the source are not held up."""
    unfinished = target.with_name(f"{target.name}.unfinished")
    try:
        unfinished.unlink(missing_ok=True)
        private.create(unfinished)
        with unfinished.open("rb+") as written, closing(files.open_existing(source)) as connection:
            connection.set_progress_handler(stopped, files.STEPS)
            files.require_sound(connection)
            connection.set_progress_handler(partial(_flush, written.fileno(), stopped), FLUSH_STEPS)
            connection.execute("VACUUM INTO ?", (str(unfinished),))
        leave_mark(unfinished)
        with closing(files.open_existing(unfinished)) as connection:
            connection.set_progress_handler(stopped, files.STEPS)
            try:
                files.require_sound(connection, thorough=True)
            except files.Damaged as damage:
                raise OSError(f"the copy did not read back sound ({damage})") from None
        unfinished.rename(target)
    finally:
        with suppress(OSError):
            unfinished.unlink()


def _flush(descriptor: int, stopped: Callable[[], bool]) -> bool:
    """A little at a time, or a move's commit would wait for the disk behind the whole copy."""
    os.fsync(descriptor)
    return stopped()


async def copy_to_postgres(database_url: str, target_url: str) -> None:
    """All or nothing, into a database that holds no rows yet."""
    file = _sqlite_file(database_url)
    try:
        made = await asyncio.to_thread(DeletionRecord.beside(file).all)
        if {deletion.token for deletion in made if deletion.person} - deletions.noted_in_file(file):
            raise CannotBackUp("it holds people who have since deleted their data. Run the bot on it once first.")
        async with Database(database_url) as source, Database(target_url) as target:
            await _transfer(source, target)
    except Exception as error:  # drivers raise errors of their own while connecting
        raise CannotBackUp(f"Nothing was copied: {reason(error)}") from None


async def _transfer(source: Database, target: Database) -> None:
    await source.migrate()
    await target.migrate()
    old, new = (schema.engine_for(db.url, BUSY_SECONDS) for db in (source, target))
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
            for rows in (SeatRow, PingRow, TournamentRow, PostRow, ApproachRow)
        ]
        for rows_type, last in ((TableRow, last_table), *others):
            sequence = func.pg_get_serial_sequence(str(rows_type.__tablename__), "id")
            await writing.execute(select(func.setval(sequence, last or 1)))
