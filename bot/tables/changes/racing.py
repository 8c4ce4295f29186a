"""The stored steps of a race. `timing.referee` decides when they are taken."""

from datetime import timedelta

from bot.engine.game import TABLE, Refusal
from bot.engine.race import Race, Stage
from bot.tables.changes import play, reach
from bot.tables.table import Table

READY_PATIENCE = timedelta(seconds=30)


def is_running(table: Table) -> bool:
    game = table.game
    return table.playing and isinstance(game, Race) and game.progress(table.state).stage is not Stage.RESTING


def get_ready(table: Table, user_id: int, key: int) -> None:
    """Computers are ready as soon as a person is."""
    assert isinstance(table.game, Race)
    reach.require_unpaused(table)
    seat = table.require_seat(user_id)
    if is_running(table):
        raise Refusal("The race is already on.")
    if table.game.is_ready(table.state, seat.number):
        raise Refusal("You are ready. The race starts when the others are.")
    table.touch(seat)
    computers = [other.number for other in table.seats if table.is_computers(other)]
    play.apply(table, TABLE, table.game.ready([seat.number, *computers]), key=key)
    if any(other.waiting for other in table.seats):
        table.row.ready_by = table.now + READY_PATIENCE
    else:
        play.play_default(table, TABLE)


def judge(table: Table, window: object, by_people: bool) -> None:
    if table.playing:
        if by_people:
            table.touch()
        play.apply(table, TABLE, window)


def pause(table: Table) -> None:
    if is_running(table):
        play.play_default(table, TABLE)
