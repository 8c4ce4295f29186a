"""One process to a shard. `tests/process` shows that a killed process's claim is free at once."""

import asyncio

import pytest
from sqlalchemy import make_url

from bot.ops import claim
from bot.ops.claim import AlreadyClaimed, Claim, is_claimed
from bot.store.shards import Shards
from tests.database import engine


@pytest.fixture(autouse=True)
def impatient(monkeypatch):
    monkeypatch.setattr(claim, "PATIENCE_SECONDS", 0.1)
    monkeypatch.setattr(claim, "CHECK_SECONDS", 0.01)


async def test_only_other_shards_of_the_same_count_can_be_claimed(either_database):
    url = make_url(either_database)
    async with Claim(url, Shards(4, (1, 2))):
        assert await is_claimed(url)
        for clashing in (Shards(4, (0, 1)), Shards(), Shards(8, (7,))):
            with pytest.raises(AlreadyClaimed):
                async with Claim(url, clashing):
                    pass
        async with Claim(url, Shards(4, (0, 3))):
            pass
    async with Claim(url, Shards()):
        pass


async def test_a_claim_that_postgres_drops_is_taken_again_unless_another_process_was_quicker(postgres_url):
    url, holders = (
        make_url(postgres_url),
        "FROM pg_locks JOIN pg_database d ON database = d.oid WHERE locktype = 'advisory'",
    )

    async def drop():
        async with engine(postgres_url).connect() as connection:
            await connection.exec_driver_sql(
                f"SELECT pg_terminate_backend(pid, 5000) {holders} AND datname = current_database()"
            )

    async with asyncio.timeout(20), Claim(url, Shards()) as first:
        await drop()
        assert not await is_claimed(url)
        keeping = asyncio.create_task(first.keep())
        while not await is_claimed(url):  # noqa: ASYNC110 (it watches the server)
            await asyncio.sleep(0.01)
        keeping.cancel()
        await drop()
        async with Claim(url, Shards()):
            with pytest.raises(AlreadyClaimed):
                await first.keep()
