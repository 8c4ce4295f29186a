import sys
from random import Random

import pytest

from benchmarks.standin.crowd import Party
from benchmarks.standin.process import BotProcess
from benchmarks.standin.server import StandIn

collect_ignore_glob = [] if sys.platform == "linux" else ["*.py"]  # they use signals, /proc and prlimit


@pytest.fixture
async def discord():
    async with StandIn(guilds=2) as standin:
        yield standin
    assert standin.complaints == []


@pytest.fixture
async def bot(discord, tmp_path):
    async with BotProcess(discord, tmp_path, LOG_LEVEL="DEBUG") as process:
        yield process
    assert "secret" not in process.log and "token1" not in process.log
    assert " ERROR " not in process.log, process.log


@pytest.fixture
async def party(discord, bot):
    party = Party(discord, bot.database, discord.new_room(), "snowp", "async", Random(0), options={"rounds": 1})
    await party.sit_down()
    return party
