"""What `snowflick run` does for the files around its database: the daily copy, and letting old deletions expire."""

import asyncio
import logging
import os
import sys
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from datetime import UTC, datetime, timedelta

from bot.ops.copies import Copies
from bot.ops.problems import CannotStart, database_problem
from bot.store import deletions, files, private
from bot.store.deletions import DeletionRecord
from bot.store.failures import reason, report

log = logging.getLogger(__name__)

ROUND_SECONDS = 3600
NICENESS = 10


class Upkeep:
    """It is not a stored timer, since what is due depends on the files, and a restore would put the timer back."""

    def __init__(self, copies: Copies | None, record: DeletionRecord | None, record_days: int) -> None:
        self._copies = copies
        self._record = record
        self._record_kept = timedelta(days=record_days)

    async def keep(self) -> None:
        """Until it is cancelled. Raises `CannotStart` if the database turns out to be damaged."""
        loop, stopped = asyncio.get_running_loop(), threading.Event()
        thread = ThreadPoolExecutor(1, "upkeep", _give_way)
        try:
            while True:
                try:
                    await loop.run_in_executor(thread, self.round, datetime.now(UTC), stopped.is_set)
                except CannotStart:
                    raise
                except Exception as error:  # the games go on
                    report("Looking after the backups", error)
                await asyncio.sleep(ROUND_SECONDS)
        finally:
            stopped.set()
            thread.shutdown(wait=False)

    def round(self, now: datetime, stopped: Callable[[], bool] = bool) -> None:
        if self._copies:
            self._copy(self._copies, now, stopped)
        if self._record:
            try:
                found = [*(self._copies.nearby() if self._copies else ()), *self._record.backups()]
                self._record.expire(now - self._record_kept, filter(os.path.exists, found))
            except deletions.ERRORS as error:
                report("Expiring old deletions", error)

    def _copy(self, copies: Copies, now: datetime, stopped: Callable[[], bool]) -> None:
        try:
            copies.make_if_due(now, stopped)
        except files.Damaged as damage:
            raise database_problem(damage, str(copies.database), copy=copies.newest_sound()) from None
        except deletions.ERRORS as error:
            if not stopped():
                log.warning("No backup was made in %s: %s. The next try is in an hour.", copies.folder, reason(error))


def _give_way() -> None:
    """Only on Linux has a thread a priority of its own."""
    if sys.platform == "linux":
        with suppress(OSError):
            os.nice(NICENESS)


def make_private(copies: Copies, record: DeletionRecord | None) -> None:
    """For files that an earlier release made, or that a host has copied here."""
    found = [copies.database, *copies.nearby()]
    with suppress(*deletions.ERRORS):  # which reapplying the deletions reports
        found += record.backups() if record else ()
    endings = "", *files.COMPANIONS, files.DELETIONS, f"{files.DELETIONS}-key"
    for file in (files.companion(database, ending) for database in found for ending in endings):
        if not private.restrict(file):
            log.warning("Other users of this machine can read %s, and the bot cannot change that.", file)
