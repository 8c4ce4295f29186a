"""The schema. Every change here needs a migration in `migrations/versions`."""

from datetime import UTC, datetime
from enum import StrEnum
from typing import Any

from sqlalchemy import JSON, BigInteger, Column, DateTime, Dialect, Enum, Integer, TypeDecorator
from sqlmodel import Field, Relationship, SQLModel

from bot.engine.game import Level


class Status(StrEnum):
    LOBBY = "lobby"
    PLAYING = "playing"
    FINISHED = "finished"
    CLOSED = "closed"


OPEN = (Status.LOBBY, Status.PLAYING)


class Pace(StrEnum):
    LIVE = "live"
    ASYNC = "async"


class Ending(StrEnum):
    PLAYED_OUT = "played_out"
    RESIGNED = "resigned"
    AGREED = "agreed"
    CANCELLED = "cancelled"
    DESERTED = "deserted"
    EXPIRED = "expired"
    BY_MANAGER = "by_manager"


class Cause(StrEnum):
    """Why a move was made. The last four change nothing in the game, and are there for its log."""

    CHOSEN = "chosen"
    TIMEOUT = "timeout"
    RESIGNED = "resigned"
    FORFEITED = "forfeited"
    SLOWED = "slowed"
    WENT_QUIET = "went_quiet"


class Ping(StrEnum):
    TURN = "turn"
    REMINDER = "reminder"
    LAST_CALL = "last_call"
    INVITED = "invited"
    CAN_START = "can_start"
    ENDED = "ended"


class Notify(StrEnum):
    MENTION = "mention"
    DM = "dm"
    NOTHING = "nothing"


