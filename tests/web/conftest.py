import logging
import shutil

import pytest
from playwright.async_api import async_playwright

from bot.demo.simulation import free_port
from tests.world import World

CHROMIUM = shutil.which("chromium")


@pytest.fixture
async def world(database_url, caplog, seeded):
    """With the page turned on."""
    async with World(database_url, free_port()) as world:
        yield world
        world.check_requests()
        world.env.raise_errors()
    assert [record.getMessage() for record in caplog.get_records("call") if record.levelno >= logging.ERROR] == []


@pytest.fixture
async def browser():
    if CHROMIUM is None:
        pytest.skip("no chromium on PATH")
    async with async_playwright() as playwright:
        flags = ["--disable-background-networking", "--disable-component-update"]
        yield await playwright.chromium.launch(executable_path=CHROMIUM, args=flags)
