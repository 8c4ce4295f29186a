"""Short seeded series. They catch a level that is out of order; `benchmarks/strength.py` measures the steps."""

from cProfile import Profile
from functools import partial
from itertools import islice, pairwise
from pstats import Stats
from random import Random

import pytest

from benchmarks.people import MODELS, open_to_models
from benchmarks.strength import OPTIONS, match
from bot.catalog import installed_games
from bot.engine.codec import codec_for
from bot.engine.game import LADDER
from bot.engine.playout import play_out
from tests.slow import slow_after_the_first

EASY, CASUAL, NORMAL, HARD, EXPERT = LADDER


@pytest.mark.parametrize(
    ("name", "upper", "lower", "games"),
    slow_after_the_first(
        [
            *(("snipsnap", upper, lower, 40) for lower, upper in pairwise(LADDER)),
            ("elf", NORMAL, EASY, 150),
            ("elf", HARD, CASUAL, 150),
            ("meltdown", CASUAL, EASY, 30),
            ("meltdown", NORMAL, EASY, 12),
            ("schnipp", NORMAL, EASY, 3),
            ("snowp", CASUAL, EASY, 40),
            ("snowp", NORMAL, EASY, 12),
        ]
    ),
)
def test_the_higher_level_wins_a_series(name, upper, lower, games):
    assert match(name, upper, lower, games, seed="order")[f"{name}_{upper}_v_{lower}_share"] > 0.5


def calls_made(work):
    with Profile() as profile:
        work()
    return Stats(profile).total_calls


@pytest.mark.parametrize("name", ["snowp", "schnipp", "meltdown"])
def test_the_levels_too_slow_for_a_series_each_search_more_than_the_one_below(name):
    game = installed_games()[name].game
    *_, ply = islice(play_out(game, [EASY, EASY], "effort"), 5)
    view = game.view(ply.state, game.waiting_on(ply.state)[0])
    normal, hard, expert = (
        calls_made(partial(game.choose, view, level, Random(0))) for level in (NORMAL, HARD, EXPERT)
    )
    assert normal < hard < expert


@pytest.mark.parametrize("name", ["elf", "meltdown", "schnipp", "snipsnap", "snowp"])
def test_every_model_of_a_player_plays_a_game_out_in_its_own_way(name):
    game = installed_games()[name].game
    options = codec_for(game).options.load(OPTIONS.get(name, "{}"), game.format)

    def last_state(player):
        *_, last = play_out(open_to_models(game), [player, EASY], "models", options)
        return last.state

    endings = [*map(last_state, (EASY, *MODELS[name].values()))]
    assert all(map(game.outcome, endings))
    assert len(set(map(codec_for(game).state.dump, endings))) == len(endings) > 1
