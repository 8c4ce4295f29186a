"""Fills a database with open tables at which nobody is doing anything just now."""

import sqlite3
from contextlib import closing
from pathlib import Path

from benchmarks.standin.offline import tables_of
from bot.engine.codec import codec_for
from bot.store.database import Database
from bot.store.places import Place
from bot.store.rows import Pace
from bot.tables.changes import pings
from bot.tables.requests import LobbyRequest, Request
from bot.tables.table import Person
from bot.ui.delivery.deliveries import Deliveries
from bot.ui.delivery.managed import Shown
from bot.ui.delivery.state import Delivery

Copies = dict[str, tuple[str, dict[str, str]]]
"""For each table of the database, its key column and the columns that differ in a copy."""

HOST = Person(10**9, "Idle host", "host")
GUEST = Person(10**9 + 1, "Idle guest", "guest")
PLACE = Place(1 << 22, 1)


def _show(delivery: Delivery) -> None:
    delivery.mark_shown(Shown(delivery.table.row.revision, 1, 1))
    for seat in delivery.table.seats:
        pings.clear(seat)


async def fill(file: Path, count: int, guilds: int) -> None:
    """One async table of each game is opened as the bot would, and then copied over the servers."""
    async with Database(f"sqlite+aiosqlite:///{file}") as db:
        await db.migrate()
        tables = tables_of(db)
        deliveries = Deliveries(db, tables.repository, tables.timers)
        games = [game for game in tables.repository.games.values() if not game.race]
        for number, game in enumerate(games):
            options = codec_for(game).options.load("{}", game.format)
            table = await tables.lobbies.open(LobbyRequest(game.name, options, HOST, PLACE, number, pace=Pace.ASYNC))
            await tables.lobbies.join(Request(GUEST, PLACE.guild_id, table.id, 1))
            await tables.lobbies.start(Request(HOST, PLACE.guild_id, table.id, 2))
            await deliveries.update(table.id, _show)
    kinds = len(games)
    guild = f"(n % {guilds} + 1) << 22"
    copies = {
        "tables": ("id", {"id": "n", "opening_key": "n", "channel_id": "n", "audience_id": "n", "guild_id": guild}),
        "deliveries": ("table_id", {"table_id": "n", "message_id": "n"}),
        "timers": ("subject", {"subject": "n", "guild_id": guild}),
        "seats": ("table_id", {"id": "NULL", "table_id": "n", "user_id": "user_id + 2 * (n / 4)"}),
        "moves": ("table_id", {"table_id": "n"}),
    }
    copy_rows(file, copies, range(kinds + 1, count + 1), f"n % {kinds} + 1")


def copy_rows(file: Path, copies: Copies, numbers: range, original: str) -> None:
    """For each of the numbers `n`, copy the rows whose key is `original`. It and the changed columns are SQL."""
    with closing(sqlite3.connect(file)) as connection, connection:
        for name, (key, changed) in copies.items():
            columns = [
                changed.get(column, f'"{column}"') for _, column, *_ in connection.execute(f"PRAGMA table_info({name})")
            ]
            connection.execute(
                f"WITH RECURSIVE numbers(n) AS (SELECT {numbers[0]} "
                f"UNION ALL SELECT n + 1 FROM numbers WHERE n < {numbers[-1]}) "
                f"INSERT INTO {name} SELECT {', '.join(columns)} FROM numbers JOIN {name} ON {key} = {original}"
            )
