"""Who may see a game or a tournament: its own people, and those who can see the channel that it is in.

Every list, replay and statistic takes a `Viewer`, and not a server's id.
"""

from dataclasses import dataclass

from sqlalchemy import ColumnElement
from sqlalchemy.orm import aliased
from sqlmodel import col, select

from bot.store.places import NO_SERVER
from bot.store.rows import EntrantRow, PlaceKind, SeatRow, TableRow, TournamentRow


def tables_in(guild_id: int) -> ColumnElement[bool]:
    """With `NO_SERVER`, those of everybody's DMs."""
    return col(TableRow.place) == PlaceKind.DM if guild_id == NO_SERVER else col(TableRow.guild_id) == guild_id


@dataclass(frozen=True)
class Viewer:
    """Someone who is asking, in one server or in their DM."""

    user_id: int
    guild_id: int
    channels: frozenset[int]
    """Those that they can see."""

    @property
    def tables(self) -> ColumnElement[bool]:
        own = aliased(SeatRow)
        theirs = col(TableRow.id).in_(select(own.table_id).where(own.user_id == self.user_id))
        if self.guild_id == NO_SERVER:
            return tables_in(NO_SERVER) & theirs
        return tables_in(self.guild_id) & (col(TableRow.audience_id).in_(self.channels) | theirs)

    @property
    def tournaments(self) -> ColumnElement[bool]:
        entered = select(EntrantRow.tournament_id).where(EntrantRow.user_id == self.user_id)
        theirs = col(TournamentRow.id).in_(entered) | (col(TournamentRow.organiser_id) == self.user_id)
        is_in_sight = col(TournamentRow.audience_id).in_(self.channels)
        return (col(TournamentRow.guild_id) == self.guild_id) & (is_in_sight | theirs)
