"""Every failure's private answer."""

import logging
import secrets

from bot.engine.game import Refusal
from bot.engine.language import tr
from bot.engine.phrases import listed
from bot.store.failures import is_outage, reason
from bot.tables.asking import LeftAlone
from bot.tables.changes.play import NotYourTurn
from bot.tables.commands.lobbies import WrongChannel
from bot.tables.commands.turns import TimedOut
from bot.tables.table import Table
from bot.ui import api
from bot.ui.interactions import following, left_alone
from bot.ui.interactions.press import NOTICE_SECONDS, Press
from bot.ui.messages import game_log
from bot.ui.names import seat_names

log = logging.getLogger(__name__)

LINES_TOLD = 8  # of a move that the clock made


async def explain(press: Press, error: BaseException, seconds: float = NOTICE_SECONDS) -> None:
    if isinstance(error, Refusal):
        log.debug("Refused %s", error.code, extra={"refusal": error.code})
    with api.best_effort("Explaining a failure"):
        await press.say(_words(press, error), seconds)
    if isinstance(error, NotYourTurn | TimedOut):
        following.clear_notice_after_a_move(press, error.table, seconds)


def _waited_on(table: Table) -> str:
    return listed(name for name, seat in zip(seat_names(table), table.seats, strict=True) if seat.waiting)


def _too_late(press: Press, error: TimedOut) -> str:
    table = error.table
    renderer = press.interaction.client.game_uis[table.game.name].renderer
    (lines,) = game_log.lines_by_turn(renderer, error.missed, seat_names(table))
    if not table.playing:
        now = tr("This game is over. Start another with `/{game} play`.", game=table.game.name)
    elif table.own_seat(press.user_id) is None:
        now = tr("You are not playing at this table any more, but you are welcome to watch.")
    elif table.waits_on(press.user_id):
        now = tr("It is your turn again: use the table's buttons.")
    else:
        now = tr("It is not your turn now: the table is waiting on {names}.", names=_waited_on(table))
    return "\n".join([str(error), *(f"> {line}" for line in lines[:LINES_TOLD]), now])


def _words(press: Press, error: BaseException) -> str:
    if isinstance(error, TimedOut):
        return _too_late(press, error)
    if isinstance(error, NotYourTurn):
        waited = _waited_on(error.table)
        return tr(
            "It is not your turn: the table is waiting on {names}. It will show your name when it is.", names=waited
        )
    if isinstance(error, WrongChannel):
        channels = listed((f"<#{channel}>" for channel in error.allowed), "or")
        return tr("In this server, games are played in {channels}.", channels=channels)
    if isinstance(error, LeftAlone):
        return left_alone.why(error.name, error.bar)
    if isinstance(error, Refusal):
        return str(error)
    reference = secrets.token_hex(3)
    address = press.address
    command = press.interaction.command
    what = f"/{command.qualified_name}" if command else f"{address.scope} {address.verb} at table {address.table}"
    if is_outage(error) and not isinstance(error, api.DISCORD_ERRORS):
        log.warning("Reference %s: the database failed during %s: %s", reference, what, reason(error))
        return tr(
            "I cannot reach my records just now. Your game is safe: try again in a moment. (Reference {reference})",
            reference=reference,
        )
    if isinstance(error, api.DISCORD_ERRORS) and not api.is_our_bug(error):
        log.warning("Reference %s: a request failed during %s: %r", reference, what, error)
        return tr(
            "A connection failed just then. Your game is safe: check the table and try again. (Reference {reference})",
            reference=reference,
        )
    log.error("Reference %s: %s failed", reference, what, exc_info=error)
    return tr(
        "Something went wrong on my side. Your game is safe. If it keeps up, report reference {reference}.",
        reference=reference,
    )
