"""The record of who has deleted their data. It lies outside the database, so that a restore cannot undo it.

Each deletion has a random token, which the database notes in the transaction that completes it. A database without
that note is from before the deletion. One with it is left alone, whatever the person has done there since.
"""

import hmac
import secrets
import sqlite3
from collections.abc import Collection, Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from sqlalchemy import BigInteger, select
from sqlmodel import Session, SQLModel, col

from bot.store import files, private
from bot.store.database import put_if_new
from bot.store.rows import NoteRow, TournamentRow

_NOTE = "deletion "
_KEY_BYTES = 32
_PLACES = "guild_id", "channel_id", "message_id", "audience_id"
_TABLES = """
CREATE TABLE IF NOT EXISTS deletions (token TEXT PRIMARY KEY, person TEXT, at REAL NOT NULL);
CREATE TABLE IF NOT EXISTS backups (path TEXT PRIMARY KEY);
"""
ERRORS = OSError, sqlite3.Error


@dataclass(frozen=True)
class Deletion:
    token: str
    person: str | None
    """A keyed hash of their id. None for the latest deletion that has expired, which marks how far back we can go."""


class DeletionRecord:
    """A small SQLite file, which several processes can share. It is made when first needed, and its methods block.

    Discord's ids are few enough to try them all, so the hashes are keyed, and the key is in a file of its own.
    """

    def __init__(self, file: Path) -> None:
        self.file = file
        self._key_file = Path(f"{file}-key")

    @classmethod
    def beside(cls, database: Path) -> "DeletionRecord":
        return cls(files.companion(database, files.DELETIONS))

    def add(self, token: str, user_id: int) -> None:
        with self._writing() as record:
            if not files.size_of(self._key_file):
                private.write(self._key_file, secrets.token_bytes(_KEY_BYTES), like=self.file)
            person = _hash(self._key_file.read_bytes(), user_id)
            record.execute("INSERT INTO deletions VALUES (?, ?, ?)", (token, person, datetime.now(UTC).timestamp()))

    def all(self) -> list[Deletion]:
        return [Deletion(*row) for row in self._read("SELECT token, person FROM deletions ORDER BY at")]

    def identify(self, deletions: Collection[Deletion], user_ids: Iterable[int]) -> dict[str, int]:
        """Which of these people made each deletion, by its token."""
        if not any(deletion.person for deletion in deletions):
            return {}
        key = self._key_file.read_bytes()
        people = {_hash(key, user_id): user_id for user_id in user_ids}
        return {each.token: people[each.person] for each in deletions if each.person and each.person in people}

    def add_backup(self, backup: Path, database: Path) -> None:
        """One that a host has made. For as long as it stays there, the deletions that it lacks are kept."""
        private.create(self.file, like=database)
        with self._writing() as record:
            record.execute("REPLACE INTO backups VALUES (?)", (str(backup.resolve()),))

    def backups(self) -> list[Path]:
        return [Path(path) for (path,) in self._read("SELECT path FROM backups")]

    def expire(self, before: datetime, copies: Iterable[Path]) -> None:
        """Forget the deletions before then that every copy of the database already has."""
        old = self._read("SELECT token FROM deletions WHERE person NOT NULL AND at < ? ORDER BY at", before.timestamp())
        tokens = [token for (token,) in old]
        for copy in copies if tokens else ():
            with suppress(files.Damaged):  # which cannot be restored
                noted = noted_in_file(copy)
                tokens = [token for token in tokens if token in noted]
        if tokens:
            with self._writing() as record:
                record.execute("DELETE FROM deletions WHERE person IS NULL")
                record.executemany("DELETE FROM deletions WHERE token = ?", [(token,) for token in tokens[:-1]])
                record.execute("UPDATE deletions SET person = NULL WHERE token = ?", tokens[-1:])

    def _read(self, query: str, *values: object) -> list[Any]:
        if not files.size_of(self.file):
            return []
        with closing(files.open_existing(self.file)) as record:
            return record.execute(query, values).fetchall()

    @contextmanager
    def _writing(self) -> Iterator[sqlite3.Connection]:
        private.create(self.file)
        with closing(files.open_existing(self.file)) as record, record:
            record.executescript(f"PRAGMA secure_delete = ON; BEGIN IMMEDIATE; {_TABLES}")
            yield record


def _hash(key: bytes, user_id: int) -> str:
    return hmac.digest(key, str(user_id).encode(), "sha256").hex()


def new_token() -> str:
    return secrets.token_hex(16)


def note(session: Session, token: str) -> None:
    """That this database has had the deletion."""
    put_if_new(session, NoteRow, key=_NOTE + token, value="")


def noted(session: Session) -> set[str]:
    keys = session.scalars(select(col(NoteRow.key)).where(col(NoteRow.key).startswith(_NOTE)))
    return {key.removeprefix(_NOTE) for key in keys}


def noted_in_file(copy: Path) -> set[str]:
    """Raises `Damaged`. A file that cannot be read just now counts as having had no deletion."""
    try:
        with closing(files.open_existing(copy, "ro")) as connection:
            keys = connection.execute("SELECT key FROM notes WHERE key LIKE ?", (f"{_NOTE}%",))
            return {key.removeprefix(_NOTE) for (key,) in keys}
    except sqlite3.Error as error:
        if files.is_damage(error):
            raise files.Damaged(str(error)) from None
        return set()


def everyone(session: Session) -> set[int]:
    """Every id that may be a person's. The columns are found in the schema, so that a new one cannot be forgotten."""
    found = {user_id for removed in session.scalars(select(col(TournamentRow.removed))) for user_id in removed}
    for table in SQLModel.metadata.tables.values():
        for column in table.columns:
            if (
                isinstance(column.type, BigInteger)
                and column.name.endswith("_id")
                and not column.name.endswith(_PLACES)
            ):
                found.update(session.scalars(select(column).where(column.is_not(None)).distinct()))
    return found
