"""Whether a table's flicks are solved for its players. The aid is for learning, so it is off unless chosen."""

from dataclasses import replace
from typing import Any

from bot.engine.game import AnyGame, Level
from bot.store.rows import ServerRow
from bot.tables.table import Table


def is_on(table: Table) -> bool:
    """If nobody has chosen, it is on for one person against easy computers. In a lobby that can still change."""
    if not table.game.has_aim_aid:
        return False
    if (chosen := choice_in(table.options)) is not None:
        return chosen
    rivals = [seat.level for seat in table.seats if seat.level and seat.left is None]
    return table.policy.allows_help and len(table.seats) == len(rivals) + 1 and set(rivals) == {Level.EASY}


def choice_in(options: Any) -> bool | None:
    chosen: bool | None = options.aim_aid
    return chosen


def set_to(game: AnyGame, options: Any, on: bool) -> Any:
    """The options of a game that has no aid stay as they are."""
    return replace(options, aim_aid=on) if game.has_aim_aid else options


def with_servers_default(game: AnyGame, options: Any, server: ServerRow) -> Any:
    is_open = game.has_aim_aid and choice_in(options) is None
    return set_to(game, options, True) if is_open and server.aim_aid else options


def for_rung(game: AnyGame, options: Any, level: Level) -> Any:
    """So that a win counts for the ladder, whatever the server or the last game had."""
    return set_to(game, options, level is Level.EASY)
