"""The record of a table's message: what it shows, when it may change, and what to do when it cannot be sent."""

from dataclasses import dataclass
from datetime import timedelta

from bot.store.rows import SeatRow
from bot.tables import clocks, pings
from bot.tables.table import Table

FIRST_RETRY, FIRST_RETRY_WHEN_BARRED, LONGEST_RETRY = (
    timedelta(seconds=5),
    timedelta(minutes=1),
    timedelta(hours=6),
)
SOON_DELETED = timedelta(minutes=2)
FAILURES_TO_PAUSE = 3
FAILURES_TO_GIVE_UP = 10
"""Only for a table that has ended. An open one is tried for as long as it is kept."""


@dataclass(frozen=True)
class Shown:
    edition: int
    move: int
    channel_id: int
    message_id: int
    hold_seconds: float = 0.0


def record(table: Table, shown: Shown) -> None:
    row = table.row
    if shown.message_id != row.message_id:
        row.posts += 1
        if row.message_id:
            row.litter_id, row.litter_channel_id, row.litter_tries = row.message_id, row.message_channel_id, 0
    row.message_id, row.message_channel_id = shown.message_id, shown.channel_id
    row.shown_edition, row.shown_move = shown.edition, shown.move
    row.failures, row.paused, row.hold_until = 0, False, None
    if table.live and shown.hold_seconds:
        row.hold_until = table.now + timedelta(seconds=shown.hold_seconds)
    if table.live and row.computer_at:
        row.computer_at = max(row.computer_at, row.hold_until or table.now + clocks.COMPUTER_PAUSE)


def delivered(table: Table, sent: SeatRow) -> None:
    """Settle a ping, as it stood on `sent`, unless a newer one has taken its place."""
    for seat in table.seats:
        if (seat.id, seat.ping, seat.ping_at, seat.decision) == (
            sent.id,
            sent.ping,
            sent.ping_at,
            sent.decision,
        ):
            pings.clear(seat)


def mark_presence(table: Table, user_id: int, present: bool) -> None:
    """Somebody who has left the server gets no pings and no absence, and always has a clock."""
    for own in [seat for seat in table.seats if seat.user_id == user_id and seat.absent == present]:
        own.absent = not present
        for seat in table.seats:
            if seat.waiting and table.player_of(seat) is own and not present and seat.deadline is None:
                clocks.restart(table, seat)
                table.changed()


def failed(table: Table, barred: bool) -> None:
    """`barred` means that the channel is gone, locked or forbidden, and not merely that a request failed."""
    row = table.row
    wait = (FIRST_RETRY_WHEN_BARRED if barred else FIRST_RETRY) * 2 ** min(row.failures, 16)
    row.failures += 1
    row.paused = row.paused or barred or row.failures >= FAILURES_TO_PAUSE
    row.hold_until = table.now + min(wait, LONGEST_RETRY)
    table.changed()
    if not table.open and row.failures >= FAILURES_TO_GIVE_UP:
        row.shown_edition, row.litter_id = row.edition, None
        for seat in table.seats:
            pings.clear(seat)


def lost(table: Table, lasted: timedelta) -> None:
    """The message was deleted. If even its replacements go at once, do not race whatever is deleting them."""
    row = table.row
    row.message_id = row.hold_until = None
    table.changed()
    row.deletions = row.deletions + 1 if lasted < SOON_DELETED else 1
    if row.deletions >= FAILURES_TO_PAUSE:
        row.failures = row.deletions
        failed(table, barred=True)


def tidied(table: Table) -> None:
    table.row.litter_id = table.row.litter_channel_id = None


def tidy_later(table: Table) -> None:
    """An old message that will not go must not hold up the game."""
    table.row.litter_tries += 1
    table.row.hold_until = table.now + FIRST_RETRY
    if table.row.litter_tries >= FAILURES_TO_PAUSE:
        tidied(table)


def prepare_to_resume(table: Table) -> None:
    """Before each try at showing a paused table, so that what is shown has full clocks."""
    clocks.restart_all(table)
    pings.remind_waited(table)


def bring_down(table: Table, channel_id: int | None = None, ping: bool = False) -> None:
    """Post the table afresh, in another channel if one is given."""
    table.row.channel_id = channel_id or table.row.channel_id
    if table.row.failures:
        table.row.hold_until = None
    table.changed(repost=True)
    if ping:
        pings.remind_waited(table, but_sitter=True)
