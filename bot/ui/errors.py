"""Every failure's private answer."""

import logging
import secrets
from contextlib import suppress

from bot.engine.game import Refusal
from bot.engine.phrases import listed
from bot.store.database import OUTAGE, reason
from bot.tables.play import NotYourTurn
from bot.ui.names import plain
from bot.ui.press import Press
from bot.ui.wire import TROUBLE

log = logging.getLogger(__name__)


async def explain(press: Press, error: BaseException) -> None:
    with suppress(*TROUBLE):
        await press.say(_words(press, error))


def _words(press: Press, error: BaseException) -> str:
    if isinstance(error, NotYourTurn):
        waited = listed(plain(seat.name) for seat in error.table.seats if seat.waiting)
        return f"It is not your turn: the table is waiting on {waited}. It will show your name when it is."
    if isinstance(error, Refusal):
        return str(error)
    reference, address, command = secrets.token_hex(3), press.address, press.interaction.command
    what = f"/{command.qualified_name}" if command else f"{address.scope} {address.verb} at table {address.table}"
    if isinstance(error, OUTAGE) and not isinstance(error, TROUBLE):
        log.warning("Reference %s: the database failed during %s: %s", reference, what, reason(error))
        return f"I cannot reach my records just now. Your game is safe: try again in a moment. (Reference {reference})"
    if isinstance(error, TROUBLE):
        log.warning("Reference %s: a request failed during %s: %r", reference, what, error)
        return (
            f"A connection failed just then. Your game is safe: check the table and try again. (Reference {reference})"
        )
    log.error("Reference %s: %s failed", reference, what, exc_info=error)
    return f"Something went wrong on my side. Your game is safe. If it keeps up, report reference {reference}."
