"""SimCord's clock stands still and its page does not follow background edits. This cures both."""

import asyncio
import time
from typing import Any

import simcord

TICK = 0.1  # seconds
LONGEST_STEP = 5.0
"""So that a laptop that has slept does not have to live through hours in one step."""


async def keep_time(env: simcord.Env, preview: "simcord.Preview") -> None:
    """Run until the page's session is ended."""
    turn = asyncio.Lock()
    press = preview._action
    last = time.monotonic()

    async def catch_up() -> None:
        nonlocal last
        elapsed = time.monotonic() - last
        last = time.monotonic()
        await env.advance_time(min(elapsed, LONGEST_STEP))

    async def press_in_turn(page: str | None, body: Any) -> dict[str, Any]:
        """SimCord allows one operation at a time, and the page freezes if a press overlaps a tick."""
        async with turn:
            if isinstance(body, dict) and "published_revision" in body:
                # Or a press would be dropped whenever the page is a refresh behind, as it often is in a race.
                body["published_revision"] = preview._get_page(page).revision
            return await press(page, body)

    preview._action = press_in_turn  # type: ignore[method-assign,assignment]
    closed = asyncio.create_task(preview.wait_closed())
    while not closed.done():
        async with turn:
            await catch_up()
            if env.http_requests:
                env.http_requests.clear()
                await preview.refresh()
        await asyncio.wait([closed], timeout=TICK)
