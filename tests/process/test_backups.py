import os
import shutil
import signal

import pytest

from benchmarks.standin.process import BotProcess
from bot import __version__

pytestmark = pytest.mark.slow


@pytest.fixture(autouse=True)
def usual_umask():
    before = os.umask(0o022)
    yield
    os.umask(before)


def modes_in(folder):
    files = (file for file in folder.rglob("*.db*") if file.stat().st_size)
    return {file.name: file.stat().st_mode & 0o777 for file in files}


async def command(bot, *arguments):
    await bot.launch(*arguments)
    return await bot.process.wait()


async def test_only_the_bots_user_can_read_the_database_and_its_backups(discord, tmp_path):
    async with BotProcess(discord, tmp_path) as bot:
        await discord.until(lambda: "Backed up to" in bot.log)
    assert await command(bot, "backup", "copies/") == 0
    assert set(modes_in(tmp_path).values()) == {0o600}

    shutil.copy(bot.database, tmp_path / "snowflick.db.replaced-20260101-000000")
    for file in tmp_path.rglob("*.db*"):
        file.chmod(0o644)
    async with bot:
        modes = await discord.until(lambda: "snowflick.db-wal" in (found := modes_in(tmp_path)) and found)
    assert set(modes.values()) == {0o600}


async def test_a_host_who_set_nothing_up_is_led_from_a_damaged_database_to_a_running_bot(discord, tmp_path):
    async with BotProcess(discord, tmp_path) as bot:
        await discord.until(lambda: "Backed up to" in bot.log)
        assert await bot.stop(signal.SIGTERM) == 0
    (copy,) = (tmp_path / "snowflick-backups").iterdir()
    bot.database.write_bytes(b"rubbish" * 1000)
    assert await command(bot, "run") == 1
    assert f"The newest sound backup is {copy}. To put it in place, run: snowflick restore\n" in bot.log
    assert await command(bot, "restore") == 0
    async with bot:
        assert "Traceback" not in bot.log and f"Snowflick {__version__}," in bot.log.splitlines()[0]
