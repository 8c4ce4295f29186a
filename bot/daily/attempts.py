"""Playing the daily. An attempt is a table with no place, so every face that can play a table can play it."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime
from functools import partial

from sqlalchemy import ColumnElement, delete, func, update
from sqlmodel import Session, col, select

from bot.daily import counting, days, streaks
from bot.daily.days import DAY
from bot.daily.puzzles import DailyPuzzle, PuzzleShelf
from bot.engine.codec import codec_for
from bot.engine.game import Refusal
from bot.engine.names import distinct
from bot.engine.scene import Player
from bot.engine.standings import Habit
from bot.notices.outbox import Outbox
from bot.runtime.locks import KeyedLock
from bot.store import results, servers
from bot.store.database import Database, put
from bot.store.places import NO_SERVER, Place
from bot.store.rows import AttemptRow, EntryRow, PostKind, PostRow, PuzzleRow, ServerRow, Status, TableRow
from bot.store.uptime import Uptime
from bot.tables.changes import puzzles
from bot.tables.repository import TableRepository
from bot.tables.table import Person, Table


@dataclass(frozen=True)
class Finisher:
    place: int
    name: str
    """Told apart from the other finishers'."""
    attempt: AttemptRow


@dataclass(frozen=True)
class Result:
    puzzle: DailyPuzzle
    attempt: AttemptRow
    habit: Habit
    finishers: Sequence[Finisher]
    """Those in the server, the best first."""
    next_at: datetime
    """When the puzzle after this one comes, which may be in the past."""
    entry: EntryRow | None
    """If the person has opened it in this server."""

    @property
    def counted(self) -> bool:
        return self.attempt.over_par is not None

    @property
    def can_share(self) -> bool:
        return self.counted and self.entry is not None and self.entry.guild_id != NO_SERVER and not self.entry.shared


