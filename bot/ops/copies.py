"""The copies of a SQLite database that `snowflick run` makes by itself: where they are, and how many are kept."""

import logging
import re
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from enum import StrEnum
from glob import escape
from pathlib import Path

from sqlalchemy import make_url

from bot.ops.backup import BACKUP_NAMES, copy_checked, dated_name, newest_first, newest_sound
from bot.settings import Settings
from bot.store import deletions, files, private

log = logging.getLogger(__name__)

DAY = timedelta(days=1)
ROOM_LEFT = 100 << 20
"""Bytes that a copy must leave free, or the database's own size if that is more."""
ALWAYS_KEPT = 2
"""Whatever their age, so that the first copy after a long stop does not remove all that came before it."""
LOCK_SECONDS = 3600


class Occasion(StrEnum):
    """It ends a copy's name. A file that a host has named, or made with `snowflick backup`, is never removed."""

    DAILY = "daily"
    UPGRADE = "before-upgrade"


_OURS = re.compile(rf"snowflick-(\d{{8}}-\d{{6}})(?:-\d+)?-(?:{'|'.join(Occasion)})\.db")


class NoRoom(OSError):
    pass


@dataclass(frozen=True)
class Copies:
    """Its methods block."""

    database: Path
    folder: Path
    days: int
    """How long each is kept. With 0, none is made."""

    @classmethod
    def of(cls, settings: Settings) -> "Copies | None":
        """None for PostgreSQL."""
        database = files.sqlite_file(make_url(settings.database_url))
        if database is None:
            return None
        beside = database.resolve().with_name(f"{database.resolve().stem}-backups")
        return cls(database, settings.backup_dir or beside, settings.backup_days)

    def made(self) -> dict[Path, datetime]:
        """The bot's own, newest first."""
        named = ((file, _OURS.fullmatch(file.name)) for file in newest_first(self.folder))
        return {file: datetime.strptime(f"{name[1]}Z", "%Y%m%d-%H%M%S%z") for file, name in named if name}

    def newest_sound(self) -> Path | None:
        """The bot's own, or one that `snowflick backup` has made and named."""
        hosts: list[Path] = []
        with suppress(*deletions.ERRORS):
            hosts = deletions.DeletionRecord.beside(self.database).backups()
        return newest_sound(newest_first(self.folder, hosts))

    def replaced(self) -> list[Path]:
        """The databases that restores have set aside."""
        database = self.database.resolve()
        return sorted(database.parent.glob(f"{escape(database.name)}.replaced-*[0-9]"))

    def nearby(self) -> list[Path]:
        """Every copy that can be found, whoever made it."""
        home = self.database.resolve().parent
        folders = dict.fromkeys((self.folder, home, home / "backups"))
        return [*(file for folder in folders for file in folder.glob(BACKUP_NAMES)), *self.replaced()]

    @contextmanager
    def lock(self, *, wait: bool) -> Iterator[bool]:
        """Shards share the copies, so one process at a time works on them. Yields whether this one may."""
        file = files.companion(self.database, ".backup.lock")
        with closing(sqlite3.connect(file, timeout=LOCK_SECONDS * wait, check_same_thread=False)) as lock:
            try:
                lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
            except sqlite3.OperationalError as error:
                if wait or error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                    raise
            yield lock.in_transaction

    def make_if_due(self, now: datetime, stopped: Callable[[], bool] = bool) -> Path | None:
        if not self.days:
            return None
        with self.lock(wait=False) as is_ours:
            made = self.made()
            recent = [file for file, moment in made.items() if abs(now - moment) < DAY]
            # A new host's first copy is empty, and must not stand for the first day's games.
            if not is_ours or (recent and (_has_games(recent[0]) or not _has_games(self.database))):
                return None
            if made and not _has_games(self.database) and _has_games(next(iter(made))):
                return None  # the database has been lost and begun again, and its copies are all that is left
            return self.make(Occasion.DAILY, now, stopped)

    def make(self, occasion: Occasion, now: datetime, stopped: Callable[[], bool] = bool) -> Path:
        """With the lock held. Apart from making room, nothing is removed until the new copy has been checked."""
        self.folder.mkdir(private.FOLDER, parents=True, exist_ok=True)
        for unfinished in self.folder.glob("*.unfinished*"):  # which a kill has left
            if _OURS.match(unfinished.name):
                unfinished.unlink()
        self._make_room()
        copy = dated_name(self.folder, "snowflick", f"-{occasion}.db", now)
        copy_checked(self.database, copy, stopped)
        earlier = {file: moment for file, moment in self.made().items() if file != copy}
        for place, (file, moment) in enumerate(earlier.items(), 2):
            # An upgrade that fails is tried at every start, and each try would leave a copy of the same database.
            is_repeat = file.stem.endswith(occasion) and _revision(file) == _revision(copy)
            if (occasion is Occasion.UPGRADE and is_repeat) or (
                place > ALWAYS_KEPT and now - moment >= self.days * DAY
            ):
                file.unlink()
        log.info("Backed up to %s", copy)
        return copy

    def _make_room(self) -> None:
        """The oldest copies give way, if that is enough. The newest never does."""
        size = files.size_of(self.database) + files.size_of(files.companion(self.database, "-wal"))
        short = size + max(ROOM_LEFT, size) - files.free_bytes(self.folder / "copy")
        spare = list(self.made())[1:]
        if short > sum(map(files.size_of, spare)):
            raise NoRoom(f"the disk needs {short / 1e6:,.0f} MB more to take a copy and still have room for games")
        while short > 0:
            short -= files.size_of(oldest := spare.pop())
            oldest.unlink()
            log.warning("Removed the backup %s early, as the disk is nearly full.", oldest)

    def age(self) -> timedelta | None:
        """Of the newest."""
        return next((datetime.now(UTC) - moment for moment in self.made().values()), None)


def _ask(database: Path, query: str) -> object:
    with suppress(sqlite3.Error), closing(files.open_existing(database, "ro")) as connection:
        return connection.execute(query).fetchone()
    return None


def _has_games(database: Path) -> bool:
    return _ask(database, "SELECT 1 FROM tables") is not None


def _revision(database: Path) -> object:
    return _ask(database, "SELECT version_num FROM alembic_version")
