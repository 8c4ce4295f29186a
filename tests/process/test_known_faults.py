"""Known faults of the real process, each written with its right result."""

import asyncio
import resource
import signal
import sqlite3
from contextlib import closing, suppress

import pytest
from aiohttp import web
from typer.testing import CliRunner

from benchmarks.standin.process import ROOT, BotProcess
from benchmarks.standin.server import StandIn, _json
from bot.cli import app
from bot.store.database import Database

pytestmark = pytest.mark.xfail(strict=True, raises=AssertionError, reason="a known fault")


class Faulty(StandIn):
    gateway_down = sync_limited = False

    def __init__(self):
        super().__init__()
        serve = self.gateway.serve

        async def gate(request):
            return web.Response(status=503) if self.gateway_down else await serve(request)

        self.gateway.serve = gate

    def _handler(self, answer):
        usual = super()._handler(answer)

        async def handle(request):
            if self.sync_limited and request.method == "PUT":
                return _json({"retry_after": 600, "global": False}, 429)
            return await usual(request)

        return handle


@pytest.fixture
async def discord():
    async with Faulty() as standin:
        yield standin


async def log_of_a_start(discord, folder):
    """As far as the gateway, or the process's end."""
    bot = BotProcess(discord, folder)
    await bot.launch()
    await discord.until(lambda: bot.process.returncode is not None or discord.gateway.identified, 30)
    await bot.stop()
    return bot.log


async def test_a_gateway_that_is_down_at_the_start_gives_no_traceback(discord, tmp_path):
    discord.gateway_down = True
    assert "Traceback" not in await log_of_a_start(discord, tmp_path)


async def test_a_rate_limited_sync_gives_no_traceback(discord, tmp_path):
    discord.sync_limited = True
    assert "Traceback" not in await log_of_a_start(discord, tmp_path)


@pytest.mark.parametrize("damage", ["a zeroed page", "emptied"])
async def test_the_host_is_told_of_a_damaged_database(discord, tmp_path, damage):
    file = tmp_path / "snowflick.db"
    async with Database(f"sqlite+aiosqlite:///{file}") as db:
        await db.migrate()
    with closing(sqlite3.connect(file)) as connection:
        (page,) = connection.execute("SELECT rootpage FROM sqlite_master WHERE name = 'moves'").fetchone()
    good = file.read_bytes()
    file.write_bytes(b"" if damage == "emptied" else good[: (page - 1) * 4096] + bytes(4096) + good[page * 4096 :])
    assert "database" in await log_of_a_start(discord, tmp_path)


async def test_a_token_that_is_reset_while_running_is_named_as_the_cause(discord, tmp_path):
    async with BotProcess(discord, tmp_path) as bot:
        for session in list(discord.gateway.sessions.values()):
            await session.socket.close(code=4004)
        await discord.until(lambda: bot.process.returncode is not None, 30)
    assert "DISCORD_TOKEN" in bot.log


async def test_sigterm_is_heeded_while_waiting_to_reconnect(discord, tmp_path):
    """discord.py's back-off is made as long as it grows in an outage of some minutes."""
    (tmp_path / "sitecustomize.py").write_text(
        "import discord.backoff\ndiscord.backoff.ExponentialBackoff.delay = lambda self: 600"
    )
    async with BotProcess(discord, tmp_path, PYTHONPATH=f"{tmp_path}:{ROOT}") as bot:
        discord.gateway_down = True
        await discord.gateway.drop()
        await discord.until(lambda: "reconnect in" in bot.log)
        bot.process.send_signal(signal.SIGTERM)
        assert await discord.until(lambda: bot.process.returncode is not None, 9)


async def test_a_second_process_for_the_same_shards_refuses_to_start(discord, bot, tmp_path):
    with suppress(RuntimeError):
        async with BotProcess(discord, tmp_path):
            pass
    assert discord.gateway.identified == 1


async def test_health_says_so_when_the_disk_is_full(discord, bot):
    resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE, (len(bot.log) + 5000, resource.RLIM_INFINITY))
    made = await discord.slash(discord.new_room(), 7, "snowp play")
    await discord.until(lambda: made.answers)
    assert (await bot.get("/health"))[0] == 503


async def test_a_backup_to_a_folder_that_is_not_there_yet_makes_the_folder(tmp_path):
    with closing(sqlite3.connect(tmp_path / "snowflick.db")) as connection:
        connection.execute("CREATE TABLE anything (x)")
    settings = {"DATABASE_URL": f"sqlite:///{tmp_path / 'snowflick.db'}"}
    await asyncio.to_thread(CliRunner().invoke, app, ["backup", f"{tmp_path}/backups/"], env=settings)
    assert (tmp_path / "backups").is_dir()
