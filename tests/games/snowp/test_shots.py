from dataclasses import replace
from random import Random

import pytest

from benchmarks import judging, snowp_menu
from bot.engine.aim import Aim
from bot.engine.codec import codec_for
from bot.games.snowp import GAME, field, misses, shots
from bot.games.snowp.model import Bell, Cause, Colour, Flick, Options, Surprise
from bot.ui.flick_cog import Nudges
from renderers.snowp import RENDERER, debrief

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
        ([MIDDLE], Aim(0, 62), Aim(0, 62), Surprise(Cause.HOPPED_OFF, (Colour.GREEN,))),
        ([MIDDLE], Aim(90, 5), Aim(91, 5), None),
    ],
)
def test_a_miss_is_explained(bells, asked, flown, surprise):
    miss = field.shoot(bells, START, flown)
    assert not miss.caught and misses.explain(miss, bells, START, asked, flown, len(bells) - 1) == surprise


def test_a_miss_is_told_with_its_cause_and_one_stored_without_a_cause_still_reads():
    state = GAME.start(Options(), 2, 0, Random(0)).state
    state = replace(state, position=replace(state.position, bells=(NEAR, FAR)))
    (flicked, *_) = GAME.apply(state, 0, Flick(Aim(0, 58)), Random(0)).events
    assert RENDERER.narrate(flicked, ["Ann"]) == "Ann missed. A blue bell slowed the ring."
    events = codec_for(GAME).events
    earlier = events.dump((replace(flicked, surprise=None),)).replace(',"surprise":null', "")
    assert "surprise" not in earlier
    assert RENDERER.narrate(events.load(earlier, GAME.format)[0], ["Ann"]) == "Ann missed."


@pytest.mark.parametrize("bell", [NEAR, MIDDLE, FAR])
def test_too_hard_loses_a_bell_as_surely_as_too_soft(bell):
    solved = shots.aim_for(bell, [bell], START)
    caught = [shots.catches(0, [bell], START, solved.nudged(power=by)) for by in (-20, -8, -3, 0, 3, 8, 20)]
    assert caught == [False, False, True, True, True, False, False]


def test_two_bells_side_by_side_can_be_caught_together():
    pair = [Bell(Colour.BLUE, (0, -10)), Bell(Colour.BLUE, (0, 10))]
    assert 0 < sum(len(field.shoot(pair, START, Aim(0, power)).caught) == 2 for power in range(30, 80, 2)) < 9


@pytest.mark.slow
def test_the_best_mark_is_anywhere_among_the_five_and_judging_it_pays():
    rates = judging.catch_rates(positions=9, seed="test")
    learnt = rates.pop("snowp_caught_by_learnt")
    assert learnt > 0.7 and min(rates.values()) > 0.1 and max(rates.values()) < 0.55


@pytest.mark.parametrize(
    ("aim", "told"),
    [
        (Aim(0, 66), "too hard: the ring hopped off again. About 48"),
        (Aim(0, 38), "too soft: the ring pushed the bell. About 48"),
        (Aim(0, 20), "too soft: the ring stopped short. About 48"),
        (Aim(60, 40), "no bell on its line"),
    ],
)
def test_a_player_is_told_what_would_have_worked(aim, told):
    state = GAME.start(Options(aim_aid=False), 2, 0, Random(0)).state
    state = replace(state, position=replace(state.position, bells=(MIDDLE, Bell(Colour.PINK, (0, -90)))))
    assert told in debrief.words(GAME.view(state, 0), GAME.apply(state, 0, Flick(aim, 0), Random(0)).events)


def test_a_catch_of_another_bell_is_not_taken_for_the_one_that_was_missed():
    state = GAME.start(Options(aim_aid=False), 2, 0, Random(0)).state
    state = replace(state, position=replace(state.position, bells=(NEAR, FAR)))
    events = GAME.apply(state, 0, Flick(shots.aim_for(FAR, (NEAR, FAR), START), 0), Random(0)).events
    assert debrief.flick_in(events).caught
    assert "You missed the bell that you had lined up. Your last flick" in debrief.words(GAME.view(state, 0), events)
