"""What a server's managers can do about its ratings. Only the face can know who is one."""

from sqlalchemy import delete, update
from sqlmodel import Session, col, select

from bot.store.database import Database, put_if_new
from bot.store.rows import RatingRow, SeatRow, TableRow, UnlistedRow


async def reset(db: Database, guild_id: int, user_id: int | None = None) -> None:
    """One person's ratings in every game, or everyone's, with their history. The games themselves stay."""
    ratings = delete(RatingRow).where(col(RatingRow.guild_id) == guild_id)
    here = col(SeatRow.table_id).in_(select(TableRow.id).where(TableRow.guild_id == guild_id))
    history = update(SeatRow).where(here, col(SeatRow.rating_after).is_not(None))
    if user_id is not None:
        ratings = ratings.where(col(RatingRow.user_id) == user_id)
        history = history.where(col(SeatRow.user_id) == user_id)

    def write(session: Session) -> None:
        session.exec(ratings)
        session.exec(history.values(rating_before=None, rating_after=None))

    await db.write(write)


async def unlist(db: Database, guild_id: int, user_id: int) -> None:
    await db.write(lambda session: put_if_new(session, UnlistedRow, guild_id=guild_id, user_id=user_id))


async def relist(db: Database, guild_id: int, user_id: int) -> None:
    theirs = delete(UnlistedRow).where(col(UnlistedRow.guild_id) == guild_id, col(UnlistedRow.user_id) == user_id)
    await db.write(lambda session: session.exec(theirs))


async def unlisted(db: Database, guild_id: int) -> list[int]:
    query = select(UnlistedRow.user_id).where(UnlistedRow.guild_id == guild_id).order_by(col(UnlistedRow.user_id))
    return await db.read(lambda session: [*session.exec(query)])
