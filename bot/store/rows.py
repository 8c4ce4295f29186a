"""The schema. Every change here needs a migration in `migrations/versions`."""

from datetime import UTC, date, datetime
from enum import StrEnum
from typing import Any

from sqlalchemy import (
    JSON,
    BigInteger,
    Column,
    DateTime,
    Dialect,
    Enum,
    Index,
    Integer,
    String,
    TypeDecorator,
    cast,
    false,
    text,
)
from sqlmodel import Field, Relationship, SQLModel, col

from bot.engine.game import Level
from bot.engine.language import ENGLISH
from bot.engine.matches import Format, Verdict


class Status(StrEnum):
    LOBBY = "lobby"
    PLAYING = "playing"
    FINISHED = "finished"
    CLOSED = "closed"


OPEN = (Status.LOBBY, Status.PLAYING)
NO_SERVER = 0
"""The `guild_id` of a private table, which keeps it out of all that a server lists or counts."""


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
    WALKOVER = "walkover"
    """A tournament's match that was not played. The seats of those who gave it away have `left` set."""
    CALLED_OFF = "called_off"
    """A match whose tournament has ended early, or a tournament whose matches could not be shown."""


class Cause(StrEnum):
    """Why a move was made. From `RESIGNED` on, they carry no action, and are there for the game's log."""

    CHOSEN = "chosen"
    TIMEOUT = "timeout"
    RESIGNED = "resigned"
    FORFEITED = "forfeited"
    SLOWED = "slowed"
    WENT_QUIET = "went_quiet"
    NO_SHOW = "no_show"
    TAKE_BACK_REFUSED = "take_back_refused"
    TAKEN_BACK = "taken_back"
    """Its state is the one from before the move that was taken back."""


class Ping(StrEnum):
    TURN = "turn"
    REMINDER = "reminder"
    LAST_CALL = "last_call"
    INVITED = "invited"
    CAN_START = "can_start"
    DECLINED = "declined"
    HOSTING = "hosting"
    STARTED = "started"
    END_OFFERED = "end_offered"
    TAKE_BACK = "take_back"
    ENDED = "ended"
    MATCH = "match"
    CALL = "call"
    """A lobby's call for players. It goes to people who have no seat, so its row names nobody."""


class Reach(StrEnum):
    """Whether a table's players can be shown it. Its clocks and computers run only while they can."""

    REACHABLE = "reachable"
    DELAYED = "delayed"
    """The last try failed."""
    PAUSED = "paused"
    """It has failed for long enough that nobody may move."""


class Notify(StrEnum):
    MENTION = "mention"
    DM = "dm"
    NOTHING = "nothing"


