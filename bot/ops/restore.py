"""Putting a backup in the place of a SQLite database."""

import sqlite3
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path

from sqlalchemy import make_url

from bot.ops.backup import BACKUP_NAMES, dated_name, newest_first, newest_sound, require_restorable
from bot.ops.claim import PATIENCE_SECONDS, WHOLE_DATABASE, AlreadyClaimed, claim_files
from bot.store import files, private, schema
from bot.store.restored import leave_mark

_MANAGED_MESSAGES = ("tables", "deliveries", "table_id"), ("tournaments", "bulletins", "tournament_id")
"""Either database may be damaged, or of a schema that lacks them."""


class CannotRestore(Exception):
    """The text says what to do."""


@dataclass(frozen=True)
class Restored:
    backup: Path
    database: Path
    replaced: Path | None
    """Where the earlier database now is, if there was one."""


def restore(database_url: str, backup: Path) -> Restored:
    """The backup is checked and copied before the database is touched. A folder means its newest sound one."""
    database = files.sqlite_file(make_url(database_url))
    if database is None:
        raise CannotRestore("This command restores SQLite files. Restore PostgreSQL with pg_restore or psql.")
    database, backup = database.resolve(), _choose(backup.expanduser())
    if database.is_dir():
        raise CannotRestore(f"{database} is a folder. Check DATABASE_URL.")
    if database.exists() and backup.samefile(database):
        raise CannotRestore(f"{backup} is the database itself. Name a backup of it.")
    try:
        with claim_files(database, WHOLE_DATABASE):
            return Restored(backup, database, _replace(database, backup))
    except AlreadyClaimed:
        problem = f"The bot is running, or another program has {database} open. Stop it first."
    except schema.NewerDatabase:
        problem = f"{backup} was written by a newer Snowflick. Upgrade first, or choose an older backup."
    except files.Damaged as damage:
        problem = f"{backup} is not a sound backup: {damage}. Choose another."
    except (sqlite3.Error, OSError) as error:
        problem = f"Could not copy {backup} to {database}: {error}."
    raise CannotRestore(f"{problem} Nothing was restored.")


def _choose(backup: Path) -> Path:
    if backup.is_dir():
        if found := newest_first(backup):
            return newest_sound(found) or found[0]  # whose check will say what is wrong
        raise CannotRestore(f"{backup} has no file named like {BACKUP_NAMES}. Name the backup itself.")
    if not backup.is_file():
        raise CannotRestore(f"There is no backup at {backup}. Name a backup's file, or a folder of them.")
    return backup


def _replace(database: Path, backup: Path) -> Path | None:
    copy = files.companion(database, ".restoring")
    if backup.resolve() == copy:
        raise files.Damaged("it is what an interrupted restore left behind")
    try:
        _remove(copy)
        # So that the bot's user can still write the database after root has restored it.
        private.create(copy, like=database if database.exists() else database.parent)
        _check_and_copy(backup, copy)
        _require_closed(database)
        _note_latest_messages(copy, database)
        replaced = _set_aside(database)
        copy.rename(database)
        return replaced
    finally:
        _remove(copy)


def _check_and_copy(backup: Path, copy: Path) -> None:
    """Through SQLite, which also reads the log of a database that was set aside with one."""
    require_restorable(backup)
    with closing(files.open_existing(backup, "ro")) as source, closing(files.open_existing(copy)) as target:
        source.backup(target)
    leave_mark(copy)


def _require_closed(database: Path) -> None:
    """This notices what holds no claim, such as an earlier release or a `sqlite3` shell."""
    if not files.size_of(database):
        return
    with closing(sqlite3.connect(database, timeout=PATIENCE_SECONDS)) as connection:
        try:
            connection.execute("PRAGMA locking_mode = EXCLUSIVE")
            connection.execute("BEGIN EXCLUSIVE")
        except sqlite3.DatabaseError as error:
            if error.sqlite_errorcode & 0xFF == sqlite3.SQLITE_BUSY:
                raise AlreadyClaimed from None
            if not files.is_damage(error):
                raise


def _note_latest_messages(copy: Path, database: Path) -> None:
    """A board that was posted since the backup would otherwise stay beside the one that replaces it."""
    if not files.size_of(database):
        return
    with closing(files.open_existing(copy)) as connection:
        for subjects, messages, key in _MANAGED_MESSAGES:
            with suppress(sqlite3.DatabaseError), closing(files.open_existing(database, "ro")) as replaced, connection:
                latest = replaced.execute(
                    f"SELECT message_id, opening_key, s.channel_id FROM {subjects} s JOIN {messages} ON {key} = id "
                    "WHERE message_id NOT NULL"
                )
                same = f"SELECT id FROM {subjects} WHERE opening_key = ? AND channel_id = ?"
                connection.executemany(f"UPDATE {messages} SET message_id = ? WHERE {key} IN ({same})", latest)


def _set_aside(database: Path) -> Path | None:
    """With its log, which may hold its last moves, and which SQLite would otherwise apply to the backup."""
    aside = dated_name(database.parent, f"{database.name}.replaced", "")
    files.companion(database, "-shm").unlink(missing_ok=True)  # only an index of the log
    if not files.size_of(log := files.companion(database, "-wal")):
        log.unlink(missing_ok=True)  # which reading the database has just made
    for ending in ("", *files.COMPANIONS):
        with suppress(FileNotFoundError):
            files.companion(database, ending).rename(files.companion(aside, ending))
        private.restrict(files.companion(aside, ending))
    return aside if aside.exists() else None


def _remove(database: Path) -> None:
    for ending in ("", *files.COMPANIONS):
        files.companion(database, ending).unlink(missing_ok=True)
