"""The touch page in Chromium, on the real process: how soon it answers a finger, and what a flood costs Discord."""

import asyncio
import math
import multiprocessing
import shutil
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from functools import partial
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import aiohttp
import numpy as np
from playwright.async_api import Browser, Page, async_playwright

from benchmarks.standin.company import link_on
from benchmarks.standin.crowd import Party
from benchmarks.standin.process import BotProcess, with_the_page
from benchmarks.standin.server import StandIn
from benchmarks.standin.world import Message
from bot.web import limits

STOPWATCH = """{
    const times = (window.times = { aid: [], slide: [] }), animate = Element.prototype.animate;
    let moved = 0, released = 0;
    addEventListener("pointermove", (event) => (moved = event.timeStamp), true);
    addEventListener("pointerup", (event) => ((released = event.timeStamp), (moved = 0)), true);
    addEventListener("DOMContentLoaded", () => new MutationObserver(() => {
        if (moved) times.aid.push(performance.now() - moved);
        moved = 0;
    }).observe(document.getElementById("aid"), { childList: true }));
    Element.prototype.animate = function (...given) {
        const animation = animate.apply(this, given), since = released;
        if (typeof given[1] !== "number") return animation;
        if (since) animation.ready.then(() => times.slide.push(performance.now() - since));
        released = 0;
        return animation;
    };
}"""
"""From the browser's own time for a touch, to the new aid being in the page and to the slide's first frame."""
MOVES_A_PULL = 12


def measure(flicks: int = 12, flooders: int = 16, seconds: int = 8) -> dict[str, float]:
    with TemporaryDirectory() as folder:
        return asyncio.run(_measure(Path(folder), flicks, flooders, seconds))


async def _measure(folder: Path, flicks: int, flooders: int, seconds: int) -> dict[str, float]:
    figures: dict[str, float] = {}
    async with (
        StandIn() as discord,
        BotProcess(discord, folder, **with_the_page()) as bot,
    ):

        async def seated(game: str) -> Party:
            party = Party(discord, bot.database, discord.new_room(), game, "async", Random(0))
            await party.sit_down()
            while party.board.control("accept"):
                made = (await party.press(party.waited_on()[0], party.board, party.board.controls[0])).interaction
                await discord.until(partial(party.ask, "SELECT 1 FROM moves WHERE request_key = ?", made.id))
                await _shown(party)
            return party

        if flicks and (chromium := shutil.which("chromium")):
            async with async_playwright() as playwright:
                flags = ["--disable-background-networking", "--disable-component-update"]
                browser = await playwright.chromium.launch(executable_path=chromium, args=flags)
                for game in ("snowp", "schnipp"):
                    times: dict[str, list[float]] = {"aid": [], "slide": []}
                    while len(times["slide"]) < flicks:
                        await _play(browser, await seated(game), flicks, times)
                    figures |= _summary(f"{game}_aid", times["aid"]) | _summary(f"{game}_slide", times["slide"])

        party = await seated("snowp")
        panel = await panel_of(party)
        parties = await asyncio.gather(*(seated("schnipp") for _ in range(flooders)))
        links = [*map(link_on, await asyncio.gather(*map(panel_of, parties)))]
        figures |= await _nudge(party, panel, seconds, "quiet")
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
            await asyncio.wrap_future(pool.submit(_flood, [], 0))
            flood = asyncio.wrap_future(pool.submit(_flood, links, seconds))
            figures |= await _nudge(party, panel, seconds, "flooded")
            figures["flood_messages_a_second"] = await flood / seconds
        figures["flood_refusals"] = (await bot.metrics())["snowflick_page_refusals_total"]
    return figures


def _summary(name: str, ms: list[float]) -> dict[str, float]:
    return {f"{name}_count": len(ms), **{f"{name}_ms_p{n}": float(np.percentile(ms, n)) for n in (50, 95, 100)}}


async def _shown(party: Party) -> None:
    await party.discord.until(lambda: party.ask("SELECT 1 FROM tables WHERE id = ? AND moves = seen_move", party.table))