class Reminders(StrEnum):
    ALL = "all"
    LAST = "last"
    """Only the one shortly before a deadline."""
    OFF = "off"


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
    """Someone's preferences. Those who never set any, and speak English, have no row."""

    __tablename__ = "people"

    user_id: int = _key()
    notify: Notify = _word(Notify, default=Notify.MENTION)
    timezone: str = "UTC"
    quiet_from: int | None = None
    """An hour of the day in `timezone`."""
    quiet_until: int | None = None
    away_until: datetime | None = _time(default=None)
    reminders: Reminders = _word(Reminders, default=Reminders.ALL, sa_column_kwargs={"server_default": "all"})
    digest_hour: int | None = None
    """The hour in `timezone` for which async pings are saved up."""
    language: str = Field(default=ENGLISH, sa_column_kwargs={"server_default": ENGLISH})
    """That of their latest press, for DMs."""
    calls_since: datetime | None = _time(default=None)
    calls_heard: int = Field(default=0, sa_column_kwargs={"server_default": "0"})
    """Calls for players that have pinged them since `calls_since`, which starts a day."""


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
    arrival: int = 0
    """Orders the people by when they sat down."""
    side: int | None = None
    """The side chosen for the seat in the lobby. The one that it plays on follows from `number`."""
    side_chosen_at: int = 0
    """The table's revision at that choice."""
    left: int | None = None
    """The move at which the seat's own player resigned."""
    outlasted: int = 0
    """Those whom the game had knocked out by then have an order below this: see `Game.knocked_out`."""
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
    end_offered_at: int | None = None
    """The move at which the others were last told of this seat's offer to end."""
    take_back_asked: int | None = None
    """The move that the person last asked to take back."""
    allows_take_back: bool = False

    clock_from: datetime | None = _time(default=None)
    """In the future while the player is away."""
    deadline: datetime | None = _time(default=None)
    quiet_seconds: int = 0
    """How much of the time until the deadline was added for the player's quiet hours."""
    remind_at: datetime | None = _time(default=None)
    press_failed: bool = False
    """The player has tried to act on this clock, and Discord failed them."""
    present_at: datetime | None = _time(default=None)
    """When the person last did anything here. None if a live game cannot count on their being around."""
    strikes: int = 0
    silent: bool = False
    """Has run out of time since anybody last did anything at the table."""
    absent: bool = False
    """Has left the server."""

    ping: Ping | None = _word(Ping, default=None)
    ping_at: datetime | None = _time(default=None)

    person: PersonRow | None = Relationship(
        sa_relationship_kwargs={
            "primaryjoin": "foreign(SeatRow.user_id) == PersonRow.user_id",
            "viewonly": True,
            "lazy": "joined",
        }
    )


_table_version = Column("version", Integer, nullable=False)
_RACING = text("stalled_at IS NOT NULL")


class TableRow(SQLModel, table=True):
    """A table and its seats change together, and only if `version` is still what was read."""

    __tablename__ = "tables"
    # Posted buttons name tables by id, so SQLite must never hand one out again.
    __table_args__ = (
        Index("ix_tables_racing", "stalled_at", sqlite_where=_RACING, postgresql_where=_RACING),
        {"sqlite_autoincrement": True},
    )
    __mapper_args__ = {"version_id_col": _table_version, "version_id_generator": False}

    id: int | None = Field(default=None, primary_key=True)
    version: int = Field(default=0, sa_column=_table_version)
    opening_key: int = _snowflake(unique=True)
    """The key of the request that opened the table."""
    game: str
    guild_id: int = _snowflake(index=True)
    channel_id: int = _snowflake(index=True)
    status: Status = _word(Status, default=Status.LOBBY)
    ending: Ending | None = _word(Ending, default=None)
    pace: Pace = _word(Pace)
    turn_seconds: int | None = None
    """The limit at async pace; None for no limit."""
    invited_only: bool = False
    rematch_of: int | None = Field(default=None, unique=True)
    starter: int | None = None
    """Who started. In a rematch's lobby, who started last time."""

    seed: str
    format: int
    options: str
    state: str | None = None
    moves: int = 0
    seen_move: int = 0
    """The last move that has been shown."""
    revision: int = 1
    """Counts the changes that people can see."""
    reach: Reach = _word(Reach, default=Reach.REACHABLE)

    undone: list[list[int]] = Field(default_factory=list, sa_type=JSON)
    """For each take-back, the first move that it undid and the move that records it."""
    settled_move: int = 0
    """Neither this move nor an earlier one can be taken back."""
    take_back_for: int | None = None
    """The seat that is asking for one."""
    hinted: bool = False
    next_level: Level | None = _word(Level, default=None)
    """The computer that the result offers to play next."""
    shared: bool = False
    """Whether its highlight has been posted."""
    puzzle_day: date | None = None
    """For a private table, the date of its puzzle."""
    opened_in: int | None = _snowflake(default=None)
    """For a private table, the server that its `channel_id` is in."""
    tournament_id: int | None = None
    called: bool = Field(default=False, sa_column_kwargs={"server_default": false()})
    """Whether its lobby has called for players."""

    created_at: datetime = _time()
    touched_at: datetime = _time()
    """When a person last did anything here."""
    ended_at: datetime | None = _time(default=None)
    last_actor: int | None = None
    """The seat of that person."""
    settled_at: datetime = _time()
    """Up to when the time that its players lost has been given back."""
    kept_until: datetime | None = _time(default=None)
    """It does not close for being idle before then."""

    computer_at: datetime | None = _time(default=None)
    """When the computer that is waited on starts to think."""
    rethink_at: datetime | None = _time(default=None)
    """When a computer that is thinking starts again, in case its thought was lost to a crash."""
    ready_by: datetime | None = _time(default=None)
    """When a race starts without those who have not pressed Ready."""
    stalled_at: datetime | None = _time(default=None)
    """When a running race, which is timed in memory, counts as having lost its referee."""

    seats: list[SeatRow] = Relationship(
        sa_relationship_kwargs={
            "lazy": "joined",
            "order_by": "SeatRow.number",
            "cascade": "all, delete-orphan",
            "passive_deletes": True,
        }
    )


