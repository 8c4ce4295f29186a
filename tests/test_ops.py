"""The parts of `snowflick run` that need no process of their own."""

import asyncio
from contextlib import AsyncExitStack

import pytest

from bot.ops import storage
from bot.ops.logins import Allowance
from bot.ops.problems import CannotStart
from bot.settings import Settings
from bot.store.database import Database
from bot.store.shards import Shards

DAY = 86_400


@pytest.mark.parametrize("shards", [1, 16])
@pytest.mark.parametrize("remembers", [True, False])
def test_a_day_of_crashes_leaves_logins_over_and_the_first_half_are_not_slowed(shards, remembers):
    life, now, remaining, unslowed = 3, 0, 1000, 0
    while (now := now + life) < DAY:
        wait = Allowance(1000, remaining, DAY - now).wait(shards, life * remembers)
        if (now := now + wait) < DAY:
            remaining -= shards
            unslowed += shards * (wait == 0)
    assert remaining > 0 and unslowed >= 500


def test_after_a_crash_loop_a_bot_that_has_stayed_up_restarts_at_once():
    low = Allowance(1000, 300, DAY / 2)
    assert low.wait(1, since_last_start=600) == 0 < low.wait(1, since_last_start=5)
    assert low.wait(1, since_last_start=-DAY) == low.wait(1, since_last_start=0)  # the clock was put back


async def test_damage_that_a_long_scan_finds_after_the_start_still_stops_the_bot(tmp_path, monkeypatch):
    monkeypatch.setattr(storage, "SCAN_HEAD_START", 0)
    file, started, scan = tmp_path / "snowflick.db", asyncio.Event(), storage.files.scan

    async def late(file):
        await started.wait()
        await scan(file)

    monkeypatch.setattr(storage.files, "scan", late)
    async with Database(f"sqlite+aiosqlite:///{file}") as db, AsyncExitStack() as stack:
        watching = await storage.open_database(db, Shards(), Settings.model_construct(database_url=str(db.url)), stack)
        file.write_bytes(file.read_bytes()[:10_000])
        started.set()
        with pytest.raises(CannotStart, match="is damaged"):
            await asyncio.gather(*watching)
