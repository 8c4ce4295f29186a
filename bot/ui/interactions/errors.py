"""Every failure's private answer."""

import logging
import secrets

from bot.engine.game import Refusal
from bot.engine.phrases import listed
from bot.store.failures import is_outage, reason
from bot.tables.changes.play import NotYourTurn
from bot.tables.commands.lobbies import WrongChannel
from bot.tables.commands.turns import TimedOut
from bot.tables.table import Table
from bot.ui import api
from bot.ui.interactions.press import Press
from bot.ui.messages import game_log
from bot.ui.names import seat_names

log = logging.getLogger(__name__)

LINES_TOLD = 8  # of a move that the clock made


async def explain(press: Press, error: BaseException) -> None:
    with api.best_effort("Explaining a failure"):
        await press.say(_words(press, error))


def _waited_on(table: Table) -> str:
    return listed(name for name, seat in zip(seat_names(table), table.seats, strict=True) if seat.waiting)


def _too_late(press: Press, error: TimedOut) -> str:
    table = error.table
    renderer = press.interaction.client.game_uis[table.game.name].renderer
    (lines,) = game_log.lines_by_turn(renderer, error.missed, seat_names(table))
    if not table.playing:
        now = f"This game is over. Start another with `/{table.game.name} play`."
    elif table.own_seat(press.user_id) is None:
        now = "You are not playing at this table any more, but you are welcome to watch."
    elif table.waits_on(press.user_id):
        now = "It is your turn again: use the table's buttons."
    else:
        now = f"It is not your turn now: the table is waiting on {_waited_on(table)}."
    return "\n".join([str(error), *(f"> {line}" for line in lines[:LINES_TOLD]), now])


def _words(press: Press, error: BaseException) -> str:
    if isinstance(error, TimedOut):
        return _too_late(press, error)
    if isinstance(error, NotYourTurn):
        waited = _waited_on(error.table)
        return f"It is not your turn: the table is waiting on {waited}. It will show your name when it is."
    if isinstance(error, WrongChannel):
        return f"In this server, games are played in {listed((f'<#{channel}>' for channel in error.allowed), 'or')}."
    if isinstance(error, Refusal):
        return str(error)
    reference = secrets.token_hex(3)
    address = press.address
    command = press.interaction.command
    what = f"/{command.qualified_name}" if command else f"{address.scope} {address.verb} at table {address.table}"
    if is_outage(error) and not isinstance(error, api.DISCORD_ERRORS):
        log.warning("Reference %s: the database failed during %s: %s", reference, what, reason(error))
        return f"I cannot reach my records just now. Your game is safe: try again in a moment. (Reference {reference})"
    if isinstance(error, api.DISCORD_ERRORS) and not api.is_our_bug(error):
        log.warning("Reference %s: a request failed during %s: %r", reference, what, error)
        return (
            f"A connection failed just then. Your game is safe: check the table and try again. (Reference {reference})"
        )
    log.error("Reference %s: %s failed", reference, what, exc_info=error)
    return f"Something went wrong on my side. Your game is safe. If it keeps up, report reference {reference}."
