"""Tournaments of every size, with random results, departures and restarts."""

import shutil
from collections import Counter
from contextlib import suppress
from itertools import combinations, count
from random import Random

import pytest
from sqlmodel import col, select

from bot.engine.codec import codec_for
from bot.engine.game import Refusal, ranking
from bot.engine.matches import Format, Verdict
from bot.store.rows import Departure, Ending, Pace, Ping, SeatRow, Status, TableRow, TournamentRow
from bot.tables.changes import endings
from bot.tables.table import Table
from bot.tournaments import entries, knockout, league, progress, seating
from bot.tournaments.tournament import SIZES, Tournament
from tests.slow import slow_after_the_first
from tests.tables.faceless import GAMES, START
from tests.tables.moves import under_way
from tests.tournaments.organiser import CROWD, MANAGER, Organiser, asking
from tests.world import DAY, HOUR, MINUTE

GAME = GAMES["meltdown"]
CODEC = codec_for(GAME)
OPENING = CODEC.state.dump(GAME.start(CODEC.options.load("{}", GAME.format), 2, 0, Random(0)).state)


def check_under_way(tournament):
    people = [seed for row in tournament.being_played for seed in row.seeds if not tournament.entrants[seed].level]
    assert max(Counter(people).values(), default=0) <= (1 if tournament.is_knockout else 3)


def check_ended(tournament):
    assert not tournament.open
    assert tournament.being_played == []
    rows, entrants = tournament.row.matches, tournament.entrants
    champions = [entrant.seed for entrant in entrants if entrant.place == 1]
    assert len(champions) == (tournament.row.status is Status.FINISHED)
    removed = {entrant.seed for entrant in entrants if entrant.departure is Departure.REMOVED}
    played = {seed for row in rows if row.verdict is Verdict.PLAYED for seed in row.seeds}
    assert not any(entrants[seed].place for seed in removed)
    assert not champions or all(entrants[seed].place for seed in played - removed), "an earned place was lost"
    if tournament.is_knockout:
        losses = Counter(seed for row in rows for seed in row.seeds if seed != row.winner)
        assert max(losses.values()) == 1
        assert sum(seed not in losses for seed in range(tournament.size)) <= 1
        assert not losses.keys() & champions
        final = tournament.matches[-1].result
        assert final.verdict is not Verdict.PLAYED or final.winner in removed or champions == [final.winner]
        return
    assert sorted(tuple(sorted(row.seeds)) for row in rows) == list(combinations(range(tournament.size), 2))
    points = Counter(seed for row in rows if row.verdict is Verdict.DRAWN for seed in row.seeds)
    points.update(2 * [row.winner for row in rows])
    assert all(line.points == points[line.seed] for line in tournament.standings)
    assert champions or not played - removed
    for champion in champions:
        rivals = {entrant.seed for entrant in entrants if not entrant.withdrawn} | played - removed
        assert all(points[champion] >= points[seed] for seed in rivals)


def ended_table(row, tournament, chance):
    seats = [SeatRow(number=number, name="") for number in range(2)]
    table = Table(TableRow(id=row.table_id, channel_id=1, seats=seats, moves=0, status=Status.FINISHED), GAME, START)
    table.row.sqlmodel_update({"state": OPENING, "options": "{}", "format": GAME.format})
    gone = [seat for seat, seed in zip(seats, row.seeds, strict=True) if tournament.entrants[seed].withdrawn]
    if gone or chance.random() < 0.1:
        table.row.ending = Ending.WALKOVER
        for seat in gone or chance.sample(seats, chance.choice((1, 1, 2))):
            seat.left = 0
    elif chance.random() < 0.2:
        table.row.status = Status.CLOSED
    else:
        seats[0].rank, seats[1].rank = chance.sample((1, 2), 2)
        seats[0].last_move, seats[1].last_move = 1, 2
    return table


