"""Ratings, /stats, /leaderboard and /replay."""

import re

import pytest
from openskill.models import PlackettLuce
from sqlmodel import select

from bot.store.rows import Ending, RatingRow
from bot.tables.changes import endings
from tests.cogs.snowp_player import play_to_the_end, two_players
from tests.slow import slow_after_the_first
from tests.wording import said

MODEL = PlackettLuce()


async def stored_ratings(world):
    return await world.bot.db.read(lambda s: {row.user_id: (row.mu, row.sigma) for row in s.exec(select(RatingRow))})


async def finish(world, number, ranks):
    with world.env.time_context():
        await world.bot.tables.repository.update(number, lambda table: endings.finish(table, ranks, Ending.RESIGNED))


async def beat(world, winner, loser):
    await world.start("snowp", [winner, loser], rounds=1)
    await world.lose(loser)


@pytest.mark.parametrize(
    ("options", "teams", "ranks"),
    slow_after_the_first(
        [
            ({}, [[0], [1]], [1, 1]),
            ({}, [[0], [1], [2], [3], [4]], [2, 1, 3, 2, 4]),
            ({"teams": True}, [[0, 2], [1, 3]], [2, 1]),
        ]
    ),
    ids=["a draw", "five players", "teams"],
)
async def test_ratings_are_what_openskill_gives(world, options, teams, ranks):
    players = world.players[: sum(map(len, teams))]
    await beat(world, world.ann, world.bob)
    before = await stored_ratings(world)
    await world.start("snowp", players, **options)
    await finish(
        world,
        2,
        [rank for seat in range(len(players)) for team, rank in zip(teams, ranks, strict=True) if seat in team],
    )
    expected = MODEL.rate([[MODEL.rating(*before.get(players[s].id, ())) for s in team] for team in teams], ranks)
    after = await stored_ratings(world)
    for team, ratings in zip(teams, expected, strict=True):
        for seat, rating in zip(team, ratings, strict=True):
            assert after[players[seat].id] == pytest.approx((rating.mu, rating.sigma))


async def test_a_resignation_is_a_loss_shown_on_the_results_and_counted_once(world):
    await beat(world, world.ann, world.bob)
    (winner,), (loser,) = MODEL.rate([[MODEL.rating()], [MODEL.rating()]])
    gain, loss = round(20 * winner.ordinal()), round(20 * loser.ordinal())
    assert f"Ann: rating **{1000 + gain}** (+{gain})\nBob: rating **{1000 + loss}** ({loss})" in world.table().text
    await world.restart()
    await world.press(world.ann, "Rematch")
    assert (await stored_ratings(world))[world.ann.id] == pytest.approx((winner.mu, winner.sigma))


async def test_a_leaver_loses_rating_even_if_their_partner_goes_on_to_win(world):
    await world.start("snowp", world.players[:4], teams=True)
    await world.lose(world.cat)
    await finish(world, 1, [1, 2, 1, 2])
    mu = {user: rating[0] for user, rating in (await stored_ratings(world)).items()}
    assert mu[world.ann.id] > 25 > mu[world.bob.id] == mu[world.dan.id] and mu[world.cat.id] < 25


async def test_a_game_that_started_with_a_computer_is_unrated_but_one_that_took_over_is_not(world):
    await world.start("snowp", [world.ann, world.bob], computers=1, level="easy")
    await finish(world, 1, [1, 2, 3])
    assert await stored_ratings(world) == {}
    await world.start("snowp", world.players[:3])
    await world.lose(world.cat)
    await world.lose(world.bob)
    assert len(await stored_ratings(world)) == 3


@pytest.mark.slow
async def test_the_leaderboard_and_stats_are_pictures_with_alt_text(world):
    assert (await world.slash(world.ann, "leaderboard", game="snowp")).refusal == "no_ratings"
    assert (await world.slash(world.ann, "stats")).refusal == "no_games"
    await two_players(world)
    await play_to_the_end(world)
    points = re.search(r"Ann, (\d+) point", world.table().alts[-1])[1]
    wins = int("Ann wins" in world.table().text)
    for winner, loser in ((world.cat, world.ann), (world.cat, world.bob), (world.cat, world.ann)):
        await beat(world, winner, loser)
    await world.slash(world.dan, "leaderboard", game="SNOWP")
    assert re.match(r"Provisional ratings in Snowp: Cat, 1\d\d\d after 3 games; ", world.panel(world.dan).alts[0])
    await world.slash(world.dan, "stats", player=world.ann)
    alt = world.panel(world.dan).alts[0]
    assert f"Best round: {points}." in alt and f"3 played, {wins} won." in alt
    assert "Against Cat: 0 ahead, 2 behind." in alt
    assert re.search(r"oldest first: 1000(, \d+){3}\.", alt)
    assert world.panel(world.dan).picture().width == 960
    assert (await world.slash(world.dan, "stats", game="chess")).refusal == "unknown_game"


@pytest.mark.slow
async def test_a_replay_steps_through_the_stored_flicks_even_after_the_physics_have_changed(world, monkeypatch):
    await two_players(world)
    assert (await world.slash(world.cat, "replay", table="1")).refusal == "unfinished"
    seen = []

    async def watch():
        await world.wait(10)
        seen.append(world.table().data())

    await play_to_the_end(world, between=watch)
    monkeypatch.setattr("bot.games.snowp.field.BELL_FRICTION", 0.9)
    assert [c["value"] for c in await world.cat.autocomplete(world.channel, "replay", "table", "bob")] == ["1"]
    await world.slash(world.cat, "replay")
    await world.choose(world.cat, "pick", "1")
    for picture in seen[:-1]:  # the table shows the result in place of the last move
        await world.tap(world.cat, "Next")
        assert world.panel(world.cat).data() == picture
    await world.tap(world.cat, "Next", "Next")
    assert said("Next") not in world.panel(world.cat).labels and "results" in world.panel(world.cat).alts[-1]
    await world.tap(world.cat, "First")
    assert "Step 0 of" in world.panel(world.cat).text
    assert len(world.public()) == 1


async def test_a_lone_player_against_two_is_rated_as_an_even_match(world):
    await world.start("schnipp", world.players[:3])
    sides = (await world.stored()).sides
    await finish(world, 1, [sides.count(side) for side in sides])
    winners, losers = MODEL.rate([[MODEL.rating(), MODEL.rating()] for _ in range(2)])
    expected = [(winners if sides.count(side) == 1 else losers)[0].mu for side in sides]
    after = await stored_ratings(world)
    assert [after[player.id][0] for player in world.players[:3]] == pytest.approx(expected)
