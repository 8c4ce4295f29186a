"""Ratings and ladders."""

from sqlalchemy import Column, Integer, false
from sqlmodel import Field, SQLModel

from bot.engine.game import Level
from bot.store.rows.columns import snowflake_key, word

_rating_games = Column("games", Integer, nullable=False)


class RatingRow(SQLModel, table=True):
    """`games` is also its version, so two games that end at once cannot lose an update."""

    __tablename__ = "ratings"
    __mapper_args__ = {"version_id_col": _rating_games, "version_id_generator": False}

    guild_id: int = snowflake_key()
    game: str = Field(primary_key=True)
    user_id: int = snowflake_key(index=True)
    mu: float
    sigma: float
    games: int = Field(default=0, sa_column=_rating_games)
    established: bool = Field(default=False, sa_column_kwargs={"server_default": false()})
    """Until then it is provisional."""


class UnlistedRow(SQLModel, table=True):
    """Someone whom a manager keeps off a server's leaderboards."""

    __tablename__ = "unlisted"

    guild_id: int = snowflake_key()
    user_id: int = snowflake_key(index=True)


class LadderRow(SQLModel, table=True):
    """One person's record against one game's computers, in all servers."""

    __tablename__ = "ladders"

    user_id: int = snowflake_key()
    game: str = Field(primary_key=True)
    beaten: Level | None = word(Level, default=None)
    """The highest that they have beaten unaided."""
    lost_to: Level | None = word(Level, default=None)
    losses: int = 0
    """To that level, in a row."""
