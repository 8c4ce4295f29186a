"""Opening a table, and all that happens in its lobby."""

from collections.abc import Callable, Sequence
from functools import partial

from sqlalchemy import delete
from sqlalchemy.exc import IntegrityError
from sqlmodel import Session, col

from bot.engine.game import AnyGame, Level, Refusal
from bot.engine.language import N_
from bot.notices.outbox import Outbox
from bot.runtime.locks import KeyedLock
from bot.store import queries, servers
from bot.store.database import Database, put
from bot.store.places import Place
from bot.store.rows import Approach, LeaverRow, Pace, PersonRow, PostKind, ServerRow, Status, Unrated
from bot.tables import aim_aid
from bot.tables.changes import lobby, seating, teams
from bot.tables.repository import TableRepository, session_of
from bot.tables.requests import TURN_LIMITS, LobbyRequest, Request
from bot.tables.table import Person, Table

TABLES_PER_PERSON = 50  # open at once, in one server or in their DM
TABLES_PER_SERVER = 2000


class WrongChannel(Refusal):
    """Carries the channels that are allowed, so that a face can name them in its own way."""

    def __init__(self, allowed: Sequence[int]) -> None:
        super().__init__(N_("In this server, games are played in other channels."))
        self.allowed = allowed


class RematchExists(Refusal):
    def __init__(self, table: Table) -> None:
        super().__init__(N_("The rematch has its own table, number {table}."), table=table.id)
        self.table = table


class Lobbies:
    """A caller that opens a table with `announce=False` has it shown itself, as after making it a thread."""

    def __init__(self, db: Database, repository: TableRepository, outbox: Outbox) -> None:
        self._outbox = outbox
        self._db = db
        self._repository = repository
        self._rematches = KeyedLock[int]()
        repository.end_steps.append(_forget_leavers)

    async def open(self, request: LobbyRequest, *, announce: bool = True) -> Table:
        game = self._repository.games[request.game]
        server = await servers.settings(self._db, request.place.guild_id)
        pace = Pace.LIVE if game.race else Pace.ASYNC if request.turn_limit else request.pace or server.pace
        limit = TURN_LIMITS[request.turn_limit] if request.turn_limit else server.turn_seconds
        now = self._repository.clock()
        options = aim_aid.with_servers_default(game, request.options, server)
        table = lobby.new_table(game, options, pace, limit, request.place, request.key, now)
        table.row.invited_only = request.invited_only
        table.row.unrated = None if request.rated else Unrated.FRIENDLY
        if request.place.is_dm and request.guests:
            raise Refusal(
                "In a DM you play computers. To invite someone, open a table in a server.", code="needs_server"
            )
        computers = max(request.computers, game.seat_counts[0] - 1) if request.place.is_dm else request.computers
        lobby.seat_party(table, request.host, request.guests, computers, request.level)
        return await self._add(table, request.host.id, request.place, server, announce, request.first)

    async def open_in_private(self, request: Request, place: Place) -> Table:
        """The game of a lobby whose host is alone with computers, begun in their DM. It is not announced."""
        old = await self._repository.load(request.table_id, request)
        seating.require_host(old, request.person.id)
        table, server = lobby.in_private(old, request.person, place, request.key), ServerRow(guild_id=place.guild_id)
        return await self._add(table, request.person.id, place, server, announce=False)

    async def rematch(
        self, request: Request, place: Place, level: Level | None = None, *, announce: bool = True
    ) -> Table:
        """The first request opens it, and the other players' requests accept."""
        async with self._rematches.hold(request.table_id):
            old = await self._repository.load(request.table_id, request)
            table = lobby.rematch(old, request.person, place, request.key, level)
            table_id = await queries.rematch_of(self._db, old.id)
            begun = await self._repository.load(table_id) if table_id else None
            if begun and begun.row.state is not None and _is_against_other_computers(begun, table):
                await self._repository.update(begun.id, _stop_being_the_rematch)
                begun = None
            if begun is None:
                server = await servers.settings(self._db, place.guild_id)
                return await self._add(table, request.person.id, place, server, announce)
            table, table_id = begun, begun.id
            if table.own_seat(request.person.id) or table.row.state is not None:
                raise RematchExists(table)
            return await self.join(Request(request.person, request.guild_id, table_id, request.key))

    async def join(self, request: Request) -> Table:
        def edit(session: Session, table: Table, leaver: LeaverRow) -> None:
            _require_switched_on(session, table)
            if table.policy.has_host:
                _require_room(session, table.guild_id, request.person.id)
            lobby.join(table, request.person, leaver)
            self._repository.asking.yes(session, Approach.INVITATION, table.people, request.person.id)

        return await self._about(request, request.person.id, edit, store=False)

    async def leave(self, request: Request) -> Table:
        def edit(session: Session, table: Table, leaver: LeaverRow) -> None:
            seat = seating.seat_of(table, request.person.id)
            if seat and seat.invited and table.policy.has_host and table.open:
                self._repository.asking.no(session, table, Approach.INVITATION, table.host, seat)
            lobby.leave(table, leaver)

        return await self._about(request, request.person.id, edit)

    async def choose_side(self, request: Request, side: int | None) -> Table:
        return await self._repository.update_once(request, partial(teams.choose, user_id=request.person.id, side=side))

    async def set_invited_only(self, request: Request, invited_only: bool) -> Table:
        edit = partial(lobby.set_invited_only, user_id=request.person.id, invited_only=invited_only)
        return await self._repository.update_once(request, edit)

    async def invite(self, request: Request, guest: Person) -> Table:
        def edit(session: Session, table: Table, leaver: LeaverRow) -> None:
            lobby.invite(table, request.person.id, guest, leaver, session.get(PersonRow, guest.id))

        return await self._about(request, guest.id, edit, store=False)

    async def withdraw(self, request: Request, user_id: int) -> Table:
        return await self._about(request, user_id, lambda _, t, leaver: lobby.withdraw(t, request.person.id, leaver))

    async def remove(self, request: Request, user_id: int) -> Table:
        def edit(session: Session, table: Table, leaver: LeaverRow) -> None:
            lobby.remove(table, request.person.id, leaver)
            self._outbox.notify(session, user_id, PostKind.REMOVED, table.id, table.place, sender_id=request.person.id)

        return await self._about(request, user_id, edit)

    async def add_computer(self, request: Request) -> Table:
        return await self._repository.update_once(
            request, lambda t: lobby.add_computers(t, request.person.id, fill=False)
        )

    async def fill_with_computers(self, request: Request) -> Table:
        return await self._repository.update_once(
            request, lambda t: lobby.add_computers(t, request.person.id, fill=True)
        )

    async def set_computer(self, request: Request, name: str, level: Level | None) -> Table:
        edit = partial(lobby.set_computer, user_id=request.person.id, name=name, level=level)
        return await self._repository.update_once(request, edit)

    async def start(self, request: Request, first: int | None = None) -> Table:
        def edit(table: Table) -> None:
            _require_switched_on(session_of(table), table)
            lobby.start(table, request.person.id, first)

        return await self._repository.update_once(request, edit)

    async def cancel(self, request: Request) -> Table:
        return await self._repository.update_once(request, partial(lobby.cancel, user_id=request.person.id))

    async def _about(
        self, request: Request, user_id: int, edit: Callable[[Session, Table, LeaverRow], None], store: bool = True
    ) -> Table:
        """Carry out a request together with what the lobby remembers of one person."""

        def work(table: Table) -> None:
            session = session_of(table)
            leaver = session.get(LeaverRow, (table.id, user_id)) or LeaverRow(table_id=table.id, user_id=user_id)
            edit(session, table, leaver)
            if store and table.open:
                session.add(leaver)

        return await self._repository.update_once(request, work)

    async def _add(
        self, table: Table, host_id: int, place: Place, server: ServerRow, announce: bool, first: int | None = None
    ) -> Table:
        """A DM has no lobby, since nobody else can come."""
        require_allowed(server, place, table.game)

        def add(session: Session) -> None:
            _require_room(session, place.guild_id, host_id)
            if place.is_dm:
                self._repository.add(session, table, partial(lobby.start, user_id=host_id, first=first), announce)
                return
            if queries.count_open(session, place.guild_id) >= TABLES_PER_SERVER:
                raise Refusal(
                    "This server has {most} open tables, the most it can. Finish one first.",
                    most=TABLES_PER_SERVER,
                    code="server_full",
                )
            put(session, ServerRow, guild_id=place.guild_id, removed_at=None)
            self._repository.add(session, table, partial(lobby.start_if_all_are_back, user_id=host_id), announce)

        try:
            await self._db.write(add)
        except IntegrityError:
            raise Refusal("That table has already been opened. `/games` lists yours.", code="already_open") from None
        return table