class PingRow(SQLModel, table=True):
    """What a message that is still up tells a person about a table. It is kept so that it can be taken back."""

    __tablename__ = "pings"

    id: int | None = Field(default=None, primary_key=True)
    table_id: int | None = Field(
        default=None, foreign_key="deliveries.table_id", ondelete="CASCADE", index=True, nullable=False
    )
    user_id: int | None = _snowflake(index=True)
    ping: Ping = _word(Ping)
    move: int
    """The table's latest when it was sent."""
    linked_message_id: int | None = _snowflake()
    channel_id: int = _snowflake()
    message_id: int = _snowflake(index=True)
    private: bool
    sent_at: datetime = _time()
    retry_at: datetime | None = _time(default=None)


class DeliveryRow(SQLModel, table=True):
    """A table's message on Discord. It is written only together with its table's version."""

    __tablename__ = "deliveries"

    table_id: int = _of_table(primary_key=True)
    message_id: int | None = _snowflake(default=None, index=True)
    message_channel_id: int | None = _snowflake(default=None)
    stale_message_id: int | None = _snowflake(default=None)
    """An earlier message that is still to be deleted."""
    stale_channel_id: int | None = _snowflake(default=None)
    stale_tries: int = 0
    posts: int = 0
    shown_revision: int = 0
    repost_revision: int = 0
    """The last revision that must be a new message, not an edit."""
    watched_until: datetime | None = _time(default=None)
    """At live pace the message is left alone until then, so that its replay can be watched."""
    retry_at: datetime | None = _time(default=None)
    """Nothing is sent before then, after a failure or an outage."""
    failures: int = 0
    deletions: int = 0
    """How many of its messages in a row were deleted as soon as they were posted."""
    roll_call_at: datetime | None = _time(default=None)
    """When it last looked whether those it waits on are still in the server."""
    uploads_refused_at: datetime | None = _time(default=None)
    """When Discord last refused its pictures, if it has not taken one since."""

    pings: list[PingRow] = Relationship(
        sa_relationship_kwargs={
            "lazy": "joined",
            "order_by": "PingRow.id",
            "cascade": "all, delete-orphan",
            "passive_deletes": True,
        }
    )


class LeaverRow(SQLModel, table=True):
    """What a lobby remembers of someone who had a seat or an invitation. It is written with its table's version."""

    __tablename__ = "leavers"

    table_id: int = _of_table(primary_key=True)
    user_id: int = _key(index=True)
    removed: bool = False
    """By the host, so only an invitation lets them back."""
    may_return: bool = False
    """Even if the table is kept to those invited."""
    was_called: bool = False
    """They know of the table, so another invitation does not ping them."""
    was_announced: bool = False
    """The host knows of them, so their joining again does not ping the host."""


class ReceiptRow(SQLModel, table=True):
    """The key of a request that an open table has carried out, so that a repeat of it is refused."""

    __tablename__ = "receipts"

    table_id: int = _of_table(primary_key=True)
    key: int = _key()


