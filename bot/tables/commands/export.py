"""Handing over everything that is kept about one person: their own seats and moves, and nothing about anyone else."""

import asyncio
from collections.abc import AsyncGenerator, AsyncIterator, Sequence
from typing import Any

from sqlalchemy import Row, Select, inspect, select, tuple_
from sqlmodel import col

from bot.store.database import Database
from bot.store.personal import OWN_ROWS
from bot.store.rows import (
    EntrantRow,
    MoveRow,
    PingRow,
    PostRow,
    SeatRow,
    TableRow,
    TournamentRow,
)
from bot.tables.commands.export_files import ExportFile, Packer

ROWS_A_READ = 200
GAMES_A_READ = 10
"""Of moves. Reads are short, since PostgreSQL's rows are built on the event loop and SQLite has few readers."""
AT_ONCE = 2
"""Exports, each of which holds one file in memory."""

Query = Select[*tuple[Any, ...]]
Rows = Sequence[Row[*tuple[Any, ...]]]


class Exporter:
    def __init__(self, db: Database) -> None:
        self._db = db
        self._places = asyncio.Semaphore(AT_ONCE)

    async def files(self, user_id: int, most_bytes: int) -> AsyncGenerator[ExportFile]:
        """The next is made only when it is asked for. Close the generator if it is not run to its end."""
        queries = _queries(user_id)
        async with self._places:
            packer = Packer(user_id, [*queries, "moves"], most_bytes)
            try:
                async for name, rows in self._rows(user_id, queries):
                    for file in await asyncio.to_thread(packer.add, name, rows):
                        yield file
            except (Exception, GeneratorExit):
                packer.discard()
                raise
            yield await asyncio.to_thread(packer.finish)

    async def _rows(self, user_id: int, queries: dict[str, Query]) -> AsyncIterator[tuple[str, Rows]]:
        for name, query in queries.items():
            async for rows in self._pages(query, ROWS_A_READ):
                yield name, rows
        seats = select(col(SeatRow.id)).where(col(SeatRow.user_id) == user_id)
        async for some in self._pages(seats, GAMES_A_READ):
            yield "moves", await self._read(_moves([seat.id for seat in some]))

    async def _pages(self, query: Query, size: int) -> AsyncIterator[Rows]:
        """By the primary key of what is selected first, which the query must include."""
        key = inspect(query.column_descriptions[0]["entity"]).primary_key
        page = first = query.order_by(*key).limit(size)
        while rows := await self._read(page):
            yield rows
            if len(rows) < size:
                return
            page = first.where(tuple_(*key) > tuple(getattr(rows[-1], column.name) for column in key))

    async def _read(self, query: Query) -> Rows:
        return await self._db.read(lambda session: session.connection().execute(query).all())


def _queries(user_id: int) -> dict[str, Query]:
    queries = {name: select(rows).where(rows.user_id == user_id) for name, rows in OWN_ROWS.items()}
    queries["pings"] = select(PingRow).where(col(PingRow.user_id) == user_id)
    post = select(col(PostRow.id), col(PostRow.kind), col(PostRow.subject))
    queries["posts_waiting"] = post.where(col(PostRow.sender_id) == user_id)
    queries["tournaments_entered"] = select(EntrantRow).where(col(EntrantRow.user_id) == user_id)
    tournament = select(*map(col, (TournamentRow.id, TournamentRow.guild_id, TournamentRow.game, TournamentRow.name)))
    queries["tournaments_organised"] = tournament.where(col(TournamentRow.organiser_id) == user_id)
    queries["tournaments_removed_from"] = tournament.where(TournamentRow.has_removed(user_id))
    table = (
        TableRow.game,
        TableRow.guild_id,
        TableRow.channel_id,
        TableRow.status,
        TableRow.created_at,
        TableRow.ended_at,
    )
    queries["seats"] = select(SeatRow, *map(col, table)).join(TableRow).where(col(SeatRow.user_id) == user_id)
    return queries


def _moves(seat_ids: Sequence[int]) -> Query:
    move = map(col, (MoveRow.table_id, MoveRow.number, MoveRow.at, MoveRow.cause, MoveRow.action))
    same_seat = (col(SeatRow.table_id) == MoveRow.table_id) & (col(SeatRow.number) == MoveRow.seat)
    theirs = select(*move).join(SeatRow, same_seat).where(col(SeatRow.id).in_(seat_ids))
    return theirs.order_by(col(MoveRow.table_id), col(MoveRow.number))
