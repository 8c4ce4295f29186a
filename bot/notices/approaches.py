"""How often one person may have another pinged, at all tables in all servers together.

Only what has had no yes counts, and a yes clears the count, so friends who play meet no limit.
"""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import Enum, auto

from sqlalchemy import ColumnElement, delete
from sqlmodel import Session, col, select

from bot.store.database import Database
from bot.store.rows import Approach, ApproachRow, BlockRow, PersonRow, SeatRow, TableRow, TimerRow
from bot.store.timers import Timers

TIMER = "approach"
DAY, KEPT = timedelta(days=1), timedelta(days=7)
TO_ONE_PERSON = {DAY: 5, KEPT: 10}
TO_ANYONE = {DAY: 40}
AFTER_A_NO, AFTER_ANOTHER_NO = timedelta(hours=1), DAY


class Reason(Enum):
    UNWANTED = auto()
    DECLINED = auto()
    UNANSWERED = auto()
    TOO_MANY_PEOPLE = auto()


@dataclass(frozen=True)
class Bar:
    reason: Reason
    until: datetime | None = None


class Approaches:
    def __init__(self, db: Database, timers: Timers) -> None:
        self._db = db
        self._timers = timers
        timers.handle(TIMER, self._expire)

    def bar(self, session: Session, new: ApproachRow) -> Bar | None:
        """What stands in its way, if anything."""
        if is_unwanted(session, new):
            return Bar(Reason.UNWANTED)
        query = select(ApproachRow).where(_may_be_from_the_sender(new), ApproachRow.kind == new.kind)
        earlier = session.exec(query.order_by(col(ApproachRow.at))).all()
        noes = [row.at for row in earlier if row.declined and row.target_id == new.target_id]
        asked = [row for row in earlier if not row.declined]
        ends = {
            Reason.DECLINED: noes[-1] + (AFTER_ANOTHER_NO if noes[1:] else AFTER_A_NO) if noes else new.at,
            Reason.UNANSWERED: _free_at([row for row in asked if row.target_id == new.target_id], TO_ONE_PERSON),
            Reason.TOO_MANY_PEOPLE: _free_at(asked, TO_ANYONE),
        }
        bars = [Bar(reason, until) for reason, until in ends.items() if until and until > new.at]
        return max(bars, key=lambda bar: bar.until or new.at, default=None)

    def record(self, session: Session, row: ApproachRow, guild_id: int | None) -> None:
        session.add(row)
        session.flush()
        self._timers.set(session, TIMER, row.id or 0, guild_id, row.at + KEPT)

    def welcome(self, session: Session, kind: Approach, senders: Collection[int], target_id: int) -> None:
        """The target has said yes to these people."""
        theirs = col(ApproachRow.kind) == kind, col(ApproachRow.target_id) == target_id
        for row in session.exec(select(ApproachRow).where(*theirs, col(ApproachRow.user_id).in_(senders))).all():
            session.exec(delete(ApproachRow).where(col(ApproachRow.id) == row.id))
            self._timers.set(session, TIMER, row.id or 0, None, None)

    def latest_sender(self, session: Session, table_id: int, target_id: int) -> int | None:
        query = select(ApproachRow.user_id).where(ApproachRow.table_id == table_id, ApproachRow.target_id == target_id)
        return session.exec(query.order_by(col(ApproachRow.id).desc())).first()

    async def latest_to_decline(self, table_id: int) -> int | None:
        query = select(ApproachRow.target_id).where(ApproachRow.table_id == table_id, col(ApproachRow.declined))
        return await self._db.read(lambda session: session.exec(query.order_by(col(ApproachRow.id).desc())).first())

    async def _expire(self, timer: TimerRow) -> None:
        expired = delete(ApproachRow).where(col(ApproachRow.id) == timer.subject)
        await self._db.write(lambda session: session.exec(expired))
        await self._timers.clear(timer)


def is_unwanted(session: Session, new: ApproachRow) -> bool:
    person = session.get(PersonRow, new.target_id)
    takes_none = new.kind is Approach.INVITATION and person is not None and not person.takes_invitations
    return takes_none or session.get(BlockRow, (new.target_id, new.user_id)) is not None


def _may_be_from_the_sender(new: ApproachRow) -> ColumnElement[bool]:
    """Deleting their data gives nobody a new allowance: what has no sender counts for all who have no earlier game."""
    earlier = col(SeatRow.user_id) == new.user_id, col(TableRow.ended_at) < ApproachRow.at
    is_newcomer = ~select(SeatRow.id).join(TableRow).where(*earlier).correlate(ApproachRow).exists()
    has_no_sender = col(ApproachRow.user_id).is_(None) & (col(ApproachRow.target_id) == new.target_id)
    return (col(ApproachRow.user_id) == new.user_id) | (has_no_sender & is_newcomer)


def _free_at(oldest_first: list[ApproachRow], limits: dict[timedelta, int]) -> datetime | None:
    full = (oldest_first[-most].at + window for window, most in limits.items() if len(oldest_first) >= most)
    return max(full, default=None)
