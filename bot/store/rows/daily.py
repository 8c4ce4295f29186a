"""The daily puzzle."""

from datetime import date, datetime

from sqlalchemy import JSON
from sqlmodel import Field, SQLModel

from bot.store.rows.columns import moment, of_table, snowflake, snowflake_key


class PuzzleRow(SQLModel, table=True):
    """Never changed once it is stored."""

    __tablename__ = "puzzles"

    day: date = Field(primary_key=True)
    game: str = Field(primary_key=True)
    is_main: bool
    """The others stand in where its game is switched off."""
    seed: str
    format: int
    options: str
    plies: list[list[str]] = Field(sa_type=JSON)
    """The events and the state of the start, and of each move of the solution."""
    par: int


class AttemptRow(SQLModel, table=True):
    """A person's one counted attempt at a puzzle, whichever the server."""

    __tablename__ = "attempts"

    user_id: int = snowflake_key()
    day: date = Field(primary_key=True)
    game: str = Field(primary_key=True)
    table_id: int = of_table(index=True)
    excused: int
    """For how many days in a row before this one the bot was down."""
    points: int | None = None
    """Set when it is finished."""
    over_par: int | None = None
    """Set with `points`, if the attempt still counts then."""
    finished_at: datetime | None = moment(default=None)


class EntryRow(SQLModel, table=True):
    """Puts a person's attempt in the standings of a server where they opened the puzzle."""

    __tablename__ = "entries"

    guild_id: int = snowflake_key()
    day: date = Field(primary_key=True)
    game: str = Field(primary_key=True)
    user_id: int = snowflake_key(index=True)
    name: str
    username: str
    shared: bool = False
    counts_until: datetime | None = moment(default=None)
    """An attempt that is finished later is not in this server's standings."""


class SpentTryRow(SQLModel, table=True):
    """All that is left of an attempt once its person has deleted their data, for as long as its puzzle can count."""

    __tablename__ = "spent_tries"

    day: date = Field(primary_key=True)
    mark: str = Field(primary_key=True)


DAILY_REMINDER = "daily reminder"
"""The kind of a reminder's timer, whose subject is its person."""


class DailyReminderRow(SQLModel, table=True):
    __tablename__ = "daily_reminders"

    user_id: int = snowflake_key()
    guild_id: int = snowflake()
    channel_id: int = snowflake()
    asked_on: date
    settled_day: date
    """The last for which it has been sent, or was not needed."""
