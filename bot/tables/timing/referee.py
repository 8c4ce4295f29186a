"""Keeps time for races: their stages, windows of calls and computers' reactions.

This is the one place where part of a game lives in memory, and only until its window is committed. The face gives
the times, both of a call and of a stage being shown, so that they come from one clock.
"""

from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from functools import partial

from bot.engine.chance import computer_chance
from bot.engine.game import TABLE, Refusal
from bot.engine.language import N_, later, public_button
from bot.engine.race import Progress, Race, Stage, TimedCall
from bot.runtime.locks import KeyedLock
from bot.runtime.scheduler import Job, Scheduler
from bot.store import queries
from bot.store.database import Database
from bot.store.shards import Shards
from bot.tables.changes import play, racing, reach
from bot.tables.repository import NoSuchTable, TableRepository
from bot.tables.requests import Request
from bot.tables.table import GameState, Table

CALLS_A_WINDOW = 4  # for each player
ROUNDS_UNATTENDED = 3
MILLISECOND = timedelta(milliseconds=1)


class CallIgnored(Refusal):
    """A call that does not count, and costs nothing."""


@dataclass(frozen=True)
class _PendingCall:
    seat: int
    choice: str
    at: datetime
    by_person: bool = False


@dataclass
class _RunningRace:
    """`state` and `seats` are as last shown."""

    rules: Race[GameState, object]
    guild_id: int | None
    state: GameState
    attended_round: int
    seats: dict[int, int] = field(default_factory=dict)
    timed_stage: tuple[int, Stage] | None = None
    calling_since: datetime | None = None
    claims_shown: list[int] = field(default_factory=list)
    planned_for: dict[int, int] = field(default_factory=dict)
    """For each computer's seat, how many claims it had seen when it planned its call."""
    pending: list[_PendingCall] = field(default_factory=list)
    early: set[int] = field(default_factory=set)
    astray: set[int] = field(default_factory=set)

    @property
    def progress(self) -> Progress:
        return self.rules.progress(self.state)


