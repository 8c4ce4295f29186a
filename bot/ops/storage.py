"""Opening the database for a run: for this process's shards alone, sound, and up to date."""

import asyncio
import logging
from collections.abc import Iterator
from contextlib import AsyncExitStack, contextmanager
from pathlib import Path

from bot.ops.claim import Claim
from bot.ops.problems import database_problem
from bot.store import files, schema
from bot.store.database import BUSY_SECONDS, Database
from bot.store.failures import report
from bot.store.shards import Shards

log = logging.getLogger(__name__)

SCAN_HEAD_START = 0.5
"""Seconds. The scan of a larger file goes on while the bot starts, so that a start does not grow with the tables."""


async def open_database(db: Database, shards: Shards, stack: AsyncExitStack) -> list[asyncio.Task[None]]:
    """Returns the tasks that go on watching it. Each raises `CannotStart` if the bot must stop."""
    watching = []

    def watch(task: asyncio.Task[None]) -> None:
        watching.append(task)
        stack.callback(task.cancel)

    with _explained(db):
        if file := files.sqlite_file(db.url):
            files.require_writable(file)
            files.require_not_emptied(file)
        claim = await stack.enter_async_context(Claim(db.url, shards))
    if file:
        watch(scan := asyncio.create_task(_scan(db, file)))
        if (await asyncio.wait([scan], timeout=SCAN_HEAD_START))[0]:
            await scan
    else:
        watch(asyncio.create_task(_keep(db, claim)))
    with _explained(db):
        await _migrate(db, file)
    return watching


async def _migrate(db: Database, file: Path | None) -> None:
    is_first_run = file is not None and files.is_new(file)
    if is_first_run or await schema.look_at(db.url, BUSY_SECONDS) is schema.State.EMPTY:
        log.log(
            logging.INFO if is_first_run else logging.WARNING,
            "Starting a new database at %s. If there should be games in it, check DATABASE_URL or restore a backup.",
            db.location,
        )
    await db.migrate()
    if file:
        files.mark_used(file)


async def _scan(db: Database, file: Path) -> None:
    try:
        await files.scan(file)
    except files.Damaged as damage:
        raise database_problem(damage, db.location) from None
    except Exception as error:
        report("Checking the database", error)


async def _keep(db: Database, claim: Claim) -> None:
    with _explained(db):
        await claim.keep()


@contextmanager
def _explained(db: Database) -> Iterator[None]:
    try:
        yield
    except Exception as error:  # drivers raise errors of their own while connecting
        raise database_problem(error, db.location) from None
