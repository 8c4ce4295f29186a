from dataclasses import replace
from random import Random

import pytest

from benchmarks import snowp_menu
from bot.engine.aim import Aim
from bot.engine.codec import codec_for
from bot.games.snowp import GAME, field, misses, shots
from bot.games.snowp.model import Bell, Cause, Colour, Flick, Options, Surprise
from bot.ui.flick_cog import Nudges
from renderers.snowp import RENDERER

START = field.launcher(0, 2)
NEAR, MIDDLE, FAR = Bell(Colour.BLUE, (-92, 0)), Bell(Colour.GREEN, (0, 0)), Bell(Colour.PINK, (92, 0))


def test_entries_that_are_not_marked_catch_their_bells_and_few_are_marked():
    figures = snowp_menu.catch_rates(each=1, flicks=12, seed="test")
    assert all(figures[f"caught_at_{seats}_seats"] >= 0.85 for seats in GAME.seat_counts)
    assert figures["entries_marked_long_shot"] < 0.3


def test_a_bell_behind_others_gets_more_power_and_is_caught_where_a_straight_aim_falls_short():
    bells = [NEAR, MIDDLE, FAR]
    aim = shots.aim_for(FAR, bells, START)
    assert aim.power > shots.aim_for(FAR, [FAR], START).power > START.aim_at(FAR.at).power
    assert shots.catches(2, bells, START, aim) and not shots.catches(2, bells, START, START.aim_at(FAR.at))


def test_a_bell_that_full_power_cannot_reach_is_a_long_shot():
    row = [Bell(Colour.BLUE, (x, 0)) for x in range(-110, 111, 20)]
    assert shots.plain_shots(row, START)[-1] == shots.PlainShot(Aim(0, 100), long_shot=True)
    assert not shots.plain_shots([MIDDLE], START)[0].long_shot


def test_nudges_are_counted_to_within_the_wobble():
    steps = Nudges((5, 2), (6, 2))
    assert snowp_menu.nudges_needed(Aim(0, 50), Aim(1.5, 52), steps) == 0
    assert snowp_menu.nudges_needed(Aim(0, 50), Aim(-7, 56), steps) == 3


@pytest.mark.parametrize(
    ("bells", "asked", "flown", "surprise"),
    [
        ([MIDDLE], Aim(0, 44), Aim(0, 37), Surprise(Cause.WOBBLE, (Colour.GREEN,))),
        ([MIDDLE], Aim(0, 37), Aim(0, 37), Surprise(Cause.PUSHED, (Colour.GREEN,))),
        ([NEAR, FAR], Aim(0, 62), Aim(0, 62), Surprise(Cause.SLOWED, (Colour.BLUE,))),
        ([MIDDLE], Aim(90, 5), Aim(91, 5), None),
    ],
)
def test_a_miss_is_explained(bells, asked, flown, surprise):
    miss = field.shoot(bells, START, flown)
    assert not miss.caught and misses.explain(miss, bells, START, asked, flown) == surprise


def test_a_miss_is_told_with_its_cause_and_one_stored_without_a_cause_still_reads():
    state = GAME.start(Options(), 2, 0, Random(0)).state
    state = replace(state, position=replace(state.position, bells=(NEAR, FAR)))
    (flicked, *_) = GAME.apply(state, 0, Flick(Aim(0, 58)), Random(0)).events
    assert RENDERER.narrate(flicked, ["Ann"]).startswith("Ann missed. A blue bell slowed the ring.\n")
    events = codec_for(GAME).events
    earlier = events.dump((replace(flicked, surprise=None),)).replace(',"surprise":null', "")
    assert "surprise" not in earlier
    assert RENDERER.narrate(events.load(earlier, GAME.format)[0], ["Ann"]).startswith("Ann missed.\n")
