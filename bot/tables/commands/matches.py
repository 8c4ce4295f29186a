"""What a tournament may ask of the tables that are its matches."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from datetime import datetime

from sqlmodel import Session, col, select

from bot.engine.game import AnyGame
from bot.store.database import Database
from bot.store.places import Place
from bot.store.rows import FORFEITS, OPEN, Ending, Pace, Reach, TableRow
from bot.tables.changes import clocks, endings, lobby, matches
from bot.tables.changes.matches import Computer
from bot.tables.repository import TableRepository
from bot.tables.table import Person, Table

Watcher = Callable[[Session, int, Table], None]
"""Is given the tournament's id, in the transaction that changes the table."""
MOST_NUMBERS = 2**16


@dataclass(frozen=True)
class MatchRequest:
    tournament_id: int
    number: int
    """Below `MOST_NUMBERS`. A tournament cannot open two tables with the same one."""
    game: AnyGame
    options: object
    pace: Pace
    turn_seconds: int
    place: Place
    players: tuple[Person | Computer, ...]
    """At a table of two, the first one starts."""
    is_brisk: bool = False
    ends_by: datetime | None = None
    """For a slow game. A brisk one sets its own bell when it begins."""


class Matches:
    """No limit on open tables applies to these, since their players did not choose when to have them."""

    def __init__(self, db: Database, repository: TableRepository) -> None:
        self._db = db
        self._repository = repository

    def watch(self, on_end: Watcher, on_pause: Watcher, on_forfeit: Watcher) -> None:
        def ended(session: Session, table: Table) -> None:
            if table.row.tournament_id:
                on_end(session, table.row.tournament_id, table)

        def saved(session: Session, table: Table) -> None:
            if table.row.tournament_id and table.open and table.paused:
                on_pause(session, table.row.tournament_id, table)
            if table.row.tournament_id and table.open and any(m.cause in FORFEITS for m in table.new_moves):
                on_forfeit(session, table.row.tournament_id, table)

        self._repository.end_steps.append(ended)
        self._repository.save_steps.append(saved)

    def open(self, session: Session, request: MatchRequest, now: datetime) -> Table:
        """As part of the session's transaction. Call `show` once that has committed."""
        key = -(request.tournament_id * MOST_NUMBERS + request.number)  # no press has a negative key
        table = lobby.new_table(
            request.game, request.options, request.pace, request.turn_seconds, request.place, key, now
        )
        table.row.is_brisk = request.is_brisk
        if request.ends_by:
            clocks.set_bell(table, request.ends_by)
        matches.seat_players(table, request.tournament_id, request.players)
        self._repository.add(session, table, matches.call_players, announce=False)
        return table

    async def show(self, table_id: int, place: Place | None = None) -> None:
        if place:
            await self._repository.update(table_id, lambda table: table.move_to(place))
        await self._repository.announce(table_id)

    async def concede(self, table_id: int, seats: Collection[int], by_choice: bool) -> None:
        await self._repository.update(table_id, lambda t: matches.concede(t, [t.seats[n] for n in seats], by_choice))

    async def come_back(self, table_id: int, user_id: int) -> None:
        await self._repository.update(table_id, lambda table: matches.come_back(table, user_id))

    async def stop(self, table_id: int) -> None:
        """Score it as it stands or, if it has not begun, call it off."""
        await self._repository.update(table_id, matches.stop)

    async def call_off(self, table_id: int) -> None:
        def edit(table: Table) -> None:
            if table.open:
                endings.close(table, Ending.CALLED_OFF)

        await self._repository.update(table_id, edit)

    async def paused(self, table_ids: Collection[int]) -> dict[int, int]:
        """The channel of each that is open but cannot be shown."""
        query = select(TableRow.id, TableRow.channel_id).where(col(TableRow.id).in_(table_ids))
        query = query.where(TableRow.reach == Reach.PAUSED, col(TableRow.status).in_(OPEN))
        return await self._db.read(lambda session: {table: channel for table, channel in session.exec(query) if table})
