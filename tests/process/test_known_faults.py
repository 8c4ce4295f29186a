import asyncio

import pytest

from benchmarks.standin import past
from benchmarks.standin.idle import copy_rows
from benchmarks.standin.process import BotProcess
from benchmarks.standin.server import Rejected
from bot.store.database import Database
from tests.faults.known import known_fault

pytestmark = pytest.mark.slow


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
