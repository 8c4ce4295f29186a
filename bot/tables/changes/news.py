"""A ping may wait for hours, so after each change those that are no longer true are dropped."""

from bot.store.rows import Ping, SeatRow, Status
from bot.tables.changes import lobby, pings
from bot.tables.table import Table


def drop_stale_pings(table: Table) -> None:
    for seat in table.seats:
        if seat.ping is Ping.LAST_CALL and seat.remind_at:  # time has been given back since
            seat.ping = Ping.REMINDER
        if seat.ping and not is_true(table, seat, seat.ping):
            may_have_hidden_a_turn = seat.ping is Ping.TAKE_BACK and seat.waiting and not table.live
            pings.clear(seat)
            if may_have_hidden_a_turn:
                pings.owe(table, seat, Ping.TURN)


def is_true(table: Table, seat: SeatRow, ping: Ping) -> bool:
    in_lobby = table.row.status is Status.LOBBY
    match ping:
        case Ping.TURN | Ping.REMINDER:
            return seat.waiting and not table.is_computers(seat)
        case Ping.LAST_CALL:
            return seat.waiting and not table.is_computers(seat) and seat.remind_at is None
        case Ping.INVITED | Ping.MATCH | Ping.NO_SHOW | Ping.ROUND:
            return in_lobby and seat.invited
        case Ping.CAN_START:
            return in_lobby and seat is table.host and lobby.why_not_start(table) is None
        case Ping.DECLINED | Ping.HOSTING:
            return in_lobby and seat is table.host
        case Ping.STARTED:
            return table.playing and seat.left is None and seat.present_at is None
        case Ping.END_OFFERED:
            undecided = table.playing and seat.left is None and not seat.wants_to_end
            return undecided and any(other.wants_to_end for other in table.people)
        case Ping.TAKE_BACK:
            return table.playing and table.row.take_back_for is not None and not seat.allows_take_back
        case Ping.PLAYERS_WANTED:
            return in_lobby
        case Ping.ENDED:
            return not table.open
