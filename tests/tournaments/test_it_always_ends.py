"""Each way in which a match can go wrong, as docs/tournament-rules.md lists them. Of three, 1 meets 2."""

from datetime import timedelta

import pytest
from sqlmodel import select

from bot.engine.game import Refusal
from bot.engine.matches import Format, Result, Verdict
from bot.store.places import Place
from bot.store.rows import Ending, Pace, RatingRow, Reach, Status
from bot.tournaments.commands import PER_ORGANISER
from bot.tournaments.tournament import SIZES
from tests.exports import exported
from tests.refusals import refused
from tests.slow import slow_after_the_first
from tests.tables.faceless import PLACE
from tests.tournaments.organiser import CROWD, MANAGER, ORGANISER, asking
from tests.world import DAY, HOUR, MINUTE


async def first_result(host):
    return (await host.settled()).matches[1].result


async def ratings(host):
    return await host.db.read(lambda session: session.exec(select(RatingRow)).all())


def places(tournament):
    return [entrant.place for entrant in tournament.entrants]


async def test_a_knockout_is_played_out_and_the_next_is_seeded_by_its_ratings(host):
    await host.begin(3)
    await host.beat(2, 1)
    assert places(await host.beat(2, 0)) == [2, 3, 1]
    assert (await host.begin(4)).names == ["Player 2", "Player 3", "Player 0", "Player 1"]


async def test_whoever_has_started_fewer_matches_starts(host):
    await host.begin(3)
    assert (await host.match_of(1, 2)).names[0] == "Player 1"
    await host.beat(1, 2)
    assert (await host.match_of(0, 1)).names[0] == "Player 0"


async def test_one_who_does_not_show_up_loses_and_no_rating_changes(host):
    await host.begin(3, pace=Pace.LIVE)
    await host.tables.lobbies.join(host.request(CROWD[2], await host.match_of(2)))
    await host.wait(9 * MINUTE)
    assert await first_result(host) is None
    await host.wait(2 * MINUTE)
    assert await first_result(host) == Result(2, Verdict.WALKOVER)
    assert await ratings(host) == []


async def test_when_neither_shows_up_their_next_opponent_goes_through(host):
    await host.begin(4, pace=Pace.LIVE)
    table = await host.match_of(0, 3)
    for seed in 0, 3:
        await host.tables.lobbies.join(host.request(CROWD[seed], table))
    await host.beat(3, 0)
    await host.wait(11 * MINUTE)
    assert places(await host.settled()) == [3, None, None, 1]


@pytest.mark.parametrize("kind", slow_after_the_first(Format))
@pytest.mark.parametrize(("pace", "size"), [(Pace.LIVE, 3), (Pace.ASYNC, 4)])
async def test_a_tournament_that_nobody_plays_ends_with_no_champion(host, kind, pace, size):
    await host.begin(max(size, SIZES[kind][0]), kind=kind, pace=pace)
    await host.wait(60 * DAY)
    tournament = await host.tournament()
    assert (tournament.row.ending, await ratings(host)) == (Ending.DESERTED, [])


async def test_a_slow_match_is_a_walkover_against_one_who_never_moves(host):
    await host.begin(3)
    table = await host.match_of(1, 2)
    while table.open:
        await (host.play(CROWD[2], table) if table.waits_on(CROWD[2].id) else host.wait(DAY))
        table = await host.latest(table)
    assert (await first_result(host), await ratings(host)) == (Result(2, Verdict.WALKOVER), [])


async def test_resigning_is_a_rated_loss(host):
    await host.begin(3)
    await host.beat(2, 1)
    assert (await first_result(host), len(await ratings(host))) == (Result(2, Verdict.PLAYED), 2)


async def test_resigning_before_your_first_move_is_a_walkover(host):
    await host.begin(3)
    await host.tables.controls.resign(host.request(CROWD[1], await host.match_of(1)))
    assert (await first_result(host), await ratings(host)) == (Result(2, Verdict.WALKOVER), [])


async def test_withdrawing_resigns_a_game_and_gives_the_rest_away(host):
    await host.begin(4, kind=Format.LEAGUE, pace=Pace.LIVE)
    table = await host.match_of(0, 3)
    for seed in 0, 3:
        await host.tables.lobbies.join(host.request(CROWD[seed], table))
    await host.both_move(await host.latest(table))
    await host.commands.withdraw(asking(0), host.id)
    tournament = await host.settled()
    assert [match.result for match in tournament.matches if 0 in match.seeds] == [
        Result(3, Verdict.PLAYED),
        Result(2, Verdict.WALKOVER),
        Result(1, Verdict.WALKOVER),
    ]
    assert tournament.standings[-1].seed == 0


async def test_only_a_manager_removes_a_player_after_the_start_and_it_is_unrated(host):
    await host.begin(3)
    await host.both_move(await host.match_of(1, 2))
    with refused("managers_only"):
        await host.commands.remove(ORGANISER, host.id, CROWD[1].id)
    await host.commands.remove(MANAGER, host.id, CROWD[1].id)
    assert (await first_result(host), await ratings(host)) == (Result(2, Verdict.WALKOVER), [])


async def test_going_away_holds_a_slow_match_only_for_the_time_away(host):
    await host.begin(3)
    await host.tables.people.go_away(CROWD[1].id, 7)
    await host.wait(6 * DAY)
    assert (await host.match_of(1, 2)).row.moves == 0
    await host.wait(60 * DAY)
    assert not (await host.tournament()).open


