import asyncio
from datetime import UTC, datetime

from bot.engine.game import Level
from bot.games.snowp import GAME
from bot.games.snowp.model import Options
from bot.store.places import Place
from bot.store.rows import Pace
from bot.tables.changes import lobby
from bot.tables.table import Person
from bot.tables.timing.computers import ComputerPool


def table_in(guild):
    table = lobby.new_table(GAME, Options(), Pace.ASYNC, None, Place(guild, 1), 1, datetime.now(UTC))
    table.row.id = 1
    lobby.seat_party(table, Person(1, "Ann", "ann"), [], 1, Level.NORMAL)
    lobby.start(table, 1)
    return table


async def test_one_servers_many_tables_do_not_starve_anothers(seeded):
    pool, finished = ComputerPool(1), []

    async def think(guild):
        table = table_in(guild)
        await pool.choose(table, table.row.starter, Level.NORMAL)
        finished.append(guild)

    await asyncio.gather(*(think(1) for _ in range(6)), think(2))
    assert finished == [1, 2, 1, 1, 1, 1, 1]
