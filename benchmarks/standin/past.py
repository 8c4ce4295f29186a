"""Fills a database with one server's finished games and daily puzzles, for `/stats`, `/leaderboard` and `/daily`."""

import asyncio
from itertools import count
from pathlib import Path
from random import Random

from benchmarks.standin.idle import PLACE, Copies, copy_rows
from benchmarks.standin.offline import tables_of
from bot.daily.service import Daily
from bot.engine.codec import codec_for
from bot.engine.game import Level
from bot.store.database import Database
from bot.store.rows import Pace
from bot.store.shards import Shards
from bot.tables.requests import LobbyRequest, Request
from bot.tables.service import Tables
from bot.tables.table import Person, Table

REGULAR, RIVAL = Person(2 * 10**9, "Regular", "regular"), Person(2 * 10**9 + 1, "Rival", "rival")
GAMES, PEOPLE, FINISHERS, DAYS = 1000, 100, 30, 60
"""What is usual in a busy server. The regular has played in one game of ten, and the puzzle on each of the days."""
FIRST_COPY = 10**6
_keys = count(10**7)


async def _play_out(tables: Tables, table: Table) -> int:
    chance = Random(0)
    while table.playing:
        seat = next(seat for seat in table.seats if seat.waiting)
        person = REGULAR if seat.user_id == REGULAR.id else RIVAL
        action = table.game.choose(table.game.view(table.state, seat.number), Level.EASY, chance)
        table = await tables.turns.move(Request(person, PLACE.guild_id, table.id, next(_keys), table.row.game), action)
    return table.id


async def fill(file: Path, times: int) -> None:
    """One game of each kind and today's puzzle are played as the bot would, and then copied `times` the usual."""
    async with Database(f"sqlite+aiosqlite:///{file}") as db:
        tables, played = tables_of(db), []
        for game in (game for game in tables.repository.games.values() if not game.race):
            options = codec_for(game).options.load("{}", game.format)
            lobby = LobbyRequest(game.name, options, REGULAR, PLACE, next(_keys), pace=Pace.ASYNC)
            table_id = (await tables.lobbies.open(lobby)).id
            await tables.lobbies.join(Request(RIVAL, PLACE.guild_id, table_id, next(_keys)))
            await tables.lobbies.start(Request(REGULAR, PLACE.guild_id, table_id, next(_keys)))
            played.append(await _play_out(tables, await tables.repository.load(table_id)))
        await _play_out(tables, await Daily(db, tables, Shards()).attempts.open(REGULAR, PLACE, next(_keys)))
    rival = f"{RIVAL.id} + (n / 10 + 7 * (user_id = {REGULAR.id})) % {PEOPLE * times}"
    player = f"CASE WHEN user_id = {REGULAR.id} AND n / {len(played)} % 10 = 0 THEN user_id ELSE {rival} END"
    games: Copies = {
        "tables": ("id", {"id": "n", "opening_key": "n"}),
        "seats": ("table_id", {"id": "NULL", "table_id": "n", "user_id": player}),
    }
    copy_rows(file, games, range(FIRST_COPY, FIRST_COPY + GAMES * times), f"{played[0]} + n % {len(played)}")
    others = "user_id", {"user_id": "user_id + n"}
    ratings = "user_id", {"user_id": "user_id + n", "mu": "mu + n % 17"}
    copy_rows(file, {"ratings": ratings}, range(1, PEOPLE * times), str(RIVAL.id))
    copy_rows(file, {"attempts": others, "entries": others}, range(1, FINISHERS * times), str(REGULAR.id))
    earlier = "user_id", {"day": "date(day, -n || ' days')"}
    copy_rows(file, {"attempts": earlier, "entries": earlier}, range(1, DAYS * times), str(REGULAR.id))


async def fill_for_one(file: Path, games: int) -> None:
    """The usual past, and that many more games of the regular's, each with its moves."""
    await fill(file, 1)
    copies: Copies = {
        "tables": ("id", {"id": "n", "opening_key": "n", "state": "''"}),
        "seats": ("table_id", {"id": "NULL", "table_id": "n"}),
        "moves": (
            "table_id",
            {
                "table_id": "n",
                "request_key": "NULL",
                "state": "''",
                "events": "'[]'",
                "at": "strftime('%Y-%m-%d %H:%M:%f000', at, (-abs(random() % 10000000000) / 1e3) || ' seconds')",
            },
        ),
    }
    await asyncio.to_thread(copy_rows, file, copies, range(2 * FIRST_COPY, 2 * FIRST_COPY + games), "1 + n % 4")
