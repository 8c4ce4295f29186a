"""Handing over everything that is kept about one person."""

import json

from sqlalchemy import select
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


class Exporter:
    def __init__(self, db: Database) -> None:
        self._db = db

    async def export(self, user_id: int) -> bytes:
        """Their own seats and moves, and nothing about anyone else."""
        theirs = col(SeatRow.user_id) == user_id
        table = map(
            col,
            (
                TableRow.game,
                TableRow.guild_id,
                TableRow.channel_id,
                TableRow.status,
                TableRow.created_at,
                TableRow.ended_at,
            ),
        )
        move = map(col, (MoveRow.table_id, MoveRow.number, MoveRow.at, MoveRow.cause, MoveRow.action))
        same_seat = (col(SeatRow.table_id) == MoveRow.table_id) & (col(SeatRow.number) == MoveRow.seat)
        queries = {name: select(rows).where(rows.user_id == user_id) for name, rows in OWN_ROWS.items()}
        queries["pings"] = select(PingRow).where(col(PingRow.user_id) == user_id)
        queries["posts_waiting"] = select(col(PostRow.kind), col(PostRow.subject)).where(
            col(PostRow.sender_id) == user_id
        )
        queries["tournaments_entered"] = select(EntrantRow).where(col(EntrantRow.user_id) == user_id)
        tournament = select(
            *map(col, (TournamentRow.id, TournamentRow.guild_id, TournamentRow.game, TournamentRow.name))
        )
        queries["tournaments_organised"] = tournament.where(col(TournamentRow.organiser_id) == user_id)
        queries["tournaments_removed_from"] = tournament.where(TournamentRow.has_removed(user_id))
        queries["seats"] = select(SeatRow, *table).join(TableRow).where(theirs)
        queries["moves"] = (
            select(*move).join(SeatRow, same_seat).where(theirs).order_by(col(MoveRow.table_id), col(MoveRow.number))
        )
        data = await self._db.read(
            lambda s: {
                name: [row._asdict() for row in s.connection().execute(query)] for name, query in queries.items()
            }
        )
        return json.dumps({"user_id": user_id, **data}, default=str, ensure_ascii=False, indent=1).encode()
