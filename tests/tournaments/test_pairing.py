from collections import Counter

import pytest

from bot.engine.matches import Result, Verdict
from bot.tournaments import knockout, league


def played_out(size):
    """With the better seed always winning."""
    results = {}
    while due := [match for match in knockout.matches(size, results) if match.is_due]:
        results |= {match.key: Result(min(match.seeds), Verdict.PLAYED) for match in due}
    return knockout.matches(size, results)


def test_byes_go_to_the_top_seeds_and_only_in_the_first_round():
    for size in knockout.SIZES:
        byes = [match for match in played_out(size) if len(match.seeds) < 2]
        assert {match.round for match in byes} <= {0}
        assert sorted(match.result.winner for match in byes) == list(range(knockout.full_size(size) - size))


def test_the_best_two_meet_only_in_the_final_and_the_next_two_share_third_place():
    for size in knockout.SIZES:
        places = knockout.places(played_out(size))
        assert [places[seed] for seed in range(min(size, 4))] == [1, 2, 3, 3][:size]


def test_the_parts_of_a_bracket_show_every_match_and_at_most_seven_each():
    for size in knockout.SIZES:
        bracket = played_out(size)
        parts = knockout.parts(bracket)
        assert {match for part in parts for match in part} == set(bracket)
        assert max(map(len, parts)) <= 7


def test_in_a_league_everyone_starts_half_of_their_matches_and_plays_once_a_round():
    for size in league.SIZES:
        fixtures = league.matches(size, {})
        starts = Counter(match.players[0] for match in fixtures)
        assert all(abs(2 * starts[seed] - (size - 1)) <= 1 for seed in range(size))
        assert max(Counter((match.round, seed) for match in fixtures for seed in match.seeds).values()) == 1


@pytest.mark.parametrize(
    ("wins", "walkovers", "order"),
    [
        pytest.param("10 02 03 12 31 23", "", [1, 0, 2, 3], id="the match between those level"),
        pytest.param("12 20 03 13 23", "01", [1, 2, 0, 3], id="wins without walkovers"),
        pytest.param("01 12 20 03 13 23", "", [0, 1, 2, 3], id="seed"),
    ],
)
def test_a_leagues_tie_breaks(wins, walkovers, order):
    told = dict.fromkeys(wins.split(), Verdict.PLAYED) | dict.fromkeys(walkovers.split(), Verdict.WALKOVER)
    by_pair = {frozenset(map(int, pair)): Result(int(pair[0]), verdict) for pair, verdict in told.items()}
    results = {match.key: by_pair[frozenset(match.seeds)] for match in league.matches(4, {})}
    assert [line.seed for line in league.standings(4, league.matches(4, results))] == order