@pytest.mark.slow
@pytest.mark.parametrize(("kind", "sizes"), [(Format.KNOCKOUT, knockout.SIZES), (Format.LEAGUE, league.SIZES)])
def test_every_size_ends_with_standings_that_equal_its_results(kind, sizes):
    """In memory, where it is quick. Each step has only the rows to go on, as after a restart."""
    table_ids = count(1)
    for size in sizes:
        chance = Random(size)
        row = TournamentRow(id=1, kind=kind, pace=Pace.ASYNC, seed="s", level="easy", entrants=[], matches=[])
        tournament = Tournament(row, GAME, START)
        row.computers = chance.randrange(size // 2)
        for person in CROWD[: size - row.computers]:
            entries.join(tournament, person)
        entries.start(tournament, {person.id: chance.randrange(800, 1200) for person in CROWD})
        for _ in range(size * size):
            tournament = Tournament(row, GAME, START)
            progress.settle(tournament)
            if not tournament.running:
                break
            while match := tournament.next_to_open:
                progress.row_for(tournament, match).sqlmodel_update({"is_open": True, "table_id": next(table_ids)})
            check_under_way(tournament)
            leaver = chance.choice(tournament.entrants)
            if chance.random() < 0.2 and leaver.user_id and tournament.is_still_in(leaver):
                entries.leave(tournament, leaver.user_id)
            playing = tournament.being_played
            for match_row in chance.sample(playing, (len(playing) + 1) // 2):
                progress.record(tournament, ended_table(match_row, tournament, chance))
        check_ended(tournament)


@pytest.mark.parametrize(
    ("kind", "size", "pace"), [(Format.KNOCKOUT, 11, Pace.ASYNC), (Format.LEAGUE, 5, Pace.LIVE)], ids=str
)
@pytest.mark.slow
async def test_on_a_database_no_restart_loses_a_result_or_opens_a_match_twice(
    either_database, seeded, kind, size, pace
):
    chance = Random(size)
    async with Organiser(either_database) as host:
        tournament = await host.begin(size, kind=kind, pace=pace)
        won = {}
        for _ in range(200):
            if not tournament.being_played:
                break
            check_under_way(tournament)
            row = chance.choice(tournament.being_played)
            table, seed = await host.repository.load(row.table_id), chance.choice(row.seeds)
            deed = chance.choice(["result"] * 8 + ["close", "close", "withdraw", "remove", "erase"])
            if deed == "result":
                for seat in (seat for seat in table.seats if seat.invited):
                    await host.tables.lobbies.join(host.request(CROWD[row.seeds[seat.number]], table))
                await host.repository.update(table.id, under_way)
                ranks = [1 if other == seed else 2 for other in row.seeds]
                await host.repository.update(table.id, lambda t, r=ranks: endings.finish(t, r, Ending.PLAYED_OUT))
                won[row.round, row.slot] = seed
            elif deed == "close":
                await host.tables.controls.close(host.request(MANAGER.person, table))
            elif deed == "withdraw":
                await host.commands.withdraw(asking(seed), host.id)
            elif deed == "remove":
                await host.commands.remove(MANAGER, host.id, CROWD[seed].id)
            else:
                await host.tables.personal_data.erase(CROWD[seed].id)
            if chance.random() < 0.5:
                await host.restart()
            tournament = await host.settled()
        check_ended(tournament)
        assert won and all(tournament.match_rows[key].winner == seed for key, seed in won.items())
        await host.wait(DAY)
        tables = await host.db.read(lambda session: session.exec(select(TableRow.status)).all())
        assert len(tables) == sum(1 + row.is_replay for row in tournament.row.matches if row.table_id)
        assert set(tables) <= {Status.FINISHED, Status.CLOSED}


def finished_early(tournament):
    people = (each for each in tournament.entrants if each.user_id and tournament.is_still_in(each))
    return [each for each in people if not tournament.has_matches_left(each)]


class Course:
    """One tournament at random. It keeps its own account of who came, who played, and who lost of their own accord."""

    def __init__(self, host, chance):
        self.host, self.chance = host, chance
        self.came, self.lost, self.met = set(), set(), Counter()
        self.a_person_played = False

    async def run(self):
        host, chance = self.host, self.chance
        people, computers = chance.choice([(1, 3), (2, 2), (3, 0), (3, 1), (4, 0), (4, 1)])
        plan = {"kind": chance.choice([Format.KNOCKOUT, Format.LEAGUE]), "pace": chance.choice([Pace.LIVE, Pace.ASYNC])}
        deeds = [self.play] * chance.choice((0, 3, 6)) + [self.come, self.close, self.outage, self.withdraw, self.idle]
        tournament = await host.begin(people, computers, **plan)
        while tournament.running:
            check_under_way(tournament)
            row = chance.choice(tournament.being_played)
            rare = [self.close] * 6 * row.is_replay + [self.withdraw] * 6 * bool(finished_early(tournament))
            await chance.choice(deeds + rare)(tournament, row, await host.repository.load(row.table_id))
            tournament = await host.settled()
        check_ended(tournament)
        await self.check_ratings()
        for champion in (entrant for entrant in tournament.entrants if entrant.place == 1):
            assert self.a_person_played or not champion.level, "a computer won where no person played"
            self.met["a computer as champion"] += bool(champion.level)
            self.met["a champion who had withdrawn"] += champion.withdrawn
        self.met[tournament.row.ending] += 1

    async def check_ratings(self):
        rated = select(SeatRow).where(SeatRow.rank > 1, col(SeatRow.rating_after).is_not(None))
        for seat in await self.host.db.read(lambda session: session.exec(rated).all()):
            assert (seat.table_id, seat.user_id) in self.lost, "someone was rated for a game that they did not give up"

    async def check_in(self, table, seats):
        for seat in (seat for seat in seats if seat.invited):
            person = next(each for each in CROWD if each.id == seat.user_id)
            await self.host.tables.lobbies.join(self.host.request(person, table))
            self.came.add(person.id)

    async def come(self, tournament, row, table):
        await self.check_in(table, [self.chance.choice(table.seats)])

    async def play(self, tournament, row, table):
        """It is left unfinished, or played to a result."""
        await self.check_in(table, table.seats)
        await self.host.repository.update(table.id, under_way)
        self.came |= {seat.user_id for seat in table.people}
        self.a_person_played = True
        if self.chance.random() < 0.7:
            ranks = self.chance.sample((1, 2), 2)
            self.lost.add((table.id, table.seats[ranks.index(2)].user_id))
            await self.host.repository.update(table.id, lambda t: endings.finish(t, ranks, Ending.PLAYED_OUT))

    async def close(self, tournament, row, table):
        await self.host.tables.controls.close(self.host.request(MANAGER.person, table))
        after = (await self.host.settled()).match_rows[row.round, row.slot]
        assert after.is_open == (tournament.is_knockout and not row.is_replay)
        if after.winner is not None:
            winner = tournament.entrants[after.winner]
            assert winner.level or winner.user_id in self.came, "a closing gave the match to someone who never came"
            self.met["a second closing"] += 1
        self.a_person_played |= any(seat.user_id in self.came for seat in table.people)

    async def outage(self, tournament, row, table):
        self.host.pings.clear()
        await self.host.restart(down_for=self.chance.choice((11 * MINUTE, 5 * HOUR, 3 * DAY)))
        await self.host.wait(MINUTE)
        assert all([(await self.host.repository.load(each.table_id)).open for each in tournament.being_played])
        assert {(seat.user_id, Ping.MATCH) for seat in table.seats if seat.invited} <= {*self.host.pings}
        self.met["an outage"] += 1

    async def withdraw(self, tournament, row, table):
        """If there is one, someone who has played their last match."""
        still_in = [each for each in tournament.entrants if each.user_id and tournament.is_still_in(each)]
        done = finished_early(tournament)
        leaver = self.chance.choice(done or still_in)
        self.lost |= {(each.table_id, leaver.user_id) for each in tournament.open_matches_of(leaver)}
        self.met["a withdrawal after the last match"] += bool(done)
        await self.host.tournaments.commands.withdraw(asking(leaver.seed), self.host.id)

    async def idle(self, tournament, row, table):
        """Nobody plays. So nobody is beaten, though the first to run out of time twice gives their match away."""
        await self.host.wait(11 * MINUTE if table.live else 5 * DAY)


@pytest.mark.parametrize("seeds", slow_after_the_first([range(3), range(3, 40)]), ids=["a few", "many"])
async def test_whatever_happens_the_champion_has_earned_it(empty_database, tmp_path, seeded, seeds):
    met = Counter()
    for seed in seeds:
        file = shutil.copy(empty_database, tmp_path / f"{seed}.db")
        async with Organiser(f"sqlite+aiosqlite:///{file}") as host:
            course = Course(host, Random(seed))
            await course.run()
            met += course.met
    wanted = {"an outage", "a second closing", "a withdrawal after the last match", "a computer as champion"}
    assert len(seeds) < 10 or wanted | {Ending.DESERTED, Ending.PLAYED_OUT} <= met.keys()


def check_rounds(tournament):
    """Of a night or a Swiss that is over."""
    assert not tournament.open and not tournament.being_played and tournament.round < tournament.rounds
    points, sittings = Counter(), tournament.row.sittings
    for row in sittings:
        points.update({seed: won for seed, won in zip(row.seeds, row.points, strict=True) if seed is not None})
    placed = [entrant for entrant in tournament.entrants if entrant.place]
    assert any(entrant.place == 1 for entrant in placed) == (tournament.row.status is Status.FINISHED)
    assert all(points[a.seed] >= points[b.seed] for a in placed for b in placed if a.place <= b.place)
    assert not any(entrant.departure is Departure.REMOVED for entrant in placed)
    assert not placed or any(entrant.came and not entrant.level for entrant in placed)
    if not tournament.is_night:
        assert max(seating.meetings([row.seeds for row in sittings]).values()) == 1
        assert max(Counter(row.seeds[0] for row in sittings if len(row.seeds) == 1).values(), default=1) == 1


def ended_sitting(row, tournament, chance):
    game = GAMES[row.game]
    options = tournament.options_for(row.game)
    sides = game.sides(options, len(row.seeds))
    ranks = ranking([chance.randrange(4) for _ in sides])
    seats = [SeatRow(number=number, name="", rank=ranks[side], last_move=1) for number, side in enumerate(sides)]
    for seat, seed in zip(seats, row.seeds, strict=True):
        if seed is not None and tournament.entrants[seed].user_id and chance.random() < 0.05:
            seat.left, seat.strikes = 1, chance.choice((0, 2))
    table = Table(TableRow(id=row.table_id, channel_id=1, seats=seats, status=Status.FINISHED), game, START)
    table.options, table.state = options, game.start(options, len(seats), 0, chance).state
    return table


@pytest.mark.parametrize("kind", [Format.NIGHT, Format.SWISS])
@pytest.mark.parametrize("step", [9, 1], ids=["some sizes", "every size"])
@pytest.mark.slow
def test_rounds_seat_everyone_at_every_size_as_people_come_and_go(kind, step):
    table_ids, met = count(1), Counter()
    for size in SIZES[kind][::step]:
        chance = Random(size)
        own = {"id": 1, "kind": kind, "game": GAME.name, "options": "{}", "format": GAME.format, "level": "easy"}
        row = Tournament.new_row(START, None, pace=Pace.LIVE, games=[*GAMES] * (kind is Format.NIGHT), **own)
        row.seed, row.computers = str(size), chance.randrange(size // 2)
        tournament = Tournament(row, GAME, START, GAMES)
        for person in CROWD[: size - row.computers]:
            entries.join(tournament, person)
        entries.start(tournament, {})
        progress.settle(tournament)
        while tournament.running:
            seated = [seed for each in tournament.this_round for seed in each.seeds if seed is not None]
            assert sorted(seated) == [each.seed for each in tournament.entrants if not each.withdrawn]
            if tournament.is_night and tournament.in_last_round and not any(e.verdict for e in tournament.this_round):
                leader = next(line.seed for line in tournament.points_table if line.seed in seated)
                assert leader in tournament.this_round[0].seeds
            round = tournament.round
            while tournament.running and tournament.round == round:
                person = chance.choice(CROWD[: size + 2])
                deed = chance.choice([entries.join] * 2 + [lambda t, p: entries.leave(t, p.id)])
                with suppress(Refusal):
                    was_in = tournament.entrant(person.id)
                    deed(tournament, person)
                    met["left" if deed is not entries.join else "came back" if was_in else "came late"] += 1
                progress.settle(tournament)
                if tournament.running and tournament.round == round:
                    sitting = tournament.next_to_open
                    sitting.sqlmodel_update({"is_open": True, "table_id": next(table_ids)})
                    progress.record(tournament, ended_sitting(sitting, tournament, chance))
                    progress.settle(tournament)
        check_rounds(tournament)
        met["played to the end"] += tournament.in_last_round
    assert all(met[each] for each in ("left", "came back", "came late", "played to the end"))


@pytest.mark.parametrize("kind", [Format.NIGHT, Format.SWISS])
@pytest.mark.parametrize("seed", range(3))
@pytest.mark.slow
async def test_no_restart_loses_a_rounds_points_or_opens_a_table_twice(either_database, seeded, kind, seed):
    chance, scored = Random(seed), {}
    async with Organiser(either_database) as host:
        tournament = await host.begin(7, chance.choice((0, 2)), kind=kind, pace=Pace.LIVE)
        while tournament.running:
            table = await host.repository.load(chance.choice(tournament.being_played).table_id)
            anyone = chance.randrange(9)
            deed = chance.choice(["play"] * 6 + ["join"] * 3 + ["withdraw", "remove", "erase", "close", "idle"])
            with suppress(Refusal):
                if deed == "play":
                    for person in (p for p in CROWD for s in table.seats if s.invited and s.user_id == p.id):
                        await host.tables.lobbies.join(host.request(person, table))
                    await host.repository.update(table.id, under_way)
                    await host.tables.matches.stop(table.id)
                elif deed == "close":
                    await host.tables.controls.close(host.request(MANAGER.person, table))
                elif deed == "remove":
                    await host.commands.remove(MANAGER, host.id, CROWD[anyone].id)
                elif deed == "erase":
                    await host.tables.personal_data.erase(CROWD[anyone].id)
                elif deed == "idle":
                    await host.wait(2 * MINUTE)
                else:
                    await getattr(host.commands, deed)(asking(anyone), host.id)
            if chance.random() < 0.5:
                await host.restart(down_for=chance.choice((0, 0, HOUR)))
            tournament = await host.settled()
            now = {(row.round, row.slot): row.points for row in tournament.row.sittings if row.verdict}
            assert scored.items() <= now.items()
            scored = now
        check_rounds(tournament)
        tables = await host.db.read(lambda session: session.exec(select(TableRow.id, TableRow.status)).all())
        assert {each.id for each in tables} == {row.table_id for row in tournament.row.sittings} - {None}
        assert {each.status for each in tables} <= {Status.FINISHED, Status.CLOSED}
