"""A consistent copy of a SQLite database that is in use, to a file or into PostgreSQL."""

import sqlite3
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

from sqlalchemy import func, insert, make_url, select
from sqlmodel import SQLModel

from bot.store.database import Database
from bot.store.failures import reason
from bot.store.rows import SeatRow, TableRow

BATCH = 1000  # rows


class CannotBackUp(Exception):
    """The text says what to do."""


def _sqlite_file(database_url: str) -> Path:
    url = make_url(database_url)
    if url.get_backend_name() != "sqlite":
        raise CannotBackUp("This command copies SQLite files. Back up PostgreSQL with pg_dump.")
    source = Path(url.database or "")
    if not source.is_file():
        raise CannotBackUp(f"There is no database at {source}. Check DATABASE_URL.")
    return source


def back_up(database_url: str, target: Path) -> Path:
    source = _sqlite_file(database_url)
    if target.is_dir():
        target /= f"snowflick-{datetime.now(UTC):%Y%m%d-%H%M%S}.db"
    if target.exists():
        raise CannotBackUp(f"{target} already exists. Choose another name: a backup never overwrites.")
    unfinished = target.with_name(f"{target.name}.unfinished")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        unfinished.unlink(missing_ok=True)
        unfinished.touch(source.stat().st_mode & 0o666 | 0o600)  # no more readable than the original
        with closing(sqlite3.connect(source)) as connection:
            connection.execute("VACUUM INTO ?", (str(unfinished),))
        return unfinished.rename(target)
    except (sqlite3.Error, OSError) as error:
        raise CannotBackUp(f"Could not copy {source} to {target}: {error}") from None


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
    async with source.engine.connect() as reading, target.engine.begin() as writing:
        await reading.exec_driver_sql("BEGIN")  # one snapshot, should the bot still be running
        for table in SQLModel.metadata.sorted_tables:
            if await writing.scalar(select(func.count()).select_from(table)):
                raise CannotBackUp("that database already holds Snowflick's data. Copy into an empty one.")
            async for rows in (await reading.stream(select(table))).mappings().partitions(BATCH):
                await writing.execute(insert(table), [dict(row) for row in rows])
        # New ids must follow every id that was ever used, since posted buttons may still name it.
        last_table = (await reading.exec_driver_sql("SELECT max(seq) FROM sqlite_sequence")).scalar()
        for rows_type, last in ((TableRow, last_table), (SeatRow, await reading.scalar(select(func.max(SeatRow.id))))):
            sequence = func.pg_get_serial_sequence(str(rows_type.__tablename__), "id")
            await writing.execute(select(func.setval(sequence, last or 1)))
