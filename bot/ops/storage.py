"""Opening the database for a run: for this process's shards alone, sound, and up to date."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, ExitStack, asynccontextmanager
from datetime import UTC, datetime
from pathlib import Path

from bot.ops.claim import Claim
from bot.ops.copies import Copies, Occasion
from bot.ops.problems import CannotStart, database_problem, how_to_restore
from bot.ops.upkeep import Upkeep, make_private
from bot.settings import Settings
from bot.store import deletions, files, schema
from bot.store.database import BUSY_SECONDS, Database
from bot.store.deletions import DeletionRecord
from bot.store.failures import reason, report
from bot.store.shards import Shards

log = logging.getLogger(__name__)

SCAN_HEAD_START = 0.5
"""Seconds. The scan of a larger file goes on while the bot starts, so that a start does not grow with the tables."""


async def open_database(
    db: Database, shards: Shards, settings: Settings, stack: AsyncExitStack
) -> list[asyncio.Task[None]]:
    """Returns the tasks that go on watching it. Each raises `CannotStart` if the bot must stop."""
    watching = []
    copies = Copies.of(settings)
    record = DeletionRecord(settings.deletion_record) if settings.deletion_record else None

    def watch(task: asyncio.Task[None]) -> None:
        watching.append(task)
        stack.callback(task.cancel)

    async with _explained(db, copies):
        if copies:
            files.require_writable(copies.database)
            make_private(copies, record)
            files.require_not_emptied(copies.database)
        claim = await stack.enter_async_context(Claim(db.url, shards))
    if copies:
        watch(scan := asyncio.create_task(_scan(db, copies)))
        if (await asyncio.wait([scan], timeout=SCAN_HEAD_START))[0]:
            await scan
    else:
        watch(asyncio.create_task(_keep(db, claim)))
    async with _explained(db, copies):
        await _migrate(db, copies)
    watch(asyncio.create_task(Upkeep(copies, record, settings.deletion_record_days).keep()))
    return watching


async def _migrate(db: Database, copies: Copies | None) -> None:
    is_first_run = copies is not None and files.is_new(copies.database)
    state = await schema.look_at(db.url, BUSY_SECONDS)
    if state is schema.State.EMPTY:
        copy = await _newest_sound(copies)
        log.log(
            logging.INFO if is_first_run and not copy else logging.WARNING,
            "Starting a new database at %s. If there should be games in it, check DATABASE_URL or restore a backup.%s",
            db.location,
            f" {how_to_restore(copy)}" if copy else "",
        )
    with ExitStack() as locks:
        if copies and copies.days and state is schema.State.OLDER:
            await asyncio.to_thread(locks.enter_context, copies.lock(wait=True))
            if await schema.look_at(db.url, BUSY_SECONDS) is state:  # or another shard has done both meanwhile
                await asyncio.to_thread(_copy_before_upgrading, copies)
        await db.migrate()
    if copies:
        files.mark_used(copies.database)


def _copy_before_upgrading(copies: Copies) -> None:
    try:
        copies.make(Occasion.UPGRADE, datetime.now(UTC))
    except deletions.ERRORS as error:
        raise CannotStart(
            f"The database needs upgrading, but no backup could be made first in {copies.folder}: {reason(error)}.\n"
            "Make room, or point BACKUP_DIR at a folder that this user may write to. To do without, set BACKUP_DAYS=0."
        ) from None


async def _scan(db: Database, copies: Copies) -> None:
    try:
        await files.scan(copies.database)
    except files.Damaged as damage:
        raise database_problem(damage, db.location, copy=await _newest_sound(copies)) from None
    except Exception as error:
        report("Checking the database", error)


async def _keep(db: Database, claim: Claim) -> None:
    async with _explained(db, None):
        await claim.keep()


async def _newest_sound(copies: Copies | None) -> Path | None:
    return await asyncio.to_thread(copies.newest_sound) if copies else None


@asynccontextmanager
async def _explained(db: Database, copies: Copies | None) -> AsyncIterator[None]:
    try:
        yield
    except CannotStart:
        raise
    except Exception as error:  # drivers raise errors of their own while connecting
        copy = await _newest_sound(copies) if files.is_damage(error) else None
        raise database_problem(error, db.location, copy=copy) from None
