"""The mark by which a bot knows that its SQLite database has been put back from a backup."""

import sqlite3
from contextlib import closing
from pathlib import Path

from sqlmodel import Session


def leave_mark(copy: Path) -> None:
    """So that a bot which is started on this file, however it was put in place, knows that it has been restored."""
    with closing(sqlite3.connect(copy)) as connection:
        connection.execute("PRAGMA user_version = 1")


def has_mark(session: Session) -> bool:
    """Whether the SQLite database is a backup that no bot has run on yet."""
    return bool(session.connection().exec_driver_sql("PRAGMA user_version").scalar())


def clear_mark(session: Session) -> None:
    session.connection().exec_driver_sql("PRAGMA user_version = 0")
