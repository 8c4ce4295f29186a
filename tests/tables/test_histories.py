"""Any history of commands, waits and failures leaves every table able to go on, and fairly decided.

CI runs a few seeded histories. `python -m tests.tables.test_histories COUNT SEED` runs more, and counts what they met.
"""

import asyncio
import logging
import sys
from collections import Counter, defaultdict
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from datetime import timedelta
from functools import partial, wraps
from tempfile import TemporaryDirectory

import pytest
from hypothesis import HealthCheck, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, precondition, rule, run_state_machine_as_test
from sqlalchemy import delete
from sqlmodel import SQLModel, select

from benchmarks.standin.faceless import choose_at_random
from bot.engine.game import Refusal
from bot.store import queries
from bot.store.rows import Reach, Status, TableRow
from bot.store.uptime import Span
from bot.tables.changes import lobby, racing, reach
from bot.tables.table import Person
from tests.database import execute
from tests.tables import promises
from tests.tables.faceless import GAMES, PEOPLE, PLACE, START, Faceless
from tests.tables.moves import any_move
from tests.test_every_game import tables as every_table

MINUTE, HOUR, DAY = 60, 3600, 86400
TABLES = [param.values for param in every_table()]
MANAGER = Person(1, "Max", "max")
anyone = st.integers(0, 5)
lengths = st.sampled_from([MINUTE, 3 * MINUTE, 5 * MINUTE, 20 * MINUTE, 5 * HOUR, 23 * HOUR, 25 * HOUR, 4 * DAY])


@dataclass
class Past:
    """What the test knows to have happened, apart from anything that the tables say."""

    outages: list = field(default_factory=list)
    absences: dict = field(default_factory=lambda: defaultdict(list))
    quiet_hours: dict = field(default_factory=dict)
    left_the_server: set = field(default_factory=set)
    failed_presses: dict = field(default_factory=lambda: defaultdict(list))
    paces: dict = field(default_factory=dict)
    users: dict = field(default_factory=dict)
    losers: dict = field(default_factory=lambda: defaultdict(set))
    """For each rated table, the seats that have been seen to be out of it while the rest played on."""


def step(method):
    """Run it on the machine's loop. It may be refused, and the promises must hold either way."""

    async def run(self, arguments):
        with suppress(Refusal):
            await method(self, **arguments)
        await self.host.wait()
        await self.check()

    return wraps(method)(lambda self, **arguments: self.run(run(self, arguments)))


def is_open(status):
    return precondition(lambda self: self.table.row.status is status)


