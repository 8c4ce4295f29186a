"""Clearing up after a tournament. Each job is a post, so it outlasts a crash, and each can be done again."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

import discord
from sqlalchemy import delete
from sqlmodel import col, select

from bot.store.database import Database
from bot.store.rows import OPEN, LeftoverRow, PostRow, TableRow, TournamentRow
from bot.ui import api
from bot.ui.delivery import messages
from bot.ui.delivery.deliveries import Deliveries
from bot.ui.delivery.state import Delivery
from bot.ui.delivery.thread_news import ThreadNews


@dataclass(frozen=True)
class Tidying:
    client: discord.Client
    db: Database
    deliveries: Deliveries
    thread_news: ThreadNews

    async def notices(self, post: PostRow) -> None:
        due = LeftoverRow.tournament_id == post.subject, LeftoverRow.kept_until <= post.due_at
        query = select(LeftoverRow).join(TournamentRow).where(*due, col(TournamentRow.status).not_in(OPEN))
        rows = await self.db.read(lambda session: session.exec(query).all())
        for row in rows:
            with _unless_refused("Deleting a tournament's notice"):
                await api.in_time(messages.partial(self.client, row.channel_id, row.message_id).delete())
        deleted = delete(LeftoverRow).where(col(LeftoverRow.message_id).in_([row.message_id for row in rows]))
        await self.db.write(lambda session: session.exec(deleted))

    async def tables(self, post: PostRow) -> None:
        """A table in a thread stays, since people may have talked round it. `/replay` has them all."""
        query = select(TableRow.id, TableRow.channel_id).where(
            TableRow.guild_id == post.guild_id, TableRow.tournament_id == post.subject
        )
        tables = await self.db.read(lambda session: session.exec(query).all())
        for table_id, channel_id in tables:
            await self.deliveries.update(
                table_id or 0, _clear if channel_id == post.channel_id else _drop_pings, announce=True
            )
        for thread_id in sorted({channel_id for _, channel_id in tables} - {post.channel_id}):
            with _unless_refused("Archiving a tournament's thread"):
                await self._archive(thread_id)

    async def _archive(self, thread_id: int) -> None:
        thread = self.client.get_channel(thread_id) or await api.in_time(self.client.fetch_channel(thread_id))
        if isinstance(thread, discord.Thread) and self.client.user and thread.owner_id == self.client.user.id:
            await self.thread_news.delete(thread)
            if not thread.archived:
                await api.in_time(thread.edit(archived=True))


def _drop_pings(delivery: Delivery) -> None:
    """A ping that is nobody's is deleted."""
    for row in delivery.row.pings:
        row.user_id = None


def _clear(delivery: Delivery) -> None:
    _drop_pings(delivery)
    if delivery.row.message_id:
        delivery.mark_unwanted()


@contextmanager
def _unless_refused(what: str) -> Iterator[None]:
    """After an outage, the whole job is tried again."""
    try:
        yield
    except api.DISCORD_ERRORS as error:
        if api.is_outage(error):
            raise
        api.report(what, error, logging.INFO)
