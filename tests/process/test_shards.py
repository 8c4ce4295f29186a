"""Two processes and one PostgreSQL."""

import asyncio
import os
from datetime import UTC, datetime, timedelta

import pytest
from sqlalchemy import delete, update

from benchmarks.standin.process import BotProcess
from bot.store.rows import HeartbeatRow, SeatRow, TimerRow
from tests.database import engine

pytestmark = pytest.mark.slow

NO_PING = {"ping": None, "ping_at": None}
"""A first ping that was still owed at the stop would stand in for the reminder."""


async def test_two_shards_migrate_at_once_fire_each_timer_once_and_outlive_a_database_restart(
    discord, postgres_url, tmp_path
):
    bots = [
        BotProcess(discord, tmp_path, DATABASE_URL=postgres_url, SHARD_COUNT="2", SHARD_IDS=str(n)) for n in range(2)
    ]
    rooms, shown = [discord.new_room(n) for n in range(2)], []
    discord.on_shown = lambda message: shown.append((message.room, message.text))

    async def start_both():
        before = discord.gateway.identified
        await asyncio.gather(*(bot.launch() for bot in bots))
        assert await discord.until(lambda: discord.gateway.identified == before + 2)

    async def sit_down(room):
        await discord.slash(room, 1, "snowp play", pace="async")
        lobby = await discord.until(lambda: discord.board(room))
        await discord.press(2, lobby, lobby.button("Join"))
        await discord.until(lambda: "2. user2" in lobby.text)
        await discord.press(1, lobby, lobby.button("Start"))
        assert await discord.until(lambda: discord.board(room).button("Aim") and len(discord.tables_in(room)) == 1)

    def is_reminded(room):
        return any("still your turn" in message.text for message in discord.boards[room.channel].values())

    try:
        await start_both()
        await asyncio.gather(*map(sit_down, rooms))
        await asyncio.gather(*(bot.stop() for bot in bots))
        async with engine(postgres_url).begin() as connection:
            now = datetime.now(UTC) - timedelta(seconds=1)
            await connection.execute(update(SeatRow).where(SeatRow.waiting).values(remind_at=now, **NO_PING))
            await connection.execute(delete(HeartbeatRow))  # or a slow start would be given back, with new reminders
            await connection.execute(update(TimerRow).values(due_at=now))
        await start_both()
        assert await discord.until(lambda: all(map(is_reminded, rooms)))

        twin = BotProcess(discord, tmp_path, DATABASE_URL=postgres_url, SHARD_COUNT="2", SHARD_IDS="1")
        bots.append(twin)
        await twin.launch()
        assert await discord.until(lambda: twin.process.returncode) == 1 and "Another Snowflick process" in twin.log

        if restart := os.environ.get("TEST_POSTGRES_RESTART"):
            assert await (await asyncio.create_subprocess_shell(restart)).wait() == 0
        made = [
            await discord.slash(room, user, "snowp flick", angle="180", power="2") for room in rooms for user in (1, 2)
        ]
        assert await discord.until(
            lambda: all("missed" in discord.board(room).text for room in rooms) and all(m.answers for m in made)
        )
        assert [sum(at == room and "still your turn" in text for at, text in shown) for room in rooms] == [1, 1]
        assert all(" ERROR " not in bot.log for bot in bots)
    finally:
        await asyncio.gather(*(bot.stop() for bot in bots))
