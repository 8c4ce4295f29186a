"""A failure that is our own doing is logged with a traceback, and an outage in a line."""

import logging

import pytest
from sqlalchemy import text

from tests.cogs.snowp_player import miss, two_players
from tests.database import execute


def tracebacks(caplog):
    """Taken out of the log, or they would fail the test."""
    found = [record.exc_info[1] for record in caplog.records if record.levelno >= logging.ERROR]
    caplog.clear()
    return found


@pytest.mark.parametrize(("status", "code", "ours"), [(400, 50035, 1), (400, 400001, 0), (403, 50013, 0)])
async def test_a_request_that_discord_calls_malformed_is_our_bug(world, caplog, status, code, ours):
    mover, _ = await two_players(world)
    world.env.inject_error("PATCH", "/channels/*/messages/*", status=status, code=code)
    await miss(world, mover)
    assert [error.code for error in tracebacks(caplog)] == [code] * ours


async def test_a_mistake_in_our_sql_is_our_bug(world, caplog):
    mover, _ = await two_players(world)
    await execute(world.bot.db, text("ALTER TABLE drafts RENAME TO misspelt"))
    assert "Something went wrong on my side" in await world.press(mover, "Aim")
    (error,) = tracebacks(caplog)
    assert "no such table: drafts" in str(error)
