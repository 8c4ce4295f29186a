"""Puts the parts of `bot.tournaments` together."""

from bot.store.database import Database
from bot.tables.service import Tables
from bot.tournaments.commands import TournamentCommands
from bot.tournaments.director import Director, MakeThread
from bot.tournaments.repository import TournamentRepository


class Tournaments:
    def __init__(self, db: Database, tables: Tables, make_thread: MakeThread) -> None:
        self.repository = TournamentRepository(
            db, tables.repository.games, tables.timers, tables.outbox, tables.repository.clock
        )
        self.commands = TournamentCommands(db, self.repository, tables.matches)
        self.director = Director(self.repository, tables.matches, tables.timers, tables.outbox, make_thread)
        tables.personal_data.before_erasing.append(self.commands.forget)
