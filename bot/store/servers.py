"""A server's settings, and the end of its data."""

from collections.abc import Collection
from datetime import datetime
from typing import Any

from sqlalchemy import delete, exists, update
from sqlmodel import Session, col, select

from bot.store.database import Database, put
from bot.store.rows import (
    DailyReminderRow,
    EntryRow,
    PostRow,
    RatingRow,
    SeatRow,
    ServerRow,
    SubscriptionRow,
    TableRow,
    TimerRow,
    TournamentRow,
    UnlistedRow,
)
from bot.store.shards import Shards

TABLES_A_TRANSACTION = 50
"""When a server is erased, so that other servers' moves are not kept waiting."""


async def settings(db: Database, guild_id: int) -> ServerRow:
    return await db.read(lambda session: settings_in(session, guild_id))


def settings_in(session: Session, guild_id: int) -> ServerRow:
    return session.get(ServerRow, guild_id) or ServerRow(guild_id=guild_id)


async def change(db: Database, guild_id: int, **values: Any) -> None:
    """Only the columns given, so that two managers at once do not undo each other."""
    await db.write(lambda session: put(session, ServerRow, guild_id=guild_id, **values))


async def forget_channels(db: Database, guild_id: int, deleted: Collection[int]) -> None:
    """When the last allowed channel goes, any channel is allowed again."""

    def forget(session: Session) -> None:
        if server := session.get(ServerRow, guild_id, with_for_update=True):
            server.channels = [channel for channel in server.channels if channel not in deleted]

    await db.write(forget)


async def removal_times(db: Database, shards: Shards) -> dict[int, datetime | None]:
    query = select(ServerRow.guild_id, ServerRow.removed_at).where(shards.own(ServerRow.guild_id))
    return await db.read(lambda session: dict(session.exec(query).all()))


async def erase(db: Database, guild_id: int, removed_by: datetime) -> None:
    """Everything of a server that the bot had left by then, and has not rejoined.

    A daily puzzle is its player's, whose streak goes on in other servers. Only what names this server is removed.
    """
    server = col(ServerRow.guild_id) == guild_id, col(ServerRow.removed_at) <= removed_by
    gone = exists().where(*server)
    some_tables = select(TableRow.id).where(TableRow.guild_id == guild_id, gone).limit(TABLES_A_TRANSACTION)
    while await db.write(lambda s: s.exec(delete(TableRow).where(col(TableRow.id).in_(some_tables))).rowcount):
        pass
    kinds: tuple[Any, ...] = (
        RatingRow,
        UnlistedRow,
        EntryRow,
        DailyReminderRow,
        SubscriptionRow,
        TournamentRow,
        PostRow,
        TimerRow,
    )
    own = (delete(rows).where(rows.guild_id == guild_id, gone) for rows in kinds)
    puzzles = col(TableRow.opened_in) == guild_id, gone
    puzzlers = col(SeatRow.table_id).in_(select(TableRow.id).where(*puzzles))
    statements = (
        *own,
        update(SeatRow).where(puzzlers).values(name=SeatRow.username),
        update(TableRow).where(*puzzles).values(opened_in=None, channel_id=0, audience_id=0),
        delete(ServerRow).where(*server),
    )
    await db.write(lambda session: [session.exec(statement) for statement in statements])
    await db.scrub()
