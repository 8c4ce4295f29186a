"""Assembles the bot."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from datetime import timedelta

import discord

from bot.catalog import installed_games
from bot.daily.service import Daily
from bot.runtime.scheduler import Scheduler, Sleep
from bot.runtime.worker import Worker
from bot.settings import Settings
from bot.store.database import Database
from bot.store.deletions import DeletionRecord
from bot.store.failures import report
from bot.store.shards import Shards
from bot.tables.service import Tables
from bot.tables.table import Table
from bot.ui.client import ShardedSnowflick, Snowflick
from bot.ui.delivery import messages
from bot.ui.messages.daily_page import DailyPage
from bot.ui.messages.game_log import lines_by_turn
from bot.web.hub import PageHub
from bot.web.site import Site

__all__ = ["create_bot"]


def _channel_of(table: Table) -> str:
    return messages.link(table.row.guild_id or table.row.opened_in, table.row.channel_id)


@dataclass(frozen=True)
class Wiring:
    """What differs between `snowflick run`, a simulation, and a bot in somebody else's program."""

    own_processes: bool = False
    """For drawing and the touch page. They are too much for a library call to start unasked."""
    heartbeat: timedelta | None = None
    """A simulation has none, since it would wake thousands of times in each day that it skips."""
    way_back: Callable[[Table], str] = _channel_of
    """The address to which the touch page leads back."""


def create_bot(settings: Settings | None = None, *, sleep: Sleep = asyncio.sleep) -> Snowflick:
    """A bot that has not connected yet. It needs no token, and every wait on game time goes through `sleep`."""
    return assemble(settings or Settings(), sleep, Wiring())


def assemble(settings: Settings, sleep: Sleep, wiring: Wiring) -> Snowflick:
    count, processes = settings.shard_count, int(wiring.own_processes)
    shards = Shards(count, settings.shard_ids or tuple(range(count))) if count else Shards()
    sources = installed_games()
    games = {name: source.game for name, source in sources.items()}
    db, scheduler = Database(settings.database_url), Scheduler(sleep, report)
    record = DeletionRecord(settings.deletion_record) if settings.deletion_record else None
    tables = Tables(db, games, scheduler, shards, lambda: discord.utils.utcnow(), wiring.heartbeat, record)
    daily, site = Daily(db, tables, shards), None
    if settings.web_url:
        renderers = {name: source.renderer for name, source in sources.items()}
        hub = PageHub(tables, renderers, lines_by_turn, wiring.way_back, DailyPage(daily, renderers))
        worker = Worker("page", processes, niceness=4)  # it gives way to the painter, and is never in its queue
        site = Site(settings.web_url, (settings.web_host, settings.web_port), hub, worker, sleep)
    parts = tables, daily, sources, Worker("painter", processes, niceness=2), site, settings.replay_linger
    return ShardedSnowflick(*parts, shard_count=count, shard_ids=list(shards.ids)) if count else Snowflick(*parts)
