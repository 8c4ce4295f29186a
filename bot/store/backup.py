"""A consistent copy of a SQLite database that is in use."""

import sqlite3
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

from sqlalchemy import make_url


class CannotBackUp(Exception):
    """The text says what to do."""


def back_up(database_url: str, target: Path) -> Path:
    url = make_url(database_url)
    if url.get_backend_name() != "sqlite":
        raise CannotBackUp("This command copies SQLite files. Back up PostgreSQL with pg_dump.")
    source = Path(url.database or "")
    if not source.is_file():
        raise CannotBackUp(f"There is no database at {source}. Check DATABASE_URL.")
    if target.is_dir():
        target /= f"snowflick-{datetime.now(UTC):%Y%m%d-%H%M%S}.db"
    if target.exists():
        raise CannotBackUp(f"{target} already exists. Choose another name: a backup never overwrites.")
    unfinished = target.with_name(f"{target.name}.unfinished")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        unfinished.unlink(missing_ok=True)
        with closing(sqlite3.connect(source)) as connection:
            connection.execute("VACUUM INTO ?", (str(unfinished),))
        return unfinished.rename(target)
    except (sqlite3.Error, OSError) as error:
        raise CannotBackUp(f"Could not copy {source} to {target}: {error}") from None
