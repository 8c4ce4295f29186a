"""Taking back a move: at once for someone who is alone, and otherwise when all the others who are still in agree.

Nothing is deleted. A further move restores the earlier state, and the table notes which moves no longer stand.
"""

from bot.engine.game import Refusal
from bot.engine.language import public_button
from bot.store.rows import Cause, Ping, SeatRow
from bot.tables.changes import clocks, endings, pings, play, reach
from bot.tables.table import Table


def why_not(table: Table, seat: SeatRow) -> Refusal | None:
    """Why the person in this seat cannot ask to take back their last move, if they cannot."""
    if table.game.race or not table.game.has_take_backs:
        return Refusal("{game} has no take-backs.", game=table.game.title, code="no_take_backs")
    if not table.policy.allows_help:
        return Refusal("This table has no take-backs.", code="no_take_backs")
    if not seat.last_move:
        return Refusal("You have no move to take back.", code="no_move")
    if seat.last_move <= table.row.settled_move or any(other.left is not None for other in table.seats):
        return Refusal(
            "That move cannot be taken back, since something hidden has been seen or someone has resigned.",
            code="move_settled",
        )
    if any(other is not seat for other in endings.already_lost(table)):
        return Refusal("Someone is out of this rated game, so no move can be taken back.", code="someone_is_out")
    if table.row.take_back_for is not None:
        return Refusal("A take-back is already waiting for an answer at the table.", code="take_back_pending")
    if seat.take_back_asked == seat.last_move:
        return Refusal("You have already asked to take that move back.", code="already_asked")
    return None


def ask(table: Table, user_id: int, drawn_at: int) -> None:
    """`drawn_at` is the move at which the person was offered it, so that a double tap does not take back two."""
    reach.require_unpaused(table)
    seat = table.require_seat(user_id)
    if drawn_at < seat.last_move or any(drawn_at < last for _, last in table.row.undone):
        raise Refusal(
            "That was for an earlier move, and nothing more was taken back. Open the Menu again.", code="stale"
        )
    if refusal := why_not(table, seat):
        raise refusal
    table.touch(seat)
    table.changed()
    table.row.take_back_for = seat.number
    seat.take_back_asked = seat.last_move
    out = table.game.knocked_out(table.state)
    for other in table.people:
        other.allows_take_back = other is seat or other.number in out
        if not other.allows_take_back:
            pings.owe(table, other, Ping.TAKE_BACK)


def answer(table: Table, user_id: int, drawn_at: int, allow: bool) -> None:
    """The asker's own refusal withdraws the request."""
    reach.require_unpaused(table)
    seat = table.require_seat(user_id)
    if table.row.take_back_for is None or drawn_at != table.row.moves:
        raise Refusal("That take-back is no longer being asked for.", code="take_back_over")
    if seat.number != table.row.take_back_for and seat.number in table.game.knocked_out(table.state):
        raise Refusal("You are out of this game, so it is for the others to answer.", code="is_out")
    if allow and seat.allows_take_back:
        if seat.number == table.row.take_back_for:
            raise Refusal(
                "It is for the others to answer. **{button}** withdraws your request.",
                button=public_button("No take-back"),
                code="own_request",
            )
        raise Refusal("You have agreed already. It is for the others to answer.", code="already_agreed")
    table.touch(seat)
    table.changed()
    seat.allows_take_back = allow
    if not allow and seat.number == table.row.take_back_for:
        table.row.take_back_for = None
    elif not allow:
        play.log(table, seat.number, Cause.TAKE_BACK_REFUSED)
        clocks.cue(table)


def agreed(table: Table) -> SeatRow | None:
    """The seat whose last move everyone now agrees to take back."""
    asker = table.row.take_back_for
    return table.seats[asker] if asker is not None and all(seat.allows_take_back for seat in table.people) else None
