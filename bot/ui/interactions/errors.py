"""Every failure's private answer."""

import logging
import secrets

from bot.engine.game import Refusal
from bot.engine.phrases import listed
from bot.store.failures import is_outage, reason
from bot.tables.changes.play import NotYourTurn
from bot.tables.commands.lobbies import WrongChannel
from bot.ui import api
from bot.ui.interactions.press import Press
from bot.ui.names import plain

log = logging.getLogger(__name__)


async def explain(press: Press, error: BaseException) -> None:
    with api.best_effort("Explaining a failure"):
        await press.say(_words(press, error))


def _words(press: Press, error: BaseException) -> str:
    if isinstance(error, NotYourTurn):
        waited = listed(plain(seat.name) for seat in error.table.seats if seat.waiting)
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
