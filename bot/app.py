"""Assembles the bot."""

import asyncio

import discord

from bot.catalog import installed_games
from bot.runtime.scheduler import Scheduler, Sleep
from bot.settings import Settings
from bot.store.database import Database
from bot.store.failures import report
from bot.store.shards import Shards
from bot.tables.service import Tables
from bot.tables.table import Table
from bot.ui.client import ShardedSnowflick, Snowflick
from bot.ui.delivery import messages
from bot.ui.messages.game_log import lines_by_turn
from bot.web.hub import PageHub
from bot.web.site import Site

__all__ = ["create_bot"]


def create_bot(settings: Settings | None = None, *, sleep: Sleep = asyncio.sleep) -> Snowflick:
    """A bot that has not connected yet. It needs no token, and every wait on game time goes through `sleep`."""
    settings = settings or Settings()
    count = settings.shard_count
    shards = Shards(count, settings.shard_ids or tuple(range(count))) if count else Shards()
    db = Database(settings.database_url)
    scheduler = Scheduler(sleep, report)
    sources = installed_games()
    games = {name: source.game for name, source in sources.items()}
    tables = Tables(db, games, scheduler, shards, lambda: discord.utils.utcnow())
    parts = db, scheduler, tables, sources, shards, settings.replay_linger
    bot = ShardedSnowflick(*parts, shard_count=count, shard_ids=list(shards.ids)) if count else Snowflick(*parts)
    if settings.web_url:
        renderers = {name: source.renderer for name, source in sources.items()}
        hub = PageHub(tables, renderers, scheduler, shards, lines_by_turn, _channel_of)
        bot.site = Site(settings.web_url, settings.web_host, settings.web_port, db, hub, sleep)
    return bot


def _channel_of(table: Table) -> str:
    return messages.link(table.row.guild_id or table.row.opened_in, table.row.channel_id)
