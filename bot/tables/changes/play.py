"""Making moves, and keeping track of who is waited on."""

from collections.abc import Sequence
from typing import Any

from bot.engine.chance import chance_for
from bot.engine.game import TABLE, Refusal, Step
from bot.engine.language import N_
from bot.store.rows import Cause, Ending, MoveRow, SeatRow, Status
from bot.tables import aim_aid
from bot.tables.changes import clocks, endings, pings
from bot.tables.table import GameState, Table


class NotYourTurn(Refusal):
    """Carries the table, so that the answer can name who is waited on."""

    def __init__(self, table: Table) -> None:
        super().__init__(N_("It is not your turn."))
        self.table = table


def begin(table: Table, first: int | None) -> None:
    options = aim_aid.set_to(table.game, table.options, aim_aid.is_on(table))
    begin_with(table, table.game.start(options, len(table.seats), first, chance_for(table.row.seed, 0)))


def begin_with(table: Table, step: Step[GameState, Any]) -> None:
    table.row.status = Status.PLAYING
    table.row.kept_until = None
    table.row.starter = table.game.starter(step.state)
    for seat in table.seats:
        pings.clear(seat)
        if seat.present_at and table.now - seat.present_at > pings.STILL_WATCHING:
            seat.present_at = None
    _record(table, 0, TABLE, Cause.CHOSEN, None, step)
    _pass_the_turn(table, None)
    pings.call_to_the_table(table)


def require_decision(table: Table, user_id: int, drawn_at: int | None) -> SeatRow:
    """The seat that a press decides for. `drawn_at` is the move at which its control was drawn."""
    seat = table.seat_to_play(user_id)
    if not seat.waiting:
        raise NotYourTurn(table)
    if drawn_at is not None and drawn_at < seat.decision:
        raise Refusal(
            "That was for an earlier decision, and the game has moved on. Use the table's buttons again.", code="stale"
        )
    if drawn_at is not None and drawn_at > table.row.moves:  # as after a restore from a backup
        raise Refusal("That was for a move that I no longer have. Use the table's buttons again.", code="lost_move")
    return seat


def act(table: Table, seat: SeatRow, action: object, key: int | None) -> None:
    """A person's move."""
    player = table.player_of(seat)
    if seat.waiting:
        player.strikes = 0
        player.last_move = table.row.moves + 1
    table.touch(player)
    apply(table, seat.number, action, Cause.CHOSEN, key)


def apply(table: Table, seat: int, action: object, cause: Cause = Cause.CHOSEN, key: int | None = None) -> None:
    number = table.row.moves + 1
    step = table.game.apply(table.state, seat, action, chance_for(table.row.seed, number))
    if table.game.shows_a_secret(table.state, step):
        table.row.settled_move = number
    _record(table, number, seat, cause, action, step).request_key = key
    if outcome := table.game.outcome(step.state):
        endings.finish(table, outcome.ranks, Ending.PLAYED_OUT)
    elif not (endings.finish_if_uncontested(table) or endings.finish_if_turns_are_even(table)):
        _pass_the_turn(table, seat if seat != TABLE and table.seats[seat].waiting else None, cause)


def play_default(table: Table, seat: int, cause: Cause = Cause.CHOSEN) -> None:
    """Play the safe move of a seat or, for `TABLE`, start or pause a race."""
    view = table.game.view(table.state, None if seat == TABLE else seat)
    apply(table, seat, table.game.default_action(view), cause)


def log(table: Table, seat: int, cause: Cause) -> None:
    """Put something that is no move of the game into its history."""
    _record(table, table.row.moves + 1, seat, cause, None, Step(table.state))


def take_back(table: Table, asker: SeatRow, state: GameState, chosen: Sequence[tuple[int, int]]) -> None:
    """Go back to `state`, from before the asker's last move. `chosen` has the earlier moves' numbers and seats."""
    row = table.row
    row.undone = [*row.undone, [asker.last_move, row.moves + 1]]
    _record(table, row.moves + 1, asker.number, Cause.TAKEN_BACK, None, Step(state))
    row.seen_move = row.moves - 1
    latest = {table.player_of(table.seats[seat]).number: number for number, seat in chosen if table.stands(number)}
    for seat in table.seats:
        seat.last_move = latest.get(seat.number, 0)
        seat.waiting = False  # so that every decision begins anew, and no control of the undone future works
        seat.decision = row.moves
        pings.clear(seat)
        clocks.restart(table, seat)
    _pass_the_turn(table, None)


def _record(table: Table, number: int, seat: int, cause: Cause, action: object, step: Step[GameState, Any]) -> MoveRow:
    row = table.row
    codec = table.codec
    table.state = step.state
    row.state = codec.state.dump(step.state)
    row.options = codec.options.dump(table.options)
    row.format = table.game.format
    row.moves = number
    if row.take_back_for is not None and cause is not Cause.TAKE_BACK_REFUSED:
        table.seats[row.take_back_for].take_back_asked = None  # it lapses unanswered, so it may be asked again
    row.take_back_for = None
    move = MoveRow(
        table_id=table.id,
        number=number,
        seat=seat,
        cause=cause,
        at=table.now,
        format=row.format,
        action=None if action is None else codec.action.dump(action),
        events=codec.events.dump(step.events),
        state=row.state,
    )
    table.new_moves.append(move)
    table.changed()
    return move


def _pass_the_turn(table: Table, decider: int | None, cause: Cause = Cause.CHOSEN) -> None:
    """A decision ends when its seat or a partner decides. Other sides acting meanwhile leave it standing."""
    sides = table.sides
    waited_on = table.game.waiting_on(table.state)
    for seat in table.seats:
        was_waiting = seat.waiting
        seat.waiting = seat.number in waited_on
        decided = decider is not None and sides[decider] == sides[seat.number]
        if was_waiting == seat.waiting and not (seat.waiting and decided):
            continue
        seat.decision = table.row.moves
        clocks.restart(table, seat)
        pings.nudge_later(table, seat)
        if not seat.waiting:
            pings.clear(seat)
        elif not was_waiting or cause is Cause.TIMEOUT or decider not in waited_on:
            pings.announce_turn(table, seat)
    clocks.cue(table)
