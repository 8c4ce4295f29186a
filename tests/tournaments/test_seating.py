"""Seating and scoring, which are pure."""

from collections import Counter
from datetime import UTC, datetime
from itertools import product
from random import Random

import pytest

from bot.engine.game import ranking
from bot.tournaments import scoring, seating, weekly
from tests.tables.faceless import GAMES


@pytest.mark.parametrize(
    ("game", "people", "sizes"),
    [
        ("elf", 9, [5, 4]),
        ("elf", 7, [4, 3]),
        ("snowp", 60, [6] * 10),
        ("meltdown", 9, [3, 3, 3]),
        ("schnipp", 2, [2]),
        ("schnipp", 3, [4]),
        ("schnipp", 9, [4, 4, 2]),
    ],
)
def test_tables_are_as_full_and_as_even_as_the_game_permits(game, people, sizes):
    assert seating.table_sizes(people, GAMES[game].party_sizes()) == sizes


@pytest.mark.parametrize("game", GAMES)
def test_nobody_sits_out_and_only_an_odd_pair_has_a_computer(game):
    for people in range(2, 61):
        tables = seating.in_order(range(people), GAMES[game].party_sizes())
        seats = [seed for table in tables for seed in table]
        assert [seed for seed in seats if seed is not None] == [*range(people)]
        assert seats.count(None) == (game == "schnipp" and people % 2)
        assert all(len(table) - table.count(None) >= 2 for table in tables)


def test_nine_at_tables_of_three_meet_nobody_twice_in_two_rounds():
    first = seating.mixed(range(9), (2, 3, 4), Counter(), Random(0))
    second = seating.mixed(range(9), (2, 3, 4), seating.meetings(first), Random(0))
    assert set(seating.meetings([*first, *second]).values()) == {1}


def test_the_best_plays_with_the_worst():
    assert seating.into_teams([0, 1, 2, 3], (0, 1, 0, 1)) == [0, 1, 3, 2]
    assert seating.into_teams([*range(6)], (0, 1, 2) * 2) == [0, 1, 2, 5, 4, 3]


def test_a_swiss_looks_ahead_so_that_the_last_two_have_not_met():
    assert seating.swiss(range(5), seating.meetings([[1, 2]]), had_a_bye={4}) == [[0, 1], [2, 4], [3]]
    assert seating.swiss(range(4), seating.meetings([[2, 3]]), ()) == [[0, 2], [1, 3]]
    assert seating.swiss(range(2), seating.meetings([[0, 1]]), ()) is None


def test_a_night_has_no_game_twice_and_ends_with_everyone_for_themselves():
    largest = {name: game.party_sizes()[-1] for name, game in GAMES.items()}
    for seed in range(30):
        games = seating.programme(largest, ["snowp", "schnipp"], 5, Random(seed))
        assert sorted(games) == sorted(GAMES) and largest[games[0]] == 6 and games[-1] not in ("snowp", "schnipp")


def test_points_go_by_place_and_partners_share_theirs():
    assert scoring.points([1, 2, 3, 4, 5], range(5), scoring.NIGHT) == [100, 80, 60, 40, 20]
    assert scoring.points([1, 1, 2], range(3), scoring.NIGHT) == [80, 80, 20]
    assert scoring.points([1, 2, None, 2], (0, 1, 0, 1), scoring.NIGHT) == [100, 20, 0, 20]
    assert scoring.points([1, 1], (0, 1), scoring.SWISS) == [1, 1]


@pytest.mark.parametrize("size", range(2, 6))
def test_the_average_is_the_same_at_any_table_with_any_ties(size):
    for merits in product(range(size), repeat=size):
        assert sum(scoring.points(ranking(merits), range(size), scoring.NIGHT)) / size == pytest.approx(60, abs=0.5)


def test_ties_go_by_the_stated_rule_and_are_then_shared():
    night = [([0, 1, 2], [100, 60, 20]), ([0, 1, 2], [20, 60, 100])]
    assert [(each.seed, each.place) for each in scoring.standings(3, night, scoring.NIGHT)] == [(0, 1), (2, 1), (1, 3)]
    swiss = [([0, 1], [2, 0]), ([2, 3], [2, 0]), ([3], [2])]
    assert [each.seed for each in scoring.standings(4, swiss, scoring.SWISS)][::3] == [2, 1]


def test_a_weekly_event_keeps_its_hour_when_the_clocks_change():
    friday = datetime(2027, 3, 26, 19, tzinfo=UTC)
    assert weekly.next_start(friday, "Europe/Berlin", friday) == datetime(2027, 4, 2, 18, tzinfo=UTC)
