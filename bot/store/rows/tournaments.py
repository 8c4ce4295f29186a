"""Tournaments, with their entrants and matches."""

from datetime import datetime
from enum import StrEnum
from typing import Any

from sqlalchemy import JSON, String, cast, false
from sqlmodel import Field, SQLModel, col

from bot.engine.game import Level
from bot.engine.matches import Format, Verdict
from bot.store.rows.columns import audience, children, moment, of_tournament, snowflake, snowflake_key, word
from bot.store.rows.tables import Ending, Pace, Status


class Departure(StrEnum):
    """Why an entrant plays no more matches."""

    CHOSEN = "chosen"
    LAPSED = "lapsed"
    """They have missed too many, or left the server."""
    REMOVED = "removed"


class EntrantRow(SQLModel, table=True):
    """The only link between a tournament's seed and a person."""

    __tablename__ = "entrants"

    tournament_id: int = of_tournament()
    number: int = Field(primary_key=True)
    """Orders them by when they joined."""
    user_id: int | None = snowflake(default=None, index=True)
    name: str
    username: str = ""
    level: Level | None = word(Level, default=None)
    seed: int | None = None
    departure: Departure | None = word(Departure, default=None)
    came: bool = Field(default=False, sa_column_kwargs={"server_default": false()})
    """Whether they have turned up to any match that has ended."""
    walkovers: int = 0
    """Those that they have given away without resigning them."""
    place: int | None = None

    @property
    def withdrawn(self) -> bool:
        return self.departure is not None


class MatchRow(SQLModel, table=True):
    """A tournament's match that has been opened or decided. `first`, `second` and `winner` are seeds."""

    __tablename__ = "matches"

    tournament_id: int = of_tournament()
    round: int = Field(primary_key=True)
    slot: int = Field(primary_key=True)
    first: int
    """Who has seat 0, and starts."""
    second: int
    table_id: int | None = None
    """Its latest."""
    is_open: bool = False
    is_replay: bool = False
    channel_id: int | None = snowflake(default=None)
    """Where its last table ended, so that a replay can follow in the same thread."""
    winner: int | None = None
    verdict: Verdict | None = word(Verdict, default=None)
    decided_at: datetime | None = moment(default=None)

    @property
    def seeds(self) -> tuple[int, int]:
        """By seat."""
        return self.first, self.second


class SittingRow(SQLModel, table=True):
    """One table of one round, at a night or in a Swiss. It is stored when the round is seated."""

    __tablename__ = "sittings"

    tournament_id: int = of_tournament()
    round: int = Field(primary_key=True)
    slot: int = Field(primary_key=True)
    game: str
    seeds: list[int | None] = Field(sa_type=JSON)
    """By seat. None is a computer that only makes up the numbers."""
    gone: list[int] = Field(default_factory=list, sa_type=JSON)
    """The seeds whose leaving has been dealt with."""
    table_id: int | None = None
    is_open: bool = False
    channel_id: int | None = snowflake(default=None)
    """Where its table ended, so that the next round's can follow in the same thread."""
    points: list[int] = Field(default_factory=list, sa_type=JSON)
    """By seat, once it has a verdict."""
    verdict: Verdict | None = word(Verdict, default=None)


class LeftoverRow(SQLModel, table=True):
    """A notice about a tournament that is up in a channel, and is to be deleted when the tournament is over."""

    __tablename__ = "leftovers"

    tournament_id: int = of_tournament()
    message_id: int = snowflake_key()
    channel_id: int = snowflake()
    kept_until: datetime = moment()


class TournamentRow(SQLModel, table=True):
    """Its entrants and matches are changed only while this row is locked."""

    __tablename__ = "tournaments"
    __table_args__ = {"sqlite_autoincrement": True}

    id: int | None = Field(default=None, primary_key=True)
    opening_key: int = snowflake(unique=True)
    guild_id: int = snowflake(index=True)
    channel_id: int = snowflake()
    audience_id: int = audience()
    organiser_id: int | None = snowflake()
    name: str
    """As the organiser typed it, or empty."""
    kind: Format = word(Format)
    game: str
    """A night plays its `games` instead."""
    games: list[str] = Field(default_factory=list, sa_type=JSON, sa_column_kwargs={"server_default": "[]"})
    """Those that a night may have."""
    aim_aid: bool = Field(default=False, sa_column_kwargs={"server_default": false()})
    """A night's. Other formats have it in their options."""
    rounds: int | None = None
    """Of a night or a Swiss. None unless it was chosen."""
    days: int | None = None
    format: int
    options: str
    pace: Pace = word(Pace)
    turn_seconds: int
    computers: int = 0
    """How many are to play. They become entrants at the start."""
    level: Level = word(Level)
    removed: list[int] = Field(default_factory=list, sa_type=JSON)
    """The people whom the organiser or a manager has removed."""
    seed: str
    previous_id: int | None = None
    """The one that this runs again."""
    status: Status = word(Status, default=Status.LOBBY)
    ending: Ending | None = word(Ending, default=None)
    revision: int = 1
    starts_at: datetime | None = moment(default=None)
    closes_at: datetime = moment()
    """Unless it has started."""
    remind_at: datetime | None = moment(default=None)
    """When its entrants are told that it is about to start."""
    ends_at: datetime | None = moment(default=None)
    """When it finishes on the standings as they are."""
    break_until: datetime | None = moment(default=None)
    weekly_zone: str | None = None
    """If it repeats, the time zone in which it keeps its hour."""
    first_start: datetime | None = moment(default=None)
    """When it was to start or, with no such time, did. A repeat is whole weeks later."""
    next_open_at: datetime | None = moment(default=None)
    """No match is opened before then."""
    stuck_since: datetime | None = moment(default=None)
    """Since when one of its tables has been paused."""
    ended_at: datetime | None = moment(default=None)

    entrants: list[EntrantRow] = children(lazy="selectin")
    matches: list[MatchRow] = children(lazy="selectin")
    sittings: list[SittingRow] = children(lazy="selectin", order_by="(SittingRow.round, SittingRow.slot)")

    @staticmethod
    def has_removed(user_id: int) -> Any:
        """A condition on tournaments. It could match part of a longer id, so the list has the last word."""
        return cast(col(TournamentRow.removed), String).contains(str(user_id))
