"""A SQLite database as files on a disk: where they are, whether they are sound, and the room around them."""

import asyncio
import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

from sqlalchemy import URL

LEAST_ROOM = 8 << 20
"""Bytes. With less, a write succeeds only while SQLite's log has space to use again."""
STEPS = 100_000
"""Of SQLite's virtual machine, between two looks at whether long work should stop."""
DELETIONS = ".deletions"
COMPANIONS = "-wal", "-shm", "-journal"
"""SQLite gives these the permissions of their database."""


class Damaged(Exception):
    """The text says how, in a phrase."""


def sqlite_file(url: URL) -> Path | None:
    return Path(url.database or "") if url.get_backend_name() == "sqlite" else None


def companion(database: Path, ending: str) -> Path:
    """Such as SQLite's `-wal`, which lies beside the file that a link points to."""
    return Path(f"{database.resolve()}{ending}")


def size_of(file: Path) -> int:
    return file.stat().st_size if file.exists() else 0


def nearest_folder(database: Path) -> Path:
    return next(folder for folder in database.resolve().parents if folder.exists())


def free_bytes(database: Path) -> int:
    return shutil.disk_usage(nearest_folder(database)).free


def mark_used(database: Path) -> None:
    """An empty file cannot say whether it is new or has lost everything, so a file beside it does."""
    if not (mark := companion(database, ".used")).exists():
        mark.touch()


def is_new(database: Path) -> bool:
    return not database.exists() and not was_used(database)


def was_used(database: Path) -> bool:
    return companion(database, ".used").exists() or size_of(companion(database, "-wal")) > 0


def require_not_emptied(database: Path) -> None:
    """Before anything opens it, since SQLite deletes the log of an empty file."""
    if database.is_file() and not size_of(database) and was_used(database):
        raise Damaged("the file has been emptied")


def require_writable(database: Path) -> None:
    """The folder too, where the log and the locks go."""
    folder = nearest_folder(database)
    if database.is_dir() or not folder.is_dir():
        raise OSError("the path names a folder, or leads through a file")
    for path in (folder, database, companion(database, "-wal"), companion(database, "-shm")):
        if path.exists() and not os.access(path, os.R_OK | os.W_OK):
            raise PermissionError(f"this user may not write to {path}")


def open_existing(database: Path, mode: str = "rw") -> sqlite3.Connection:
    return sqlite3.connect(f"{database.resolve().as_uri()}?mode={mode}", uri=True, check_same_thread=False)


def require_sound(connection: sqlite3.Connection, *, thorough: bool = False) -> None:
    """Reads every page. A thorough check also compares each index with its table."""
    try:
        (verdict,) = connection.execute(f"PRAGMA {'integrity' if thorough else 'quick'}_check(1)").fetchone()
    except sqlite3.DatabaseError as error:
        if not is_damage(error):
            raise
        verdict = str(error)
    if verdict != "ok":
        raise Damaged(verdict.splitlines()[-1])


def is_damage(error: BaseException) -> bool:
    code = getattr(getattr(error, "orig", error), "sqlite_errorcode", 0)
    return isinstance(error, Damaged) or code & 0xFF in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


async def scan(database: Path) -> None:
    """`require_sound` on a thread, which stops when this is cancelled."""
    if not size_of(database):
        return
    cancelled = False

    def check() -> None:
        with closing(open_existing(database)) as connection:
            connection.set_progress_handler(lambda: cancelled, STEPS)
            require_sound(connection)

    try:
        await asyncio.to_thread(check)
    finally:
        cancelled = True
