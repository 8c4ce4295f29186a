"""The benchmarks count what they say that they count."""

import asyncio
import sys

import aiohttp
import pytest

from benchmarks.standin.process import BotProcess
from benchmarks.standin.server import API, TOKEN

WORKER = "import time\nheld = b'x' * 50_000_000\nwhile time.process_time() < 0.3: pass\nprint(flush=True)\ninput()"
PARENT = f"import subprocess, sys\nsubprocess.run([sys.executable, '-c', {WORKER!r}])\nprint(flush=True)\ninput()"


async def test_a_worker_that_has_ended_keeps_its_cpu_and_gives_up_its_memory(discord, tmp_path):
    bot, pipe = BotProcess(discord, tmp_path), asyncio.subprocess.PIPE
    bot.process = await asyncio.create_subprocess_exec(sys.executable, "-c", PARENT, stdin=pipe, stdout=pipe)
    try:
        await bot.process.stdout.readline()
        (_, running), megabytes = bot.cpu_seconds(), bot.megabytes()
        assert len(bot.children()) == 1 and running >= 0.28
        bot.process.stdin.write(b"\n")
        await bot.process.stdout.readline()
        assert bot.children() == [] and bot.megabytes() < megabytes - 50
        assert bot.cpu_seconds()[1] == pytest.approx(running, abs=0.1)
    finally:
        await bot.process.communicate(b"\n")


async def test_uploads_are_counted_by_channel_without_their_wrapping(discord):
    discord.openapi = None
    room, form = discord.new_room(), aiohttp.FormData({"payload_json": "{}"})
    for number, size in enumerate((100, 23)):
        form.add_field(f"files[{number}]", bytes(size), filename=f"picture-{number}.png")
    async with aiohttp.ClientSession(headers={"Authorization": f"Bot {TOKEN}"}) as session:
        await session.post(f"http://{discord.address}{API}/channels/{room.channel}/messages", data=form)
    assert (discord.uploads, discord.uploaded_bytes) == ({room.channel: 2}, {room.channel: 123})
