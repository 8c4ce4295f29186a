"""The messages that the bot has up on Discord, and those that it has still to send."""

from datetime import datetime
from enum import StrEnum

from sqlmodel import Field, SQLModel

from bot.store.rows.columns import children, moment, of_table, of_tournament, snowflake, word
from bot.store.rows.tables import Ping


class PingRow(SQLModel, table=True):
    """What a message that is still up tells a person about a table. It is kept so that it can be taken back."""

    __tablename__ = "pings"

    id: int | None = Field(default=None, primary_key=True)
    table_id: int | None = Field(
        default=None, foreign_key="deliveries.table_id", ondelete="CASCADE", index=True, nullable=False
    )
    user_id: int | None = snowflake(index=True)
    ping: Ping = word(Ping)
    move: int
    """The table's latest when it was sent."""
    linked_message_id: int | None = snowflake()
    channel_id: int = snowflake()
    message_id: int = snowflake(index=True)
    private: bool
    sent_at: datetime = moment()
    retry_at: datetime | None = moment(default=None)


class MessageRow(SQLModel):
    """A public message that the bot keeps up to date. It is written only together with its subject."""

    message_id: int | None = snowflake(default=None, index=True)
    message_channel_id: int | None = snowflake(default=None)
    first_message_id: int | None = snowflake(default=None)
    """No control of its subject's is older."""
    stale_message_id: int | None = snowflake(default=None)
    """An earlier message that is still to be deleted."""
    stale_channel_id: int | None = snowflake(default=None)
    stale_tries: int = 0
    posts: int = 0
    shown_revision: int = 0
    repost_revision: int = 0
    """The last revision that must be a new message, not an edit."""
    watched_until: datetime | None = moment(default=None)
    """The message is left alone until then, as while its replay is being watched."""
    retry_at: datetime | None = moment(default=None)
    """Nothing is sent before then, after a failure or an outage."""
    failures: int = 0
    deletions: int = 0
    """How many of its messages in a row were deleted as soon as they were posted."""
    uploads_refused_at: datetime | None = moment(default=None)
    """When Discord last refused its pictures, if it has not taken one since."""


class DeliveryRow(MessageRow, table=True):
    """A table's message."""

    __tablename__ = "deliveries"

    table_id: int = of_table(primary_key=True)
    roll_call_at: datetime | None = moment(default=None)
    """When it last looked whether those it waits on are still in the server."""

    pings: list[PingRow] = children(lazy="joined", order_by="PingRow.id")


class BulletinRow(MessageRow, table=True):
    """A tournament's message."""

    __tablename__ = "bulletins"

    tournament_id: int = of_tournament()


class PostKind(StrEnum):
    WELCOME = "welcome"
    MORNING = "morning"
    """Its subject is the day's ordinal."""
    HIGHLIGHT = "highlight"
    DAILY_RESULT = "daily_result"
    NO_ATTACH_FILES = "no_attach_files"
    UPLOADS_REFUSED = "uploads_refused"
    THREAD_RENAME = "thread_rename"
    """Not a message: the name of the table's thread has to go."""
    MONTH = "month"
    ROLE_CALL = "role_call"
    """Its subject is a tournament, as are those of the next two, which are not messages."""
    TIDY_TABLES = "tidy_tables"
    TIDY_NOTICES = "tidy_notices"
    # The rest are notices, which are to a person.
    PLAYERS_WANTED = "players_wanted"
    MISSED_START = "missed_start"
    """Its subject is a tournament, as are those of the next two."""
    TOURNAMENT_REMOVED = "tournament_removed"
    TOURNAMENT_ENDED = "tournament_ended"
    REMOVED = "removed"
    STARTING_SOON = "starting_soon"
    """Its subject is a tournament, as is that of the next."""
    SEAT_LAPSED = "seat_lapsed"
    DAILY_REMINDER = "daily_reminder"
    """Its subject is the day's ordinal."""


class PostRow(SQLModel, table=True):
    """A message that is to be sent once, until it has been. Its words are made only when it is sent."""

    __tablename__ = "posts"
    __table_args__ = {"sqlite_autoincrement": True}

    id: int | None = Field(default=None, primary_key=True)
    kind: PostKind = word(PostKind)
    subject: int
    """A table's number, unless its kind says otherwise."""
    guild_id: int = snowflake(index=True)
    channel_id: int = snowflake()
    user_id: int | None = snowflake(default=None, index=True)
    """For a notice, who is to be told."""
    sender_id: int | None = snowflake(default=None, index=True)
    """Who asked for it, if anybody did."""
    due_at: datetime = moment()
    expires_at: datetime = moment()
    failures: int = 0
    tried_at: datetime | None = moment(default=None)
    """When a try was begun that may or may not have got through."""
