"""What is rated, and what a rating can do. `test_histories` holds the same promises to any order of events."""

from itertools import combinations, cycle, permutations, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.store.rows import Ending, Unrated
from bot.tables.results import careers, moderation, ratings, repeats
from bot.tables.results.ratings import Skill, after_a_game, shown
from bot.tables.table import Person
from tests.refusals import refused
from tests.tables import promises
from tests.tables.faceless import ANN, BOB, CAT, DAN, PEOPLE, PLACE
from tests.tables.moves import any_move, under_way
from tests.test_every_game import tables as every_table

HOUR = 3600
EVE, FOX = PEOPLE[4:]
MANAGER, GUS = Person(1, "Max", "max"), Person(2, "Gus", "gus")


async def resign(host, person, table):
    return await host.tables.controls.resign(host.request(person, table))


async def beat(host, winner, loser, **wishes):
    return await resign(host, loser, await host.under_way("meltdown", [winner, loser], **wishes))


async def board(host, game="meltdown"):
    return await careers.leaderboard(host.db, PLACE.guild_id, game, 0)


def changes(table):
    return {s.name: s.rating_after - s.rating_before for s in table.seats if s.rating_after is not None}


@settings(max_examples=300, derandomize=True, deadline=None, database=None)
@given(
    st.lists(
        st.tuples(st.builds(Skill, st.floats(0, 50), st.floats(0.5, 25 / 3)), st.integers(0, 5), st.integers(1, 6)),
        min_size=2,
        max_size=6,
    ).filter(lambda seats: len({side for _, side, _ in seats}) > 1)
)
def test_whatever_the_skills_sides_and_ranks_a_win_never_costs_and_a_plain_loss_never_pays(seats):
    skills, sides, ranks = zip(*seats, strict=True)
    for old, new, side, rank in zip(skills, after_a_game(skills, sides, ranks), sides, ranks, strict=True):
        others = [min(r for s, r in zip(sides, ranks, strict=True) if s == each) for each in {*sides} - {side}]
        change = (new.mu - old.mu) - ratings.CAUTION * (new.sigma - old.sigma)
        assert change <= 1e-9 or not min(others) < rank >= max(others)
        assert change >= -1e-9 or not max(others) > rank <= min(others)


@pytest.mark.slow
@pytest.mark.parametrize(("game", "options", "seats"), [each for each in every_table() if each.values[2] in (3, 4)])
async def test_no_order_of_leaving_moves_a_rating_the_wrong_way(host, game, options, seats):
    for order in [*permutations(PEOPLE[:seats])][:: 1 if seats == 3 else 5]:
        table = await host.under_way(game, PEOPLE[:seats], options=options)
        for person in order:
            table = await resign(host, person, table) if table.playing else table
        assert len(changes(table)) == seats
        promises.no_rating_moves_the_wrong_way(table)
        host.now += repeats.DAY


async def test_a_game_given_up_before_each_side_has_played_is_aborted(host):
    table = await host.start("snowp", [ANN, BOB])
    await host.repository.update(table.id, any_move)
    table = await resign(host, BOB, table)
    assert (table.row.ending, table.outcome, await board(host, "snowp")) == (Ending.ABORTED, None, ())


async def test_an_early_leaver_is_unrated_and_the_rest_play_a_rated_game(host):
    table = await resign(host, CAT, await host.start("snowp", [ANN, BOB, CAT]))
    await host.repository.update(table.id, under_way)
    assert set(changes(await resign(host, BOB, table))) == {"Ann", "Bob"}


async def test_only_the_first_games_of_a_day_between_two_people_are_rated(host):
    await beat(host, ANN, BOB, rated=False)
    tables = [await host.under_way("meltdown", [ANN, BOB]) for _ in range(repeats.RATED_A_DAY)]
    with_a_third = await host.start("snowp", [ANN, BOB, CAT])
    assert [table.row.unrated for table in (*tables, with_a_third)] == [None] * 4
    for table in tables:
        await resign(host, BOB, table)
    assert (await beat(host, BOB, ANN)).row.unrated is Unrated.REPEATED
    assert changes(await beat(host, ANN, CAT))
    host.now += repeats.DAY
    assert changes(await beat(host, BOB, ANN))


