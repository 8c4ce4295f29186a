"""Presses on messages that the database does not account for: boards left behind, and what a restore has undone."""

from typing import Any

import discord

from bot.engine.game import Refusal
from bot.engine.language import N_
from bot.runtime.scheduler import Scheduler
from bot.ui import api
from bot.ui.delivery.message_store import Mark
from bot.ui.delivery.publisher import Publisher
from bot.ui.interactions.press import Press
from bot.ui.panel import drawn_by

UNDONE = N_("That board showed moves that I no longer have, so the game has gone back a little. Use the new board.")


class StaleMessageGuard:
    """A restored database uses the numbers of tables, moves and tournaments again. `lost` refuses an old one."""

    def __init__(self, publisher: Publisher[Any], scheduler: Scheduler, lost: type[Refusal]) -> None:
        self._publisher = publisher
        self._store = publisher.store
        self._scheduler = scheduler
        self._lost = lost

    async def check(self, press: Press, message: discord.Message, subject_id: int) -> Mark:
        """Before any handler."""
        mark = await self._store.mark(subject_id)
        if mark and mark.guild_id not in (press.guild_id, None):
            raise self._store.MISSING
        if mark and mark.began is None:  # its first message may have only just been sent
            await self._publisher.show(subject_id)
            mark = await self._store.mark(subject_id)
        revision = self._store.KIND.revision_of(message)
        is_board = press.on_public_message and revision >= 0
        if mark is None or mark.began is None or _drawn_at(message) < mark.began:
            if is_board and (mark is None or mark.began):
                self._scheduler.start(_delete(message))
            raise self._lost
        if is_board and (message.id > (mark.message_id or 0) or revision > mark.revision):
            await self._mend(subject_id, message, revision)
        elif is_board and message.id != mark.message_id:  # it could not be deleted when it was replaced
            self._scheduler.start(_delete(message))
        return mark

    async def _mend(self, subject_id: int, board: discord.Message, revision: int) -> None:
        await self._publisher.show(subject_id)  # the board may be one that has only just been sent
        managed = await self._store.load(subject_id)
        is_undone = revision > managed.subject.row.revision
        if board.id != managed.row.message_id and (is_undone or not managed.behind):
            self._scheduler.start(_delete(board))
        if is_undone:
            await self._store.update(subject_id, lambda m: m.subject.changed(needs_attention=True), announce=True)
            raise Refusal(UNDONE, code="undone")


def _drawn_at(message: discord.Message) -> int:
    """As an id. A private panel may be older than its table, as /help is, but then it has been edited since."""
    edited = (drawn_by(message) or message.edited_at) if message.flags.ephemeral else None
    return max(message.id, discord.utils.time_snowflake(edited)) if edited else message.id


async def _delete(board: discord.Message) -> None:
    with api.best_effort("Deleting a dead board"):
        await api.in_time(board.delete())
