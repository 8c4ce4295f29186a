"""Many servers have chosen the same hour for their morning post, while people go on playing."""

import asyncio
import sqlite3
import time
from bisect import bisect_left
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from sqlalchemy import insert

from benchmarks.load import Floor, is_lost, percentile
from benchmarks.standin.process import BotProcess
from benchmarks.standin.server import StandIn
from benchmarks.standin.world import Message
from bot.daily import mornings
from bot.store.database import Database
from bot.store.rows import ServerRow, TimerRow

HEAD_START = timedelta(seconds=40)
"""For the bot to start and the players to sit down."""


async def _choose_the_hour(file: Path, discord: StandIn, servers: int, hour: datetime, overdue: bool) -> None:
    """As `/settings` leaves them, but with the present hour moved on to the moment `hour`."""
    whole_hour = hour.replace(minute=0, second=0, microsecond=0)
    rows, timers = [], []
    for room in map(discord.new_room, range(servers)):
        due_at = hour + (timedelta() if overdue else Random(room.guild).random() * mornings.SPACING * servers)
        delay = (due_at - whole_hour).total_seconds()
        server = ServerRow(
            guild_id=room.guild, morning_channel_id=room.channel, morning_hour=hour.hour, morning_delay=delay
        )
        rows.append(server.model_dump())
        timers.append({"kind": mornings.TIMER, "subject": room.guild, "guild_id": room.guild, "due_at": due_at})
    async with Database(f"sqlite+aiosqlite:///{file}") as db:
        await db.migrate()
        await db.write(
            lambda s: [s.connection().execute(insert(t), r) for t, r in ((ServerRow, rows), (TimerRow, timers))]
        )


async def run(folder: Path, servers: int, seconds: int, rate: int, overdue: bool) -> dict[str, float]:
    async with StandIn(servers) as discord:
        hour = datetime.now(UTC) + HEAD_START
        await _choose_the_hour(folder / "snowflick.db", discord, servers, hour, overdue)
        async with BotProcess(discord, folder) as bot:
            await asyncio.sleep(HEAD_START.total_seconds() / 4)
            floor, posts = Floor(discord, bot, rate), list[tuple[float, Message]]()
            note = discord.on_shown

            def on_shown(message: Message) -> None:
                note(message)
                if "Daily puzzle" in message.text:
                    posts.append((time.monotonic(), message))

            discord.on_shown = on_shown
            await floor.sit_down()
            await floor.play(max(0, (hour - datetime.now(UTC)).total_seconds()) + seconds)
            await asyncio.sleep(3)
            times = [at for at, _ in posts]
            presses = [(p, press) for p in floor.parties for press in p.presses if press.interaction.made_at > times[0]]
            waits = [(made.acknowledged_at or times[-1]) - made.made_at for made in (p.interaction for _, p in presses)]
            with closing(sqlite3.connect(bot.database)) as connection:
                stored = {key for (key,) in connection.execute("SELECT request_key FROM moves")}
            for _, press in presses:  # for those that the end of the run cut short
                press.moved |= press.interaction.id in stored
            per_second = len(posts) / (times[-1] - times[0])
            return {
                "posts": len(posts),
                "posted_twice": len(posts) - len({message.room for _, message in posts}),
                "posts_a_second": per_second,
                "most_in_one_second": max(bisect_left(times, at + 1) - index for index, at in enumerate(times)),
                "minutes_for_all_at_that_rate": servers / per_second / 60,
                "rate_limited": discord.rejections[429],
                "presses": len(presses),
                "late_or_lost": sum(is_lost(party, press) for party, press in presses),
                "acknowledgement_p99_ms": percentile(waits, 0.99),
                "puzzle_pictures_drawn": (await bot.metrics())["snowflick_puzzle_pictures_total"],
                "errors_logged": bot.log.count(" ERROR "),
            }


def measure(servers: int = 10_000, seconds: int = 60, rate: int = 5, overdue: int = 0) -> dict[str, float]:
    """With `overdue=1` they all fall due at once, as after an outage."""
    with TemporaryDirectory() as folder:
        return asyncio.run(run(Path(folder), servers, seconds, rate, bool(overdue)))