class Histories(RuleBasedStateMachine):
    """People act at the newest table. Earlier ones are finished, and their results are still checked."""

    def __init__(self, host, run, met):
        super().__init__()
        self.host, self.run, self.met = host, run, met
        self.past = Past()
        self.checked = Counter()
        self.judged = set()

    async def boot(self):
        await self.host.boot()
        self.host.tables.computers.choose = choose_at_random
        await self.host.tables.referee.recover()

    async def check(self):
        host = self.host
        assert host.errors == []
        rows = await host.db.read(lambda session: session.exec(select(TableRow).order_by(TableRow.id)).unique().all())
        tables = [host.repository.wrap(row) for row in rows]
        self.table = tables[-1]
        for table in tables:
            self.past.paces.setdefault(table.id, table.row.pace)
            if table.open:
                await promises.someone_can_act_or_a_timer_will(host, table)
            if table.row.state:
                self.past.users.setdefault(table.id, [seat.user_id for seat in table.seats])
            if table.row.moves > self.checked[table.id] and self.time_has_passed:
                await promises.nobody_lost_time_that_they_could_not_use(host, table, self.past, self.checked[table.id])
            if table.row.undone and table.row.moves > self.checked[table.id]:
                await promises.what_stands_is_a_whole_game(host, table)
            self.checked[table.id] = table.row.moves
            if table.playing and table.is_rated:
                still_in = {seat.number for seat in table.contenders}
                self.past.losers[table.id] |= {s.number for s in table.seats if not s.left_early} - still_in
            promises.a_loss_stands(table, self.past.losers[table.id])
            if table.row.state and not table.open and table.id not in self.judged:
                self.judged.add(table.id)
                await promises.only_a_game_that_was_played_is_rated(host, table)
                promises.no_rating_moves_the_wrong_way(table)
                if table.outcome:
                    await promises.the_result_is_fair(host, table)
                for person in self.people:
                    await promises.careers_and_ratings_add_up(host, [t for t in tables if not t.open], person)
        self.checked_at = host.now

    @property
    def time_has_passed(self):
        return self.host.now > self.checked_at

    def teardown(self):
        async def count():
            await self.host.scheduler.close(5)
            for table_id in self.checked:
                table = await self.host.repository.load(table_id)
                moves = await queries.moves(self.host.db, table_id, 0, table.row.moves)
                self.met.update({f"a move: {move.cause}" for move in moves})
                self.met.update([f"{table.game.name} for {len(table.seats)}"] if moves else [])
                self.met[f"the end: {table.row.ending}"] += 1
                self.met["a stand-in ahead"] += bool(moves) and table.overruled
                self.met["a loss at a closed table"] += not table.outcome and any(s.rating_after for s in table.seats)
                self.met["a resignation and a knock-out"] += any(s.outlasted for s in table.seats)

        self.met["histories"] += 1
        self.run(count())

    def request(self, who):
        return self.host.request(self.people[who % len(self.people)], self.table)

    @initialize(
        kind=st.sampled_from(TABLES),
        computers=st.sampled_from([0, 0, 0, 1, 2]),
        limit=st.sampled_from([None, None, "12 hours", "1 day", "1 week", "no limit"]),
        invite=st.booleans(),
        begun=st.sampled_from([True, True, True, False]),
        number=st.integers(0, 999),
    )
    @step
    async def open_a_table(self, kind, computers, limit, invite, begun, number):
        host = self.host
        await execute(host.db, *map(delete, reversed(SQLModel.metadata.sorted_tables)))
        self.checked_at = host.now = START
        host.failure = None
        lobby.new_seed = lambda: f"history-{number}"
        await self.boot()
        game, options, seats = kind
        computers = min(computers, seats - 1)
        self.people = PEOPLE[: seats - computers]
        opener, *others = self.people
        guests = tuple(others) if invite else ()
        limit = None if GAMES[game].race else limit
        wishes = host.lobby_request(game, opener, options, guests=guests, computers=computers, turn_limit=limit)
        self.table = await host.tables.lobbies.open(wishes)
        if begun:
            for who in range(1, len(self.people)):
                await host.tables.lobbies.join(self.request(who))
            await host.tables.lobbies.start(self.request(0))

    @is_open(Status.LOBBY)
    @rule(who=anyone, command=st.sampled_from(["join", "join", "leave", "add_computer", "start", "start"]))
    @step
    async def in_the_lobby(self, who, command):
        await getattr(self.host.tables.lobbies, command)(self.request(who))

    @is_open(Status.LOBBY)
    @rule(who=anyone, command=st.sampled_from(["choose_side", "invite", "withdraw", "remove", "set_invited_only"]))
    @step
    async def arrange_the_lobby(self, who, command):
        person = self.request(who).person
        argument = {"choose_side": who % 2, "invite": person, "set_invited_only": bool(who % 2)}.get(command, person.id)
        await getattr(self.host.tables.lobbies, command)(self.request(who if command == "choose_side" else 0), argument)

    @is_open(Status.LOBBY)
    @rule()
    @step
    async def everyone_joins(self):
        for who in range(len(self.people)):
            with suppress(Refusal):
                await self.host.tables.lobbies.join(self.request(who))

    @is_open(Status.PLAYING)
    @rule(who=anyone, in_turn=st.booleans(), leaver=st.none() | anyone)
    @step
    async def move(self, who, in_turn, leaver):
        waited_on = [person for person in self.people if in_turn and self.table.waits_on(person.id)] or self.people
        await self.host.play(waited_on[who % len(waited_on)], self.table)
        if leaver is not None:
            await self.host.tables.controls.resign(self.request(leaver))

    @is_open(Status.PLAYING)
    @rule(moves=st.sampled_from([4, 30, 90, 200]), leavers=st.lists(anyone, max_size=2))
    @step
    async def play_on(self, moves, leavers):
        """In one transaction, so that late positions are cheap to reach. It stops at a knock-out, and some resign."""

        def edit(table):
            out = table.game.knocked_out(table.state)
            for _ in range(moves):
                if table.playing and table.game.knocked_out(table.state) == out:
                    any_move(table)
            racing.pause(table)

        await self.host.repository.update(self.table.id, edit)
        for who in leavers:
            await self.host.tables.controls.resign(self.request(who))

    @is_open(Status.PLAYING)
    @rule(who=anyone)
    @step
    async def resign(self, who):
        await self.host.tables.controls.resign(self.request(who))

    @is_open(Status.PLAYING)
    @rule(who=anyone, agree=st.sampled_from([True, True, False, None]))
    @step
    async def vote_or_slow_down(self, who, agree):
        controls = self.host.tables.controls
        await (controls.switch_to_async if agree is None else partial(controls.vote_to_end, agree=agree))(
            self.request(who)
        )

    @is_open(Status.PLAYING)
    @rule(who=anyone, after_a_move=st.booleans(), answer=st.sampled_from([True, True, True, False, None]))
    @step
    async def take_back(self, who, after_a_move, answer):
        waited_on = [person for person in self.people if self.table.waits_on(person.id)]
        if after_a_move and waited_on and not self.table.game.race:
            who = self.people.index(waited_on[who % len(waited_on)])
            await self.host.play(self.people[who], self.table)
        moves = (await self.host.latest(self.table)).row.moves
        await self.host.tables.take_backs.ask(self.request(who), moves)
        asker = self.table.own_seat(self.request(who).person.id)
        self.past.losers[self.table.id].discard(asker.number)  # who may ask to have their own knock-out undone
        for other in range(who + 1, who + len(self.people)) if answer is not None else ():
            with suppress(Refusal):
                await self.host.tables.take_backs.answer(self.request(other), moves, answer)

    @precondition(lambda self: self.table.playing and any(seat.left for seat in self.table.seats))
    @rule(how=st.sampled_from(["a manager", "a player who is a manager", "agreement"]))
    @step
    async def close_after_a_resignation(self, how):
        controls = self.host.tables.controls
        if how == "agreement":
            for who in range(len(self.people)):
                with suppress(Refusal):
                    await controls.vote_to_end(self.request(who), True)
        else:
            await controls.close(self.host.request(MANAGER if how == "a manager" else self.people[0], self.table))

    @is_open(Status.FINISHED)
    @rule(who=anyone)
    @step
    async def rematch(self, who):
        await self.host.tables.lobbies.rematch(self.request(who), PLACE)

    @precondition(lambda self: self.table.open)
    @rule(who=anyone, days=st.sampled_from([0, 1, 3]))
    @step
    async def go_away(self, who, days):
        user_id, now = self.request(who).person.id, self.host.now
        until = await self.host.tables.people.go_away(user_id, days)
        absences = self.past.absences[user_id]
        absences[:] = [*(Span(start, min(end, now)) for start, end in absences), Span(now, until or now)]

    @rule(who=anyone, change=st.sampled_from(["quiet hours", "quiet hours", "leave the server", "delete data"]))
    @step
    async def as_a_person(self, who, change):
        user_id, tables = self.request(who).person.id, self.host.tables
        if change == "quiet hours":
            hours = {"quiet_from": (self.host.now.hour + 21) % 24, "quiet_until": (self.host.now.hour + 5) % 24}
            person = await tables.people.update(user_id, **hours)
            self.past.quiet_hours[user_id] = self.host.now, person
        elif change == "delete data":
            await tables.personal_data.erase(user_id)
            self.past.absences.pop(user_id, None)
            self.past.quiet_hours.pop(user_id, None)
            assert all(seat.user_id != user_id for seat in (await self.host.latest(self.table)).seats)
        elif self.table.playing and not self.table.live:
            self.past.left_the_server.add(user_id)
            await self.host.repository.update(
                self.table.id, partial(reach.mark_presence, user_id=user_id, present=False)
            )

    @rule(seconds=lengths | st.sampled_from([3, 40, 15 * DAY]))
    @step
    async def let_time_pass(self, seconds):
        await self.host.wait(seconds)

    @is_open(Status.PLAYING)
    @rule(times=st.integers(1, 3), short=st.booleans())
    @step
    async def let_clocks_run_out(self, times, short):
        """Or all but run out."""
        for _ in range(times):
            deadlines = [seat.deadline for seat in (await self.host.latest(self.table)).seats if seat.deadline]
            await self.host.wait(
                max(0, (min(deadlines, default=self.host.now) - self.host.now).total_seconds() - 20 * short)
            )

    @is_open(Status.PLAYING)
    @rule(who=anyone)
    @step
    async def fail_a_press(self, who):
        user_id = self.request(who).person.id
        self.past.failed_presses[user_id].append((self.table.id, self.table.row.moves, self.host.now))
        await self.host.tables.controls.excuse(user_id, PLACE.guild_id)

    @precondition(lambda self: self.table.open)
    @rule(seconds=lengths, what=st.sampled_from(["restart", "gateway", Reach.DELAYED, Reach.PAUSED]))
    @step
    async def fail(self, seconds, what):
        host = self.host
        self.past.outages.append(Span(host.now, host.now + timedelta(seconds=seconds)))
        if what == "restart":
            await host.scheduler.close(0)
            await host.wait(seconds)
            await self.boot()
        elif what == "gateway":
            host.tables.uptime.disconnected(0)
            await host.wait(seconds)
            host.tables.timers.connected(0)
        else:
            for host.failure, wait in ((what, seconds), (None, 0)):
                await host.show(self.table.id)
                await host.wait(wait)


