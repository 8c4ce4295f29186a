"""Keeps each tournament's one public message, its bulletin, up to date with the database."""

from collections.abc import Awaitable, Callable, Collection
from datetime import timedelta

import discord
from discord.utils import snowflake_time
from sqlmodel import Session, col, select

from bot.engine import language
from bot.runtime.locks import KeyedLock
from bot.store.database import Database
from bot.store.languages import Languages
from bot.store.rows import BulletinRow, TimerRow
from bot.store.timers import Timers
from bot.tournaments.repository import NoSuchTournament, TournamentRepository
from bot.tournaments.tournament import Tournament
from bot.ui import api
from bot.ui.delivery import messages
from bot.ui.delivery.state import EDITABLE, FIRST_RETRY, GIVE_UP_AFTER, LONGEST_RETRY, SOON_DELETED
from bot.ui.panel import Panel

TIMER = "bulletin"
IN_THE_LOBBY, ONCE_STARTED, ONCE_OLD = timedelta(seconds=1.5), timedelta(seconds=5), timedelta(seconds=30)
"""Between two edits. Changes that come sooner are shown together."""
AFTER_A_DELETION = timedelta(hours=1)
"""Of a message that had only just been posted, so as not to race whatever is deleting it."""


class Bulletins:
    def __init__(
        self,
        client: discord.Client,
        db: Database,
        repository: TournamentRepository,
        languages: Languages,
        timers: Timers,
    ) -> None:
        self._client = client
        self._db = db
        self._repository = repository
        self._languages = languages
        self._timers = timers
        self._showing = KeyedLock[int]()
        self.draw: Callable[[Tournament], Awaitable[Panel]] | None = None
        """The general cogs supply it, since only they may import a renderer."""
        repository.listeners.append(self._record)
        timers.handle(TIMER, self._on_timer, may_fire_early=True)

    async def row(self, tournament_id: int) -> BulletinRow:
        return await self._db.read(lambda session: _row(session, tournament_id))

    async def link(self, tournament: Tournament) -> str:
        row = await self.row(tournament.id)
        return messages.link(tournament.row.guild_id, row.channel_id or tournament.row.channel_id, row.message_id)

    async def replace(self, deleted: Collection[int]) -> None:
        """Post again any of these messages that was an open tournament's."""

        def shown_in(session: Session) -> list[int]:
            return [*session.exec(select(BulletinRow.tournament_id).where(col(BulletinRow.message_id).in_(deleted)))]

        def edit(session: Session, tournament: Tournament) -> None:
            row = _row(session, tournament.id)
            if tournament.open and row.message_id and row.message_id in deleted:
                is_at_once = tournament.now - snowflake_time(row.message_id) < SOON_DELETED
                row.not_before = tournament.now + AFTER_A_DELETION if is_at_once else None
                row.message_id = None
                tournament.changed()

        for tournament_id in await self._db.read(shown_in):
            await self._repository.update(tournament_id, edit)

    def _record(self, session: Session, tournament: Tournament) -> None:
        row = _row(session, tournament.id)
        if tournament.needs_attention:
            row.repost_revision = tournament.row.revision
            row.not_before = None
        due_at = max(tournament.now, row.not_before or tournament.now)
        is_behind = row.shown_revision < tournament.row.revision
        self._timers.set(session, TIMER, tournament.id, tournament.row.guild_id, due_at if is_behind else None)

    async def _on_timer(self, timer: TimerRow) -> None:
        try:
            if not await self.show(timer.subject):
                await self._repository.update(timer.subject, lambda *_: None)  # which sets the timer again
        except NoSuchTournament:
            await self._timers.clear(timer)

    async def show(self, tournament_id: int) -> bool:
        """Says whether there was anything to do."""
        async with self._showing.hold(tournament_id):
            tournament, row = await self._repository.load(tournament_id), await self.row(tournament_id)
            is_held = row.not_before is not None and tournament.now < row.not_before
            if self.draw is None or is_held or row.shown_revision >= tournament.row.revision:
                return False
            with language.speaking(await self._languages.of_server(tournament.row.guild_id)):
                panel = Panel((await self.draw(tournament)).parts, messages.REVISION_IDS + tournament.row.revision)
            try:
                message = await self._put_up(tournament, row, panel)
            except api.DISCORD_ERRORS as error:
                api.report(f"Showing tournament {tournament_id}", error)
                await self._repository.update(tournament_id, _mark_failed)
                return True
            await self._repository.update(tournament_id, lambda session, latest: _mark_shown(session, latest, message))
            if row.channel_id and row.message_id and row.message_id != message.id:
                with api.best_effort("Deleting a tournament's old message"):
                    await api.in_time(messages.partial(self._client, row.channel_id, row.message_id).delete())
            return True

    async def _put_up(self, tournament: Tournament, row: BulletinRow, panel: Panel) -> discord.Message:
        channel_id = tournament.row.channel_id
        to_edit = row.message_id if row.repost_revision <= row.shown_revision else None
        nonce = messages.nonce(tournament.row.opening_key, channel_id, row.posts)
        try:
            return await messages.edit_or_post(self._client, channel_id, to_edit, panel, nonce)
        except discord.HTTPException as error:
            if not (panel.has_pictures and api.may_be_about_uploads(error)):
                raise
            return await messages.edit_or_post(self._client, channel_id, to_edit, panel.in_words(), nonce)


def _mark_shown(session: Session, tournament: Tournament, message: discord.Message) -> None:
    row = _row(session, tournament.id)
    row.posts += message.id != row.message_id
    row.message_id = message.id
    row.channel_id = message.channel.id
    row.shown_revision = messages.revision_of(message)  # a repeated nonce returns the message of an earlier try
    row.failures = 0
    is_old = tournament.now - message.created_at > EDITABLE
    row.not_before = tournament.now + (ONCE_OLD if is_old else IN_THE_LOBBY if tournament.in_lobby else ONCE_STARTED)


def _mark_failed(session: Session, tournament: Tournament) -> None:
    row = _row(session, tournament.id)
    row.not_before = tournament.now + min(FIRST_RETRY * 2 ** min(row.failures, 16), LONGEST_RETRY)
    row.failures += 1
    if tournament.row.ended_at and tournament.now - tournament.row.ended_at > GIVE_UP_AFTER:
        row.shown_revision = tournament.row.revision


def _row(session: Session, tournament_id: int) -> BulletinRow:
    """A new tournament's row is made here, and stored if the session commits."""
    key = BulletinRow, tournament_id
    if key not in session.info:
        session.info[key] = session.get(BulletinRow, tournament_id) or BulletinRow(tournament_id=tournament_id)
        session.add(session.info[key])
    row: BulletinRow = session.info[key]
    return row
