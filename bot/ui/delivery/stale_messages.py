"""Presses on messages that the database does not account for: boards left behind, and what a restore has undone."""

import discord

from bot.engine.game import Refusal
from bot.engine.language import N_
from bot.runtime.scheduler import Scheduler
from bot.tables.changes import reach
from bot.tournaments.repository import NoSuchTournament, TournamentRepository
from bot.ui import api
from bot.ui.delivery.deliveries import Deliveries
from bot.ui.delivery.messages import revision_of
from bot.ui.delivery.presenter import Presenter
from bot.ui.interactions.press import Press
from bot.ui.messages import match_message

LOST = N_("There is no such table any more. `/games` lists yours, and `/help` starts a new one.")
UNDONE = N_("That board showed moves that I no longer have, so the game has gone back a little. Use the new board.")


class StaleMessageGuard:
    def __init__(
        self, deliveries: Deliveries, presenter: Presenter, tournaments: TournamentRepository, scheduler: Scheduler
    ) -> None:
        self._tournaments = tournaments
        self._deliveries = deliveries
        self._presenter = presenter
        self._scheduler = scheduler

    async def check(self, press: Press) -> None:
        """Before any handler. A restored database uses the numbers of tables, moves and tournaments again."""
        message, table_id = press.interaction.message, press.address.table
        if message and press.address.scope == match_message.SCOPE and press.address.argument:
            tournament = await self._tournaments.load(int(press.address.argument.split()[0]), press.guild_id)
            if _drawn_before(message, tournament.row.opening_key):
                raise NoSuchTournament
        if message is None or not table_id:
            return
        mark = await self._deliveries.mark(table_id)
        if mark and mark.guild_id not in (press.guild_id, None):
            return  # which the handler refuses
        is_board = press.on_public_message and revision_of(message) >= 0
        if mark is None or _drawn_before(message, mark.opening_key):
            if is_board:
                self._scheduler.start(_delete(message))
            raise Refusal(LOST)
        if not is_board:
            return
        if message.id > (mark.message_id or 0) or revision_of(message) > mark.revision:
            await self._mend(table_id, message)
        elif message.id != mark.message_id:  # it could not be deleted when it was replaced
            self._scheduler.start(_delete(message))

    async def _mend(self, table_id: int, board: discord.Message) -> None:
        await self._presenter.show(table_id)  # the board may be one that has only just been sent
        delivery = await self._deliveries.load(table_id)
        is_the_tables = board.id == delivery.row.message_id
        is_undone = revision_of(board) > delivery.table.row.revision
        if not is_the_tables and (is_undone or not delivery.behind):
            self._scheduler.start(_delete(board))
        if is_undone:
            await self._deliveries.update(table_id, lambda latest: reach.call_attention(latest.table), announce=True)
            raise Refusal(UNDONE)


def _drawn_before(message: discord.Message, opening_key: int) -> bool:
    """A private panel may be older than its table, as /help is, but then it has been edited since."""
    edited = message.edited_at if message.flags.ephemeral else None
    return (discord.utils.time_snowflake(edited, high=True) if edited else message.id) < opening_key


async def _delete(board: discord.Message) -> None:
    with api.best_effort("Deleting a dead board"):
        await api.in_time(board.delete())
