"""The resident memory of all of the real bot's processes: idle, after three games against computers, and idle again."""

import asyncio
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from benchmarks.standin.company import Solo
from benchmarks.standin.process import BotProcess
from benchmarks.standin.server import StandIn

GAMES: dict[str, dict[str, int | str]] = {"snowp": {"rounds": 1}, "elf": {}, "meltdown": {}}
"""With their options."""
PAUSE, MOST_SECONDS = 0.05, 900


async def run(folder: Path, quiet: int) -> dict[str, float]:
    async with StandIn() as discord, BotProcess(discord, folder) as bot:

        def now(when: str) -> dict[str, float]:
            return {f"megabytes_{when}": bot.megabytes(), f"workers_{when}": len(bot.children())}

        await bot.settle()
        figures = now("after_start")
        parties = [
            Solo(discord, bot.database, discord.new_room(), game, "async", Random(0), options=dict(options))
            for game, options in GAMES.items()
        ]
        async with asyncio.timeout(MOST_SECONDS):
            for party in parties:
                await party.sit_down()
            await asyncio.gather(*(party.play_until(asyncio.Event(), PAUSE) for party in parties))
        figures |= now("after_three_games")
        await asyncio.sleep(quiet)
        return figures | {
            **now("after_the_quiet"),
            "quiet_seconds": quiet,
            "moves": parties[0].ask("SELECT sum(moves) FROM tables")[0][0],
            "errors_logged": bot.log.count(" ERROR "),
        }


def measure(quiet: int = 600) -> dict[str, float]:
    """`quiet` is the seconds from the end of the last game to the last reading."""
    with TemporaryDirectory() as folder:
        return asyncio.run(run(Path(folder), quiet))
