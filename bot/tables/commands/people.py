"""A person's notification settings and absences, which hold in every server."""

from collections.abc import Collection, Iterable
from datetime import datetime, timedelta
from functools import partial

from sqlalchemy import delete
from sqlmodel import Session, col, select

from bot.engine.game import Refusal
from bot.engine.language import later, later_n
from bot.store import queries
from bot.store.database import Database, put, put_if_new
from bot.store.rows import AbsenceRow, BlockRow, PersonRow, Ping
from bot.tables.asking import drop_if_unwanted
from bot.tables.changes import clocks, pings
from bot.tables.repository import TableRepository, session_of
from bot.tables.table import Table

MOST_BLOCKED = 50
AWAY_DAYS, AWAY_WINDOW_DAYS = 14, 90


class People:
    def __init__(self, db: Database, repository: TableRepository) -> None:
        self._db = db
        self._repository = repository

    async def preferences(self, user_id: int) -> PersonRow:
        return await self._db.read(lambda session: session.get(PersonRow, user_id)) or PersonRow(user_id=user_id)

    async def update(self, user_id: int, **values: object) -> PersonRow:
        """Only the preferences given, so that a change made at the same moment is not undone."""
        if "timezone" in values:
            values["chose_timezone"] = True
        if values:
            await self._db.write(lambda session: put(session, PersonRow, user_id=user_id, **values))
            await self._reset_clocks(user_id)
        return await self.preferences(user_id)

    async def blocked(self, user_id: int) -> list[int]:
        query = select(BlockRow.blocked_id).where(BlockRow.user_id == user_id).order_by(col(BlockRow.blocked_id))
        return await self._db.read(lambda session: [*session.exec(query)])

    async def block(self, user_id: int, other_id: int) -> None:
        if other_id == user_id:
            raise Refusal("That is you. Pick someone else.", code="own_name")
        if len({*await self.blocked(user_id), other_id}) > MOST_BLOCKED:
            raise Refusal(
                "You can refuse at most {most} people by name. You can refuse all invitations instead.",
                most=MOST_BLOCKED,
                code="too_many_blocked",
            )
        await self._db.write(lambda session: put_if_new(session, BlockRow, user_id=user_id, blocked_id=other_id))
        await self._reset_clocks(user_id)

    async def unblock(self, user_id: int, others: Collection[int]) -> None:
        theirs = delete(BlockRow).where(col(BlockRow.user_id) == user_id, col(BlockRow.blocked_id).in_(others))
        await self._db.write(lambda session: session.exec(theirs))

    async def go_away(self, user_id: int, days: int) -> datetime | None:
        """Be away for `days` from now, in place of any present absence, and return its end. Zero is coming back."""
        now = self._repository.clock()
        until = now + timedelta(days=days) if days else None

        def record(session: Session) -> None:
            absences = list(session.exec(select(AbsenceRow).where(AbsenceRow.user_id == user_id)))
            for absence in absences:
                absence.end = min(absence.end, now)
            if days > (most := _most_days(absences, now)):
                left = later_n("You can take {count} day now.", "You can take {count} days now.", most)
                raise Refusal(
                    "Clocks can be stopped for {days} days in any {window}. {left}",
                    days=AWAY_DAYS,
                    window=AWAY_WINDOW_DAYS,
                    left=left if most else later("You have no whole day left for now."),
                    code="away_too_long",
                )
            if until:
                session.merge(AbsenceRow(user_id=user_id, start=now, end=until))
            put(session, PersonRow, user_id=user_id, away_until=until)

        await self._db.write(record)
        await self._reset_clocks(user_id)
        return until

    async def _reset_clocks(self, user_id: int) -> None:
        for table_id in await queries.waiting_on_or_to_tell(self._db, user_id):
            await self._repository.update(table_id, partial(_follow, user_id=user_id))


def _most_days(absences: Iterable[AbsenceRow], now: datetime) -> int:
    """The fullest window is the one that ends as the new absence does."""

    def fits(days: int) -> bool:
        opens = now + timedelta(days=days - AWAY_WINDOW_DAYS)
        used = sum(
            (absence.end - max(absence.start, opens) for absence in absences if absence.end > opens),
            timedelta(),
        )
        return used <= timedelta(days=AWAY_DAYS - days)

    return max(filter(fits, range(AWAY_DAYS + 1)), default=0)


def _follow(table: Table, user_id: int) -> None:
    for seat in table.seats:
        if pings.recipient(table, seat, seat.ping).user_id != user_id:
            continue
        drop_if_unwanted(session_of(table), table, seat)
        if seat.waiting and not table.live:
            clocks.follow_absence(table, seat)
            table.changed()
        if seat.ping is Ping.REMINDER and not (table.live or pings.has_digest(table, seat)):
            pings.clear(seat)
            pings.remind(table, seat, Ping.REMINDER)  # if they still want it
        elif seat.ping and not (table.live and seat.ping in pings.FOR_A_TURN):
            pings.owe(table, seat, seat.ping)