async def panel_of(party: Party) -> Message:
    await _shown(party)
    button = next(control for control in party.board.controls if ":open:" in control["custom_id"])
    opened = (await party.press(party.waited_on()[0], party.board, button)).interaction
    panel: Message = (await party.discord.until(lambda: opened.answers))[0]
    return panel


async def _play(browser: Browser, party: Party, flicks: int, times: dict[str, list[float]]) -> None:
    """One person plays by finger, and the other by the buttons."""
    person = party.waited_on()[0]
    page = await browser.new_page(viewport={"width": 390, "height": 780}, has_touch=True, is_mobile=True)
    await page.add_init_script(STOPWATCH)
    await page.goto(link_on(await panel_of(party)))
    while len(times["slide"]) < flicks and (waited := party.waited_on()):
        if person not in waited:
            await _shown(party)
            await party.take_turn()
            continue
        await page.locator("#game.mine:not(.busy)").wait_for()
        if await page.locator(".chosen").count():
            await _flick(page, party.chance)
            for name, found in (await page.evaluate("times")).items():
                times[name] += found
        else:
            await page.locator(".pick, #dock .main").first.tap()
            await page.locator("#game:not(.busy)").wait_for()
    await page.close()


async def _flick(page: Page, chance: Random) -> None:
    await page.evaluate("times.aid.length = times.slide.length = 0")
    await asyncio.sleep(0.5)  # the board may be sliding to make room
    box = await page.locator(".chosen").bounding_box()
    assert box is not None
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    finger = await page.context.new_cdp_session(page)
    await finger.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [{"x": x, "y": y}]})
    for step in range(1, MOVES_A_PULL + 1):
        way, length = chance.uniform(-0.4, 0.4), chance.uniform(40, 80)
        spot = {"x": x + length * math.sin(way), "y": y + length * math.cos(way)}
        await finger.send("Input.dispatchTouchEvent", {"type": "touchMove", "touchPoints": [spot]})
        await asyncio.sleep(0.05)
        await page.wait_for_function(f"() => times.aid.length >= {step}")
    await finger.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    await page.wait_for_function("() => times.slide.length")


async def _nudge(party: Party, panel: Message, seconds: int, name: str) -> dict[str, float]:
    """A press that draws a picture, four times a second."""
    acknowledged, answered, until = [], [], time.monotonic() + seconds
    while time.monotonic() < until:
        button = panel.control("turn")
        assert button is not None
        made = (await party.press(party.waited_on()[0], panel, button)).interaction
        await party.discord.until(lambda made=made: made.answered_at)  # type: ignore[misc]
        assert made.acknowledged_at and made.answered_at
        acknowledged.append(1000 * (made.acknowledged_at - made.made_at))
        answered.append(1000 * (made.answered_at - made.made_at))
        await asyncio.sleep(0.25)
    return _summary(f"{name}_acknowledged", acknowledged) | _summary(f"{name}_answered", answered)


def _flood(links: list[str], seconds: int) -> int:
    """Half of the pages aim as often as is allowed, and half as often as they can, coming back when turned away."""
    sent = 0

    async def page(link: str, pause: float, until: float) -> None:
        nonlocal sent
        address, ticket = link.split("#")
        while time.monotonic() < until:
            with suppress(aiohttp.ClientError, ConnectionError, TypeError, KeyError):
                async with aiohttp.ClientSession() as session, session.ws_connect(address + "socket") as socket:
                    await socket.send_json({"type": "hello", "ticket": ticket})
                    sent += 1
                    _, task = await socket.receive_json(), await socket.receive_json()
                    aim = {"type": "aim", "decision": task["decision"], "piece": task["shooters"][0]["piece"]}
                    while time.monotonic() < until:
                        for _ in range(1 if pause else 100):
                            await socket.send_json(aim | {"angle": 0, "power": 1 + sent % 99})
                            sent += 1
                        await asyncio.gather(socket.receive_json(), asyncio.sleep(pause))

    async def pages() -> None:
        until, pauses = time.monotonic() + seconds, (1 / limits.MESSAGES_A_PERSON[0], 0)
        tasks = [asyncio.create_task(page(link, pauses[n % 2], until)) for n, link in enumerate(links)]
        if tasks:
            await asyncio.wait(tasks, timeout=seconds + 1)

    asyncio.run(pages())
    return sent