class TimerRow(SQLModel, table=True):
    """When something next needs attention. `kind` picks the handler, and `subject` is the id that it is given."""

    __tablename__ = "timers"

    kind: str = Field(primary_key=True)
    subject: int = _key()
    guild_id: int = _snowflake()
    """Decides which process fires it."""
    due_at: datetime = _time(index=True)


class HeartbeatRow(SQLModel, table=True):
    """When a shard was last known to be working."""

    __tablename__ = "heartbeats"

    shard_count: int = Field(primary_key=True)
    shard: int = Field(primary_key=True)
    at: datetime = _time()


class OutageRow(SQLModel, table=True):
    """A time in which nobody in a shard's servers could play."""

    __tablename__ = "outages"

    shard_count: int = Field(primary_key=True)
    shard: int = Field(primary_key=True)
    start: datetime = _time(primary_key=True)
    end: datetime = _time(index=True)


class MoveRow(SQLModel, table=True):
    """Append-only, and complete with its results: no later release has to play it again."""

    __tablename__ = "moves"

    table_id: int = _of_table(primary_key=True)
    number: int = Field(primary_key=True)
    seat: int
    cause: Cause = _word(Cause)
    request_key: int | None = _snowflake(default=None, unique=True)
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


class LadderRow(SQLModel, table=True):
    """One person's record against one game's computers, in all servers."""

    __tablename__ = "ladders"

    user_id: int = _key()
    game: str = Field(primary_key=True)
    beaten: Level | None = _word(Level, default=None)
    """The highest that they have beaten unaided."""
    lost_to: Level | None = _word(Level, default=None)
    losses: int = 0
    """To that level, in a row."""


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
    managers_organise: bool = Field(default=False, sa_column_kwargs={"server_default": false()})
    """Whether only they may create tournaments."""
    removed_at: datetime | None = _time(default=None, index=True)
    language: str | None = None
    """A manager's choice for public messages."""
    locale: str = Field(default=ENGLISH, sa_column_kwargs={"server_default": ENGLISH})
    """The language that goes with the server's own locale, which holds until a manager chooses."""

    timezone: str = "UTC"
    held_day: date | None = None
    """The daily's day when the zone was last changed, which lasts until `held_until`."""
    held_until: datetime | None = _time(default=None)
    morning_channel_id: int | None = _snowflake(default=None)
    morning_hour: int = 8
    morning_delay: float = 0
    """Seconds past the hour, so that servers do not all post at once."""
    posted_day: date | None = None
    skipped_day: date | None = None
    """One whose hour had already passed when it was chosen."""
    posting_since: datetime | None = _time(default=None)
    """When a morning post was begun that may or may not have gone out."""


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

    user_id: int = _key()
    day: date = Field(primary_key=True)
    game: str = Field(primary_key=True)
    table_id: int = _of_table(index=True)
    excused: int
    """For how many days in a row before this one the bot was down."""
    points: int | None = None
    """Set when it is finished."""
    over_par: int | None = None
    finished_at: datetime | None = _time(default=None)


class EntryRow(SQLModel, table=True):
    """Puts a person's attempt in the standings of a server where they opened the puzzle."""

    __tablename__ = "entries"

    guild_id: int = _key()
    day: date = Field(primary_key=True)
    game: str = Field(primary_key=True)
    user_id: int = _key(index=True)
    name: str
    username: str
    shared: bool = False


DAILY_REMINDER = "daily reminder"
"""The kind of a reminder's timer, whose subject is its person."""


class DailyReminderRow(SQLModel, table=True):
    __tablename__ = "daily_reminders"

    user_id: int = _key()
    guild_id: int = _snowflake()
    channel_id: int = _snowflake()
    asked_on: date
    settled_day: date
    """The last for which it has been sent, or was not needed."""


class ListenerRow(SQLModel, table=True):
    """Someone who wants to hear when a server's lobbies of a game call for players."""

    __tablename__ = "listeners"

    guild_id: int = _key()
    game: str = Field(primary_key=True)
    user_id: int = _key(index=True)


def _of_tournament() -> Any:
    return Field(foreign_key="tournaments.id", ondelete="CASCADE", primary_key=True)


