"""Fills a database with one server's finished games and daily puzzles, for `/stats`, `/leaderboard` and `/daily`."""

import asyncio
from itertools import count
from pathlib import Path
from random import Random

from benchmarks.standin.idle import PLACE, Copies, copy_rows
from benchmarks.standin.offline import tables_of
from bot.daily.service import Daily
from bot.engine.codec import codec_for
from bot.engine.game import AnyGame, Level
from bot.store.database import Database
from bot.store.places import Place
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


async def _play_out(tables: Tables, table: Table, seed: int = 0) -> int:
    chance = Random(seed)
    while table.playing:
        seat = next(seat for seat in table.seats if seat.waiting)
        person = REGULAR if seat.user_id == REGULAR.id else RIVAL
        action = table.game.choose(table.game.view(table.state, seat.number), Level.EASY, chance)
        table = await tables.turns.move(Request(person, table.guild_id, table.id, next(_keys), table.row.game), action)
    return table.id


async def play_a_game(tables: Tables, game: AnyGame, place: Place, seed: int = 0) -> int:
    """The regular and their rival, who both choose as easy computers do. Returns its table."""
    options = codec_for(game).options.load("{}", game.format)
    table_id = (
        await tables.lobbies.open(LobbyRequest(game.name, options, REGULAR, place, next(_keys), pace=Pace.ASYNC))
    ).id
    await tables.lobbies.join(Request(RIVAL, place.guild_id, table_id, next(_keys)))
    await tables.lobbies.start(Request(REGULAR, place.guild_id, table_id, next(_keys)))
    return await _play_out(tables, await tables.repository.load(table_id), seed)


async def fill(file: Path, times: int) -> None:
    """One game of each kind and today's puzzle are played as the bot would, and then copied `times` the usual."""
    async with Database(f"sqlite+aiosqlite:///{file}") as db:
        tables = tables_of(db)
        played = [await play_a_game(tables, game, PLACE) for game in tables.repository.games.values() if not game.race]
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
