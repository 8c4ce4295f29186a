import math
from dataclasses import replace
from random import Random

import pytest

from bot.engine.game import LADDER, Level
from bot.games.snowp import GAME, field, shots
from bot.games.snowp.model import Bell, Carry, Colour, Options, Phase, TakeBonus, View

GRAY, BLUE, PINK, GREEN, YELLOW = Colour
SEARCHERS = pytest.mark.parametrize("level", [Level.NORMAL, Level.HARD, Level.EXPERT])


def view(bells, **changes):
    position = GAME.start(Options(rounds=1), 2, 0, Random(0)).state.position
    return View(replace(position, bells=tuple(Bell(colour, at) for colour, at in bells), **changes), 0)


def aimed_at(seen, level):
    stop = field.launcher(0, 2).stop(GAME.choose(seen, level, Random(0)).aim)
    return min(seen.position.bells, key=lambda bell: math.dist(bell.at, stop))


@SEARCHERS
def test_it_goes_for_the_fifth_bell_of_a_set(level):
    bells = [(GRAY, (-80, 0)), (BLUE, (20, 60)), (PINK, (20, -60)), (PINK, (70, -40)), (GRAY, (80, 30))]
    assert aimed_at(view(bells, sleds=((BLUE,) * 4, ())), level).colour is BLUE


@SEARCHERS
def test_it_ends_the_round_so_that_the_rivals_colour_is_zeroed(level):
    assert aimed_at(view([(GREEN, (-70, 0)), (GRAY, (40, 60))], sleds=((), (GREEN,) * 5)), level).colour is GRAY


@SEARCHERS
def test_it_prefers_a_pair_to_a_single_bell(level):
    bells = [
        (GRAY, (-80, -30)),
        (BLUE, (0, 50)),
        (BLUE, (8, 66)),
        (GRAY, (80, 0)),
        (GRAY, (30, -70)),
        (PINK, (-20, -80)),
    ]
    assert aimed_at(view(bells, sleds=((BLUE, GREEN), (GRAY,))), level).colour is BLUE


@SEARCHERS
def test_it_takes_the_bonus_that_adds_to_its_set(level):
    bells = [(GRAY, (0, 0)), (GRAY, (40, 0)), (BLUE, (0, 40)), (BLUE, (40, 40)), (PINK, (0, -40))]
    assert GAME.choose(view(bells, phase=Phase.BONUS, sleds=((BLUE,) * 3, ())), level, Random(0)) in (
        TakeBonus(2),
        TakeBonus(3),
    )


@SEARCHERS
def test_it_carries_a_pair_that_the_new_ice_can_add_to(level):
    bells = [(BLUE, (40 * n - 80, 0)) for n in range(4)] + [(GRAY, (0, 40))]
    seen = view(bells, phase=Phase.CARRY, sleds=((BLUE, BLUE, PINK, PINK), ()), rounds_scored=((6, 0),), carrying=(0,))
    assert GAME.choose(seen, level, Random(0)) == Carry((BLUE, BLUE))


@pytest.mark.parametrize("level", LADDER[:3])
def test_a_weak_level_still_heads_for_a_bell(level):
    seen = view([(GRAY, (-60, -60)), (BLUE, (20, 85)), (PINK, (90, 0))])
    for seed in range(30):
        start, aim = field.launcher(0, 2), GAME.choose(seen, level, Random(seed)).aim
        assert shots.meant(None, seen.position.bells, start, aim) is not None
        assert min(math.dist(bell.at, start.stop(aim)) for bell in seen.position.bells) < 5 * field.RING_RADIUS
