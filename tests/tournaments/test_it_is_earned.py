"""The champion is whoever earned it, and nobody loses but by their own doing."""

from dataclasses import replace

import pytest

from bot.engine.matches import Format, Result, Verdict
from bot.store.places import Place
from bot.store.rows import Ending, Pace, Ping, Reach
from bot.ui.messages import tournament_words
from tests.refusals import refused
from tests.tables.faceless import PLACE
from tests.tournaments.organiser import CROWD, MANAGER, asking
from tests.tournaments.test_it_always_ends import first_result, places, ratings
from tests.world import DAY, HOUR, MINUTE


@pytest.mark.slow
async def test_a_league_that_withdraws_someone_does_not_resign_a_rated_game_for_them(host):
    await host.begin(4, kind=Format.LEAGUE)
    tables = [await host.repository.load(row.table_id) for row in (await host.tournament()).being_played]
    played = await host.match_of(0, 1)
    for _ in range(12):  # everyone moves twice a day, but Player 0 only against Player 1
        for table in [await host.latest(each) for each in tables]:
            for person in CROWD[0 if table.id == played.id else 1 : 4]:
                if (table := await host.latest(table)).waits_on(person.id):
                    await host.play(person, table)
        await host.wait(12 * HOUR)
    assert (await host.latest(played)).row.ending is Ending.WALKOVER


async def test_withdrawing_after_winning_every_match_keeps_the_title(host):
    await host.begin(3, kind=Format.LEAGUE)
    await host.beat(2, 0)
    await host.beat(2, 1)
    await host.commands.withdraw(asking(2), host.id)
    assert places(await host.beat(0, 1)) == [2, 3, 1]


async def test_a_finalist_who_withdraws_is_second(host):
    await host.begin(4)
    await host.beat(0, 3)
    await host.commands.withdraw(asking(0), host.id)
    assert places(await host.beat(1, 2)) == [2, 1, 3, 3]


@pytest.mark.parametrize("kind", Format)
async def test_no_computer_wins_a_tournament_to_which_nobody_came(host, kind):
    await host.begin(2, computers=2, kind=kind, pace=Pace.LIVE)
    await host.wait(DAY)
    tournament = await host.tournament()
    assert (tournament.row.ending, places(tournament)) == (Ending.DESERTED, [None] * 4)


async def test_after_an_outage_a_live_match_calls_again_and_waits_its_whole_time(host):
    await host.begin(3, pace=Pace.LIVE)
    await host.tables.lobbies.join(host.request(CROWD[2], await host.match_of(2)))
    await host.wait(9 * MINUTE)
    await host.restart(down_for=HOUR)
    host.pings.clear()
    await host.wait(9 * MINUTE)
    assert (host.pings, await first_result(host)) == ([(CROWD[1].id, Ping.MATCH), (CROWD[1].id, Ping.NO_SHOW)], None)


async def test_a_match_that_has_lost_its_thread_calls_its_players_again(host):
    await host.begin(3, pace=Pace.LIVE)
    table = await host.match_of(1, 2)
    await host.repository.update(table.id, lambda t: t.move_to(Place(PLACE.guild_id, 99)))
    await host.wait(9 * MINUTE)
    host.failure = Reach.PAUSED
    await host.show(table.id)
    host.failure, host.pings = None, []
    await host.wait(9 * MINUTE)
    assert set(host.pings) == {(CROWD[seed].id, ping) for seed in (1, 2) for ping in (Ping.MATCH, Ping.NO_SHOW)}
    assert await first_result(host) is None


async def test_a_manager_is_told_what_each_closing_does_and_a_seed_who_never_came_does_not_win(host):
    await host.begin(3, pace=Pace.LIVE)
    for told in "opens again", "only Player 2 has come":
        table = await host.match_of(1, 2)
        await host.tables.lobbies.join(host.request(CROWD[2], table))
        assert told in tournament_words.if_closed(await host.tournament(), await host.latest(table))
        await host.tables.controls.close(host.request(MANAGER.person, table))
    assert await first_result(host) == Result(2, Verdict.WALKOVER)


async def test_a_manager_who_plays_has_no_way_out_of_a_loss(host):
    await host.begin(4)
    table, manager = await host.both_move(await host.match_of(0, 3)), replace(asking(0), is_manager=True)
    with refused("own_tournament"):
        await host.commands.cancel(manager, host.id)
    with refused("own_game"):
        await host.tables.controls.close(host.request(CROWD[0], table))
    with refused("own_opponent"):
        await host.commands.remove(manager, host.id, CROWD[3].id)
    await host.commands.remove(manager, host.id, CROWD[0].id)
    await host.settled()
    await host.commands.cancel(manager, host.id)
    assert len(await ratings(host)) == 2
