"""The bot's tables with no face and no running timers, for preparing and auditing a database."""

import asyncio
from datetime import UTC, datetime
from functools import partial

from bot.catalog import installed_games
from bot.runtime.scheduler import Scheduler
from bot.store.database import Database
from bot.store.failures import report
from bot.store.shards import Shards
from bot.tables.service import Tables


def tables_of(db: Database) -> Tables:
    games = {name: source.game for name, source in installed_games().items()}
    return Tables(db, games, Scheduler(asyncio.sleep, report), Shards(), partial(datetime.now, UTC))
