"""Who is owed a ping, and from when. A ping stays on its seat until it has been delivered."""

from datetime import datetime, timedelta

from bot.notices.quiet_hours import reachable_from
from bot.store.rows import Ping, Reminders, SeatRow
from bot.tables.table import Table

STILL_WATCHING = timedelta(minutes=15)
"""How long somebody who has just acted is taken to be still looking at the table."""
LOOKS_AWAY = timedelta(seconds=45)
"""Someone who has pressed nothing for this long on their live turn seems to have looked away."""
LONG_WAIT, AFTER_A_LONG_WAIT = timedelta(minutes=2), timedelta(seconds=15)
"""Someone who has waited long for a live turn may have left already, so they get only the time to watch a replay."""
FOR_A_TURN = (Ping.TURN, Ping.REMINDER, Ping.LAST_CALL)


def recipient(table: Table, seat: SeatRow, ping: Ping | None) -> SeatRow:
    """Whoever plays the seat, but its own person hears of the end even if they have resigned."""
    return seat if ping is Ping.ENDED else table.player_of(seat)


def owe(table: Table, seat: SeatRow, ping: Ping, not_before: datetime | None = None) -> None:
    """Quiet hours, absences and a digest hold a ping back, except from someone who is playing live."""
    player = recipient(table, seat, ping)
    if player.user_id is None or (player.level and ping is not Ping.ENDED):
        return
    seat.ping = ping
    seat.ping_at = max(table.now, not_before or table.now)
    if ping is Ping.INVITED or not table.live:
        in_a_digest = has_digest(table, seat) and ping is not Ping.LAST_CALL
        seat.ping_at = reachable_from(player.person, seat.ping_at, in_a_digest)


def has_digest(table: Table, seat: SeatRow) -> bool:
    person = recipient(table, seat, seat.ping).person
    return not table.live and person is not None and person.digest_hour is not None


def remind(table: Table, seat: SeatRow, ping: Ping) -> None:
    """If the player wants that reminder. One who has not even heard of their turn yet always gets the last call."""
    person = table.player_of(seat).person
    wish = person.reminders if person else Reminders.ALL
    if ping is Ping.LAST_CALL:
        is_wanted = wish is not Reminders.OFF or seat.ping is Ping.TURN
    else:  # a ping that is still being held back will do, and would lose its place in a digest that is late
        is_wanted = wish is Reminders.ALL and seat.ping not in FOR_A_TURN
    if is_wanted:
        owe(table, seat, ping)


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
    if seat := _unchanged(table, sent):
        clear(seat)
        if seat.waiting and has_digest(table, seat) and table.has_clock:
            owe(table, seat, Ping.REMINDER, table.now + timedelta(hours=1))  # for the next digest


def put_off(table: Table, unsent: SeatRow, until: datetime) -> None:
    """The person is looking at the table. Only a turn can still be news once they have stopped."""
    if seat := _unchanged(table, unsent):
        seat.ping_at = until
        if seat.ping not in FOR_A_TURN:
            clear(seat)


def _unchanged(table: Table, earlier: SeatRow) -> SeatRow | None:
    was = earlier.id, earlier.ping, earlier.ping_at, earlier.decision
    return next((seat for seat in table.seats if (seat.id, seat.ping, seat.ping_at, seat.decision) == was), None)


def announce_turn(table: Table, seat: SeatRow) -> None:
    """At async pace, each new player is called to the table."""
    if not table.live and not table.is_computers(seat) and not _is_watching(table, seat):
        table.changed(needs_attention=True)
        owe(table, seat, Ping.TURN)


def nudge_later(table: Table, seat: SeatRow) -> None:
    """At live pace, a player who is keeping others waiting is pinged once they seem to have looked away."""
    if table.live and seat.remind_at:
        present_at = table.player_of(seat).present_at
        has_waited_long = present_at is None or table.now - present_at > LONG_WAIT
        owe(table, seat, Ping.TURN, table.now + (AFTER_A_LONG_WAIT if has_waited_long else LOOKS_AWAY))


def call_to_the_table(table: Table) -> None:
    """Call back those whom a live game cannot count on being around, as after a wait for a rematch."""
    for seat in table.people:
        if table.live and seat.present_at is None:
            owe(table, seat, Ping.TURN if seat.waiting else Ping.STARTED)


def remind_waited(table: Table, except_watcher: bool = False) -> None:
    for seat in table.seats:
        if seat.waiting and not (except_watcher and _is_watching(table, seat)):
            owe(table, seat, Ping.TURN)
        elif seat.invited and table.open and table.policy.needs_result:
            owe(table, seat, call_to_a_match(table))


def call_to_a_match(table: Table) -> Ping:
    return Ping.ROUND if table.policy.is_brisk else Ping.MATCH


def _is_watching(table: Table, seat: SeatRow) -> bool:
    return table.player_of(seat).number == table.row.last_actor and table.now - table.row.touched_at < STILL_WATCHING
