"""The record of a table's message: what it shows, when it may change, and what to do when it cannot be sent."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from hashlib import blake2s

from bot.store.rows import DeliveryRow
from bot.tables.changes import pings, reach
from bot.tables.table import Table

FIRST_RETRY = timedelta(seconds=5)
FIRST_RETRY_WHEN_BARRED = timedelta(minutes=1)
LONGEST_RETRY = timedelta(hours=6)
SOON_DELETED = timedelta(minutes=2)
FAILURES_TO_PAUSE = 3
GIVE_UP_AFTER = timedelta(days=30)
"""From a table's end. An open one is tried for as long as it is kept."""
GATHERING = timedelta(seconds=2)
ROLL_CALL = timedelta(hours=12)
"""How often a table that would wait for long asks whether its players are still in the server."""
REPAIR = timedelta(seconds=10)
"""A change is shown as soon as it is announced. If it has not been by then, the process has crashed."""


@dataclass(frozen=True)
class Shown:
    revision: int
    move: int
    channel_id: int
    message_id: int
    hold_seconds: float = 0.0


@dataclass(frozen=True)
class Delivery:
    """A table together with its delivery row. The methods that change either are for use inside `Outbox.update`."""

    table: Table
    row: DeliveryRow

    @property
    def behind(self) -> bool:
        return self.row.shown_revision < self.table.row.revision

    @property
    def held_until(self) -> datetime | None:
        """Until when the message must be left alone, if it must."""
        moments = self.row.retry_at, self.row.watched_until if self.table.live else None, self._run_ends_by
        return max((moment for moment in moments if moment and moment > self.table.now), default=None)

    @property
    def _run_ends_by(self) -> datetime | None:
        """A run of computers' moves is shown as one replay, unless one of them takes long to think."""
        table = self.table
        row = table.row
        by_computer = row.moves > max(seat.last_move for seat in table.seats) if table.seats else False
        thinking = row.rethink_at or (row.computer_at and row.computer_at <= table.now)
        return row.settled_at + GATHERING if by_computer and thinking and row.moves > row.seen_move else None

    @property
    def links_are_dead(self) -> bool:
        """Whether DMs link to a message that the table has since replaced."""
        linked, current = self.row.linked_message_id, self.row.message_id
        return linked is not None and current is not None and linked != current

    @property
    def next_roll_call(self) -> datetime | None:
        table = self.table
        if table.live or table.solo or not any(reach.has_long_to_go(table, seat) for seat in table.seats):
            return None
        return max(table.row.touched_at, self.row.roll_call_at or table.row.touched_at) + ROLL_CALL

    @property
    def roll_call_is_due(self) -> bool:
        return (moment := self.next_roll_call) is not None and moment <= self.table.now

    @property
    def has_work(self) -> bool:
        if self.row.stale_message_id:
            return not (self.held_until and self.row.stale_tries)
        return not self.held_until and (
            self.behind or bool(pings.due(self.table)) or self.links_are_dead or self.roll_call_is_due
        )

    @property
    def due_at(self) -> datetime | None:
        """When there will next be something to send."""
        now = self.table.now
        moments = [*filter(None, (self.next_roll_call, *(seat.ping_at for seat in self.table.seats)))]
        if self.behind or self.row.stale_message_id or self.links_are_dead:
            moments.append(now)
        if not moments:
            return None
        soonest = max(min(moments), self.held_until or now)
        return soonest if soonest > now else now + REPAIR

    @property
    def link(self) -> str:
        table = self.table.row
        channel = f"https://discord.com/channels/{table.guild_id}/{self.row.message_channel_id or table.channel_id}"
        return f"{channel}/{self.row.message_id}" if self.row.message_id else channel

    def nonce(self, *what: object) -> str:
        """The same for a retry of the same message, which Discord then does not post twice."""
        return blake2s(repr((self.table.row.opening_key, *what)).encode(), digest_size=12).hexdigest()

    def mark_shown(self, shown: Shown) -> None:
        row = self.row
        if shown.message_id != row.message_id:
            row.posts += 1
            if row.message_id:
                row.stale_message_id = row.message_id
                row.stale_channel_id = row.message_channel_id
                row.stale_tries = 0
        row.message_id = shown.message_id
        row.message_channel_id = shown.channel_id
        row.shown_revision = shown.revision
        row.failures = 0
        row.retry_at = None
        takes = timedelta(seconds=shown.hold_seconds)
        is_their_own = self.table.solo and self.table.people[0].last_move == shown.move  # and they have it in private
        row.watched_until = self.table.now + takes if takes and not is_their_own else None
        reach.mark_seen(self.table, shown.move, takes)

    def mark_failed(self, barred: bool) -> None:
        """`barred` means that the channel is gone, locked or forbidden, and not merely that a request failed."""
        row = self.row
        wait = (FIRST_RETRY_WHEN_BARRED if barred else FIRST_RETRY) * 2 ** min(row.failures, 16)
        row.failures += 1
        row.retry_at = self.table.now + min(wait, LONGEST_RETRY)
        reach.mark_unreachable(self.table, pause=barred or row.failures >= FAILURES_TO_PAUSE)
        ended_at = self.table.row.ended_at
        if ended_at and self.table.now - ended_at > GIVE_UP_AFTER:
            row.linked_message_id = None
            row.shown_revision = self.table.row.revision
            self.mark_stale_deleted()
            for seat in self.table.seats:
                pings.clear(seat)

    def mark_deleted(self, lasted: timedelta) -> None:
        """Someone deleted the message. If even its replacements go at once, do not race whatever is deleting them."""
        row = self.row
        row.message_id = row.retry_at = row.watched_until = None
        row.deletions = row.deletions + 1 if lasted < SOON_DELETED else 1
        self.table.changed()
        if row.deletions >= FAILURES_TO_PAUSE:
            row.failures = row.deletions
            self.mark_failed(barred=True)

    def mark_stale_deleted(self) -> None:
        self.row.stale_message_id = self.row.stale_channel_id = None

    def mark_stale_remains(self) -> None:
        """An old message that will not go must not hold up the game."""
        self.row.stale_tries += 1
        self.row.retry_at = self.table.now + FIRST_RETRY
        if self.row.stale_tries >= FAILURES_TO_PAUSE:
            self.mark_stale_deleted()
