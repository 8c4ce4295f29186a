"""Who is owed a ping, and from when. A ping stays on its seat until it has been delivered."""

from datetime import datetime, timedelta

from bot.store.rows import Ping, SeatRow
from bot.tables.changes.quiet_hours import next_audible
from bot.tables.table import Table

STILL_WATCHING = timedelta(minutes=15)
"""How long somebody who has just acted is taken to be still looking at the table."""


def recipient(table: Table, seat: SeatRow, ping: Ping | None) -> SeatRow:
    """Whoever plays the seat, but its own person hears of the end even if they have resigned."""
    return seat if ping is Ping.ENDED else table.player_of(seat)


def owe(table: Table, seat: SeatRow, ping: Ping, not_before: datetime | None = None) -> None:
    """Quiet hours and absences hold a ping back, except from someone who is playing live."""
    player = recipient(table, seat, ping)
    if player.user_id is None or (player.level and ping is not Ping.ENDED):
        return
    seat.ping = ping
    seat.ping_at = max(table.now, not_before or table.now)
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


def mark_delivered(table: Table, sent: SeatRow) -> None:
    """Settle a ping, as it stood on `sent`, unless a newer one has taken its place."""
    for seat in table.seats:
        if (seat.id, seat.ping, seat.ping_at, seat.decision) == (sent.id, sent.ping, sent.ping_at, sent.decision):
            clear(seat)


def announce_turn(table: Table, seat: SeatRow) -> None:
    """At async pace, each new player is called to the table."""
    if not table.live and not table.is_computers(seat) and not _is_watching(table, seat):
        table.changed(needs_attention=True)
        owe(table, seat, Ping.TURN)


def call_to_the_table(table: Table) -> None:
    """Call back those whom a live game cannot count on being around, as after a wait for a rematch."""
    for seat in table.people:
        if table.live and seat.present_at is None:
            owe(table, seat, Ping.TURN if seat.waiting else Ping.STARTED)


def remind_waited(table: Table, except_watcher: bool = False) -> None:
    for seat in table.seats:
        if seat.waiting and not (except_watcher and _is_watching(table, seat)):
            owe(table, seat, Ping.TURN)


def _is_watching(table: Table, seat: SeatRow) -> bool:
    return table.player_of(seat).number == table.row.last_actor and table.now - table.row.touched_at < STILL_WATCHING
