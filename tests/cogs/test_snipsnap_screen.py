"""The race on a phone, measured in a real browser."""

import os
import shutil

import pytest
from playwright.async_api import async_playwright, expect

from bot.demo.emojis import show_emojis_at_once, uploaded_emojis
from bot.engine import language
from bot.games.snipsnap.model import Phase
from bot.ui.emojis import GameEmojis
from renderers.snipsnap.emojis import UNICODE
from tests.cogs.snipsnap_player import SNIP, die, right_call, wrong_call

CHROMIUM = shutil.which("chromium")
pytestmark = [pytest.mark.slow, pytest.mark.skipif(CHROMIUM is None, reason="no chromium on PATH")]

WIDTH, HEIGHT = 390, 640
NAMES = ["W" * 32, "Maximiliana von Hohenzollern-Sig", "雪" * 32, "🐧" * 16, "Щ" * 32, "anna"]
BOXES = """log => {
    const message = log.querySelector(".components-v2"), corner = message.getBoundingClientRect();
    const box = each => {
        const {left, top, right, bottom} = each.getBoundingClientRect();
        return [left, top - corner.top, right, bottom - corner.top].map(Math.round);
    };
    const all = selector => [...message.querySelectorAll(selector)].map(box);
    return {message: box(message), rows: all(".component-row"), buttons: all(".component-row button")};
}"""
EVERY_CASE = [(s, each, drawn) for s in range(2, 7) for each in ("en", "de", "es") for drawn in (True, False)]
SOME_CASES = [(2, "en", True), (3, "es", False), (4, "de", True), (5, "es", True), (6, "de", False), (6, "es", True)]


@pytest.mark.parametrize(("seats", "spoken", "drawn"), EVERY_CASE if os.environ.get("EVERY_SCREEN") else SOME_CASES)
async def test_long_names_fit_one_screen_and_no_button_moves(world, monkeypatch, seats, spoken, drawn):
    if not drawn:
        monkeypatch.setattr(GameEmojis, "current", lambda _: UNICODE)
    players = [world.member(name, f"player{seat}") for seat, name in enumerate(NAMES[:seats])]
    await world.start("snipsnap", players, games=3)
    await world.slash(world.owner, "settings", language=spoken)
    for player in players:
        await world.press(player, "snipsnap:ready:1:0:")
    show_emojis_at_once()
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

        async def look(phase, words):
            roll = (await world.stored()).state.roll
            with language.speaking(spoken):
                words = language.tr(words, roll=roll)
            while (await world.stored()).state.phase is not phase or words not in world.table().text:
                await world.wait(0.3)
            await preview.refresh()
            await expect(log).to_contain_text(words, timeout=40_000)
            await expect(log.locator(".component-button").first).to_be_enabled(timeout=40_000)
            await page.evaluate("document.fonts.ready")
            seen.append(await log.evaluate(BOXES))

        await look(Phase.COUNTDOWN, "Get ready…")
        await look(Phase.OPEN, "Grab a match!")
        first = next(seat for seat in range(seats) if right_call(world, seat))
        await world.press(players[first], right_call(world, first))
        for seat in range(seats):
            await world.press(players[seat], wrong_call(world, seat))
        await look(Phase.RECAP, "Roll {roll} is over")
        await look(Phase.COUNTDOWN, "Get ready…")
        await world.press(players[0], SNIP)
        await look(Phase.OPEN, "⏱️ Too early: grab again")
        await world.press(players[1], die(world, 1))
        await look(Phase.OPEN, "👉 Own die: grab a rival's")
        for seat in range(seats):  # the longest of the notes, for whoever has a die to take back
            await world.press(players[seat], SNIP)
        await look(Phase.RECAP, "Roll {roll} is over")
    for stage in seen:
        assert stage["message"][3] <= HEIGHT and stage["buttons"] == seen[0]["buttons"]
        assert len(stage["buttons"]) == seats * (6 if seats <= 4 else 5) + 2
        assert all(left >= 0 and right <= WIDTH for left, _, right, _ in stage["buttons"])
        assert all(bottom - top < 50 for _, top, _, bottom in stage["rows"]), "a row of buttons has wrapped"
