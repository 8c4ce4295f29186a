"""A host's usual accidents. Each ends in recovery or plain advice, with no traceback."""

import asyncio
import resource
import signal
import sqlite3
import time
from contextlib import closing

import pytest

from benchmarks.standin.process import ROOT, BotProcess
from benchmarks.standin.world import Room

pytestmark = pytest.mark.slow

ENTRY_POINT = {
    "id": "5",
    "type": 4,
    "name": "launch",
    "description": "",
    "handler": 2,
    "name_localizations": {"de": "los"},
}


async def exit_code(bot):
    code = await asyncio.wait_for(bot.process.wait(), 9)  # Docker kills after ten seconds
    assert "Traceback" not in bot.log and " ERROR " not in bot.log, bot.log
    return code


@pytest.fixture
async def process(discord, tmp_path):
    """Makes bots that have not been launched."""
    made = []

    def make(**settings):
        made.append(BotProcess(discord, tmp_path, **settings))
        return made[-1]

    yield make
    for bot in made:
        await bot.stop()


async def test_the_bot_outlasts_a_bad_start_and_names_a_reset_token(discord, process):
    """The gateway is down, the sync is rate-limited, and the day's logins are used up."""
    bot, gateway = process(), discord.gateway
    discord.commands = [{"id": "6", "type": 1, "name": "help", "description": "From an earlier release"}]
    discord.retry_after, gateway.down, gateway.logins_left = 600, True, 1

    def fault(request):
        if request.path.endswith("/gateway/bot"):
            gateway.logins_reset_at = time.monotonic() + 0.5
        return "429" if request.method == "PUT" else None

    discord.fault = fault
    await bot.launch()
    assert await discord.until(lambda: gateway.turned_away)
    assert time.monotonic() > gateway.logins_reset_at - 0.01 and "Only 1 of today's 1000 logins" in bot.log
    gateway.down = False
    assert await discord.until(lambda: gateway.identified)
    assert "trying again in 600 s" in bot.log and "will keep trying" in bot.log
    made = await discord.slash(discord.new_room(), 7, "snowp play")
    assert await discord.until(lambda: discord.board(made.room))

    await gateway.drop(4004)
    assert await exit_code(bot) == 1 and "no longer accepts DISCORD_TOKEN" in bot.log


@pytest.mark.parametrize("settings", [{}, {"SHARD_COUNT": "1"}], ids=["unsharded", "sharded"])
async def test_sigterm_is_heeded_while_waiting_to_reconnect(discord, process, tmp_path, settings):
    """discord.py's back-off is made as long as it grows in an outage of some minutes."""
    (tmp_path / "sitecustomize.py").write_text(
        "import discord.backoff\ndiscord.backoff.ExponentialBackoff.delay = lambda self: 600"
    )
    bot = process(PYTHONPATH=f"{tmp_path}:{ROOT}", **settings)
    await bot.start()
    discord.gateway.down = True
    await discord.gateway.drop()
    assert await discord.until(lambda: "in 600.00s" in bot.log)
    bot.process.send_signal(signal.SIGTERM)
    assert await exit_code(bot) == 0


async def test_a_running_bot_keeps_others_out_and_reports_a_full_disk_and_stops_on_a_dead_network(discord, process):
    discord.commands = [ENTRY_POINT | {"default_member_permissions": "32", "version": "9"}]
    bot, second = process(), process()
    await bot.start()
    assert len(discord.commands) > 5 and ENTRY_POINT.items() <= discord.commands[-1].items()

    await second.launch()
    assert await exit_code(second) == 1 and "Another Snowflick process" in second.log
    assert discord.gateway.identified == 1

    added_without_the_bot = await discord.slash(Room(guild=77 << 22, channel=1), 7, "snowp play")
    advice = (await discord.until(lambda: added_without_the_bot.answers))[0].text
    assert "client_id=999&scope=bot+applications.commands" in advice and f"guild_id={77 << 22}" in advice

    limits = resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE, (len(bot.log) + 2000, limits[1]))
    assert await bot.get("/health") == (503, "the database cannot be written\n")
    resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE, limits)
    assert await bot.get("/health") == (200, "ok\n")

    discord.gateway.go_deaf()
    bot.process.send_signal(signal.SIGTERM)
    assert await exit_code(bot) == 0


async def test_a_database_that_is_damaged_or_emptied_is_refused_untouched(discord, process):
    bot = process(DISCORD_TOKEN="wrong")  # it gets as far as making the database
    await bot.launch()
    assert await exit_code(bot) == 1 and "Starting a new database" in bot.log
    with closing(sqlite3.connect(bot.database)) as connection:
        (page,) = connection.execute("SELECT rootpage FROM sqlite_master WHERE name = 'moves'").fetchone()
    good = bot.database.read_bytes()
    for damaged in (good[: (page - 1) * 4096] + bytes(4096) + good[page * 4096 :], b""):
        bot = process()
        bot.database.write_bytes(damaged)
        await bot.launch()
        assert await exit_code(bot) == 1 and "is damaged" in bot.log and "snowflick restore" in bot.log
        assert bot.database.read_bytes() == damaged
