"""Tournaments of every size, with random results, departures and restarts."""

from collections import Counter
from itertools import combinations, count
from random import Random

import pytest
from sqlmodel import select

from bot.engine.codec import codec_for
from bot.engine.matches import Format, Verdict
from bot.store.rows import Ending, Pace, SeatRow, Status, TableRow, TournamentRow
from bot.tables.changes import endings
from bot.tables.table import Table
from bot.tournaments import entries, knockout, league, progress
from bot.tournaments.tournament import Tournament
from tests.tables.faceless import GAMES, START
from tests.tournaments.organiser import CROWD, MANAGER, Organiser, asking
from tests.world import DAY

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
    assert not any(entrant.place for entrant in entrants if entrant.withdrawn)
    if tournament.is_knockout:
        losses = Counter(seed for row in rows for seed in row.seeds if seed != row.winner)
        assert max(losses.values()) == 1
        assert sum(seed not in losses for seed in range(tournament.size)) <= 1
        assert not losses.keys() & champions
        return
    assert sorted(tuple(sorted(row.seeds)) for row in rows) == list(combinations(range(tournament.size), 2))
    points = Counter(seed for row in rows if row.verdict is Verdict.DRAWN for seed in row.seeds)
    points.update(2 * [row.winner for row in rows])
    assert all(line.points == points[line.seed] for line in tournament.standings)
    for champion in champions:
        assert points[champion] == max(points[entrant.seed] for entrant in entrants if not entrant.withdrawn)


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
