"""The stored steps of a race. `timing.referee` decides when they are taken."""

from collections.abc import Collection
from datetime import timedelta

from bot.engine.game import TABLE, Refusal
from bot.engine.language import N_
from bot.engine.race import Progress, Race, Stage
from bot.tables.changes import clocks, pings, play, reach
from bot.tables.table import Table

READY_PATIENCE = timedelta(seconds=30)


class AlreadyReady(Refusal):
    """A press of Ready that was not needed, as in a double tap."""


def is_running(table: Table) -> bool:
    game = table.game
    return table.playing and isinstance(game, Race) and game.progress(table.state).stage is not Stage.RESTING


def is_showing_countdown(table: Table, round: int) -> bool:
    """Whether this round's countdown is stored, but no face has yet said that it was seen."""
    assert isinstance(table.game, Race)
    unseen = table.playing and table.row.seen_move < table.row.moves
    return unseen and table.game.progress(table.state) == Progress(round, Stage.COUNTDOWN)


def get_ready(table: Table, user_id: int, key: int) -> None:
    """Computers are ready as soon as a person is."""
    assert isinstance(table.game, Race)
    reach.require_unpaused(table)
    seat = table.require_seat(user_id)
    if is_running(table):
        raise AlreadyReady(N_("The race is already on."))
    if table.game.is_ready(table.state, seat.number):
        raise AlreadyReady(N_("You are ready. The race starts when the others are."))
    table.touch(seat)
    seat.strikes = 0
    _make_ready(table, [seat.number], key)


def carry_on(table: Table) -> None:
    """After a resignation, go on as if those who are ready had just said so."""
    assert isinstance(table.game, Race)
    if is_running(table):
        _note_stand_ins(table)
        return
    clocks.stop_cues(table)
    if any(table.game.is_ready(table.state, seat.number) for seat in table.people):
        _make_ready(table, [])


def note_arrivals(table: Table) -> None:
    """Once all who were called to a race have shown themselves, in whatever way, it waits only a short while."""
    row, game, waiting = table.row, table.game, [seat for seat in table.seats if seat.waiting]
    if not (isinstance(game, Race) and table.playing and waiting) or row.ready_by or row.stalled_at:
        return
    are_here = all(seat.present_at for seat in waiting)
    if are_here and not is_running(table) and any(game.is_ready(table.state, seat.number) for seat in table.people):
        row.ready_by = table.now + READY_PATIENCE
        table.changed()


def _make_ready(table: Table, seats: list[int], key: int | None = None) -> None:
    """The rest are waited on for a short while or, if they may not be around, called and waited on."""
    assert isinstance(table.game, Race)
    _note_stand_ins(table)
    computers = [other.number for other in table.seats if table.is_computers(other)]
    play.apply(table, TABLE, table.game.ready([*seats, *computers]), key=key)
    waiting = [other for other in table.seats if other.waiting]
    if not waiting:
        play.play_default(table, TABLE)
    elif all(other.present_at for other in waiting):
        table.row.ready_by = table.now + READY_PATIENCE
    else:
        pings.remind_waited(table)


def _note_stand_ins(table: Table) -> None:
    assert isinstance(table.game, Race)
    if action := table.game.stand_in(table.state, [seat.number for seat in table.seats if seat.left is not None]):
        play.apply(table, TABLE, action)


def judge(table: Table, window: object, people: Collection[int]) -> None:
    """`people` has the seats of those who made a call."""
    if table.playing:
        for seat in people:
            table.touch()
            table.seats[seat].strikes = 0
        play.apply(table, TABLE, window)


def pause(table: Table) -> None:
    if is_running(table):
        play.play_default(table, TABLE)
