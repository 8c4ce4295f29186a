"""Who is looking at a table just now, and so needs no ping. It is kept in memory: a restart costs a ping at most."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta

from cachetools import LRUCache

from bot.store.rows import Ping, SeatRow
from bot.tables.changes import pings
from bot.tables.table import Table

REMEMBERED = 4096
BEFORE_LAST_CALL = timedelta(seconds=5)
"""A last call cannot wait as long as other pings do."""


class Presence:
    def __init__(self) -> None:
        self._watching = Counter[tuple[int, int | None]]()
        self._looks = LRUCache[tuple[int, int | None], tuple[datetime, int]](REMEMBERED)

    def looked(self, table: Table, user_id: int) -> None:
        """The person has asked to see their turn, or changed their draft."""
        self._looks[table.id, user_id] = table.now, table.row.moves

    @contextmanager
    def watching(self, table_id: int, user_id: int) -> Iterator[None]:
        """For a face that shows the person every change as it happens, for as long as they have it open."""
        key = table_id, user_id
        self._watching[key] += 1
        try:
            yield
        finally:
            self._watching[key] -= 1
            if not self._watching[key]:
                del self._watching[key]

    def has_looked(self, table: Table, seat: SeatRow) -> bool:
        """Whether the seat's player has shown any sign of being there since its decision began."""
        key = table.id, table.player_of(seat).user_id
        return key in self._watching or self._looks.get(key, (table.now, -1))[1] >= seat.decision

    def is_there_until(self, table: Table, seat: SeatRow) -> datetime | None:
        """When the recipient of the seat's ping will seem to have looked away, or None if they already do."""
        key = table.id, pings.recipient(table, seat, seat.ping).user_id
        if key in self._watching and not _must_be_sent(table, seat.ping):
            return table.now + pings.LOOKS_AWAY
        looked_at, move = self._looks.get(key, (table.now, -1))
        until = looked_at + (BEFORE_LAST_CALL if seat.ping is Ping.LAST_CALL else pings.LOOKS_AWAY)
        is_thinking = table.live and seat.ping in pings.FOR_A_TURN and move >= seat.decision
        return until if is_thinking and looked_at <= table.now < until else None


def _must_be_sent(table: Table, ping: Ping | None) -> bool:
    """Offers are shown and answered only at the table itself. A screen that is left on for a day has nobody at it."""
    return ping in (Ping.TAKE_BACK, Ping.END_OFFERED) or (ping is Ping.LAST_CALL and not table.live)
