"""Loading tables, and committing changes to them."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from datetime import datetime

from sqlalchemy import delete
from sqlalchemy.exc import IntegrityError
from sqlalchemy.orm.exc import StaleDataError
from sqlmodel import Session, col

from bot.engine.game import AnyGame, Refusal
from bot.store import queries
from bot.store.database import Database
from bot.store.rows import DraftRow, Status, TableRow
from bot.tables import clocks, ratings
from bot.tables.table import Table

TABLES_PER_PERSON = 50  # open at once, in one server
TABLES_PER_SERVER = 2000
RETRIES = 25


class NoSuchTable(Refusal):
    def __init__(self) -> None:
        super().__init__("There is no such table in this server. `/games` lists yours.")


class Tables:
    def __init__(
        self,
        db: Database,
        games: Mapping[str, AnyGame],
        clock: Callable[[], datetime],
        set_alarm: Callable[[datetime], None],
    ) -> None:
        self.db, self.games, self.clock, self._set_alarm = db, games, clock, set_alarm
        self.moves_made = 0

    def wrap(self, row: TableRow) -> Table:
        return Table(row, self.games[row.game], self.clock())

    async def load(self, table_id: int, guild_id: int | None = None) -> Table:
        """Whatever comes from a person passes their `guild_id`: other servers' tables do not exist for them."""
        now = self.clock()
        return await self.db.read(lambda session: self._get(session, table_id, guild_id, now))

    def _get(self, session: Session, table_id: int, guild_id: int | None, now: datetime) -> Table:
        row = queries.table(session, table_id) if 0 < table_id < 2**31 else None
        if row is None or guild_id not in (None, row.guild_id):
            raise NoSuchTable
        return Table(row, self.games[row.game], now)

    async def change(self, table_id: int, edit: Callable[[Table], object], guild_id: int | None = None) -> Table:
        """Commit all that `edit` does, or nothing if it raises. If someone else commits first, it runs again.

        `edit` may run on another thread, and takes the time from `Table.now`.
        """
        now = self.clock()

        def attempt(session: Session) -> Table:
            table = self._get(session, table_id, guild_id, now)
            was_open = table.open
            edit(table)
            _commit(session, table, ended=was_open and not table.open)
            return table

        for _ in range(RETRIES):
            with suppress(StaleDataError, IntegrityError):
                return self._committed(await self.db.write(attempt))
        return self._committed(await self.db.write(attempt))

    def _committed(self, table: Table) -> Table:
        self.moves_made += len(table.new_moves)
        if table.row.wake_at:
            self._set_alarm(table.row.wake_at)
        return table

    async def add(self, table: Table, host_id: int) -> None:
        guild_id = table.row.guild_id
        await self.require_room(guild_id, host_id)
        if await queries.count_open(self.db, guild_id) >= TABLES_PER_SERVER:
            raise Refusal(f"This server has {TABLES_PER_SERVER} open tables, the most it can. Finish one first.")

        def insert(session: Session) -> None:
            session.add(table.row)
            _commit(session, table, ended=False)

        try:
            await self.db.write(insert)
        except IntegrityError:
            raise Refusal("That table has already been opened. `/games` lists yours.") from None
        self._committed(table)

    async def require_room(self, guild_id: int, user_id: int) -> None:
        if await queries.count_open(self.db, guild_id, user_id) >= TABLES_PER_PERSON:
            raise Refusal(
                f"You are at {TABLES_PER_PERSON} open tables in this server, the most one person can be. "
                "Finish or leave one first: `/games` lists them."
            )

    async def discard(self, table_id: int) -> None:
        """For a lobby that nobody ever saw."""
        await self.db.execute(delete(TableRow).where(col(TableRow.id) == table_id))


def _commit(session: Session, table: Table, ended: bool) -> None:
    row = table.row
    row.wake_at = clocks.wake_at(table)
    if not (session.new or any(map(session.is_modified, session.dirty))):
        return
    for move in table.new_moves:
        if move.interaction_id and queries.already_made(session, move.interaction_id):
            raise Refusal("That move has already been made.")
    row.version += 1
    session.add_all(table.new_moves)
    if ended and row.status is Status.FINISHED and ratings.is_rated(table):
        ratings.rate(session, table)
    if ended:
        session.exec(delete(DraftRow).where(col(DraftRow.table_id) == table.id))
    session.commit()
