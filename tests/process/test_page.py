"""The touch page of the real `snowflick run`."""

import signal
import socket
from random import Random

import pytest

from benchmarks.standin.company import link_on
from benchmarks.standin.crowd import Party
from benchmarks.standin.process import BotProcess
from benchmarks.touch import panel_of
from tests.web.pages import opened

pytestmark = pytest.mark.slow


async def test_a_taken_port_is_named_and_an_open_page_holds_up_no_stop(discord, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        bot = BotProcess(discord, tmp_path, WEB_URL=f"http://127.0.0.1:{port}/a", WEB_PORT=port, LOG_LEVEL="DEBUG")
        await bot.launch()
        assert await bot.process.wait() == 1 and "Check WEB_PORT" in bot.log
    async with bot:
        party = Party(discord, bot.database, discord.new_room(), "snowp", "async", Random(0))
        await party.sit_down()
        link = link_on(await panel_of(party))
        async with opened(link) as line:
            assert await line.do("flick", piece=line.task["shooters"][0]["piece"], angle=180, power=2) is None
            assert await bot.stop(signal.SIGTERM) == 0
    assert link.split("#")[1] not in bot.log and "Traceback" not in bot.log and " ERROR " not in bot.log