class EntrantRow(SQLModel, table=True):
    """The only link between a tournament's seed and a person."""

    __tablename__ = "entrants"

    tournament_id: int = _of_tournament()
    number: int = Field(primary_key=True)
    """Orders them by when they joined."""
    user_id: int | None = _snowflake(default=None, index=True)
    name: str
    username: str = ""
    level: Level | None = _word(Level, default=None)
    seed: int | None = None
    withdrawn: bool = False
    walkovers: int = 0
    """Those that they have given away."""
    place: int | None = None


class MatchRow(SQLModel, table=True):
    """A tournament's match that has been opened or decided. `first`, `second` and `winner` are seeds."""

    __tablename__ = "matches"

    tournament_id: int = _of_tournament()
    round: int = Field(primary_key=True)
    slot: int = Field(primary_key=True)
    first: int
    """Who has seat 0, and starts."""
    second: int
    table_id: int | None = None
    """Its latest."""
    is_open: bool = False
    is_replay: bool = False
    channel_id: int | None = _snowflake(default=None)
    """Where its last table ended, so that a replay can follow in the same thread."""
    winner: int | None = None
    verdict: Verdict | None = _word(Verdict, default=None)
    decided_at: datetime | None = _time(default=None)

    @property
    def seeds(self) -> tuple[int, int]:
        """By seat."""
        return self.first, self.second


_CHILDREN = {"lazy": "selectin", "cascade": "all, delete-orphan", "passive_deletes": True}


class TournamentRow(SQLModel, table=True):
    """Its entrants and matches are changed only while this row is locked."""

    __tablename__ = "tournaments"
    __table_args__ = {"sqlite_autoincrement": True}

    id: int | None = Field(default=None, primary_key=True)
    opening_key: int = _snowflake(unique=True)
    guild_id: int = _snowflake(index=True)
    channel_id: int = _snowflake()
    organiser_id: int | None = _snowflake()
    name: str
    """As the organiser typed it, or empty."""
    kind: Format = _word(Format)
    game: str
    format: int
    options: str
    pace: Pace = _word(Pace)
    turn_seconds: int
    computers: int = 0
    """How many are to play. They become entrants at the start."""
    level: Level = _word(Level)
    removed: list[int] = Field(default_factory=list, sa_type=JSON)
    """The people whom the organiser or a manager has removed."""
    seed: str
    previous_id: int | None = None
    """The one that this runs again."""
    status: Status = _word(Status, default=Status.LOBBY)
    ending: Ending | None = _word(Ending, default=None)
    revision: int = 1
    starts_at: datetime | None = _time(default=None)
    closes_at: datetime = _time()
    """Unless it has started."""
    next_open_at: datetime | None = _time(default=None)
    """No match is opened before then."""
    stuck_since: datetime | None = _time(default=None)
    """Since when one of its tables has been paused."""
    ended_at: datetime | None = _time(default=None)

    entrants: list[EntrantRow] = Relationship(sa_relationship_kwargs=_CHILDREN)
    matches: list[MatchRow] = Relationship(sa_relationship_kwargs=_CHILDREN)

    @staticmethod
    def has_removed(user_id: int) -> Any:
        """A condition on tournaments. It could match part of a longer id, so the list has the last word."""
        return cast(col(TournamentRow.removed), String).contains(str(user_id))


class BulletinRow(SQLModel, table=True):
    """A tournament's message on Discord. It is written only while the tournament is locked."""

    __tablename__ = "bulletins"

    tournament_id: int = _of_tournament()
    message_id: int | None = _snowflake(default=None, index=True)
    channel_id: int | None = _snowflake(default=None)
    posts: int = 0
    shown_revision: int = 0
    repost_revision: int = 0
    """The last revision that must be a new message, not an edit."""
    failures: int = 0
    not_before: datetime | None = _time(default=None)


class NoteRow(SQLModel, table=True):
    """What the bot remembers about itself."""

    __tablename__ = "notes"

    key: str = Field(primary_key=True)
    value: str
