"""Rounds and events that end on time."""

from datetime import timedelta
from itertools import islice

import pytest

from bot.engine.codec import codec_for
from bot.engine.game import Level, Refusal
from bot.engine.matches import Format, Verdict
from bot.engine.playout import play_out
from bot.store.rows import Ending, Pace, SittingRow, Status
from bot.tournaments import entries
from tests.tables.faceless import GAMES
from tests.tables.moves import under_way
from tests.tournaments.organiser import CROWD, ORGANISER, asking
from tests.world import DAY, HOUR, MINUTE


@pytest.mark.parametrize("name", GAMES)
def test_each_game_can_be_scored_at_any_moment_and_soon_comes_to_a_fair_one(name):
    game = GAMES[name]
    options = game.short_form(codec_for(game).options.load("{}", game.format))
    level = Level.NORMAL if game.race else Level.RANDOM
    for seats in game.party_sizes()[0], game.party_sizes()[-1]:
        states = [ply.state for ply in islice(play_out(game, [level] * seats, "bell", options, first=1), 60)]
        sides, unfinished = game.sides(options, seats), [state for state in states if not game.outcome(state)]
        for state in unfinished:
            assert len({(side, game.as_it_stands(state, seat)) for seat, side in enumerate(sides)}) == len({*sides})
        assert {game.turns_are_even(state, game.starter(states[0])) for state in unfinished[1:]} == {True, False}


async def seated(host, people, game):
    tournament = await host.begin(people, kind=Format.NIGHT, games=[game], rounds=1)
    table = await host.repository.load(tournament.being_played[0].table_id)
    for person in CROWD[:people]:
        await host.tables.lobbies.join(host.request(person, table))
    return await host.latest(table)


async def dawdle(host, table, seconds_a_turn):
    """Until the game ends. It returns the table, and who made each move."""
    movers = []
    while table.playing:
        await host.wait(seconds_a_turn)
        if (table := await host.latest(table)).playing:
            turn = await host.tables.turns.look(request := host.request(waited_on(table), table))
            await host.tables.turns.move(request, table.game.default_action(turn.scene.view), turn.decision)
            movers.append(turn.seat)
            table = await host.latest(table)
    return table, movers


def waited_on(table):
    return next(person for person in CROWD if table.waits_on(person.id))


async def test_after_the_bell_everyone_has_had_as_many_turns(host):
    table, movers = await dawdle(host, await seated(host, 3, "snowp"), 35)
    assert table.row.ending is Ending.BELL and not table.is_rated
    assert [movers.count(seat) for seat in range(3)] == [5, 5, 5]
    assert [entrant.place for entrant in (await host.tournament()).entrants] == [1, 1, 1]


async def test_a_round_lasts_ten_minutes_at_most_but_an_outage_is_given_back(host):
    table = await seated(host, 5, "snowp")
    began = host.now
    await host.restart(down_for=HOUR)
    table, _ = await dawdle(host, await host.latest(table), 38)
    assert table.row.ending is Ending.BELL
    assert timedelta(minutes=8) <= table.row.ended_at - began - timedelta(hours=1) <= timedelta(minutes=10)


@pytest.mark.parametrize("game", GAMES)
async def test_a_night_that_nobody_comes_to_is_soon_over(host, game):
    await host.begin(4, kind=Format.NIGHT, games=[game])
    await host.wait(6 * MINUTE)
    assert (await host.tournament()).row.ending is Ending.DESERTED


@pytest.mark.parametrize(("kind", "games"), [(Format.LEAGUE, 15), (Format.SWISS, 9)])
@pytest.mark.slow
async def test_a_slow_event_plays_every_match_and_ends_on_its_date(host, kind, games):
    tournament = await host.begin(6, kind=kind, days=3, game="snowp")
    date = tournament.row.ends_at
    while tournament.running:
        for row in tournament.being_played:
            table = await host.repository.load(row.table_id)
            await host.play(waited_on(table), table)
        await host.wait(5 * HOUR)
        tournament = await host.settled()
    rows = [*tournament.row.matches, *tournament.row.sittings]
    tables = [await host.repository.load(row.table_id) for row in rows]
    assert [table.row.ending for table in tables] == [Ending.BELL] * games
    assert tournament.row.status is Status.FINISHED and date - timedelta(days=1) < tournament.row.ended_at <= date


async def test_a_date_that_passes_in_an_outage_still_ends_it(host):
    await host.begin(4, kind=Format.SWISS, days=3)
    await host.beat(0, 2)
    await host.restart(down_for=4 * DAY)
    tournament = await host.settled()
    assert tournament.round == 0 and tournament.entrants[0].place == 1 and not tournament.being_played


async def test_finishing_in_a_break_leaves_that_round_out(host):
    tournament = await host.begin(2, kind=Format.NIGHT, games=["elf"])
    table = await host.match_of(0, 1)
    for person in CROWD[:2]:
        await host.tables.lobbies.join(host.request(person, table))
    await host.beat(1, 0)
    with pytest.raises(Refusal, match="organiser"):
        await host.commands.finish(asking(0), host.id)
    await host.commands.finish(ORGANISER, host.id)
    tournament = await host.settled()
    assert [(line.seed, line.points) for line in tournament.points_table] == [(1, 100), (0, 0)]
    assert tournament.row.status is Status.FINISHED and tournament.row.pace is Pace.LIVE


@pytest.mark.parametrize("by_the_organiser", [False, True])
async def test_a_loss_stands_when_the_game_is_cut_short_and_nobody_else_is_rated(host, by_the_organiser):
    table = await host.repository.update((await seated(host, 4, "snowp")).id, under_way)
    await host.tables.controls.resign(host.request(CROWD[0], table))
    if by_the_organiser:
        await host.commands.finish(ORGANISER, host.id)
    table, _ = await dawdle(host, await host.latest(table), 38)
    (rated,) = (seat for seat in table.seats if seat.rating_after is not None)
    assert table.row.ending is Ending.BELL
    assert rated.user_id == CROWD[0].id and rated.rating_after < rated.rating_before


@pytest.mark.parametrize("kind", [Format.SWISS, Format.LEAGUE])
async def test_an_organiser_who_leads_only_on_the_tie_break_cannot_finish_early(host, kind):
    await host.begin(4, kind=kind, pace=Pace.LIVE)
    tournament = await host.tournament()
    tournament.row.organiser_id = CROWD[0].id
    if kind is Format.SWISS:  # 0 and 1 have a win each, and 0's is over someone who has a draw
        results = ([0, 2], [2, 0]), ([1, 3], [2, 0]), ([2], [1])
        tournament.row.sittings = [
            SittingRow(round=0, slot=0, game="elf", seeds=seeds, points=points, verdict=Verdict.PLAYED)
            for seeds, points in results
        ]
    else:
        for row in tournament.row.matches:
            row.sqlmodel_update({"is_open": False, "verdict": Verdict.PLAYED, "winner": min(row.seeds)})
    with pytest.raises(Refusal, match="only a server manager"):
        entries.require_may_finish(tournament, asking(0))
    tournament.row.organiser_id = CROWD[1].id
    entries.require_may_finish(tournament, asking(1))
