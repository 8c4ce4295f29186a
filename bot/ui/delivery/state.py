"""The record of a table's message: what it shows, when it may change, and what to do when it cannot be sent."""

from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from discord.utils import snowflake_time

from bot.store.rows import DeliveryRow, Ping, PingRow, Status
from bot.tables.changes import news, pings, reach
from bot.tables.table import Table
from bot.ui.delivery import messages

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
EDITABLE = timedelta(minutes=55)
"""Discord caps edits to messages over an hour old, and discord.py would sleep through the refusals."""
BETWEEN_REFUSED_UPLOADS = timedelta(minutes=10)
RESULT_PING = timedelta(days=3)
"""How long the news of a game's end stays up."""
TIDY_AGAIN = timedelta(minutes=5)
_NEVER = datetime.max.replace(tzinfo=UTC)


@dataclass(frozen=True)
class Shown:
    revision: int
    move: int
    channel_id: int
    message_id: int
    hold_seconds: float = 0.0
    uploads_refused_at: datetime | None = None


@dataclass(frozen=True)
class Delivery:
    """A table together with its delivery row. The methods that change either are for use inside `Deliveries.update`."""

    table: Table
    row: DeliveryRow

    @property
    def behind(self) -> bool:
        return self.row.shown_revision < self.table.row.revision

    @property
    def held_until(self) -> datetime | None:
        """Until when nothing may be sent, if there is such a time."""
        moments = [self.row.retry_at]
        if self.behind:  # a ping does not disturb a replay
            moments += [self.row.watched_until if self.table.live else None, self._run_ends_by]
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
    def must_repost(self) -> bool:
        """Whether the next showing has to be a new message, not an edit."""
        row, table = self.row, self.table
        if row.repost_revision > row.shown_revision or (row.failures and pings.due(table)):
            return True
        is_old = row.message_id and table.now - snowflake_time(row.message_id) > EDITABLE
        return bool(is_old and table.playing and (table.live or table.row.moves > table.row.seen_move))

    @property
    def wants_pictures(self) -> bool:
        refused_at = self.row.uploads_refused_at
        return refused_at is None or abs(self.table.now - refused_at) >= BETWEEN_REFUSED_UPLOADS

    def still_holds(self, sent: PingRow) -> bool:
        """Whether a ping is true, and is the person's latest about this table. Only a turn's ping replaces a turn's."""
        table = self.table
        if sent.ping is Ping.PLAYERS_WANTED:
            return table.row.status is Status.LOBBY
        is_for_a_turn = sent.ping in pings.FOR_A_TURN
        rivals = [row for row in self.row.pings if row.ping in pings.FOR_A_TURN or not is_for_a_turn]
        latest = next(row for row in reversed(rivals) if row.user_id == sent.user_id)
        if sent.user_id is None or latest is not sent or (_expiry(sent) or _NEVER) <= table.now:
            return False
        theirs = (seat for seat in table.seats if pings.recipient(table, seat, sent.ping).user_id == sent.user_id)
        return any(
            news.is_true(table, seat, sent.ping) and not (is_for_a_turn and seat.decision > sent.move)
            for seat in theirs
        )

    @property
    def _outdated_pings(self) -> list[PingRow]:
        """Those that no longer hold, or that link to a message which the table has since replaced."""
        current = self.row.message_id
        return [
            row for row in self.row.pings if not self.still_holds(row) or current not in (None, row.linked_message_id)
        ]

    @property
    def pings_to_tidy(self) -> list[PingRow]:
        return [row for row in self._outdated_pings if (row.retry_at or self.table.now) <= self.table.now]

    @property
    def next_roll_call(self) -> datetime | None:
        table = self.table
        if table.live or not table.has_clock or not any(reach.has_long_to_go(table, seat) for seat in table.seats):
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
            self.behind or bool(pings.due(self.table)) or bool(self.pings_to_tidy) or self.roll_call_is_due
        )

    @property
    def due_at(self) -> datetime | None:
        """When there will next be something to send."""
        now = self.table.now
        moments = [*filter(None, (self.next_roll_call, *(seat.ping_at for seat in self.table.seats)))]
        moments += [row.retry_at or now for row in self._outdated_pings]
        moments += [expiry for expiry in map(_expiry, self.row.pings) if expiry and expiry > now]
        if self.behind or self.row.stale_message_id:
            moments.append(now)
        if not moments:
            return None
        soonest = max(min(moments), self.held_until or now)
        return soonest if soonest > now else now + REPAIR

    @property
    def link(self) -> str:
        table = self.table.row
        return messages.link(table.guild_id, self.row.message_channel_id or table.channel_id, self.row.message_id)

    def nonce(self, *what: object) -> str:
        return messages.nonce(self.table.row.opening_key, *what)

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
        row.uploads_refused_at = shown.uploads_refused_at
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
            row.pings.clear()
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

    def mark_tidied(self, seen: "Delivery", tidied: PingRow, try_again: bool) -> None:
        """A ping's message has been brought up to date with the table as it was `seen`, unless that failed."""
        holds = {row.id: seen.still_holds(row) for row in seen.row.pings if row.message_id == tidied.message_id}
        for row in [row for row in self.row.pings if row.id in holds]:
            if try_again and self.table.now - row.sent_at < GIVE_UP_AFTER:
                row.retry_at = self.table.now + TIDY_AGAIN
            elif holds[row.id]:
                row.linked_message_id = seen.row.message_id
            else:
                self.row.pings = [other for other in self.row.pings if other is not row]

    def mark_stale_deleted(self) -> None:
        self.row.stale_message_id = self.row.stale_channel_id = None

    def mark_stale_remains(self) -> None:
        """An old message that will not go must not hold up the game."""
        self.row.stale_tries += 1
        self.row.retry_at = self.table.now + FIRST_RETRY
        if self.row.stale_tries >= FAILURES_TO_PAUSE:
            self.mark_stale_deleted()


def _expiry(sent: PingRow) -> datetime | None:
    return sent.sent_at + RESULT_PING if sent.ping is Ping.ENDED else None
