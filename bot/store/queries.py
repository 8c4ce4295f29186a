"""Reading tables. They are changed only through `bot.tables.repository`."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import String, bindparam, cast, func
from sqlmodel import Session, col, select

from bot.store.audience import Viewer, tables_in
from bot.store.database import Database
from bot.store.rows import OPEN, Cause, DraftRow, LeaverRow, LessonRow, MoveRow, SeatRow, Status, TableRow
from bot.store.shards import Shards

MOST_LOBBIES = 200
_DRAFT = select(DraftRow.data).filter_by(**{key: bindparam(key) for key in ("table_id", "user_id", "seat", "decision")})
_LESSON = select(LessonRow.game).filter_by(user_id=bindparam("user_id"), game=bindparam("game"))


async def _table_ids(db: Database, *conditions: Any) -> list[int]:
    query = select(TableRow.id).where(col(TableRow.status).in_(OPEN), *conditions)
    return await db.read(lambda session: [table_id for table_id in session.exec(query) if table_id is not None])


async def open_in_guild(db: Database, guild_id: int) -> list[int]:
    return await _table_ids(db, TableRow.guild_id == guild_id)


async def newest_open(db: Database, viewer: Viewer, digits: str, limit: int) -> Sequence[TableRow]:
    """Of the tables whose number starts with `digits`."""
    numbered = cast(col(TableRow.id), String).startswith(digits)
    query = select(TableRow).where(viewer.tables, col(TableRow.status).in_(OPEN), numbered)
    return await db.read(
        lambda session: session.exec(query.order_by(col(TableRow.id).desc()).limit(limit)).unique().all()
    )


async def public_lobbies(db: Database, viewer: Viewer) -> Sequence[TableRow]:
    """The newest first, without those that the person has been removed from."""
    wanted = viewer.tables, TableRow.status == Status.LOBBY, col(TableRow.invited_only).is_(False)
    barred = select(LeaverRow.table_id).where(LeaverRow.user_id == viewer.user_id, col(LeaverRow.removed))
    query = select(TableRow).where(*wanted, col(TableRow.id).not_in(barred))
    query = query.order_by(col(TableRow.id).desc()).limit(MOST_LOBBIES)
    return await db.read(lambda session: session.exec(query).unique().all())


async def open_in_channel(db: Database, channel_id: int) -> list[int]:
    return await _table_ids(db, TableRow.channel_id == channel_id)


async def racing(db: Database, shards: Shards) -> list[int]:
    """The races that were running when last stored."""
    return await _table_ids(db, col(TableRow.stalled_at).is_not(None), shards.own(TableRow.guild_id))


async def is_visible(db: Database, viewer: Viewer, table_id: int) -> bool:
    query = select(TableRow.id).where(TableRow.id == table_id, viewer.tables)
    return 0 < table_id < 2**31 and await db.read(lambda session: session.exec(query).first()) is not None


def _seats_of(user_id: int) -> Any:
    seats = select(SeatRow.table_id).where(SeatRow.user_id == user_id, col(SeatRow.left).is_(None))
    return col(TableRow.id).in_(seats)


async def open_tables_of(db: Database, user_id: int, guild_id: int | None = None) -> Sequence[TableRow]:
    query = select(TableRow).where(_seats_of(user_id), col(TableRow.status).in_(OPEN))
    query = query if guild_id is None else query.where(tables_in(guild_id))
    return await db.read(lambda session: session.exec(query.order_by(col(TableRow.id))).unique().all())


async def waiting_on_or_to_tell(db: Database, user_id: int) -> Sequence[int]:
    """A person's open tables, and any that have ended and still owe them a ping."""
    owed = col(TableRow.status).in_(OPEN) | col(SeatRow.ping).is_not(None)
    query = select(TableRow.id).join(SeatRow).where(SeatRow.user_id == user_id, owed)
    return await db.read(lambda session: [*filter(None, session.exec(query))])


def count_open(session: Session, guild_id: int, user_id: int | None = None) -> int:
    """A person's count leaves out invitations, which are not their doing."""
    query = select(func.count()).where(tables_in(guild_id), col(TableRow.status).in_(OPEN))
    if user_id is not None:
        mine = SeatRow.user_id == user_id, col(SeatRow.left).is_(None), col(SeatRow.invited).is_(False)
        query = query.where(col(TableRow.id).in_(select(SeatRow.table_id).where(*mine)))
    return session.exec(query).one()


async def rematch_of(db: Database, table_id: int) -> int | None:
    return await db.read(
        lambda session: session.exec(select(TableRow.id).where(TableRow.rematch_of == table_id)).first()
    )


async def moves(db: Database, table_id: int, first: int, last: int) -> Sequence[MoveRow]:
    query = select(MoveRow).where(MoveRow.table_id == table_id, col(MoveRow.number).between(first, last))
    return await db.read(lambda session: session.exec(query.order_by(col(MoveRow.number))).all())


def chosen_moves(session: Session, table_id: int, last: int) -> Sequence[tuple[int, int]]:
    """The number and the seat of each move up to `last` that its player chose, in order."""
    wanted = MoveRow.table_id == table_id, MoveRow.cause == Cause.CHOSEN, col(MoveRow.number).between(1, last)
    return session.exec(select(MoveRow.number, MoveRow.seat).where(*wanted).order_by(col(MoveRow.number))).all()


def draft(session: Session, table_id: int, user_id: int, seat: int, decision: int) -> str | None:
    whose = {"table_id": table_id, "user_id": user_id, "seat": seat, "decision": decision}
    return session.connection().scalar(_DRAFT, whose)


def is_taught(session: Session, user_id: int, game: str) -> bool:
    return session.connection().scalar(_LESSON, {"user_id": user_id, "game": game}) is not None