class Errors(logging.Handler):
    def __init__(self, host):
        super().__init__(logging.ERROR)
        self.emit = lambda record: host.errors.append(record.exc_info or record.getMessage())


@contextmanager
def one_database():
    """For all histories, since a new engine would compile every statement again."""
    with TemporaryDirectory() as folder, asyncio.Runner() as runner:
        host = Faceless(f"sqlite+aiosqlite:///{folder}/histories.db")
        runner.run(host.db.migrate())
        logging.getLogger("bot").addHandler(errors := Errors(host))
        try:
            yield host, runner.run
        finally:
            logging.getLogger("bot").removeHandler(errors)
            runner.run(host.db.close())


def run_histories(count, seed_number):
    met = Counter()
    with one_database() as (host, run):
        limits = settings(
            max_examples=count,
            stateful_step_count=16,
            deadline=None,
            database=None,
            suppress_health_check=list(HealthCheck),
        )
        run_state_machine_as_test(seed(seed_number)(lambda: Histories(host, run, met)), settings=limits)
    return met


@pytest.mark.slow
def test_any_history_leaves_every_table_able_to_go_on_and_fairly_decided(seeded):
    met = run_histories(30, 1) + run_histories(40, 2)
    wanted = "a move: timeout", "a move: taken_back", "a move: resigned", "the end: played_out", "the end: aborted"
    assert [what for what in (*wanted, "a loss at a closed table") if not met[what]] == []


if __name__ == "__main__":
    for what, times in sorted(run_histories(*map(int, sys.argv[1:])).items()):
        print(f"{times:7} {what}")
