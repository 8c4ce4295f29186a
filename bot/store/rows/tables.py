"""Tables, with their seats and moves."""

from datetime import date, datetime
from enum import StrEnum

from sqlalchemy import JSON, Column, Index, Integer, false, text
from sqlmodel import Field, Relationship, SQLModel

from bot.engine.game import Level
from bot.store.rows.columns import audience, children, moment, of_table, snowflake, snowflake_key, word
from bot.store.rows.people import PersonRow


class Status(StrEnum):
    LOBBY = "lobby"
    PLAYING = "playing"
    FINISHED = "finished"
    CLOSED = "closed"


OPEN = (Status.LOBBY, Status.PLAYING)


class PlaceKind(StrEnum):
    """Where a table's message is."""

    SERVER = "server"
    DM = "dm"
    """In its one person's DM with the bot."""
    NONE = "none"
    """It has no message, and only its one person's panel shows it."""


class Pace(StrEnum):
    LIVE = "live"
    ASYNC = "async"


class Ending(StrEnum):
    PLAYED_OUT = "played_out"
    RESIGNED = "resigned"
    BELL = "bell"
    """Its time ran out, and it was scored as it stood."""
    AGREED = "agreed"
    CANCELLED = "cancelled"
    DESERTED = "deserted"
    EXPIRED = "expired"
    ABORTED = "aborted"
    """It was given up before each side had played, so it has no result."""
    BY_MANAGER = "by_manager"
    WALKOVER = "walkover"
    """A tournament's match that was not played. The seats of those who gave it away have `left` set."""
    CALLED_OFF = "called_off"
    """A match whose tournament has ended early, or a tournament whose matches could not be shown."""


class Unrated(StrEnum):
    """Why a game between people is unrated from its start."""

    FRIENDLY = "friendly"
    REPEATED = "repeated"
    """Two of them have had all their rated games of the day together."""


class Cause(StrEnum):
    """Why a move was made. From `RESIGNED` on, they carry no action, and are there for the game's log."""

    CHOSEN = "chosen"
    TIMEOUT = "timeout"
    RESIGNED = "resigned"
    FORFEITED = "forfeited"
    WENT_AWAY = "went_away"
    """At a round's table, they let a turn go by with no sign of being there."""
    CAME_BACK = "came_back"
    SLOWED = "slowed"
    WENT_QUIET = "went_quiet"
    NO_SHOW = "no_show"
    TAKE_BACK_REFUSED = "take_back_refused"
    TAKEN_BACK = "taken_back"
    """Its state is the one from before the move that was taken back."""


FORFEITS = (Cause.FORFEITED, Cause.WENT_AWAY)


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
    NO_SHOW = "no_show"
    """The last call to a match."""
    ROUND = "round"
    PLAYERS_WANTED = "call"
    """A lobby's call for players. It goes to people who have no seat, so its row names nobody."""


class Reach(StrEnum):
    """Whether a table's players can be shown it. Its clocks and computers run only while they can."""

    REACHABLE = "reachable"
    DELAYED = "delayed"
    """The last try failed."""
    PAUSED = "paused"
    """It has failed for long enough that nobody may move."""


