"""A server's settings."""

from datetime import date, datetime

from sqlalchemy import JSON, false
from sqlmodel import Field, SQLModel

from bot.engine.language import ENGLISH
from bot.store.rows.columns import moment, snowflake, snowflake_key, word
from bot.store.rows.tables import Pace


class ServerRow(SQLModel, table=True):
    """There is one for every server that has had a table or changed a setting."""

    __tablename__ = "servers"

    guild_id: int = snowflake_key()
    channels: list[int] = Field(default_factory=list, sa_type=JSON)
    """Where tables may be opened. Empty means anywhere."""
    games_off: list[str] = Field(default_factory=list, sa_type=JSON)
    pace: Pace = word(Pace, default=Pace.LIVE)
    turn_seconds: int | None = 24 * 60 * 60
    threads: bool = False
    managers_organise: bool = Field(default=False, sa_column_kwargs={"server_default": false()})
    """Whether only they may create tournaments."""
    aim_aid: bool = Field(default=False, sa_column_kwargs={"server_default": false()})
    """Whether flicks are solved at a table whose host has not chosen."""
    event_role_id: int | None = snowflake(default=None)
    """The role that is called when a night or a tournament opens."""
    role_called_at: datetime | None = moment(default=None)
    solo_in_dms: bool = Field(default=False, sa_column_kwargs={"server_default": false()})
    """Whether one person's games against computers are sent to their DM."""
    removed_at: datetime | None = moment(default=None, index=True)
    language: str | None = None
    """A manager's choice for public messages."""
    locale: str = Field(default=ENGLISH, sa_column_kwargs={"server_default": ENGLISH})
    """The language that goes with the server's own locale, which holds until a manager chooses."""

    timezone: str = "UTC"
    held_day: date | None = None
    """The daily's day when the zone was last changed, which lasts until `held_until`."""
    held_until: datetime | None = moment(default=None)
    morning_channel_id: int | None = snowflake(default=None)
    morning_hour: int = 8
    morning_delay: float = 0
    """Seconds past the hour, so that servers do not all post at once."""
    posted_day: date | None = None
    skipped_day: date | None = None
    """One whose hour had already passed when it was chosen."""