class Referee:
    def __init__(self, db: Database, repository: TableRepository, scheduler: Scheduler, shards: Shards) -> None:
        self._db = db
        self._repository = repository
        self._scheduler = scheduler
        self._shards = shards
        self._races: dict[int, _RunningRace] = {}
        self._judging = KeyedLock[int]()
        self._recovered = False
        self._readied: set[int] = set()
        """Races that people have got ready for before `recover` is done. The restart did not interrupt these."""

    async def ready(self, request: Request) -> Table:
        def edit(table: Table) -> None:
            racing.get_ready(table, request.person.id, request.key)
            if not self._recovered:
                self._readied.add(table.id)

        return await self._repository.update_once(request, edit)

    async def call(self, request: Request, round: int, choice: str, at: datetime) -> None:
        """Add a call to the open window, with no storage.

        A call that just misses its round is dropped in silence, since an answer would distract from the next.
        """
        race = self._races.get(request.table_id)
        if race is None or race.guild_id != request.guild_id or request.person.id not in race.seats:
            table = await self._repository.load(request.table_id, request)
            reach.require_unpaused(table)
            table.require_seat(request.person.id)
            if racing.is_showing_countdown(table, round):  # the call has overtaken the face's word of that
                return
            await self._interrupt(table.id)
            raise CallIgnored(
                later(
                    "That roll is over, and settled calls stand. Press **{button}** for a fresh one.",
                    button=public_button("Ready"),
                )
            )
        seat = race.seats[request.person.id]
        race.attended_round = race.progress.round
        if round < race.progress.round - 1:
            raise CallIgnored(N_("That was for an earlier roll, so it does not count."))
        if round != race.progress.round:
            return
        if not race.rules.is_call(seat, choice):
            await self._note_astray(request.table_id, race, seat)
            return
        if why_not := race.rules.why_not_call(race.state, seat):
            if race.progress.stage is Stage.RECAP:
                return
            raise CallIgnored(why_not)
        if race.calling_since is None or at < race.calling_since:
            race.early.add(seat)
        if sum(call.seat == seat for call in race.pending) < CALLS_A_WINDOW:
            self._gather(request.table_id, race, _PendingCall(seat, choice, at, by_person=True))

    def early(self, table_id: int) -> frozenset[int]:
        """The seats that called in this round before the calling was known to be shown."""
        race = self._races.get(table_id)
        return frozenset(race.early if race else ())

    def astray(self, table_id: int) -> frozenset[int]:
        """The seats that pressed something that is no call, during this round's calling."""
        race = self._races.get(table_id)
        return frozenset(race.astray if race else ())

    def shown(self, table: Table, at: datetime) -> None:
        """A face calls this whenever it has shown a table: each stage is timed from when people could see it."""
        if not isinstance(table.game, Race):
            return
        progress = table.game.progress(table.state) if table.playing else None
        if progress is None or progress.stage is Stage.RESTING:
            self._drop(table.id)
            return
        if table.id not in self._races:
            if progress.stage is not Stage.COUNTDOWN:
                self._scheduler.start(self._interrupt(table.id))
                return
            self._races[table.id] = _RunningRace(table.game, table.row.guild_id, table.state, progress.round - 1)
        race = self._races[table.id]
        race.state = table.state
        race.seats = {seat.user_id: seat.number for seat in table.people if seat.user_id}
        if race.timed_stage != (progress.round, progress.stage):
            self._begin_stage(table, race, at)
        if race.calling_since and progress.stage is Stage.CALLING:
            new_claims = progress.claims - len(race.claims_shown)
            race.claims_shown += [_ms(at - race.calling_since)] * new_claims
            self._plan_computers(table, race, at)

    async def recover(self) -> None:
        """After a restart, offer a fresh round wherever a race was running."""
        if self._recovered:
            return
        for table_id in await queries.racing(self._db, self._shards):
            await self._interrupt(table_id)
        self._recovered = True
        self._readied.clear()

    async def _note_astray(self, table_id: int, race: _RunningRace, seat: int) -> None:
        """The table is shown again, once for each seat, so that the face can say why nothing happened."""
        if race.progress.stage is Stage.CALLING and seat not in race.astray:
            race.astray.add(seat)
            await self._repository.update(table_id, lambda table: table.changed())

    def _begin_stage(self, table: Table, race: _RunningRace, at: datetime) -> None:
        progress = race.progress
        lead_in = race.rules.lead_in if race.timed_stage is None else 0
        race.timed_stage = progress.round, progress.stage
        if progress.stage is Stage.COUNTDOWN:
            self._scheduler.cancel((self, table.id, "window"))
            race.pending = []  # they were for the round before, which is settled
            race.early = set()
            race.astray = set()
            race.calling_since = None
            race.claims_shown = []
            race.planned_for = {}
        elif progress.stage is Stage.CALLING:
            race.calling_since = at
        lasts, action = race.rules.next_stage(race.state, computer_chance(table.row.seed, progress.round, TABLE))
        self._later(table.id, "stage", lead_in + lasts, partial(self._end_stage, table.id, race, progress, action))

    async def _end_stage(self, table_id: int, race: _RunningRace, ending: Progress, action: object) -> None:
        if race.pending and ending.stage is Stage.CALLING:  # calls made in time are still being gathered
            self._later(table_id, "stage", race.rules.window, partial(self._end_stage, table_id, race, ending, action))
            return
        if race.pending and ending.stage is Stage.RECAP:  # late calls, whose times belong in this round's result
            self._scheduler.cancel((self, table_id, "window"))
            await self._close_window(table_id, race)
        unattended = ending.stage is Stage.RECAP and ending.round - race.attended_round >= ROUNDS_UNATTENDED

        def edit(table: Table) -> None:
            progress = race.rules.progress(table.state)
            if not table.playing or (progress.round, progress.stage) != (ending.round, ending.stage):
                return
            if unattended:
                racing.pause(table)
            else:
                play.apply(table, TABLE, action)

        try:
            await self._repository.update(table_id, edit)
        except NoSuchTable:  # it went with its one player's data
            self._drop(table_id)

    def _plan_computers(self, table: Table, race: _RunningRace, at: datetime) -> None:
        """A computer looks again whenever a claim is shown."""
        progress = race.progress
        for seat in table.seats:
            if seat.level is None or race.planned_for.get(seat.number) == progress.claims:
                continue
            race.planned_for[seat.number] = progress.claims
            self._scheduler.cancel((self, table.id, seat.number))
            chance = computer_chance(table.row.seed, table.row.moves, seat.number)
            if call := race.rules.computer_call(race.state, seat.number, seat.level, chance):
                pending = _PendingCall(seat.number, call.choice, at + call.at * MILLISECOND)
                job = partial(self._computer_calls, table.id, race, progress.round, pending)
                self._later(table.id, seat.number, call.at, job)

    async def _computer_calls(self, table_id: int, race: _RunningRace, round: int, call: _PendingCall) -> None:
        if race.timed_stage == (round, Stage.CALLING):
            self._gather(table_id, race, call)

    def _gather(self, table_id: int, race: _RunningRace, call: _PendingCall) -> None:
        if not race.pending:
            self._later(table_id, "window", race.rules.window, partial(self._close_window, table_id, race))
        race.pending.append(call)

    async def _close_window(self, table_id: int, race: _RunningRace) -> None:
        calls = race.pending
        race.pending = []
        round = race.progress.round
        async with self._judging.hold(table_id):
            if race.calling_since is None:  # a quick call can overtake the face's word that the calling was shown
                await self._repository.announce(table_id)
            since = race.calling_since
            in_time = [call for call in calls if since and call.at >= since]
            if since and in_time:
                timed = [TimedCall(call.seat, call.choice, _ms(call.at - since)) for call in in_time]
                action = race.rules.judge(round, timed, race.claims_shown)
                people = {call.seat for call in in_time if call.by_person}
                with suppress(Refusal):  # the race has moved on
                    await self._repository.update(table_id, lambda table: racing.judge(table, action, people))

    async def _interrupt(self, table_id: int) -> None:
        """Pause a race that is stored as running, but that nobody is timing."""

        def edit(table: Table) -> None:
            if table_id not in self._races and table_id not in self._readied:
                racing.pause(table)

        await self._repository.update(table_id, edit)

    def _later(self, table_id: int, what: object, milliseconds: float, job: Job) -> None:
        self._scheduler.call_later((self, table_id, what), milliseconds / 1000, job)

    def _drop(self, table_id: int) -> None:
        if race := self._races.pop(table_id, None):
            for what in ("stage", "window", *race.planned_for):
                self._scheduler.cancel((self, table_id, what))


def _ms(length: timedelta) -> int:
    return round(length / MILLISECOND)
