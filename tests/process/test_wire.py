"""discord.py's handling of rate limits, as the bot sets it up."""

import logging

import pytest
from discord import Client, Intents, RateLimited
from discord.http import Route

from benchmarks.standin.server import API, TOKEN
from bot.ui import api
from bot.ui.wire import Wire


@pytest.fixture
async def channel(discord, monkeypatch):
    monkeypatch.setattr(Route, "BASE", f"http://{discord.address}{API}")
    discord.openapi = None
    async with Client(intents=Intents.none(), http_trace=Wire().trace) as client:
        await client.login(TOKEN)
        yield client.get_partial_messageable(discord.new_room().channel)


async def test_a_long_wait_is_refused_at_once_and_logged_above_debug(discord, channel, caplog):
    discord.fault, discord.retry_after = lambda request: "429", 600
    with pytest.raises(RateLimited):
        await channel.send("Hello")
    caplog.set_level(logging.INFO)
    with api.best_effort("A greeting"):
        await channel.send("Hello")
    assert "A greeting failed" in caplog.text


async def test_a_global_limit_that_outlasts_a_request_does_not_stop_all_later_ones(discord, channel):
    faults = ["global 429"]
    discord.fault, discord.retry_after = lambda request: faults.pop() if faults else None, 0.8
    with api.best_effort("The first"):
        await api.in_time(channel.send("First"), 0.4)
    assert (await api.in_time(channel.send("Second"), 10)).content == "Second"
