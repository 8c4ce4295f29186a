"""Making the day's logins last. Discord resets the token of a bot that uses them all, as a crash loop would."""

import asyncio
import logging
import time
from dataclasses import dataclass

import discord

from bot.store import notes
from bot.store.database import Database
from bot.store.shards import Shards
from bot.ui import api

log = logging.getLogger(__name__)

ASKING_SECONDS = 5.0


@dataclass(frozen=True)
class Allowance:
    total: int
    remaining: int
    seconds_to_reset: float

    @property
    def is_low(self) -> bool:
        return self.remaining < self.total / 2

    def wait(self, shards: int, since_last_start: float) -> float:
        """No wait while half are left. Then starts are spaced at twice what would use up the rest by the reset."""
        if not self.is_low:
            return 0.0
        if self.remaining <= shards:
            return self.seconds_to_reset
        spacing = 2 * shards * self.seconds_to_reset / self.remaining
        return min(self.seconds_to_reset, max(0.0, spacing - max(0.0, since_last_start)))


async def allowance_of(client: discord.Client) -> Allowance:
    answer = await api.in_time(client.http.request(discord.http.Route("GET", "/gateway/bot")), ASKING_SECONDS)
    limit = answer["session_start_limit"]
    return Allowance(limit["total"], limit["remaining"], limit["reset_after"] / 1000)


async def wait_for_turn(client: discord.Client, db: Database, shards: Shards) -> None:
    """The count is Discord's own, so it holds across processes, and when the database is lost with each crash."""
    try:
        allowance = await allowance_of(client)
    except (*api.DISCORD_ERRORS, KeyError) as error:  # a proxy may not pass the question on
        log.info("Discord did not say how many logins are left: %r", error)
        return
    if not allowance.is_low:
        return
    key = f"started:{shards.ids[0]}"
    last = await notes.get(db, key)
    if last is None:  # stored now, so that time waited still counts if a supervisor ends the wait with a restart
        await notes.keep(db, key, last := str(time.time()))
    if wait := allowance.wait(shards.count, time.time() - float(last)):
        log.warning(
            "Only %d of today's %d logins are left, and Discord resets the token when they run out. Waiting %d s "
            "before connecting. If the bot keeps restarting, the log before this start should say why.",
            allowance.remaining,
            allowance.total,
            wait,
        )
        await asyncio.sleep(wait)
    await notes.keep(db, key, str(time.time()))
