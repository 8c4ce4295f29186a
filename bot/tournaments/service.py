"""Puts the parts of `bot.tournaments` together."""

from bot.store.database import Database
from bot.tables.service import Tables
from bot.tournaments.commands import TournamentCommands
from bot.tournaments.director import Director
from bot.tournaments.repository import TournamentRepository


class Tournaments:
    def __init__(self, db: Database, tables: Tables) -> None:
        self.repository = TournamentRepository(db, tables.repository.games, tables.timers, tables.repository.clock)
        self.commands = TournamentCommands(db, self.repository)
        self.director = Director(self.repository, tables.matches, tables.timers)
        tables.personal_data.before_erasing.append(self.commands.forget)
