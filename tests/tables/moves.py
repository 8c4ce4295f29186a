"""Moves made straight at a table, for tests that need a later position cheaply."""

from bot.engine.chance import chance_for
from bot.engine.game import TABLE, Level
from bot.tables.changes import endings, play, racing


def any_move(table):
    chance = chance_for("play on", table.row.moves)
    level = Level.NORMAL if table.game.race else Level.RANDOM
    seat, action = table.game.computers_move(table.state, [level] * len(table.seats), chance)
    if seat == TABLE or table.is_computers(table.seats[seat]):
        play.apply(table, seat, action)
    else:
        play.act(table, table.seats[seat], action, None)


def under_way(table):
    """Until a resignation would be a loss."""
    while table.playing and not endings.each_side_has_played(table):
        any_move(table)
    racing.pause(table)
