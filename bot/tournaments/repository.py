"""Loading tournaments, and committing each change together with the timers that follow from it."""

from collections.abc import Callable, Mapping
from datetime import datetime, timedelta
from typing import Any, TypeVar

from sqlmodel import Session, col, select

from bot.engine.game import AnyGame, Refusal
from bot.engine.language import N_
from bot.notices.outbox import Outbox
from bot.store import servers
from bot.store.audience import Viewer
from bot.store.database import Database
from bot.store.rows import OPEN, EntrantRow, Status, TournamentRow
from bot.store.timers import Timers
from bot.store.uptime import Clock
from bot.tournaments import news, progress, weekly
from bot.tournaments.tournament import Tournament

Result = TypeVar("Result")
Step = Callable[[Session, Tournament], object]

TIMER = "tournament"
WHILE_STUCK = timedelta(hours=6)
"""How often a tournament looks whether its paused tables can be shown again."""


class NoSuchTournament(Refusal):
    def __init__(self) -> None:
        super().__init__(N_("There is no such tournament here. `/tournament list` shows this server's."))


class TournamentRepository:
    def __init__(
        self, db: Database, games: Mapping[str, AnyGame], timers: Timers, outbox: Outbox, clock: Clock
    ) -> None:
        self._outbox = outbox
        self._db = db
        self._timers = timers
        self.games = games
        self.clock = clock
        self.listeners: list[Step] = []
        """Called in the transaction of every change, to store that it must be shown."""

    async def load(self, tournament_id: int, guild_id: int | None = None) -> Tournament:
        return await self.read(tournament_id, lambda _, tournament: tournament, guild_id)

    async def read(
        self, tournament_id: int, work: Callable[[Session, Tournament], Result], guild_id: int | None = None
    ) -> Result:
        """With a `guild_id`, other servers' tournaments do not exist."""
        now = self.clock()
        return await self._db.read(lambda s: work(s, self._get(s, tournament_id, guild_id, now, lock=False)))

    async def update(self, tournament_id: int, edit: Step, guild_id: int | None = None) -> Tournament:
        """Commit all that `edit` does, or nothing if it raises."""
        now = self.clock()
        return await self._db.write(lambda session: self.update_in(session, tournament_id, edit, now, guild_id))

    def update_in(
        self, session: Session, tournament_id: int, edit: Step, now: datetime, guild_id: int | None = None
    ) -> Tournament:
        """As part of another transaction."""
        tournament = self._get(session, tournament_id, guild_id, now, lock=True)
        before = news.Before.of(tournament)
        edit(session, tournament)
        self.save(session, tournament)
        news.tell(session, self._outbox, before, tournament)
        if before.was_open and tournament.row.status is Status.FINISHED:
            self._repeat(session, tournament)
        return tournament

    def add(self, session: Session, row: TournamentRow, now: datetime, by_manager: bool = False) -> Tournament:
        session.add(row)
        session.flush()
        tournament = self._wrap(row, now)
        self.save(session, tournament)
        news.call_the_role(session, self._outbox, tournament, by_manager)
        return tournament

    def _repeat(self, session: Session, last: Tournament) -> None:
        if row := weekly.successor(last, servers.settings_in(session, last.guild_id)):
            self.add(session, row, last.now)

    def _wrap(self, row: TournamentRow, now: datetime) -> Tournament:
        return Tournament(row, self.games[row.game], now, self.games)

    def save(self, session: Session, tournament: Tournament) -> None:
        progress.settle(tournament)
        self._timers.set(session, TIMER, tournament.id, tournament.row.guild_id, _due_at(tournament))
        for listener in self.listeners:
            listener(session, tournament)

    async def seen_by(self, viewer: Viewer, tournament_id: int) -> Tournament:
        is_possible = 0 < tournament_id < 2**31
        for found in await self._newest(viewer.tournaments, TournamentRow.id == tournament_id) if is_possible else ():
            return found
        raise NoSuchTournament

    async def open_to(self, viewer: Viewer) -> list[Tournament]:
        return await self._newest(viewer.tournaments, col(TournamentRow.status).in_(OPEN))

    async def finished(self, viewer: Viewer, limit: int) -> list[Tournament]:
        return await self._newest(viewer.tournaments, TournamentRow.status == Status.FINISHED, limit=limit)

    async def titles(self, viewer: Viewer, user_id: int) -> list[Tournament]:
        won = select(EntrantRow.tournament_id).where(EntrantRow.user_id == user_id, EntrantRow.place == 1)
        return await self._newest(viewer.tournaments, col(TournamentRow.id).in_(won))

    async def knowing(self, user_id: int) -> list[Tournament]:
        """Those, in any server, that hold the person's id."""
        entered = select(EntrantRow.tournament_id).where(EntrantRow.user_id == user_id)
        theirs = col(TournamentRow.id).in_(entered) | (col(TournamentRow.organiser_id) == user_id)
        return await self._newest(theirs | TournamentRow.has_removed(user_id))

    async def _newest(self, *conditions: Any, limit: int | None = None) -> list[Tournament]:
        query = select(TournamentRow).where(*conditions).order_by(col(TournamentRow.id).desc()).limit(limit)
        rows = await self._db.read(lambda session: session.exec(query).all())
        return [self._wrap(row, self.clock()) for row in rows if {row.game, *row.games} <= self.games.keys()]

    def _get(self, session: Session, tournament_id: int, guild_id: int | None, now: datetime, lock: bool) -> Tournament:
        is_possible = 0 < tournament_id < 2**31
        row = session.get(TournamentRow, tournament_id, with_for_update=lock or None) if is_possible else None
        if row is None or guild_id not in (None, row.guild_id):
            raise NoSuchTournament
        return self._wrap(row, now)


def _due_at(tournament: Tournament) -> datetime | None:
    """When `director.Director` next has something to do."""
    row = tournament.row
    if tournament.in_lobby:
        return row.remind_at or row.starts_at or row.closes_at
    must_stop = not tournament.running or tournament.time_is_up
    if any(must_stop or tournament.leavers_at(each) for each in tournament.being_played):
        return tournament.now
    if not tournament.running:
        return None
    moments = [row.ends_at, row.break_until]
    if tournament.next_to_open:
        moments.append(max(tournament.now, row.next_open_at or tournament.now))
    elif row.ends_at:
        moments += map(tournament.opens_by, tournament.unopened[:1])
    if row.stuck_since:  # it may have been moved
        moments.append(tournament.now if tournament.needs_attention else tournament.now + WHILE_STUCK)
    return min(filter(None, moments), default=None)
