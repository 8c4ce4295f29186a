"""A tournament's managed message, its bulletin."""

from collections.abc import Callable
from datetime import timedelta

import discord
from sqlmodel import Session

from bot.store.database import Database
from bot.store.languages import Languages
from bot.store.rows import BulletinRow, TournamentRow
from bot.store.timers import Timers
from bot.tournaments.repository import NoSuchTournament, TournamentRepository
from bot.tournaments.tournament import Tournament
from bot.ui.delivery.managed import ManagedMessage, Shown
from bot.ui.delivery.message_store import MessageStore
from bot.ui.delivery.publisher import Publisher
from bot.ui.messages.tournament_message import TournamentMessages
from bot.ui.panel import Drawn

IN_THE_LOBBY, ONCE_STARTED, ONCE_OLD = timedelta(seconds=1.5), timedelta(seconds=5), timedelta(seconds=30)
"""Between two edits. Changes that come sooner are shown together."""


class Bulletin(ManagedMessage[Tournament, BulletinRow]):
    FIRST_ID = 2**24  # clear of tables' too, since a match's message has a button of its tournament's

    def mark_changed(self) -> None:
        super().mark_changed()
        if self.subject.needs_attention:
            self.row.retry_at = self.row.watched_until = None

    def mark_shown(self, shown: Shown) -> None:
        super().mark_shown(shown)
        spacing = ONCE_OLD if self.is_old else IN_THE_LOBBY if self.subject.in_lobby else ONCE_STARTED
        self.row.watched_until = self.now + spacing


class Bulletins(MessageStore[Bulletin]):
    """Nothing announces a tournament's changes: each sets the timer that shows it."""

    TIMER, KIND, ROWS, SUBJECTS, MISSING = "bulletin", Bulletin, BulletinRow, TournamentRow, NoSuchTournament

    def __init__(self, db: Database, repository: TournamentRepository, timers: Timers) -> None:
        super().__init__(db, timers)
        self._repository = repository
        repository.listeners.append(self.record)

    async def load(self, subject_id: int) -> Bulletin:
        return await self._repository.read(subject_id, self._with_row)

    async def update(self, subject_id: int, edit: Callable[[Bulletin], object], *, announce: bool = False) -> Bulletin:
        edited: list[Bulletin] = []

        def work(session: Session, tournament: Tournament) -> None:
            edited.append(self._with_row(session, tournament))
            edit(edited[-1])

        await self._repository.update(subject_id, work)
        return edited[-1]

    def _new_row(self, subject_id: int) -> BulletinRow:
        return BulletinRow(tournament_id=subject_id)


class BulletinPublisher(Publisher[Bulletin]):
    def __init__(
        self,
        client: discord.Client,
        store: Bulletins,
        messages: TournamentMessages,
        languages: Languages,
        timers: Timers,
    ) -> None:
        super().__init__(client, store, languages, timers)
        self.messages = messages

    async def _draw(self, managed: Bulletin) -> Drawn:
        return Drawn((await self.messages.public(managed.subject)).parts)
