"""A person's notification settings and absences, which hold in every server."""

from collections.abc import Iterable
from datetime import datetime, timedelta
from functools import partial

from sqlmodel import Session, select

from bot.engine.game import Refusal
from bot.engine.phrases import plural
from bot.store import queries
from bot.store.database import Database
from bot.store.rows import AbsenceRow, PersonRow
from bot.tables import clocks, pings
from bot.tables.service import Tables
from bot.tables.table import Table

AWAY_DAYS, AWAY_WINDOW_DAYS = 14, 90


async def preferences(db: Database, user_id: int) -> PersonRow:
    async with db.session() as session:
        return await session.get(PersonRow, user_id) or PersonRow(user_id=user_id)


async def save(tables: Tables, person: PersonRow) -> None:
    await tables.db.put(person)
    await _reset_clocks(tables, person.user_id)


async def go_away(tables: Tables, user_id: int, days: int) -> PersonRow:
    """Be away for `days` from now, in place of any present absence. Zero is coming back."""
    now = tables.clock()
    until = now + timedelta(days=days)

    def record(session: Session) -> PersonRow:
        absences = list(session.exec(select(AbsenceRow).where(AbsenceRow.user_id == user_id)))
        for absence in absences:
            absence.end = min(absence.end, now)
        if days > (most := _most_days(absences, now)):
            left = f"You can take {plural(most, 'day')} now." if most else "You have no whole day left for now."
            raise Refusal(f"Clocks can be stopped for {AWAY_DAYS} days in any {AWAY_WINDOW_DAYS}. {left}")
        if days:
            session.merge(AbsenceRow(user_id=user_id, start=now, end=until))
        person = session.get(PersonRow, user_id) or PersonRow(user_id=user_id)
        person.away_until = until if days else None
        session.add(person)
        session.commit()
        return person

    person = await tables.db.write(record)
    await _reset_clocks(tables, user_id)
    return person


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


async def _reset_clocks(tables: Tables, user_id: int) -> None:
    for row in await queries.open_tables_of(tables.db, user_id):
        assert row.id is not None
        await tables.change(row.id, partial(_follow, user_id=user_id))


def _follow(table: Table, user_id: int) -> None:
    for seat in table.seats:
        if table.player_of(seat).user_id != user_id:
            continue
        if seat.waiting and not table.live:
            clocks.follow_absence(table, seat)
            table.changed()
        if seat.ping:
            pings.owe(table, seat, seat.ping)
