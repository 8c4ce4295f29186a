"""What Discord's answers say that discord.py does not pass on, read through its `http_trace` option.

Its `max_ratelimit_timeout` is not used. That refuses every request on a route whose window is longer, even with
requests left, and the window for making threads is minutes.
"""

import re
from contextlib import suppress
from contextvars import ContextVar
from datetime import datetime
from typing import NamedTuple

import aiohttp
import discord

from bot.ui import api

LONGEST_RATE_LIMIT = 30.0
"""A request that is told to wait for longer raises `RateLimited`, and its table is tried again by its timer."""

answered_at = ContextVar[datetime | None]("answered_at", default=None)
"""When this task's last request was answered. discord.py may sleep out a rate window before it returns."""


class Window(NamedTuple):
    requests: int
    seconds: float
    """The most that has been seen to be left of it."""


class Wire:
    def __init__(self) -> None:
        self.windows: dict[str, Window] = {}
        """By route, such as `POST /channels/threads`. Those of tokens are left out, since their paths are secret."""
        self.trace = aiohttp.TraceConfig()
        self.trace.on_request_end.append(self._on_answer)

    async def _on_answer(self, _session: object, _context: object, end: aiohttp.TraceRequestEndParams) -> None:
        response = end.response
        if "Authorization" in end.headers and (route := re.search(r"/(channels|guilds)/.*", end.url.path)):
            name, headers = f"{end.method} {re.sub(r'/[0-9]+', '', route[0])}", response.headers
            with suppress(KeyError, ValueError):  # a proxy may keep these to itself
                seconds = max(float(headers["X-RateLimit-Reset-After"]), self.windows.get(name, Window(0, 0)).seconds)
                self.windows[name] = Window(int(headers["X-RateLimit-Limit"]), seconds)
        answered_at.set(discord.utils.utcnow())
        if response.status == 429 and response.content_type == "application/json" and "Upgrade" not in end.headers:
            refusal = await response.json()
            wait = refusal.get("retry_after", 0)
            if wait > LONGEST_RATE_LIMIT:
                raise discord.RateLimited(wait)
            if refusal.get("global"):  # discord.py holds every request until this one wakes, for ever if it is cut off
                api.allow_at_least(wait + 1)
