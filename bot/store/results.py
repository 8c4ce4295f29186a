"""Reading finished games."""

from collections.abc import Collection, Sequence
from typing import Any

from sqlalchemy import case, func, or_
from sqlalchemy import select as columns
from sqlmodel import col, select

from bot.store.audience import Viewer
from bot.store.database import Database
from bot.store.rows import Cause, MoveRow, RatingRow, SeatRow, Status, TableRow, UnlistedRow


def _finished(viewer: Viewer) -> tuple[Any, ...]:
    return viewer.tables, TableRow.status == Status.FINISHED


async def latest(db: Database, viewer: Viewer, limit: int) -> Sequence[TableRow]:
    query = select(TableRow).where(*_finished(viewer)).order_by(col(TableRow.ended_at).desc(), col(TableRow.id).desc())
    return await db.read(lambda session: session.exec(query.limit(limit)).unique().all())


async def seats_at_games_of(db: Database, viewer: Viewer, user_id: int) -> Sequence[Any]:
    """Every seat of every game that a person has finished, or had lost when it was closed, oldest first.

    Only their own carries a state: the last, or the one at which they resigned.
    """
    theirs = select(SeatRow.table_id).where(SeatRow.user_id == user_id)
    lost = theirs.where(col(SeatRow.rank) > 1, col(SeatRow.left_early).is_(False))
    seat, table, move = (rows.__table__.c for rows in (SeatRow, TableRow, MoveRow))  # type: ignore[union-attr]
    query = (
        columns(seat.table_id, seat.number, seat.user_id, seat.name, seat.username, seat.rank)
        .add_columns(seat.rating_before, seat.rating_after, table.game, table.format, table.options)
        .add_columns(case((seat.user_id == user_id, func.coalesce(move.state, table.state))).label("state"))
        .add_columns(func.coalesce(move.format, table.format).label("state_format"))
        .join_from(SeatRow, TableRow)
        .outerjoin(MoveRow, (move.table_id == seat.table_id) & (move.number == seat.left))
        .where(viewer.tables, table.id.in_(theirs), (table.status == Status.FINISHED) | table.id.in_(lost))
        .order_by(table.ended_at, table.id, seat.number)
    )
    return await db.read(lambda session: session.connection().execute(query).all())


def is_listed(guild_id: int, user_id: Any) -> Any:
    """A condition on a column of people, for every leaderboard."""
    return col(user_id).not_in(select(UnlistedRow.user_id).where(UnlistedRow.guild_id == guild_id))


async def listed_ratings(db: Database, guild_id: int, game: str) -> Sequence[Any]:
    rating = columns(
        *map(col, (RatingRow.user_id, RatingRow.mu, RatingRow.sigma, RatingRow.games, RatingRow.established))
    )
    here = col(RatingRow.guild_id) == guild_id, col(RatingRow.game) == game, is_listed(guild_id, RatingRow.user_id)
    return await db.read(lambda session: session.connection().execute(rating.where(*here)).all())


async def most_rated(db: Database, guild_id: int) -> Sequence[str]:
    query = select(RatingRow.game).where(RatingRow.guild_id == guild_id).group_by(RatingRow.game)
    return await db.read(lambda session: session.exec(query.order_by(func.sum(RatingRow.games).desc())).all())


async def last_seats(db: Database, guild_id: int, user_ids: Collection[int]) -> Sequence[SeatRow]:
    """For the names that people last played under in a server."""
    here = TableRow.guild_id == guild_id, col(SeatRow.user_id).in_(user_ids)
    newest = select(func.max(SeatRow.id)).join(TableRow).where(*here).group_by(col(SeatRow.user_id))
    return await db.read(lambda session: session.exec(select(SeatRow).where(col(SeatRow.id).in_(newest))).all())


async def eventful_moves(db: Database, table_id: int) -> Sequence[int]:
    """The set-up, and each move in which something happened that can be told."""
    worth_a_page = or_(col(MoveRow.number) == 0, col(MoveRow.events) != "[]", col(MoveRow.cause) != Cause.CHOSEN)
    query = select(MoveRow.number).where(MoveRow.table_id == table_id, worth_a_page).order_by(col(MoveRow.number))
    return await db.read(lambda session: session.exec(query).all())


async def events(db: Database, table_id: int, last: int) -> Sequence[tuple[int, str, int]]:
    """The number, events and format of each move up to `last` that has any."""
    wanted = MoveRow.table_id == table_id, MoveRow.number <= last, MoveRow.events != "[]"
    query = select(MoveRow.number, MoveRow.events, MoveRow.format).where(*wanted).order_by(col(MoveRow.number))
    return await db.read(lambda session: session.exec(query).all())


async def has_played(db: Database, user_id: int, game: str) -> bool:
    started = TableRow.game == game, col(TableRow.state).is_not(None), col(TableRow.puzzle_day).is_(None)
    query = select(SeatRow.id).join(TableRow).where(SeatRow.user_id == user_id, *started).limit(1)
    return await db.read(lambda session: session.exec(query).first()) is not None