class Attempts:
    def __init__(
        self, db: Database, repository: TableRepository, shelf: PuzzleShelf, uptime: Uptime, outbox: Outbox
    ) -> None:
        self._outbox = outbox
        self._db = db
        self._repository = repository
        self._shelf = shelf
        self._uptime = uptime
        self._people = KeyedLock[int]()
        repository.end_steps.append(_record_score)
        outbox.undo_steps[PostKind.DAILY_RESULT] = lambda post: db.write(partial(_allow_sharing, post=post))

    async def calendar(self, guild_id: int, user_id: int) -> ServerRow:
        return await self._db.read(lambda session: days.calendar_in(session, guild_id, user_id))

    async def open(self, person: Person, place: Place, key: int, calendar: ServerRow | None = None) -> Table:
        """The table of the person's counted attempt at today's puzzle, which may be new, begun or finished.

        Today is that of the place, unless another `calendar` is given.
        """
        server = calendar or await self.calendar(place.guild_id, person.id)
        today = days.day_at(server, self._repository.clock())
        puzzle = await self._shelf.of_the_day(today, server.games_off)
        async with self._people.hold(person.id):
            if overtaken := await self._overtaken(person.id, server, today):
                return overtaken
            outages = self._uptime.outages()

            def enter(session: Session) -> int:
                if not place.is_dm:
                    put(session, ServerRow, guild_id=place.guild_id, removed_at=None)
                whose = {"day": today, "game": puzzle.game.name, "user_id": person.id}
                until = counting.deadline(session, server, person.id, today, puzzle.game.name)
                named = {"name": person.name, "username": person.username}
                put(session, EntryRow, **whose, **named, guild_id=place.guild_id, counts_until=until)
                attempt = session.get(AttemptRow, (person.id, today, puzzle.game.name))
                if attempt is None:
                    excused = streaks.excused_before(session, outages, server, today)
                    table_id = self._add_table(session, puzzle, person, place, key).id
                    attempt = AttemptRow(
                        user_id=person.id, day=today, game=puzzle.game.name, table_id=table_id, excused=excused
                    )
                    session.add(attempt)
                return attempt.table_id

            return await self._repository.load(await self._db.write(enter))

    async def _overtaken(self, user_id: int, server: ServerRow, today: date) -> Table | None:
        unfinished = AttemptRow.user_id == user_id, AttemptRow.day == today - DAY, col(AttemptRow.points).is_(None)
        for attempt in await self._db.read(lambda session: session.exec(select(AttemptRow).where(*unfinished)).all()):
            table = await self._repository.load(attempt.table_id)
            if table.playing and attempt.game not in server.games_off and await self.counts(table):
                return table
        return None

    async def counts(self, table: Table) -> bool:
        """Whether a try in play would count, if it were finished now."""
        query = select(AttemptRow).where(AttemptRow.table_id == table.id)
        return await self._db.read(lambda s: any(counting.counts(s, each, table.now) for each in s.exec(query).all()))

    async def practise(self, result: Result, person: Person, place: Place, key: int) -> tuple[Table, list[int]]:
        """A fresh try that counts for nothing, and the numbers of the earlier tries that it has replaced."""
        if result.puzzle.game.name in (await servers.settings(self._db, place.guild_id)).games_off:
            raise Refusal("{game} is switched off in this server.", game=result.puzzle.game.title, code="game_off")

        def replace(session: Session) -> tuple[Table, list[int]]:
            counted = select(AttemptRow.table_id).where(AttemptRow.user_id == person.id)
            earlier = puzzles.of_person(person.id), col(TableRow.id).not_in(counted)
            replaced = [*filter(None, session.exec(select(TableRow.id).where(*earlier)))]
            session.exec(delete(TableRow).where(*earlier))
            return self._add_table(session, result.puzzle, person, place, key), replaced

        return await self._db.write(replace)

    def _add_table(self, session: Session, puzzle: DailyPuzzle, person: Person, place: Place, key: int) -> Table:
        game, row = puzzle.game, puzzle.row
        options = codec_for(game).options.load(row.options, row.format)
        table = puzzles.new_table(game, options, row.day, row.seed, person, place, key, self._repository.clock())
        self._repository.add(session, table, lambda new: puzzles.begin(new, puzzle.plies[0].state), announce=False)
        return table

    async def result(self, user_id: int, guild_id: int, day: date, game: str) -> Result:
        """Only for someone who has finished, since it leads to the solution and to others' replays."""
        server = await self.calendar(guild_id, user_id)
        attempt = await self._db.read(lambda session: session.get(AttemptRow, (user_id, day, game)))
        if attempt is None or attempt.points is None:
            raise Refusal("Finish the puzzle yourself first. `/daily` takes you to today's.", code="puzzle_unfinished")
        puzzle, finishers = await self._shelf.get(day, game), await self.finishers(guild_id, day, game)
        entry = await self._db.read(lambda session: session.get(EntryRow, (guild_id, day, game, user_id)))
        habit, next_at = await self.habit(user_id, server), days.start_of(server, day + DAY)
        return Result(puzzle, attempt, habit, finishers, next_at, entry)

    async def last_finished(self, user_id: int, before: date = date.max) -> AttemptRow | None:
        theirs = AttemptRow.user_id == user_id, AttemptRow.day < before, col(AttemptRow.points).is_not(None)
        query = (
            select(AttemptRow).where(*theirs).order_by(col(AttemptRow.day).desc(), col(AttemptRow.finished_at).desc())
        )
        return await self._db.read(lambda session: session.exec(query.limit(1)).first())

    async def habit(self, user_id: int, server: ServerRow) -> Habit:
        outages = self._uptime.outages()
        today = days.day_at(server, outages.now)
        return await self._db.read(lambda session: streaks.habit(session, outages, server, user_id, today))

    async def finishers(self, guild_id: int, day: date, game: str) -> list[Finisher]:
        """Equal scores share a place, and are listed in the order in which they were made. A DM has no standings."""
        if guild_id == NO_SERVER:
            return []
        query = select(EntryRow.name, EntryRow.username, AttemptRow).where(*counting.IN_STANDINGS)
        query = query.where(results.is_listed(guild_id, EntryRow.user_id))
        query = query.where(EntryRow.guild_id == guild_id, EntryRow.day == day, EntryRow.game == game)
        query = query.order_by(col(AttemptRow.points).desc(), col(AttemptRow.finished_at), col(AttemptRow.table_id))
        rows = await self._db.read(lambda session: session.exec(query).all())
        places: dict[int | None, int] = {}
        people = distinct([Player(name, username) for name, username, _ in rows])
        return [
            Finisher(places.setdefault(attempt.points, place), person.name, attempt)
            for place, (person, (_, _, attempt)) in enumerate(zip(people, rows, strict=True), 1)
        ]

    async def most_played(self, guild_id: int, day: date) -> str | None:
        """The game of the day's puzzle in a server, if anybody opened it there."""
        games = select(EntryRow.game).where(EntryRow.guild_id == guild_id, EntryRow.day == day).group_by(EntryRow.game)
        return await self._db.read(lambda session: session.exec(games.order_by(func.count().desc())).first())

    async def latest_entry(self, user_id: int, guild_id: int) -> EntryRow | None:
        """In a person's DM, their latest anywhere."""
        theirs = select(EntryRow).where(EntryRow.user_id == user_id)
        theirs = theirs if guild_id == NO_SERVER else theirs.where(EntryRow.guild_id == guild_id)
        return await self._db.read(lambda session: session.exec(theirs.order_by(col(EntryRow.day).desc())).first())

    async def share(self, attempt: AttemptRow, place: Place) -> int:
        """Have a result posted, once in each server. Returns the post's id."""
        unshared = update(EntryRow).where(*_entry_of(attempt, place.guild_id), ~col(EntryRow.shared))

        def write(session: Session) -> int:
            if not session.exec(unshared.values(shared=True)).rowcount:
                raise Refusal("You've already shared this result here.", code="already_shared")
            return self._outbox.post(session, PostKind.DAILY_RESULT, attempt.table_id, place, sender_id=attempt.user_id)

        return await self._db.write(write)


def _allow_sharing(session: Session, post: PostRow) -> None:
    for attempt in session.exec(select(AttemptRow).where(AttemptRow.table_id == post.subject)).all():
        session.exec(update(EntryRow).where(*_entry_of(attempt, post.guild_id)).values(shared=False))


def _entry_of(attempt: AttemptRow, guild_id: int) -> list[ColumnElement[bool]]:
    same = (getattr(EntryRow, key) == getattr(attempt, key) for key in ("user_id", "day", "game"))
    return [*same, col(EntryRow.guild_id) == guild_id]


def _record_score(session: Session, table: Table) -> None:
    """A step of the transaction that ends a table."""
    if table.is_puzzle and table.row.status is Status.FINISHED and table.game.puzzles:
        for attempt in session.exec(select(AttemptRow).where(AttemptRow.table_id == table.id)).all():
            attempt.points = table.game.puzzles.points(table.state)
            attempt.finished_at = table.now
            if counting.counts(session, attempt, table.now):
                attempt.over_par = attempt.points - session.get_one(PuzzleRow, (attempt.day, attempt.game)).par
