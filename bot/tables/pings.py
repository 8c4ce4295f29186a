"""Who is owed a ping, and from when. A ping stays on its seat until it has been delivered."""

from datetime import datetime, timedelta

from bot.store.rows import Notify, Ping, SeatRow
from bot.tables.quiet_hours import next_audible
from bot.tables.table import Table

SITTING = timedelta(minutes=15)
"""How long somebody who has just acted is taken to be still looking at the table."""


def recipient(table: Table, seat: SeatRow, ping: Ping | None) -> SeatRow:
    """Whoever plays the seat, but its own person hears of the end even if they have resigned."""
    return seat if ping is Ping.ENDED else table.player_of(seat)


def owe(table: Table, seat: SeatRow, ping: Ping, not_before: datetime | None = None) -> None:
    """Quiet hours and absences hold a ping back, except from someone who is playing live."""
    player = recipient(table, seat, ping)
    if player.user_id is None or (player.level and ping is not Ping.ENDED):
        return
    seat.ping, seat.ping_at, seat.dm_failed = ping, max(table.now, not_before or table.now), False
    if player.person and (ping is Ping.INVITED or not table.live):
        seat.ping_at = next_audible(player.person, max(seat.ping_at, player.person.away_until or table.now))


def reconsider(table: Table) -> None:
    """For a table just stored, whose seats were made without their people's preferences to hand."""
    for seat in table.seats:
        if seat.ping:
            owe(table, seat, seat.ping)


def clear(seat: SeatRow) -> None:
    seat.ping = seat.ping_at = None


def due(table: Table) -> list[SeatRow]:
    return [seat for seat in table.seats if seat.ping_at and seat.ping_at <= table.now]


def channel_for(table: Table, seat: SeatRow) -> Notify:
    player = recipient(table, seat, seat.ping)
    wish = Notify.NOTHING if player.absent else player.person.notify if player.person else Notify.MENTION
    return Notify.MENTION if wish is Notify.DM and (seat.dm_failed or (table.live and table.playing)) else wish


def announce_turn(table: Table, seat: SeatRow) -> None:
    """Edits never notify, so an async table is posted afresh for each new player."""
    if not table.live and not table.is_computers(seat) and not _is_sitting(table, seat):
        table.changed(repost=True)
        owe(table, seat, Ping.TURN)


def call_to_the_table(table: Table) -> None:
    """A live game that starts after a wait, as a rematch may, calls back whoever must move first."""
    if table.live and table.now - table.row.created_at > SITTING:
        remind_waited(table, but_sitter=True)


def remind_waited(table: Table, but_sitter: bool = False) -> None:
    for seat in table.seats:
        if seat.waiting and not (but_sitter and _is_sitting(table, seat)):
            owe(table, seat, Ping.TURN)


def _is_sitting(table: Table, seat: SeatRow) -> bool:
    return table.player_of(seat).number == table.row.sitter and table.now - table.row.touched_at < SITTING
