"""Finding the pings that are up, and the other tables that one ping could speak for."""

from collections.abc import Sequence
from typing import Any

from pydantic import ValidationError
from sqlalchemy import bindparam
from sqlalchemy.orm import aliased
from sqlmodel import col, select
from sqlmodel.sql.expression import SelectOfScalar

from bot.store.database import Database
from bot.store.rows import Pace, PingRow, SeatRow, TableRow
from bot.tables.table import Table
from bot.ui.delivery.deliveries import Deliveries
from bot.ui.delivery.state import Delivery

_IN_SERVER_AND_ASYNC = TableRow.guild_id == bindparam("guild"), TableRow.pace == Pace.ASYNC
_PINGS_TO = (
    select(PingRow)
    .join(TableRow, col(TableRow.id) == PingRow.table_id)
    .where(PingRow.user_id == bindparam("user"), *_IN_SERVER_AND_ASYNC)
    .order_by(col(PingRow.id))
)
_TOLD_IN = select(PingRow.table_id).where(PingRow.message_id == bindparam("message"))
_own = aliased(SeatRow)  # the seat that is waited on may be a partner's, which the person has taken over
_their_other_tables = (
    select(SeatRow.table_id)
    .join(TableRow)
    .join(_own, col(_own.table_id) == SeatRow.table_id)
    .where(_own.user_id == bindparam("user"), (col(SeatRow.id) == _own.id) | (col(SeatRow.stand_in) == _own.number))
    .where(*_IN_SERVER_AND_ASYNC, TableRow.id != bindparam("beside"))
)
_is_due = col(SeatRow.ping_at) <= bindparam("now")
_DUE = _their_other_tables.where(_is_due)
_DUE_OR_WAITING = _their_other_tables.where(_is_due | col(SeatRow.waiting))


class PingQueries:
    def __init__(self, db: Database, deliveries: Deliveries) -> None:
        self._db = db
        self._deliveries = deliveries

    async def pings_to(self, user_id: int, guild_id: int) -> Sequence[PingRow]:
        """The person's that are still up, about async tables in one server. The oldest come first."""
        return await self._db.read(
            lambda session: session.exec(_PINGS_TO, params={"user": user_id, "guild": guild_id}).all()
        )

    async def told_in(self, message_id: int) -> list[Delivery]:
        """The tables that a ping speaks of."""
        return await self._load_all(_TOLD_IN, message=message_id)

    async def async_tables_of(self, user_id: int, beside: Table, also_waiting: bool) -> list[Delivery]:
        """The person's other async tables in the server that have a ping due or, if asked for, wait on them."""
        query = _DUE_OR_WAITING if also_waiting else _DUE
        return await self._load_all(query, user=user_id, guild=beside.row.guild_id, beside=beside.id, now=beside.now)

    async def _load_all(self, table_ids: SelectOfScalar[Any], **values: object) -> list[Delivery]:
        found = await self._db.read(lambda session: set(session.exec(table_ids, params=values)))
        loaded = [await self._deliveries.load(table_id) for table_id in sorted(found)]
        return [delivery for delivery in loaded if _is_readable(delivery.table)]


def _is_readable(table: Table) -> bool:
    """A table whose state is damaged reports that itself. It must not take its players' other pings down with it."""
    try:
        return table.row.state is None or table.state is not None
    except ValidationError:
        return False
