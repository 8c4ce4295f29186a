"""A table's managed message, with its pings. It tells the table what has been seen, and when nothing can be."""

from datetime import UTC, datetime, timedelta

import discord

from bot.store.rows import DeliveryRow, Ping, PingRow, Status
from bot.tables.changes import news, pings, reach
from bot.tables.table import Table
from bot.ui.delivery.managed import GIVE_UP_AFTER, ManagedMessage, Shown

FAILURES_TO_PAUSE = 3
GATHERING = timedelta(seconds=2)
ROLL_CALL = timedelta(hours=12)
"""How often a table that would wait for long asks whether its players are still in the server."""
REPAIR = timedelta(seconds=10)
"""A change is shown as soon as it is announced. If it has not been by then, the process has crashed."""
RESULT_PING = timedelta(days=3)
"""How long the news of a game's end stays up."""
TIDY_AGAIN = timedelta(minutes=5)
_NEVER = datetime.max.replace(tzinfo=UTC)


class Delivery(ManagedMessage[Table, DeliveryRow]):
    FIRST_ID = 1000

    @property
    def table(self) -> Table:
        return self.subject

    @property
    def left_alone_until(self) -> list[datetime | None]:
        """A run of computers' moves is shown as one replay, unless one of them takes long to think."""
        table, row = self.table, self.table.row
        by_computer = row.moves > max((seat.last_move for seat in table.seats), default=row.moves)
        thinking = row.rethink_at or (row.computer_at and row.computer_at <= table.now)
        run_ends_by = row.settled_at + GATHERING if by_computer and thinking and row.moves > row.seen_move else None
        return [self.row.watched_until if table.live else None, run_ends_by]

    @property
    def must_repost(self) -> bool:
        table = self.table
        if super().must_repost or (self.row.failures and pings.due(table)):
            return True
        return self.is_old and table.playing and (table.live or table.row.moves > table.row.seen_move)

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
    def chores(self) -> list[datetime]:
        moments = [self.next_roll_call, *(seat.ping_at for seat in self.table.seats)]
        moments += [row.retry_at or self.now for row in self._outdated_pings]
        moments += [expiry for expiry in map(_expiry, self.row.pings) if expiry and expiry > self.now]
        return [*super().chores, *filter(None, moments)]

    @property
    def due_at(self) -> datetime | None:
        soonest = super().due_at
        return soonest if soonest is None or soonest > self.now else self.now + REPAIR

    def mark_changed(self) -> None:
        super().mark_changed()
        table, row = self.table, self.row
        if table.clock_stepped_back:
            row.retry_at = row.watched_until = None
        if table.solo and any(move.request_key for move in table.new_moves):
            row.watched_until = None  # the only person here has seen enough to act
        if table.needs_attention and table.paused:
            row.retry_at = None

    def mark_seen(self, shown: Shown, move: int) -> None:
        takes = timedelta(seconds=shown.hold_seconds)
        is_their_own = self.table.solo and self.table.people[0].last_move == move  # and they have it in private
        self.row.watched_until = self.now + takes if takes and not is_their_own else None
        reach.mark_seen(self.table, move, takes)

    def mark_failed(self, barred: bool) -> None:
        reach.mark_unreachable(self.table, pause=barred or self.row.failures + 1 >= FAILURES_TO_PAUSE)
        super().mark_failed(barred)

    def give_up(self) -> None:
        super().give_up()
        self.row.pings.clear()
        for seat in self.table.seats:
            pings.clear(seat)

    def mark_pinged(
        self, ping: Ping, user_id: int | None, sent: discord.Message, is_dm: bool, seen: "Delivery"
    ) -> None:
        """Remember a message about the table as it was `seen`, so that it can be taken back."""
        has_a_seat = any(seat.user_id == user_id for seat in self.table.seats)  # or they have just left, or been erased
        self.row.pings.append(
            PingRow(
                user_id=user_id if has_a_seat else None,
                ping=ping,
                move=seen.table.row.moves,
                linked_message_id=seen.row.message_id,
                channel_id=sent.channel.id,
                message_id=sent.id,
                private=is_dm,
                sent_at=sent.created_at,
            )
        )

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


def _expiry(sent: PingRow) -> datetime | None:
    return sent.sent_at + RESULT_PING if sent.ping is Ping.ENDED else None
