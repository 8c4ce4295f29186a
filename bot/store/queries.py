"""Reading the store. But for `put_off`, tables are changed only through `bot.tables.service`."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from sqlalchemy import ColumnElement, Integer, bindparam, func, literal, update
from sqlmodel import Session, col, select

from bot.store.database import Database
from bot.store.rows import OPEN, DraftRow, MoveRow, SeatRow, TableRow


@dataclass(frozen=True)
class Shards:
    """The servers whose timers this process fires."""

    count: int = 1
    ids: tuple[int, ...] = (0,)

    def own(self, guild_id: Any) -> ColumnElement[bool]:
        return (col(guild_id).bitwise_rshift(literal(22, Integer)) % self.count).in_(self.ids)


async def _table_ids(db: Database, *conditions: Any) -> list[int]:
    query = select(TableRow.id).where(col(TableRow.status).in_(OPEN), *conditions)
    return await db.read(lambda session: [table_id for table_id in session.exec(query) if table_id is not None])


async def open_in_guild(db: Database, guild_id: int) -> list[int]:
    return await _table_ids(db, TableRow.guild_id == guild_id)


async def open_in_channel(db: Database, channel_id: int) -> list[int]:
    return await _table_ids(db, TableRow.channel_id == channel_id)


async def under_way(db: Database, game: str, shards: Shards, by: datetime) -> list[int]:
    """Tables at which the bot itself is due to act soon."""
    soon = col(TableRow.wake_at) <= by, col(TableRow.computer_at).is_not(None)
    return await _table_ids(db, TableRow.game == game, shards.own(TableRow.guild_id), *soon)


async def shown_in(db: Database, message_ids: Collection[int]) -> list[int]:
    return await _table_ids(db, col(TableRow.message_id).in_(message_ids))


def _seats_of(user_id: int) -> Any:
    seats = select(SeatRow.table_id).where(SeatRow.user_id == user_id, col(SeatRow.left).is_(None))
    return col(TableRow.id).in_(seats)


async def open_tables_of(db: Database, user_id: int, guild_id: int | None = None) -> Sequence[TableRow]:
    query = select(TableRow).where(_seats_of(user_id), col(TableRow.status).in_(OPEN))
    async with db.session() as session:
        rows = (await session.exec(query.order_by(col(TableRow.id)))).unique().all()
    return [row for row in rows if guild_id in (None, row.guild_id)]


async def count_open(db: Database, guild_id: int, user_id: int | None = None) -> int:
    """A person's count leaves out invitations, which are not their doing."""
    query = select(func.count()).where(TableRow.guild_id == guild_id, col(TableRow.status).in_(OPEN))
    if user_id is not None:
        mine = SeatRow.user_id == user_id, col(SeatRow.left).is_(None), col(SeatRow.invited).is_(False)
        query = query.where(col(TableRow.id).in_(select(SeatRow.table_id).where(*mine)))
    async with db.session() as session:
        return (await session.exec(query)).one()


async def rematch_of(db: Database, table_id: int) -> int | None:
    async with db.session() as session:
        return (await session.exec(select(TableRow.id).where(TableRow.rematch_of == table_id))).first()


# Every press runs some of these, and building a statement costs more than running it.
_TABLE = select(TableRow).where(TableRow.id == bindparam("table"))
_MOVES = (
    select(MoveRow)
    .where(MoveRow.table_id == bindparam("table"), col(MoveRow.number).between(bindparam("first"), bindparam("last")))
    .order_by(col(MoveRow.number))
)
_MADE = select(MoveRow.number).where(MoveRow.interaction_id == bindparam("interaction"))
_DRAFT = select(DraftRow.data).where(
    *(getattr(DraftRow, column) == bindparam(column) for column in ("table_id", "user_id", "seat", "decision"))
)


def table(session: Session, table_id: int) -> TableRow | None:
    return session.exec(_TABLE, params={"table": table_id}).unique().one_or_none()


def already_made(session: Session, interaction_id: int) -> bool:
    return session.connection().scalar(_MADE, {"interaction": interaction_id}) is not None


async def moves(db: Database, table_id: int, first: int, last: int) -> Sequence[MoveRow]:
    wanted = {"table": table_id, "first": first, "last": last}
    return await db.read(lambda session: session.exec(_MOVES, params=wanted).all())


async def draft(db: Database, table_id: int, user_id: int, seat: int, decision: int) -> str | None:
    wanted = {"table_id": table_id, "user_id": user_id, "seat": seat, "decision": decision}
    return await db.read(lambda session: session.connection().scalar(_DRAFT, wanted))


async def next_to_wake(db: Database, shards: Shards, limit: int) -> list[tuple[int, datetime]]:
    query = (
        select(TableRow.id, TableRow.wake_at)
        .where(col(TableRow.wake_at).is_not(None), shards.own(TableRow.guild_id))
        .order_by(col(TableRow.wake_at))
        .limit(limit)
    )
    return await db.read(lambda session: [(table_id, at) for table_id, at in session.exec(query) if table_id and at])


async def put_off(db: Database, table_id: int, until: datetime) -> None:
    """Set a table's alarm without reading the table, which may be what failed."""
    await db.execute(update(TableRow).where(col(TableRow.id) == table_id).values(wake_at=until))