class SeatRow(SQLModel, table=True):
    """The only link between a seat and a person."""

    __tablename__ = "seats"

    id: int | None = Field(default=None, primary_key=True)
    table_id: int | None = of_table(default=None, index=True, nullable=False)
    number: int
    user_id: int | None = snowflake(default=None, index=True)
    name: str
    username: str = ""
    level: Level | None = word(Level, default=None)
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
    left_early: bool = Field(default=False, sa_column_kwargs={"server_default": false()})
    """They resigned before each side had played, so the game is not rated for them."""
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

    clock_from: datetime | None = moment(default=None)
    """In the future while the player is away."""
    deadline: datetime | None = moment(default=None)
    quiet_seconds: int = 0
    """How much of the time until the deadline was added for the player's quiet hours."""
    remind_at: datetime | None = moment(default=None)
    press_failed: bool = False
    """The player has tried to act on this clock, and Discord failed them."""
    present_at: datetime | None = moment(default=None)
    """When the person last did anything here. None if a live game cannot count on their being around."""
    strikes: int = 0
    silent: bool = False
    """Has run out of time since anybody last did anything at the table."""
    absent: bool = False
    """Has left the server."""

    ping: Ping | None = word(Ping, default=None)
    ping_at: datetime | None = moment(default=None)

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
    opening_key: int = snowflake(unique=True)
    """The key of the request that opened the table."""
    game: str
    place: PlaceKind = word(PlaceKind, sa_column_kwargs={"server_default": "server"})
    guild_id: int | None = snowflake(index=True)
    """Only for a table whose place is a server."""
    channel_id: int = snowflake(index=True)
    audience_id: int = audience()
    status: Status = word(Status, default=Status.LOBBY)
    ending: Ending | None = word(Ending, default=None)
    pace: Pace = word(Pace)
    turn_seconds: int | None = None
    """The limit at async pace; None for no limit."""
    invited_only: bool = False
    unrated: Unrated | None = word(Unrated, default=None)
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
    reach: Reach = word(Reach, default=Reach.REACHABLE)

    undone: list[list[int]] = Field(default_factory=list, sa_type=JSON)
    """For each take-back, the first move that it undid and the move that records it."""
    settled_move: int = 0
    """Neither this move nor an earlier one can be taken back."""
    take_back_for: int | None = None
    """The seat that is asking for one."""
    hinted: bool = False
    next_level: Level | None = word(Level, default=None)
    """The computer that the result offers to play next."""
    shared: bool = False
    """Whether its highlight has been posted."""
    puzzle_day: date | None = None
    """For an attempt at the daily puzzle, its date."""
    retry_of: int | None = None
    retry_move: int | None = None
    """For a position that is tried again from a review: its table, and the move that was made in it."""
    opened_in: int | None = snowflake(default=None)
    """For a table with no place, the server that its `channel_id` is in."""
    tournament_id: int | None = None
    is_brisk: bool = Field(default=False, sa_column_kwargs={"server_default": false()})
    """Whether it is a table of a live round."""
    bell_at: datetime | None = moment(default=None)
    """When the bell rings, if it has one and it has not rung."""
    ends_by: datetime | None = moment(default=None)
    """When it is scored as it stands, even if the turns since the bell have not come out even."""
    called: bool = Field(default=False, sa_column_kwargs={"server_default": false()})
    """Whether its lobby has called for players."""

    created_at: datetime = moment()
    touched_at: datetime = moment()
    """When a person last did anything here."""
    ended_at: datetime | None = moment(default=None)
    last_actor: int | None = None
    """The seat of that person."""
    settled_at: datetime = moment()
    """Up to when the time that its players lost has been given back."""
    kept_until: datetime | None = moment(default=None)
    """It does not close for being idle before then."""

    computer_at: datetime | None = moment(default=None)
    """When the computer that is waited on starts to think."""
    rethink_at: datetime | None = moment(default=None)
    """When a computer that is thinking starts again, in case its thought was lost to a crash."""
    ready_by: datetime | None = moment(default=None)
    """When a race starts without those who have not pressed Ready."""
    stalled_at: datetime | None = moment(default=None)
    """When a running race, which is timed in memory, counts as having lost its referee."""

    seats: list[SeatRow] = children(lazy="joined", order_by="SeatRow.number")


class LeaverRow(SQLModel, table=True):
    """What a lobby remembers of someone who had a seat or an invitation. It is written with its table's version."""

    __tablename__ = "leavers"

    table_id: int = of_table(primary_key=True)
    user_id: int = snowflake_key(index=True)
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

    table_id: int = of_table(primary_key=True)
    key: int = snowflake_key()


class MoveRow(SQLModel, table=True):
    """Append-only, and complete with its results: no later release has to play it again."""

    __tablename__ = "moves"

    table_id: int = of_table(primary_key=True)
    number: int = Field(primary_key=True)
    seat: int
    cause: Cause = word(Cause)
    request_key: int | None = snowflake(default=None, unique=True)
    at: datetime = moment()
    format: int
    action: str | None
    events: str
    state: str


class DraftRow(SQLModel, table=True):
    """An aim or a half-built turn. It is outside the table's version."""

    __tablename__ = "drafts"

    table_id: int = of_table(primary_key=True)
    user_id: int = snowflake_key()
    seat: int
    decision: int
    data: str
