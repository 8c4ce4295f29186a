"""Opening a table, and all that happens in its lobby."""

from collections.abc import Sequence
from functools import partial

from sqlalchemy.exc import IntegrityError
from sqlmodel import Session

from bot.engine.game import AnyGame, Level, Refusal
from bot.runtime.locks import KeyedLock
from bot.store import queries, servers
from bot.store.database import Database, put
from bot.store.rows import Pace, ServerRow
from bot.tables.changes import lobby
from bot.tables.repository import TableRepository
from bot.tables.requests import TURN_LIMITS, LobbyRequest, Place, Request
from bot.tables.table import Table

TABLES_PER_PERSON = 50  # open at once, in one server
TABLES_PER_SERVER = 2000


class WrongChannel(Refusal):
    """Carries the channels that are allowed, so that a face can name them in its own way."""

    def __init__(self, allowed: Sequence[int]) -> None:
        super().__init__("In this server, games are played in other channels.")
        self.allowed = allowed


class RematchExists(Refusal):
    def __init__(self, table: Table) -> None:
        super().__init__(f"The rematch has its own table, number {table.id}.")
        self.table = table


class Lobbies:
    """A caller that opens a table with `announce=False` has it shown itself, as after making it a thread."""

    def __init__(self, db: Database, repository: TableRepository) -> None:
        self._db = db
        self._repository = repository
        self._rematches = KeyedLock[int]()

    async def open(self, request: LobbyRequest, *, announce: bool = True) -> Table:
        game = self._repository.games[request.game]
        server = await servers.settings(self._db, request.place.guild_id)
        pace = Pace.LIVE if game.race else request.pace or (Pace.ASYNC if request.turn_limit else server.pace)
        limit = TURN_LIMITS[request.turn_limit] if request.turn_limit else server.turn_seconds
        now = self._repository.clock()
        table = lobby.new_table(game, request.options, pace, limit, request.place, request.key, now)
        lobby.seat_party(table, request.host, request.guests, request.computers, request.level)
        return await self._add(table, request.host.id, request.place, server, announce)

    async def rematch(self, request: Request, place: Place, *, announce: bool = True) -> Table:
        """The first request opens it, and the other players' requests accept."""
        async with self._rematches.hold(request.table_id):
            old = await self._repository.load(request.table_id, request.guild_id)
            table = lobby.rematch(old, request.person, place, request.key)
            if (table_id := await queries.rematch_of(self._db, old.id)) is None:
                server = await servers.settings(self._db, request.guild_id)
                return await self._add(table, request.person.id, place, server, announce)
            table = await self._repository.load(table_id)
            if table.own_seat(request.person.id) or table.row.state is not None:
                raise RematchExists(table)
            return await self.join(Request(request.person, request.guild_id, table_id, request.key))

    async def join(self, request: Request) -> Table:
        await self._db.read(lambda session: _require_room(session, request.guild_id, request.person.id))
        return await self._repository.carry_out(request, partial(lobby.join, person=request.person))

    async def leave(self, request: Request) -> Table:
        return await self._repository.carry_out(request, partial(lobby.leave, user_id=request.person.id))

    async def add_computer(self, request: Request) -> Table:
        return await self._repository.carry_out(request, partial(lobby.add_computer, user_id=request.person.id))

    async def set_computer(self, request: Request, name: str, level: Level | None) -> Table:
        edit = partial(lobby.set_computer, user_id=request.person.id, name=name, level=level)
        return await self._repository.carry_out(request, edit)

    async def start(self, request: Request, first: int | None = None) -> Table:
        return await self._repository.carry_out(request, partial(lobby.start, user_id=request.person.id, first=first))

    async def cancel(self, request: Request) -> Table:
        return await self._repository.carry_out(request, partial(lobby.cancel, user_id=request.person.id))

    async def _add(self, table: Table, host_id: int, place: Place, server: ServerRow, announce: bool) -> Table:
        require_allowed(server, place, table.game)

        def add(session: Session) -> None:
            _require_room(session, place.guild_id, host_id)
            if queries.count_open(session, place.guild_id) >= TABLES_PER_SERVER:
                raise Refusal(f"This server has {TABLES_PER_SERVER} open tables, the most it can. Finish one first.")
            put(session, ServerRow, guild_id=place.guild_id, removed_at=None)
            self._repository.add(session, table, partial(lobby.start_if_all_are_back, user_id=host_id), announce)

        try:
            await self._db.write(add)
        except IntegrityError:
            raise Refusal("That table has already been opened. `/games` lists yours.") from None
        return table


def require_allowed(server: ServerRow, place: Place, game: AnyGame | None = None) -> None:
    if game and game.name in server.games_off:
        raise Refusal(f"{game.title} is switched off in this server. A server manager can change that in `/settings`.")
    if server.channels and (place.parent_id or place.channel_id) not in server.channels:
        raise WrongChannel(server.channels)


def _require_room(session: Session, guild_id: int, user_id: int) -> None:
    if queries.count_open(session, guild_id, user_id) >= TABLES_PER_PERSON:
        raise Refusal(
            f"You are at {TABLES_PER_PERSON} open tables in this server, the most one person can be. "
            "Finish or leave one first: `/games` lists them."
        )
