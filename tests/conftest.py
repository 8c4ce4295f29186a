import logging
from itertools import count

import pytest
from hypothesis import HealthCheck, settings

from bot.settings import Settings
from tests.world import World

settings.register_profile(
    "quick", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("quick")


@pytest.fixture
def seeded(monkeypatch):
    """Tables get the same secret seeds on every run."""
    seeds = count()
    monkeypatch.setattr("bot.tables.lobby.new_seed", lambda: f"test-{next(seeds)}")


@pytest.fixture
async def world(tmp_path, caplog, seeded):
    """Fails the test if the bot logged an error or broke one of Discord's limits."""
    async with World(f"sqlite:///{tmp_path / 'snowflick.db'}") as world:
        yield world
        world.check_requests()
        world.env.raise_errors()
    assert [record.getMessage() for record in caplog.get_records("call") if record.levelno >= logging.ERROR] == []


@pytest.fixture
def env_file(tmp_path, monkeypatch):
    """An empty folder to start in, with none of the developer's settings, and no way to reach Discord."""
    monkeypatch.chdir(tmp_path)
    for name in Settings.model_fields:
        monkeypatch.delenv(name.upper(), raising=False)
    monkeypatch.setattr("discord.http.Route.BASE", "http://127.0.0.1:9/api/v10")
    return tmp_path / ".env"