def _require_game(server: ServerRow, game: AnyGame | None) -> None:
    if game and game.name in server.games_off:
        raise Refusal(
            "{game} is switched off here. A server manager can change that in `/settings`.",
            game=game.title,
            code="game_off",
        )


def require_allowed(server: ServerRow, place: Place, game: AnyGame | None = None) -> None:
    _require_game(server, game)
    if server.channels and (place.parent_id or place.channel_id) not in server.channels:
        raise WrongChannel(server.channels)


def _is_against_other_computers(begun: Table, wanted: Table) -> bool:
    """As when someone who plays alone presses Rematch, and then asks for the next rival after all."""
    ours, theirs = ({seat.level for seat in table.seats if seat.left is None} - {None} for table in (begun, wanted))
    return sum(seat.user_id is not None for seat in wanted.seats) == 1 and ours != theirs


def _stop_being_the_rematch(table: Table) -> None:
    table.row.rematch_of = None


def _require_switched_on(session: Session, table: Table) -> None:
    """A lobby may have been opened before its game was switched off. A match belongs to its tournament."""
    if table.policy.has_host and table.row.status is Status.LOBBY:
        _require_game(servers.settings_in(session, table.guild_id), table.game)


def _forget_leavers(session: Session, table: Table) -> None:
    session.exec(delete(LeaverRow).where(col(LeaverRow.table_id) == table.id))


def _require_room(session: Session, guild_id: int, user_id: int) -> None:
    if queries.count_open(session, guild_id, user_id) >= TABLES_PER_PERSON:
        raise Refusal(
            "You are at {most} open tables here, the most one person can be. "
            "Finish or leave one first: `/games` lists them.",
            most=TABLES_PER_PERSON,
            code="too_many_tables",
        )
