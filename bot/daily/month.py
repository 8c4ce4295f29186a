"""A server's table for a month, across games, events and the daily. It is worked out from their results."""

from collections import Counter
from dataclasses import dataclass, field
from datetime import date, datetime, timedelta
from itertools import groupby, permutations

from sqlalchemy import select
from sqlmodel import Session, col

from bot.daily import counting, days
from bot.engine.names import distinct
from bot.engine.scene import Player
from bot.store import servers
from bot.store.audience import Viewer
from bot.store.database import Database
from bot.store.places import NO_SERVER
from bot.store.rows import EntrantRow, EntryRow, SeatRow, Status, TableRow, TournamentRow, UnlistedRow

A_WIN, WINS_OVER_ONE_PERSON = 2, 3
A_DAILY = 1
A_PODIUM = {1: 10, 2: 6, 3: 3}
PEOPLE_FOR_A_PODIUM = 4


@dataclass(frozen=True)
class Line:
    user_id: int
    name: str
    place: int
    points: int


@dataclass(frozen=True)
class Month:
    first_day: date
    lines: list[Line]

    @property
    def winners(self) -> list[Line]:
        return [line for line in self.lines if line.place == 1]


@dataclass
class _Tally:
    points: Counter[int] = field(default_factory=Counter)
    players: dict[int, Player] = field(default_factory=dict)

    def add(self, user_id: int, name: str, username: str, points: int) -> None:
        self.points[user_id] += points
        self.players[user_id] = Player(name, username)


async def table(db: Database, viewer: Viewer, now: datetime, last_month: bool = False) -> Month:
    guild_id = viewer.guild_id
    server = await servers.settings(db, guild_id)
    first = days.day_at(server, now).replace(day=1)
    first = (first - days.DAY).replace(day=1) if last_month else first
    after = (first + timedelta(days=31)).replace(day=1)
    if guild_id == NO_SERVER:  # what is played in DMs is compared with nobody
        return Month(first, [])
    start, end = days.start_of(server, first), days.start_of(server, after)

    def read(session: Session) -> _Tally:
        tally = _Tally()
        _add_dailies(session, tally, guild_id, first, after)
        _add_podiums(session, tally, viewer, start, end)
        _add_wins(session, tally, viewer, start, end)
        for user_id in session.scalars(select(col(UnlistedRow.user_id)).where(col(UnlistedRow.guild_id) == guild_id)):
            del tally.points[user_id]
        return tally

    tally = await db.read(read)
    best_first, places = tally.points.most_common(), dict[int, int]()
    people = distinct([tally.players[user_id] for user_id, _ in best_first])
    lines = [
        Line(user_id, person.name, places.setdefault(points, place), points)
        for place, ((user_id, points), person) in enumerate(zip(best_first, people, strict=True), 1)
    ]
    return Month(first, lines)


def _add_wins(session: Session, tally: _Tally, viewer: Viewer, start: datetime, end: datetime) -> None:
    """All former players count as one, since they may be the same person come back."""
    seat, ended_at = SeatRow, col(TableRow.ended_at)
    query = (
        select(*map(col, (seat.table_id, seat.user_id, seat.name, seat.username, seat.rank, seat.left)))
        .join(TableRow)
        .where(viewer.tables, col(TableRow.status) == Status.FINISHED)
        .where(ended_at >= start, ended_at < end, col(seat.left_early).is_(False))
        .where(col(seat.level).is_(None) | col(seat.left).is_not(None))
        .order_by(col(seat.table_id))
    )
    wins = Counter[tuple[int, int | None]]()
    for _, seats in groupby(session.connection().execute(query), lambda row: row.table_id):
        for own, other in permutations(seats, 2):
            pair = own.user_id, other.user_id
            if own.user_id and own.left is None and own.rank < other.rank and wins[pair] < WINS_OVER_ONE_PERSON:
                wins[pair] += 1
                tally.add(own.user_id, own.name, own.username, A_WIN)


def _add_podiums(session: Session, tally: _Tally, viewer: Viewer, start: datetime, end: datetime) -> None:
    entrant, ended_at = EntrantRow, col(TournamentRow.ended_at)
    query = (
        select(*map(col, (entrant.tournament_id, entrant.user_id, entrant.name, entrant.username, entrant.place)))
        .join(TournamentRow)
        .where(viewer.tournaments, ended_at >= start, ended_at < end)
        .where(col(entrant.came), col(entrant.level).is_(None))
        .order_by(col(entrant.tournament_id))
    )
    for _, rows in groupby(session.connection().execute(query), lambda row: row.tournament_id):
        people = [*rows]
        is_big_enough = len({each.user_id for each in people}) >= PEOPLE_FOR_A_PODIUM
        for each in people:
            if is_big_enough and each.user_id and each.place in A_PODIUM:
                tally.add(each.user_id, each.name, each.username, A_PODIUM[each.place])


def _add_dailies(session: Session, tally: _Tally, guild_id: int, first: date, after: date) -> None:
    """For finishing, and not for the score, which an accomplice's try could improve."""
    query = select(*map(col, (EntryRow.user_id, EntryRow.day, EntryRow.name, EntryRow.username))).where(
        col(EntryRow.guild_id) == guild_id,
        col(EntryRow.day) >= first,
        col(EntryRow.day) < after,
        *counting.IN_STANDINGS,
    )
    rows = session.connection().execute(query.order_by(col(EntryRow.day)))
    for row in {(row.user_id, row.day): row for row in rows}.values():
        tally.add(row.user_id, row.name, row.username, A_DAILY)
