"""Fills a database with open tables at which nobody is doing anything just now."""

import sqlite3
from contextlib import closing
from datetime import UTC, datetime
from functools import partial
from pathlib import Path

from bot.catalog import installed_games
from bot.engine.codec import codec_for
from bot.engine.game import Level
from bot.store.database import Database
from bot.store.rows import Pace
from bot.tables import lobby, pings, showing
from bot.tables.service import Tables
from bot.tables.table import Person, Table

IDLE_PEOPLE = 10**9  # their ids start here


def _start(table: Table) -> None:
    lobby.join(table, Person(IDLE_PEOPLE + 1, "Idle guest", "guest"))
    lobby.start(table, IDLE_PEOPLE)
    showing.record(table, showing.Shown(table.row.edition, 0, 1, 1))
    for seat in table.seats:
        pings.clear(seat)


async def fill(file: Path, count: int, guilds: int) -> None:
    """One async table of each game is opened as the bot would, and then copied over the servers."""
    games = {name: source.game for name, source in installed_games().items() if not source.game.race}
    async with Database(f"sqlite+aiosqlite:///{file}") as db:
        await db.migrate()
        tables = Tables(db, games, partial(datetime.now, UTC), lambda _: None)
        for number, game in enumerate(games.values()):
            options, place = codec_for(game).options.load("{}", game.format), lobby.Place(1 << 22, 1, number)
            table = lobby.new_table(game, options, Pace.ASYNC, 86400, place, tables.clock())
            lobby.seat_party(table, Person(IDLE_PEOPLE, "Idle host", "host"), [], 0, Level.NORMAL)
            await tables.add(table, IDLE_PEOPLE)
            await tables.change(table.id, _start)
    kinds = len(games)
    copies = {
        "tables": (
            "id",
            {
                "id": "n",
                "opened_by": "n",
                "message_id": "n",
                "channel_id": "n",
                "guild_id": f"(n % {guilds} + 1) << 22",
            },
        ),
        "seats": ("table_id", {"id": "NULL", "table_id": "n", "user_id": "user_id + 2 * (n / 4)"}),
        "moves": ("table_id", {"table_id": "n"}),
    }
    with closing(sqlite3.connect(file)) as connection, connection:
        for name, (key, changed) in copies.items():
            columns = [
                changed.get(column, f'"{column}"') for _, column, *_ in connection.execute(f"PRAGMA table_info({name})")
            ]
            connection.execute(
                f"WITH RECURSIVE numbers(n) AS (SELECT {kinds + 1} "
                f"UNION ALL SELECT n + 1 FROM numbers WHERE n < {count}) "
                f"INSERT INTO {name} SELECT {', '.join(columns)} FROM numbers JOIN {name} ON {key} = n % {kinds} + 1"
            )
