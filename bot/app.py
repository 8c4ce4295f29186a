"""Assembles the bot."""

import asyncio

from bot.catalog import installed_games
from bot.settings import Settings
from bot.store.database import Database
from bot.store.queries import Shards
from bot.tables.errands import Sleep
from bot.ui.client import ShardedSnowflick, Snowflick

__all__ = ["create_bot"]


def create_bot(settings: Settings | None = None, *, sleep: Sleep = asyncio.sleep) -> Snowflick:
    """A bot that has not connected yet. It needs no token, and every wait on game time goes through `sleep`."""
    settings = settings or Settings()
    db, count = Database(settings.database_url), settings.shard_count
    if count is None:
        return Snowflick(db, installed_games(), Shards(), sleep)
    shards = Shards(count, settings.shard_ids or tuple(range(count)))
    return ShardedSnowflick(db, installed_games(), shards, sleep, shard_count=count, shard_ids=list(shards.ids))
