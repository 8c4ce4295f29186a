"""What is kept about a person, apart from their games."""

from datetime import datetime
from enum import StrEnum

from sqlalchemy import false, true
from sqlmodel import Field, SQLModel

from bot.engine.language import ENGLISH
from bot.store.rows.columns import moment, of_table, snowflake, snowflake_key, word


class Notify(StrEnum):
    MENTION = "mention"
    DM = "dm"
    NOTHING = "nothing"


class Reminders(StrEnum):
    ALL = "all"
    LAST = "last"
    """Only the one shortly before a deadline."""
    OFF = "off"


class PersonRow(SQLModel, table=True):
    """Someone's preferences. Those who never set any, and speak English, have no row."""

    __tablename__ = "people"

    user_id: int = snowflake_key()
    notify: Notify = word(Notify, default=Notify.MENTION)
    timezone: str = "UTC"
    chose_timezone: bool = Field(default=False, sa_column_kwargs={"server_default": false()})
    quiet_from: int | None = None
    """An hour of the day in `timezone`."""
    quiet_until: int | None = None
    away_until: datetime | None = moment(default=None)
    reminders: Reminders = word(Reminders, default=Reminders.ALL, sa_column_kwargs={"server_default": "all"})
    digest_hour: int | None = None
    """The hour in `timezone` for which async pings are saved up."""
    language: str = Field(default=ENGLISH, sa_column_kwargs={"server_default": ENGLISH})
    """That of their latest press, for DMs."""
    calls_since: datetime | None = moment(default=None)
    calls_heard: int = Field(default=0, sa_column_kwargs={"server_default": "0"})
    """Calls for players that have pinged them since `calls_since`, which starts a day."""
    takes_invitations: bool = Field(default=True, sa_column_kwargs={"server_default": true()})


class AbsenceRow(SQLModel, table=True):
    __tablename__ = "absences"

    user_id: int = snowflake_key()
    start: datetime = moment(primary_key=True)
    end: datetime = moment()


class SubscriptionRow(SQLModel, table=True):
    """Someone who wants to hear when a server's lobbies of a game call for players."""

    __tablename__ = "listeners"

    guild_id: int = snowflake_key()
    game: str = Field(primary_key=True)
    user_id: int = snowflake_key(index=True)


class BlockRow(SQLModel, table=True):
    """Someone whose invitations, requests and calls a person does not want."""

    __tablename__ = "blocks"

    user_id: int = snowflake_key()
    blocked_id: int = snowflake_key()


class Approach(StrEnum):
    INVITATION = "invitation"
    """Rematches and challenges too."""
    REQUEST = "request"
    """To take back a move, or to end a game."""


class ApproachRow(SQLModel, table=True):
    """One person has had another pinged and got no yes, or else has been turned down."""

    __tablename__ = "approaches"
    __table_args__ = {"sqlite_autoincrement": True}

    id: int | None = Field(default=None, primary_key=True)
    kind: Approach = word(Approach)
    table_id: int = of_table(index=True)
    user_id: int | None = snowflake(default=None, index=True)
    """None once they have deleted their data."""
    target_id: int = snowflake(index=True)
    at: datetime = moment()
    declined: bool = False


class LessonRow(SQLModel, table=True):
    """Someone has played a turn with a game's lesson before them, and is not shown it again."""

    __tablename__ = "lessons"

    user_id: int = snowflake_key()
    game: str = Field(primary_key=True)
