"""A phone with the page open, played by real touch events."""

import math
import re
import time

from playwright.async_api import expect

from tests.web.pages import link_of

PATIENCE_MS = 30_000
HURRY = """{
    const animate = Element.prototype.animate, later = window.setTimeout;
    window.slides = 0;
    Element.prototype.animate = function (frames, timing) {
        window.slides += typeof timing === "number" && this.classList.contains("piece");
        return animate.call(this, frames, timing);
    };
    window.hide = (value) => {
        Object.defineProperty(document, "hidden", { value, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
    };
    window.setTimeout = (work, ms, ...rest) => later(work, ms < 4000 ? ms / 20 : ms, ...rest);
}"""
"""Counts the pieces that slide, lets a test hide the page, and cuts its pauses short."""


class Phone:
    @classmethod
    async def of(cls, browser, world, player, size=(390, 780), hurry=True, link=None, **options):
        self = cls()
        viewport = {"width": size[0], "height": size[1]}
        options |= {"reduced_motion": "reduce"} if hurry else {}
        context = await browser.new_context(viewport=viewport, has_touch=True, is_mobile=True, **options)
        self.page = await context.new_page()
        self.page.set_default_timeout(PATIENCE_MS)
        self.errors = []
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", lambda line: "Content Security" in line.text and self.errors.append(line.text))
        self.input = await context.new_cdp_session(self.page)
        if hurry:
            await self.page.add_init_script(HURRY)
        await self.page.goto(link or await link_of(world, player))
        await self.page.locator("#game").wait_for()
        return self

    async def my_turn(self):
        await self.page.locator("#game.mine:not(.busy)").wait_for()
        return await self.page.inner_text("#title")

    async def has_seen(self, move):
        seen = "sessionStorage[Object.keys(sessionStorage).find(key => key.startsWith('seen'))]"
        await self.page.wait_for_function(f"() => {seen} >= {move}", polling=20)

    async def shows(self, selector, text):
        await expect(self.page.locator(selector)).to_contain_text(text, timeout=PATIENCE_MS)

    async def where(self, selector):
        """Once it has come to rest."""
        await self.page.evaluate(
            "() => document.getAnimations().filter(a => a.effect.getTiming().iterations < 2).forEach(a => a.finish())"
        )
        box = await self.page.locator(selector).first.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    async def touch(self, kind, *spots, after=0.05):
        """The events carry their own times, so a gesture is the same on a slow machine."""
        self.clock = time.time() if kind == "Start" else self.clock + after
        points = [{"x": x, "y": y, "id": n} for n, (x, y) in enumerate(spots)]
        event = {"type": f"touch{kind}", "touchPoints": points, "timestamp": self.clock}
        await self.input.send("Input.dispatchTouchEvent", event)

    async def drag(self, start, end, let_go=True, seconds=0.2):
        await self.touch("Start", start)
        await self.touch("Move", end, after=seconds / 2)
        if let_go:
            await self.touch("End", after=seconds / 2)

    async def aim(self):
        numbers = (await self.page.inner_text("#numbers")).replace("−", "-").replace(",", ".")
        angle, power = re.findall(r"-?[\d.]+", numbers)
        return float(angle), float(power)

    async def pull(self, angle, power, piece=".chosen", let_go=True):
        """As a person does: pull, read the numbers, and correct."""
        start = await self.where(piece)
        await self.touch("Start", start)
        way, length = math.atan2(180 - start[1], 195 - start[0]), 50
        for _ in range(7):
            await self.touch(
                "Move", (start[0] + length * math.cos(way), start[1] + length * math.sin(way)), after=0.001
            )
            await self.page.evaluate("new Promise(requestAnimationFrame)")
            now_angle, now_power = await self.aim()
            if abs(angle - now_angle) < 0.5 and abs(power - now_power) < 1:
                break
            way += math.radians(angle - now_angle)
            length = max(19, 18 + (length - 18) * power / now_power)
        aimed = await self.aim()
        if let_go:
            await self.let_go()
        return aimed

    async def let_go(self):
        await self.touch("End", after=0.3)

    async def press(self, label):
        await self.page.get_by_role("button", name=label).tap()
