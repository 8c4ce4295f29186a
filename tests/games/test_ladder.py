"""Short seeded series. They catch a level that is out of order; `benchmarks/strength.py` measures the steps."""

from itertools import pairwise

import pytest

from benchmarks.strength import match, pairings
from bot.catalog import installed_games
from bot.engine.game import LADDER, Level
from bot.games.meltdown import computer as meltdown
from bot.games.schnipp import computer as schnipp
from bot.games.snowp import computer as snowp

EASY, CASUAL, NORMAL, HARD, EXPERT = LADDER


@pytest.mark.parametrize(
    ("name", "upper", "lower", "games"),
    [
        *(("snipsnap", upper, lower, 40) for lower, upper in pairwise(LADDER)),
        ("elf", NORMAL, EASY, 150),
        ("elf", HARD, CASUAL, 150),
        ("meltdown", CASUAL, EASY, 30),
        ("meltdown", NORMAL, EASY, 12),
        ("schnipp", NORMAL, EASY, 3),
        ("snowp", CASUAL, EASY, 40),
        ("snowp", NORMAL, EASY, 12),
    ],
)
def test_the_higher_level_wins_a_series(name, upper, lower, games):
    assert match(name, upper, lower, games, seed="order")[f"{name}_{upper}_v_{lower}_share"] > 0.5


def trials(effort):
    return sum(entrants * tries for entrants, tries in effort.heats)


@pytest.mark.parametrize(
    ("efforts", "work"),
    [(snowp.EFFORTS, trials), (schnipp.EFFORTS, trials), (meltdown.EFFORTS, lambda effort: effort.positions)],
)
def test_the_levels_too_slow_for_a_series_each_search_more_than_the_one_below(efforts, work):
    assert work(efforts[NORMAL]) < work(efforts[HARD]) < work(efforts[EXPERT])


@pytest.mark.parametrize("name", ["elf", "meltdown", "schnipp", "snipsnap", "snowp"])
def test_every_model_of_a_player_finishes_a_game(name):
    assert installed_games()[name].game.levels == LADDER
    models = {player for player, _, _ in pairings(name) if not isinstance(player, Level)}
    assert models
    for model in models:
        assert match(name, model, EASY, 1, seed="models")[f"{name}_{model}_v_easy_share"] in (0, 0.5, 1)
