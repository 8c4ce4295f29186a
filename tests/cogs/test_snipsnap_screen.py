"""The race on a phone, measured in a real browser."""

import shutil

import pytest
from playwright.async_api import async_playwright, expect

from bot.demo.emojis import hold_emojis_places, uploaded_emojis
from tests.cogs.snipsnap_player import LABELS, race, right_call, rows, until

CHROMIUM = shutil.which("chromium")
pytestmark = pytest.mark.skipif(CHROMIUM is None, reason="no chromium on PATH")

WIDTH, HEIGHT = 390, 640
NAMES = ["W" * 32, "Maximiliana von Hohenzollern-Sig", "雪" * 32, "🐧" * 16, "Щ" * 32, "﷽" * 32]
BOXES = """log => {
    const message = log.querySelector(".component-container"), corner = message.getBoundingClientRect();
    const box = each => {
        const {left, top, right, bottom} = each.getBoundingClientRect();
        return [left, top - corner.top, right, bottom - corner.top];
    };
    const all = selector => [...message.querySelectorAll(selector)].map(box);
    return {message: box(message), dice: all("h2 img"), buttons: all(".component-row button")};
}"""


@pytest.mark.slow
async def test_six_long_names_fit_one_screen_and_no_button_moves(world):
    players = [world.member(name, f"player{seat}") for seat, name in enumerate(NAMES)]
    await race(world, players)
    hold_emojis_places()
    async with (
        world.env.preview(
            world.channel, viewers=players[:1], layout="channel", assets=uploaded_emojis(world.env)
        ) as preview,
        async_playwright() as playwright,
    ):
        flags = ["--disable-background-networking", "--disable-component-update"]
        browser = await playwright.chromium.launch(executable_path=CHROMIUM, args=flags)
        page = await browser.new_page(viewport={"width": WIDTH, "height": HEIGHT + 260})  # for the page's own bars
        await page.goto(preview.url)
        log, seen = page.get_by_role("log"), []

        async def look(words):
            await until(world, words)
            await preview.refresh()
            await expect(log).to_contain_text(words, timeout=40_000)
            await expect(log.locator("h2 img")).to_have_count(sum(map(len, rows(world))), timeout=40_000)
            await expect(log.locator(".component-button").first).to_be_enabled(timeout=40_000)
            await page.evaluate("document.fonts.ready")
            seen.append(await log.evaluate(BOXES))

        await look("Call your match")
        first = next(seat for seat in range(6) if right_call(world, seat))
        await world.press(players[first], right_call(world, first))
        await look("2 snaps left")
        await world.wait(1.2)
        for seat in range(6):  # the longest of the reasons, where they have a die that nobody else does
            table = rows(world)
            alone = (face for face in table[seat] if face and sum(face in row for row in table) == 1)
            await world.press(players[seat], next(alone, next(face for face in LABELS if face not in table[seat])))
        await look("is over")
        assert "Only you have" in world.table().text
        await look("Get ready")
        await look("Call your match")
    for stage in seen:
        assert stage["message"][3] <= HEIGHT and stage["buttons"] == seen[0]["buttons"]
        assert len(stage["buttons"]) == 11 and len(stage["dice"]) >= 29
        assert all(left >= 0 and right <= WIDTH for left, _, right, _ in stage["dice"] + stage["buttons"])