async def test_going_away_does_not_hold_a_live_match(host):
    await host.tables.people.go_away(CROWD[1].id, 7)
    await host.begin(3, pace=Pace.LIVE)
    await host.tables.lobbies.join(host.request(CROWD[2], await host.match_of(2)))
    await host.wait(11 * MINUTE)
    assert await first_result(host) == Result(2, Verdict.WALKOVER)


async def test_deleting_your_data_withdraws_you_and_leaves_no_name(host):
    await host.begin(3)
    await host.both_move(await host.match_of(1, 2))
    assert b'"tournament_id": 1' in await exported(host.tables, CROWD[1].id)
    await host.tables.personal_data.erase(CROWD[1].id)
    await host.tables.personal_data.erase(ORGANISER.person.id)
    tournament = await host.beat(0, 2)
    assert (tournament.names[1], tournament.row.organiser_id) == ("Former player", None)
    assert places(tournament) == [1, 3, 2]
    assert await host.tournaments.repository.knowing(CROWD[1].id) == []


async def test_a_knockout_draw_is_replayed_once_and_then_goes_to_the_higher_seed(host):
    await host.begin(3)
    await host.draw(1, 2)
    replay = await host.match_of(1, 2)
    assert replay.names == ["Player 2", "Player 1"]
    await host.tables.controls.close(host.request(MANAGER.person, replay))
    assert await first_result(host) == Result(1, Verdict.SEEDING)


async def test_in_a_league_an_unscored_end_is_a_point_each(host):
    await host.begin(3, kind=Format.LEAGUE)
    await host.draw(1, 2)
    await host.beat(2, 0)
    tournament = await host.beat(0, 1)
    assert [(line.seed, line.points) for line in tournament.standings] == [(2, 3), (0, 2), (1, 1)]
    assert places(tournament) == [2, 3, 1]


async def test_a_match_opens_for_someone_at_their_limit_of_tables(host):
    with refused("too_many_tables"):
        for channel in range(100):
            place = Place(PLACE.guild_id, 100 + channel)
            await host.tables.lobbies.open(host.lobby_request("meltdown", CROWD[1], place=place, pace=Pace.ASYNC))
    await host.begin(3)
    assert (await host.match_of(1, 2)).playing


async def test_a_match_that_cannot_be_shown_costs_nobody_and_ends_the_tournament_after_a_week(host):
    host.failure = Reach.PAUSED
    await host.begin(3, pace=Pace.LIVE)
    await host.wait(6 * DAY)
    assert await first_result(host) is None
    await host.wait(2 * DAY)
    tournament = await host.tournament()
    assert (tournament.row.ending, tournament.being_played) == (Ending.CALLED_OFF, [])


@pytest.mark.parametrize("kind", Format)
async def test_when_everyone_withdraws_there_is_no_champion(host, kind):
    await host.begin(4, kind=kind)
    for seed in range(4):
        await host.commands.withdraw(asking(seed), host.id)
    tournament = await host.settled()
    assert (tournament.row.ending, tournament.being_played) == (Ending.DESERTED, [])


async def test_cancelling_closes_the_open_matches_unscored(host):
    await host.begin(4)
    table = await host.both_move(await host.match_of(0, 3))
    with refused("not_organiser"):
        await host.commands.cancel(asking(0), host.id)
    await host.commands.cancel(MANAGER, host.id)
    assert (await host.latest(table)).row.ending is Ending.CALLED_OFF
    assert await ratings(host) == []


async def test_computers_toss_a_coin_with_each_other_and_a_game_against_one_has_a_clock(host):
    tournament = await host.begin(1, computers=3)
    assert tournament.matches[1].result.verdict is Verdict.LOT
    table = await host.match_of(0)
    assert table.seats[0].deadline is not None
    with refused("needs_result"):
        await host.tables.controls.vote_to_end(host.request(CROWD[0], table), True)
    with pytest.raises(Refusal):
        await host.tables.turns.hint(host.request(CROWD[0], table))
    await host.play(CROWD[0], table)
    with pytest.raises(Refusal):
        await host.tables.take_backs.ask(host.request(CROWD[0], table), (await host.latest(table)).row.moves)


async def test_it_starts_at_its_time_or_waits_for_the_organiser_if_too_few_came(host):
    await host.create(3, starts_at=host.now + timedelta(hours=1))
    await host.restart()
    await host.wait(HOUR)
    assert (await host.tournament()).running
    await host.create(2, starts_at=host.now + timedelta(hours=1))
    await host.wait(13 * DAY)
    assert (await host.tournament()).in_lobby
    await host.wait(2 * DAY)
    assert (await host.tournament()).row.ending is Ending.EXPIRED


async def test_a_live_one_does_not_start_long_after_its_time(host):
    await host.create(3, pace=Pace.LIVE, starts_at=host.now + timedelta(hours=1))
    await host.scheduler.close(0)
    host.now += timedelta(hours=2)
    await host.boot()
    assert (await host.settled()).row.status is Status.LOBBY


async def test_one_person_can_organise_only_a_few_at_once(host):
    for _ in range(PER_ORGANISER):
        await host.create(0)
    with refused("organises_too_many"):
        await host.create(0)


async def test_no_two_computers_have_the_same_name(host):
    assert len(set((await host.begin(1, computers=15)).names)) == 16
