import asyncio
import os
import signal
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from benchmarks.standin import past
from benchmarks.standin.idle import copy_rows
from benchmarks.standin.process import BotProcess
from benchmarks.standin.server import Rejected
from bot.store.database import Database
from tests.faults.known import known_fault

pytestmark = pytest.mark.slow


def databases_in(folder):
    return [file for file in folder.rglob("*") if file.is_file() and file.read_bytes()[:6] == b"SQLite"]


@known_fault
async def test_only_the_bots_user_can_read_the_database_and_its_backups(discord, tmp_path):
    usual = os.umask(0o022)
    try:
        async with BotProcess(discord, tmp_path) as bot:
            await bot.stop(signal.SIGTERM)
            await bot.launch("backup", "copies/")
            await bot.process.wait()
    finally:
        os.umask(usual)
    assert {file.stat().st_mode & 0o777 for file in databases_in(tmp_path)} == {0o600}


@known_fault
async def test_a_copy_is_made_before_a_migration(discord, tmp_path):
    bot = BotProcess(discord, tmp_path)
    with closing(sqlite3.connect(bot.database)) as old:
        old.executescript((Path(__file__).parents[1] / "store/stored/schema-0002.sql").read_text(encoding="utf-8"))
        old.executescript("UPDATE tables SET wake_at = NULL")  # the stand-in does not know its channels
    async with bot:
        await bot.stop(signal.SIGTERM)
    assert [file for file in databases_in(tmp_path) if file != bot.database]


@known_fault
async def test_an_export_of_5000_games_arrives(discord, tmp_path):
    bot = BotProcess(discord, tmp_path)
    async with Database(f"sqlite+aiosqlite:///{bot.database}") as db:
        await db.migrate()
    await past.fill(bot.database, 1)
    copies = {
        "tables": ("id", {"id": "n", "opening_key": "n"}),
        "seats": ("table_id", {"id": "NULL", "table_id": "n"}),
        "moves": ("table_id", {"table_id": "n", "request_key": "NULL", "state": "''", "events": "'[]'"}),
    }
    await asyncio.to_thread(copy_rows, bot.database, copies, range(2 * 10**6, 2 * 10**6 + 5000), "1 + n % 4")
    discord.fault = lambda request: Rejected(413, 40005) if (request.content_length or 0) > 10 << 20 else None
    async with bot:
        asked = await discord.slash(discord.new_room(), past.REGULAR.id, "privacy")
        (panel,) = await discord.until(lambda: asked.answers)
        made = await discord.press(past.REGULAR.id, panel, panel.button("Export my data"))
        (answer,) = await discord.until(lambda: made.answers, 120)
    assert "all that I keep" in answer.text