class Utc(TypeDecorator[datetime]):
    """SQLite keeps no time zone, so both databases store UTC without one."""

    impl = DateTime
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.astimezone(UTC).replace(tzinfo=None)

    def process_result_value(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.replace(tzinfo=UTC)


def _snowflake(**options: Any) -> Any:
    return Field(sa_type=BigInteger, **options)


def _key(**options: Any) -> Any:
    return _snowflake(primary_key=True, sa_column_kwargs={"autoincrement": False}, **options)


def _time(**options: Any) -> Any:
    return Field(sa_type=Utc, **options)


def _word(words: type[StrEnum], **options: Any) -> Any:
    """Plain text in the database, so that a new word needs no migration."""
    values = [word.value for word in words]
    kind: Any = Enum(words, native_enum=False, length=24, values_callable=lambda _: values)
    return Field(sa_type=kind, **options)


def _of_table(**options: Any) -> Any:
    return Field(foreign_key="tables.id", ondelete="CASCADE", **options)


class PersonRow(SQLModel, table=True):
    """Someone's preferences. Those who never set any have no row."""

    __tablename__ = "people"

    user_id: int = _key()
    notify: Notify = _word(Notify, default=Notify.MENTION)
    timezone: str = "UTC"
    quiet_from: int | None = None
    """An hour of the day in `timezone`."""
    quiet_until: int | None = None
    away_until: datetime | None = _time(default=None)


class AbsenceRow(SQLModel, table=True):
    __tablename__ = "absences"

    user_id: int = _key()
    start: datetime = _time(primary_key=True)
    end: datetime = _time()


class SeatRow(SQLModel, table=True):
    """The only link between a seat and a person."""

    __tablename__ = "seats"

    id: int | None = Field(default=None, primary_key=True)
    table_id: int | None = _of_table(default=None, index=True, nullable=False)
    number: int
    user_id: int | None = _snowflake(default=None, index=True)
    name: str
    username: str = ""
    level: Level | None = _word(Level, default=None)
    """Set while a computer plays the seat."""
    invited: bool = False
    """Kept for someone who has not accepted yet."""
    left: int | None = None
    """The move at which the seat's own player resigned."""
    stand_in: int | None = None
    """The partner who has taken the seat over."""
    rank: int | None = None
    rating_before: int | None = None
    rating_after: int | None = None

    waiting: bool = False
    decision: int = 0
    """The move since which the seat has had its present decision. Controls drawn earlier are stale."""
    last_move: int = 0
    wants_to_end: bool = False

    clock_from: datetime | None = _time(default=None)
    """In the future while the player is away."""
    deadline: datetime | None = _time(default=None)
    remind_at: datetime | None = _time(default=None)
    strikes: int = 0
    silent: bool = False
    """Has run out of time since anybody last did anything at the table."""
    absent: bool = False
    """Has left the server."""

    ping: Ping | None = _word(Ping, default=None)
    ping_at: datetime | None = _time(default=None)
    dm_failed: bool = False

    person: PersonRow | None = Relationship(
        sa_relationship_kwargs={
            "primaryjoin": "foreign(SeatRow.user_id) == PersonRow.user_id",
            "viewonly": True,
            "lazy": "joined",
        }
    )


_table_version = Column("version", Integer, nullable=False)


class TableRow(SQLModel, table=True):
    """A table and its seats change together, and only if `version` is still what was read."""

    __tablename__ = "tables"
    # Posted buttons name tables by id, so SQLite must never hand one out again.
    __table_args__ = {"sqlite_autoincrement": True}
    __mapper_args__ = {"version_id_col": _table_version, "version_id_generator": False}

    id: int | None = Field(default=None, primary_key=True)
    version: int = Field(default=0, sa_column=_table_version)
    opened_by: int = _snowflake(unique=True)
    """The interaction that opened the table."""
    game: str
    guild_id: int = _snowflake(index=True)
    channel_id: int = _snowflake(index=True)
    status: Status = _word(Status, default=Status.LOBBY)
    ending: Ending | None = _word(Ending, default=None)
    pace: Pace = _word(Pace)
    turn_seconds: int | None = None
    """The limit at async pace; None for no limit."""
    rematch_of: int | None = Field(default=None, unique=True)
    starter: int | None = None
    """Who started. In a rematch's lobby, who started last time."""

    seed: str
    format: int
    options: str
    state: str | None = None
    moves: int = 0

    created_at: datetime = _time()
    touched_at: datetime = _time()
    """When a person last did anything here."""
    ended_at: datetime | None = _time(default=None)
    sitter: int | None = None
    """The seat of that person."""
    computer_at: datetime | None = _time(default=None)
    wake_at: datetime | None = _time(default=None, index=True)
    """The earliest of all the table's timers."""

    message_id: int | None = _snowflake(default=None, index=True)
    message_channel_id: int | None = _snowflake(default=None)
    litter_id: int | None = _snowflake(default=None)
    """An earlier message that is still to be deleted."""
    litter_channel_id: int | None = _snowflake(default=None)
    litter_tries: int = 0
    posts: int = 0
    edition: int = 1
    """Counts the changes that people can see."""
    shown_edition: int = 0
    shown_move: int = 0
    repost_edition: int = 0
    """The last edition that must be a new message, not an edit."""
    hold_until: datetime | None = _time(default=None)
    """The message is left alone until then: a replay is running, or Discord has just refused it."""
    failures: int = 0
    deletions: int = 0
    """How many of its messages in a row were deleted as soon as they were posted."""
    paused: bool = False

    seats: list[SeatRow] = Relationship(
        sa_relationship_kwargs={
            "lazy": "joined",
            "order_by": "SeatRow.number",
            "cascade": "all, delete-orphan",
            "passive_deletes": True,
        }
    )


class MoveRow(SQLModel, table=True):
    """Append-only, and complete with its results: no later release has to play it again."""

    __tablename__ = "moves"

    table_id: int = _of_table(primary_key=True)
    number: int = Field(primary_key=True)
    seat: int
    cause: Cause = _word(Cause)
    interaction_id: int | None = _snowflake(default=None, unique=True)
    at: datetime = _time()
    format: int
    action: str | None
    events: str
    state: str


class DraftRow(SQLModel, table=True):
    """An aim or a half-built turn. It is outside the table's version."""

    __tablename__ = "drafts"

    table_id: int = _of_table(primary_key=True)
    user_id: int = _key()
    seat: int
    decision: int
    data: str


_rating_games = Column("games", Integer, nullable=False)


class RatingRow(SQLModel, table=True):
    """`games` is also its version, so two games that end at once cannot lose an update."""

    __tablename__ = "ratings"
    __mapper_args__ = {"version_id_col": _rating_games, "version_id_generator": False}

    guild_id: int = _key()
    game: str = Field(primary_key=True)
    user_id: int = _key(index=True)
    mu: float
    sigma: float
    games: int = Field(default=0, sa_column=_rating_games)


class ServerRow(SQLModel, table=True):
    """There is one for every server that has had a table or changed a setting."""

    __tablename__ = "servers"

    guild_id: int = _key()
    channels: list[int] = Field(default_factory=list, sa_type=JSON)
    """Where tables may be opened. Empty means anywhere."""
    games_off: list[str] = Field(default_factory=list, sa_type=JSON)
    pace: Pace = _word(Pace, default=Pace.LIVE)
    turn_seconds: int | None = 24 * 60 * 60
    threads: bool = False
    removed_at: datetime | None = _time(default=None, index=True)


class NoteRow(SQLModel, table=True):
    """What the bot remembers about itself."""

    __tablename__ = "notes"

    key: str = Field(primary_key=True)
    value: str
