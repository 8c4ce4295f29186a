"""A lobby's call for players, and who has asked to hear it."""

from collections.abc import Collection
from datetime import datetime, timedelta

from sqlalchemy import delete
from sqlmodel import Session, col, select

from bot.engine.game import Refusal
from bot.engine.language import public_button
from bot.notices.outbox import Outbox
from bot.notices.quiet_hours import reachable_from
from bot.store.database import Database, put
from bot.store.rows import BlockRow, LeaverRow, PersonRow, PostKind, ServerRow, SubscriptionRow
from bot.tables.changes import seating
from bot.tables.repository import TableRepository, session_of
from bot.tables.requests import Request
from bot.tables.table import Table

CALLS_A_DAY = 3  # for each subscriber, in all servers together
DAY = timedelta(days=1)
MOST_CALLED = 20


class Recruiting:
    def __init__(self, db: Database, repository: TableRepository, outbox: Outbox) -> None:
        self._outbox = outbox
        self._db = db
        self._repository = repository

    async def games_of(self, guild_id: int, user_id: int) -> list[str]:
        query = select(SubscriptionRow.game).where(
            SubscriptionRow.guild_id == guild_id, SubscriptionRow.user_id == user_id
        )
        return await self._db.read(lambda session: [*session.exec(query)])

    async def subscribe(self, guild_id: int, user_id: int, games: Collection[str]) -> None:
        def write(session: Session) -> None:
            put(session, ServerRow, guild_id=guild_id, removed_at=None)
            theirs = col(SubscriptionRow.guild_id) == guild_id, col(SubscriptionRow.user_id) == user_id
            session.exec(delete(SubscriptionRow).where(*theirs))
            wanted = self._repository.games.keys() & games
            session.add_all(SubscriptionRow(guild_id=guild_id, game=game, user_id=user_id) for game in wanted)

        await self._db.write(write)

    async def candidates(self, request: Request) -> tuple[Table, list[int]]:
        """The people who could be called. The face knows which of them can see the table."""

        def read(session: Session, table: Table) -> tuple[Table, list[int]]:
            _require_recruiter(table, request)
            return table, [
                person.user_id for person in _subscribers(session, table, request.person.id)[: 2 * MOST_CALLED]
            ]

        return await self._repository.read(request.table_id, read, request)

    async def recruit(self, request: Request, user_ids: Collection[int]) -> int:
        """Returns how many of the people are called. A call that would reach nobody is not used up."""
        called: list[PersonRow] = []

        def edit(table: Table) -> None:
            session = session_of(table)
            _require_recruiter(table, request)
            free = _subscribers(session, table, request.person.id)
            called[:] = [person for person in free if person.user_id in user_ids][:MOST_CALLED]
            if not called:
                raise Refusal(
                    "Nobody who wants to hear about {game} is free just now. "
                    "People can ask to hear about it in `/notifications`.",
                    game=table.game.title,
                    code="nobody_free",
                )
            table.row.called = True
            seating.edited(table)
            for person in called:
                heard = _heard_today(person, table.now)
                since = person.calls_since if heard else table.now
                put(session, PersonRow, user_id=person.user_id, calls_since=since, calls_heard=heard + 1)
                self._outbox.notify(
                    session, person.user_id, PostKind.PLAYERS_WANTED, table.id, table.place, sender_id=request.person.id
                )

        await self._repository.update(request.table_id, edit, request)
        return len(called)


def _require_recruiter(table: Table, request: Request) -> None:
    seating.require_lobby(table)
    if table.own_seat(request.person.id) is None:
        raise Refusal(
            "Press {button} first. Then you can call for more players.", button=public_button("Join"), code="not_seated"
        )
    if table.row.called:
        raise Refusal("This table has already called for players.", code="already_called")
    if not can_recruit(table):
        raise Refusal("This table has no seat that is open to all.", code="no_open_seat")


def can_recruit(table: Table) -> bool:
    return not (table.row.called or table.row.invited_only) and seating.empty_seats(table) > 0


def _subscribers(session: Session, table: Table, caller_id: int) -> list[PersonRow]:
    """Those who have been called least lately come first."""
    query = select(SubscriptionRow.user_id, PersonRow).outerjoin(
        PersonRow, col(PersonRow.user_id) == SubscriptionRow.user_id
    )
    query = query.where(SubscriptionRow.guild_id == table.row.guild_id, SubscriptionRow.game == table.row.game)
    removed = select(LeaverRow.user_id).where(LeaverRow.table_id == table.id, col(LeaverRow.removed))
    unwilling = select(BlockRow.user_id).where(BlockRow.blocked_id == caller_id)
    query = query.where(*(col(SubscriptionRow.user_id).not_in(each) for each in (removed, unwilling)))
    people = [person or PersonRow(user_id=user_id) for user_id, person in session.exec(query)]
    now = table.now
    free = [
        person
        for person in people
        if reachable_from(person, now) == now
        if _heard_today(person, now) < CALLS_A_DAY and not seating.seat_of(table, person.user_id)
    ]
    free.sort(key=lambda person: (_heard_today(person, now), person.calls_since or now - 365 * DAY))
    return free


def _heard_today(person: PersonRow, now: datetime) -> int:
    return person.calls_heard if person.calls_since and now - person.calls_since < DAY else 0
