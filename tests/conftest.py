import asyncio
import gc
import logging
import os
import shutil
import uuid
from concurrent.futures import ThreadPoolExecutor
from itertools import count

import pytest
from hypothesis import HealthCheck, settings
from sqlalchemy import make_url
from yarl import URL

from bot.engine import language
from bot.settings import Settings
from bot.store.database import Database
from tests import pseudo, thrift, unkind
from tests.database import engine
from tests.world import World

settings.register_profile(
    "quick", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("quick")


def pytest_addoption(parser):
    parser.addoption("--unkind", action="store_true", help="play every test of the world against an unkind Discord")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """One test restarts PostgreSQL, so all that use it run in the same worker. They belong to the slow tests."""
    for item in items:
        if "postgres_url" in item.fixturenames or "[postgres" in item.name:
            item.add_marker(pytest.mark.xdist_group("postgres"))
            item.add_marker(pytest.mark.slow)


def pytest_collection_finish():
    """Or every full collection would walk all that has been imported."""
    gc.freeze()
    gc.set_threshold(20_000, 10, 20)


@pytest.fixture
def seeded(monkeypatch):
    """Tables get the same secret seeds on every run."""
    seeds = count()
    monkeypatch.setattr("bot.tables.changes.lobby.new_seed", lambda: f"test-{next(seeds)}")


@pytest.fixture(autouse=True)
def in_english():
    """Whatever language a test speaks does not outlast it."""
    with language.speaking(language.ENGLISH):
        yield


@pytest.fixture
def pseudo_language(monkeypatch, tmp_path):
    pseudo.install(monkeypatch, tmp_path)
    return pseudo.LOCALE


@pytest.fixture
def database_url(tmp_path):
    return f"sqlite:///{tmp_path / 'snowflick.db'}"


@pytest.fixture(scope="session")
def empty_database(tmp_path_factory):
    """Migrated once, since that would be half of the cost of starting each world."""
    file = tmp_path_factory.mktemp("template") / "snowflick.db"
    with ThreadPoolExecutor() as thread:  # which leaves this one's event loop alone
        thread.submit(asyncio.run, Database(f"sqlite+aiosqlite:///{file}").migrate()).result()
    return file


@pytest.fixture
def web_port():
    """Where the touch page listens, if it does."""
    return


@pytest.fixture
def is_unkind(request):
    """Whether the world is as `tests.unkind` makes it."""
    return request.config.getoption("--unkind")


@pytest.fixture
async def world(request, database_url, empty_database, tmp_path, web_port, caplog, seeded, is_unkind, monkeypatch):
    """Fails the test if the bot logged an error or broke one of Discord's limits."""
    shutil.copy(empty_database, tmp_path)
    thrift.install(monkeypatch)
    async with World(database_url, web_port, not request.node.get_closest_marker("on_threads")) as world:
        if is_unkind:
            unkind.install(monkeypatch, world.env)
        yield world
        world.check_requests()
        world.check_pictures()
        world.env.raise_errors()
    assert [record.getMessage() for record in caplog.get_records("call") if record.levelno >= logging.ERROR] == []


@pytest.fixture
def env_file(tmp_path, monkeypatch):
    """An empty folder to start in, with none of the developer's settings, and no way to reach Discord."""
    monkeypatch.chdir(tmp_path)
    for name in Settings.model_fields:
        monkeypatch.delenv(name.upper(), raising=False)
    monkeypatch.setattr("discord.http.Route.BASE", "http://127.0.0.1:9/api/v10")
    monkeypatch.setattr("discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY", URL("ws://127.0.0.1:9"))
    return tmp_path / ".env"


@pytest.fixture
async def postgres_url():
    """A new, empty database on the server that TEST_POSTGRES_URL names."""
    if "TEST_POSTGRES_URL" not in os.environ:
        pytest.skip("TEST_POSTGRES_URL does not name a PostgreSQL server")
    server, name = Settings.with_driver(os.environ["TEST_POSTGRES_URL"]), f"snowflick_{uuid.uuid4().hex}"

    async def run(statement):
        async with (
            engine(server).execution_options(isolation_level="AUTOCOMMIT").connect() as connection,
        ):
            await connection.exec_driver_sql(statement)

    await run(f"CREATE DATABASE {name}")
    yield make_url(server).set(database=name).render_as_string(hide_password=False)
    await run(f"DROP DATABASE {name} WITH (FORCE)")


@pytest.fixture(params=["sqlite", "postgres"])
def either_database(request, tmp_path):
    if request.param == "postgres":
        return request.getfixturevalue("postgres_url")
    return f"sqlite+aiosqlite:///{tmp_path / 'snowflick.db'}"