async def test_an_accomplice_who_deletes_their_data_is_no_new_opponent(host):
    for _ in range(repeats.RATED_A_DAY):
        await beat(host, ANN, BOB)
        await host.tables.personal_data.erase(BOB.id)
    assert not changes(await beat(host, ANN, BOB))


async def test_a_rating_is_provisional_until_it_rests_on_enough_games_and_opponents(host):
    for _ in range(ratings.GAMES_TO_ESTABLISH):
        await beat(host, ANN, BOB)
        host.now += repeats.DAY
    assert [each.place for each in await board(host)] == [None, None]
    await beat(host, CAT, BOB)
    assert [(each.player.name, each.place) for each in await board(host)] == [("Bob", 1), ("Ann", None), ("Cat", None)]


async def test_a_loss_outlasts_a_closing_and_no_player_closes_their_own_game(host):
    table = await resign(host, CAT, await host.under_way("snowp", [ANN, BOB, CAT]))
    with refused("own_game"):
        await host.tables.controls.close(host.request(ANN, table))
    table = await host.tables.controls.close(host.request(MANAGER, table))
    assert changes(table).keys() == {"Cat"} and changes(table)["Cat"] <= 0


async def test_no_take_back_unrates_a_game_that_someone_else_is_out_of(host):
    def until_one_is_out(table):
        while not table.game.knocked_out(table.state):
            any_move(table)

    table = await host.repository.update((await host.start("meltdown", [ANN, BOB, CAT])).id, until_one_is_out)
    asker = next(person for person in PEOPLE if table.waits_on(person.id))
    await host.play(asker, table)
    with refused("someone_is_out"):
        await host.tables.take_backs.ask(host.request(asker, table), (await host.latest(table)).row.moves)


async def test_a_manager_resets_one_person_or_everyone_and_keeps_someone_off(host):
    async def names():
        return {each.player.name for each in await board(host)}

    await beat(host, ANN, BOB)
    await beat(host, CAT, DAN)
    await moderation.unlist(host.db, PLACE.guild_id, BOB.id)
    await moderation.reset(host.db, PLACE.guild_id, ANN.id)
    await moderation.reset(host.db, PLACE.guild_id + 1)
    assert await names() == {"Cat", "Dan"}
    await moderation.relist(host.db, PLACE.guild_id, BOB.id)
    assert await names() == {"Bob", "Cat", "Dan"}
    await moderation.reset(host.db, PLACE.guild_id)
    assert await names() == set()


def after(results, opponents):
    """The rating shown after these wins and losses, against newcomers who take turns."""
    own, others = Skill(), [Skill()] * opponents
    for has_won, who in zip(results, cycle(range(opponents))):
        own, others[who] = after_a_game([own, others[who]], [0, 1], [2 - has_won, 1 + has_won])
    return shown(*own)


def test_no_order_of_seven_wins_in_ten_is_passed_by_a_days_games_with_an_accomplice():
    """docs/tuning.md gives these figures."""
    honest = [after([game not in lost for game in range(10)], 4) for lost in combinations(range(10), 3)]
    helped = [after(results, 1) for results in product((True, False), repeat=repeats.RATED_A_DAY)]
    assert max(helped) < min(honest)
    assert (max(helped), min(honest), max(honest)) == (1168, 1171, 1265)
    assert after([True] * repeats.RATED_A_DAY, repeats.RATED_A_DAY) == 1180  # if the accomplice starts afresh each time


@pytest.mark.slow
async def test_an_accomplice_who_resigns_all_day_earns_no_place(host):
    for game, other in zip(range(10), cycle((CAT, DAN, EVE, FOX))):
        await (beat(host, GUS, other) if game < 7 else beat(host, other, GUS))
    for _ in range(24):
        await resign(host, BOB, await host.start("meltdown", [ANN, BOB]))
        await beat(host, ANN, BOB)
        await host.wait(HOUR - 1)
    rows = {each.player.name: each for each in await board(host)}
    assert (rows["Gus"].place, rows["Ann"].place, rows["Ann"].games) == (1, None, repeats.RATED_A_DAY)
    assert rows["Ann"].rating < rows["Gus"].rating
