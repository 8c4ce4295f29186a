"""Locks that say which shards a process is running, so that no second process runs them too.

The operating system or PostgreSQL lets go of them when their process ends, however it ends.
"""

import asyncio
import re
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from glob import escape
from pathlib import Path
from uuid import uuid4

from sqlalchemy import URL, NullPool, text
from sqlalchemy.exc import DBAPIError
from sqlalchemy.ext.asyncio import AsyncConnection, create_async_engine

from bot.store import private
from bot.store.database import BUSY_SECONDS
from bot.store.failures import is_outage, report
from bot.store.files import sqlite_file
from bot.store.shards import Shards

WHOLE_DATABASE = Shards(count=0)
"""No bot has this count, so a claim of it excludes them all."""
PATIENCE_SECONDS = 1
"""For the locks of a process that has just been killed."""
CHECK_SECONDS = 5

_LOCK_CLASS, _KEYS_PER_COUNT = 0x536E6F78, 4096
_LOCK_NOT_AVAILABLE = "55P03"
_SESSION_SETTINGS = (
    f"lock_timeout = '{PATIENCE_SECONDS}s'",
    # Or the locks of a machine that lost its power would stand for two hours.
    "tcp_keepalives_idle = 15",
    "tcp_keepalives_interval = 5",
    "tcp_keepalives_count = 3",
    "tcp_user_timeout = 30000",
)
_END_OUR_OLD_SESSIONS = text(
    "SELECT pg_terminate_backend(pid) FROM pg_stat_activity "
    "WHERE application_name = current_setting('application_name') AND pid <> pg_backend_pid()"
)
_HELD_KEYS = text(
    f"SELECT objid FROM pg_locks WHERE locktype = 'advisory' AND granted AND classid = {_LOCK_CLASS} AND objsubid = 2 "
    "AND database = (SELECT oid FROM pg_database WHERE datname = current_database())"
)


class AlreadyClaimed(Exception):
    """Another process has one of the shards, or divides the servers into another number of shards."""


class Claim:
    def __init__(self, url: URL, shards: Shards) -> None:
        self._url = url
        self._shards = shards
        self._name = f"snowflick {uuid4().hex}"
        self._files = ExitStack()
        self._connection: AsyncConnection | None = None

    async def __aenter__(self) -> "Claim":
        try:
            if file := sqlite_file(self._url):
                self._files.enter_context(claim_files(file, self._shards))
            else:
                await self._lock_in_postgres()
        except BaseException:
            await self.__aexit__()
            raise
        return self

    async def __aexit__(self, *_: object) -> None:
        self._files.close()
        if connection := self._connection:
            self._connection = None
            with suppress(Exception):  # it may be broken already
                await asyncio.wait_for(connection.close(), PATIENCE_SECONDS)

    async def keep(self) -> None:
        """Take the locks again whenever PostgreSQL has lost them. Ends only if another process was quicker."""
        while True:
            await asyncio.sleep(CHECK_SECONDS)
            if sqlite_file(self._url) or await self._still_connected():
                continue
            await self.__aexit__()
            try:
                await self.__aenter__()
            except AlreadyClaimed:
                raise
            except Exception as error:  # drivers raise errors of their own while connecting
                if not is_outage(error):
                    report("Claiming the shards again", error)

    async def _still_connected(self) -> bool:
        with suppress(Exception):
            return self._connection is not None and bool(await self._connection.scalar(text("SELECT 1")))
        return False

    async def _lock_in_postgres(self) -> None:
        connection = self._connection = await _connect(self._url, self._name)
        for setting in _SESSION_SETTINGS:
            await connection.exec_driver_sql(f"SET {setting}")
        await connection.execute(_END_OUR_OLD_SESSIONS)
        try:
            for shard in self._shards.ids:
                key = self._shards.count * _KEYS_PER_COUNT + shard
                await connection.exec_driver_sql(f"SELECT pg_advisory_lock({_LOCK_CLASS}, {key})")
        except DBAPIError as error:
            if getattr(error.orig, "sqlstate", None) == _LOCK_NOT_AVAILABLE:
                raise AlreadyClaimed from None
            raise
        if await _counts_in_postgres(connection) != {self._shards.count}:
            raise AlreadyClaimed


async def is_claimed(url: URL) -> bool:
    """Whether any bot is running on the database."""
    if file := sqlite_file(url):
        return bool(_counts_in_files(file))
    async with _connect(url, "snowflick") as connection:
        return bool(await _counts_in_postgres(connection))


def _connect(url: URL, name: str) -> AsyncConnection:
    limits = {"timeout": BUSY_SECONDS, "command_timeout": BUSY_SECONDS, "server_settings": {"application_name": name}}
    return create_async_engine(url, poolclass=NullPool, isolation_level="AUTOCOMMIT", connect_args=limits).connect()


async def _counts_in_postgres(connection: AsyncConnection) -> set[int]:
    return {key // _KEYS_PER_COUNT for key in await connection.scalars(_HELD_KEYS)}


@contextmanager
def claim_files(database: Path, shards: Shards) -> Iterator[None]:
    """An empty file for each shard, beside the database. SQLite does the locking, as it can on every system."""
    database = database.resolve()
    database.parent.mkdir(private.FOLDER, parents=True, exist_ok=True)
    with ExitStack() as locks:
        for shard in shards.ids:
            file = database.with_name(f"{database.name}.shard-{shard}-of-{shards.count}.lock")
            lock = locks.enter_context(closing(sqlite3.connect(file, timeout=PATIENCE_SECONDS)))
            if _is_busy(lock, "PRAGMA journal_mode = OFF") or _is_busy(lock, "BEGIN EXCLUSIVE"):
                raise AlreadyClaimed
        if _counts_in_files(database) - {shards.count}:
            raise AlreadyClaimed
        yield


def _counts_in_files(database: Path) -> set[int]:
    database, counts = database.resolve(), set()
    for file in database.parent.glob(f"{escape(database.name)}.shard-*.lock"):
        with closing(sqlite3.connect(f"{file.as_uri()}?mode=ro", uri=True, timeout=0)) as lock:
            if (named := re.search(r"-of-(\d+)\.lock$", file.name)) and _is_busy(lock, "PRAGMA schema_version"):
                counts.add(int(named[1]))
    return counts


def _is_busy(lock: sqlite3.Connection, statement: str) -> bool:
    try:
        lock.execute(statement)
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise
        return True
    return False
