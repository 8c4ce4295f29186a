"""What the bot keeps in order to run: its timers, and when it was up."""

from datetime import datetime

from sqlmodel import Field, SQLModel

from bot.store.rows.columns import moment, snowflake, snowflake_key


class TimerRow(SQLModel, table=True):
    """When something next needs attention. `kind` picks the handler, and `subject` is the id that it is given."""

    __tablename__ = "timers"

    kind: str = Field(primary_key=True)
    subject: int = snowflake_key()
    guild_id: int | None = snowflake()
    """Decides which process fires it. With none, that is the one with shard 0, as for Discord's own events."""
    due_at: datetime = moment(index=True)


class HeartbeatRow(SQLModel, table=True):
    """When a shard was last known to be working."""

    __tablename__ = "heartbeats"

    shard_count: int = Field(primary_key=True)
    shard: int = Field(primary_key=True)
    at: datetime = moment()


class OutageRow(SQLModel, table=True):
    """A time in which nobody in a shard's servers could play."""

    __tablename__ = "outages"

    shard_count: int = Field(primary_key=True)
    shard: int = Field(primary_key=True)
    start: datetime = moment(primary_key=True)
    end: datetime = moment(index=True)


class NoteRow(SQLModel, table=True):
    """What the bot remembers about itself."""

    __tablename__ = "notes"

    key: str = Field(primary_key=True)
    value: str
