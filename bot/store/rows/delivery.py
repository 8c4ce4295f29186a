"""The messages that the bot has up on Discord."""

from datetime import datetime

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


class DeliveryRow(SQLModel, table=True):
    """A table's message on Discord. It is written only together with its table's version."""

    __tablename__ = "deliveries"

    table_id: int = of_table(primary_key=True)
    message_id: int | None = snowflake(default=None, index=True)
    message_channel_id: int | None = snowflake(default=None)
    stale_message_id: int | None = snowflake(default=None)
    """An earlier message that is still to be deleted."""
    stale_channel_id: int | None = snowflake(default=None)
    stale_tries: int = 0
    posts: int = 0
    shown_revision: int = 0
    repost_revision: int = 0
    """The last revision that must be a new message, not an edit."""
    watched_until: datetime | None = moment(default=None)
    """At live pace the message is left alone until then, so that its replay can be watched."""
    retry_at: datetime | None = moment(default=None)
    """Nothing is sent before then, after a failure or an outage."""
    failures: int = 0
    deletions: int = 0
    """How many of its messages in a row were deleted as soon as they were posted."""
    roll_call_at: datetime | None = moment(default=None)
    """When it last looked whether those it waits on are still in the server."""
    uploads_refused_at: datetime | None = moment(default=None)
    """When Discord last refused its pictures, if it has not taken one since."""

    pings: list[PingRow] = children(lazy="joined", order_by="PingRow.id")


class BulletinRow(SQLModel, table=True):
    """A tournament's message on Discord. It is written only while the tournament is locked."""

    __tablename__ = "bulletins"

    tournament_id: int = of_tournament()
    message_id: int | None = snowflake(default=None, index=True)
    channel_id: int | None = snowflake(default=None)
    posts: int = 0
    shown_revision: int = 0
    repost_revision: int = 0
    """The last revision that must be a new message, not an edit."""
    failures: int = 0
    not_before: datetime | None = moment(default=None)
