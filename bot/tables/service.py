"""Puts the parts of `bot.tables` together."""

from collections.abc import Mapping
from datetime import timedelta

from bot.engine.game import AnyGame
from bot.notices.outbox import Outbox
from bot.runtime.scheduler import Scheduler
from bot.store.database import Database
from bot.store.deletions import DeletionRecord
from bot.store.shards import Shards
from bot.store.timers import Timers
from bot.store.uptime import Clock, Uptime
from bot.tables.commands.controls import TableControls
from bot.tables.commands.export import Exporter
from bot.tables.commands.lobbies import Lobbies
from bot.tables.commands.matches import Matches
from bot.tables.commands.people import People
from bot.tables.commands.privacy import PersonalData
from bot.tables.commands.recruiting import Recruiting
from bot.tables.commands.reviews import Reviews
from bot.tables.commands.servers import Servers
from bot.tables.commands.take_backs import TakeBacks
from bot.tables.commands.turns import Turns
from bot.tables.history import History
from bot.tables.presence import Presence
from bot.tables.repository import TableRepository
from bot.tables.results import ladder, ratings, repeats
from bot.tables.timing.computers import ComputerPool
from bot.tables.timing.referee import Referee
from bot.tables.timing.timekeeper import Timekeeper


class Tables:
    """Everything needed to play, with no face. Only code that assembles a face is given the whole of it."""

    def __init__(
        self,
        db: Database,
        games: Mapping[str, AnyGame],
        scheduler: Scheduler,
        shards: Shards,
        clock: Clock,
        heartbeat: timedelta | None = None,
        deletions: DeletionRecord | None = None,
    ) -> None:
        self.db = db
        self.scheduler = scheduler
        self.shards = shards
        self.uptime = Uptime(db, shards, clock)
        self.timers = Timers(db, scheduler, shards, clock, self.uptime, heartbeat)
        self.outbox = Outbox(db, self.timers, clock)
        self.history = History(db)
        self.computers = ComputerPool()
        self.presence = Presence()
        self.repository = TableRepository(db, games, clock, self.timers, self.uptime, scheduler, shards)
        self.repository.end_steps += [ratings.rate, ladder.climb]
        self.repository.save_steps.append(repeats.limit)
        self.timekeeper = Timekeeper(
            self.repository, self.timers, scheduler, self.computers, self.uptime, self.presence
        )
        self.referee = Referee(db, self.repository, scheduler, shards)
        self.lobbies = Lobbies(db, self.repository, self.outbox)
        self.turns = Turns(db, self.repository, self.history, self.computers, self.presence)
        self.controls = TableControls(db, self.repository, self.outbox)
        self.reviews = Reviews(db, self.repository, self.computers)
        self.take_backs = TakeBacks(self.repository)
        self.matches = Matches(db, self.repository)
        self.recruiting = Recruiting(db, self.repository, self.outbox)
        self.people = People(db, self.repository)
        self.personal_data = PersonalData(db, self.repository, self.outbox, deletions)
        self.exporter = Exporter(db)
        self.servers = Servers(db, self.timers, self.uptime, clock)
