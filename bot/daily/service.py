"""Puts the parts of `bot.daily` together."""

from sqlmodel import Session

from bot.daily.attempts import Attempts
from bot.daily.counting import SpentTries
from bot.daily.mornings import Mornings
from bot.daily.puzzles import PuzzleShelf
from bot.daily.reminders import Reminders
from bot.store.database import Database
from bot.store.shards import Shards
from bot.tables.service import Tables


class Daily:
    def __init__(self, db: Database, tables: Tables, shards: Shards) -> None:
        repository = tables.repository
        self.shelf = PuzzleShelf(db, repository.games, tables.computers)
        self.attempts = Attempts(db, repository, self.shelf, tables.uptime, tables.outbox)
        self.mornings = Mornings(db, tables.timers, tables.outbox, shards)
        self.reminders = Reminders(db, tables.timers, tables.outbox)
        tables.personal_data.before_erasing.append(SpentTries(db, tables.timers, repository.clock).keep)

    def skip_overdue(self, session: Session) -> None:
        """After a restore, which has forgotten that today's posts and reminders were sent."""
        self.mornings.skip_overdue(session)
        self.reminders.skip_overdue(session)
