import shutil

import pytest
from playwright.async_api import async_playwright

from bot.demo.simulation import free_port

CHROMIUM = shutil.which("chromium")


@pytest.fixture
def web_port():
    return free_port()


@pytest.fixture
async def browser():
    if CHROMIUM is None:
        pytest.skip("no chromium on PATH")
    async with async_playwright() as playwright:
        flags = ["--disable-background-networking", "--disable-component-update"]
        yield await playwright.chromium.launch(executable_path=CHROMIUM, args=flags)
