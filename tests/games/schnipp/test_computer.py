"""The plays on offer, and positions with one clearly best move."""

import math
from random import Random

import pytest

from bot.engine.aim import Aim
from bot.engine.game import LADDER, Level
from bot.games.schnipp import GAME, pitch, plays, shots
from bot.games.schnipp.model import Flick
from bot.games.schnipp.plays import Intent
from tests.games.schnipp.positions import match, taps
from tests.slow import slow_after_the_first

SEARCHERS = pytest.mark.parametrize("level", [Level.NORMAL, Level.HARD, Level.EXPERT])


def tried(state, intent, number=1):
    position = state.position
    pawn = position.pawn(0, number)
    return shots.shoot(position, pawn, next(p.aim for p in plays.plays(position, pawn) if p.intent is intent))


def results(state, level, tries=8):
    """What the computer's choice comes to, under wobbles that it did not know."""
    actions = (GAME.choose(GAME.view(state, 0), level, Random(seed)) for seed in range(tries))
    return [GAME.apply(state, 0, action, Random(100 + n)).state.position for n, action in enumerate(actions)]


@pytest.mark.parametrize("intent", plays.SHOTS)
def test_each_shot_scores_in_an_open_goal(intent):
    assert tried(match((470, 170), {1: (400, 130)}), intent).out.in_goal


def test_shooting_at_goal_picks_the_side_that_the_keeper_leaves_open():
    assert tried(match((470, 200), {1: (420, 200)}, {1: (570, 180)}), Intent.SHOOT).out.at[1] > 215


def test_left_and_right_are_as_the_pawn_faces_the_goal():
    state = match(orange={1: (250, 200)})
    left, forward, right = (tried(state, intent).ball for intent in (Intent.LEFT, Intent.FORWARD, Intent.RIGHT))
    assert left[1] < 160 and right[1] > 240 and forward == pytest.approx((410, 200), abs=2)


def test_a_pawn_ahead_of_the_ball_is_offered_a_way_round_it_and_no_shot():
    state = match(orange={1: (380, 215)})
    offered = {play.intent for play in plays.plays(state.position, state.position.pawn(0, 1))}
    shot = tried(state, Intent.GET_BEHIND)
    assert not offered & set(plays.SHOTS) and shot.ball == (300, 200) and shot.pawns[0].at[0] < 280


def test_a_block_stands_between_the_ball_and_ones_own_goal():
    shot = tried(match((200, 120), {1: (100, 300)}), Intent.BLOCK)
    assert pitch.off_the_way(shot.pawns[0].at, shot.ball, pitch.goal_of(0)) < 1


def test_the_suggested_pawn_is_the_best_placed_one_with_flicks_left():
    state = match(orange={1: (335, 200), 2: (230, 200), 3: (170, 230)})
    assert plays.best_placed(state.position, 0).number == 2
    assert plays.best_placed(taps(state, 2, 2, 2).position, 0).number == 3


def test_the_risks_of_a_tumble_and_of_a_foul_are_told_apart():
    position = match((590, 100), {1: (100, 100)}, {1: (100, 160)}).position
    risks = [plays.risks(position, position.pawn(0, 1), aim) for aim in (Aim(0, 90), Aim(0, 91), Aim(90, 60))]
    assert risks == [(False, False), (True, False), (True, True)]


@SEARCHERS
def test_it_scores_with_the_pawn_that_has_an_open_goal(level):
    state = match((500, 190), {2: (455, 185)}, roll=2, flicks=((0, 1),))
    assert sum(position.score[0] for position in results(state, level)) >= 7


@SEARCHERS
def test_it_does_not_foul_through_a_pawn_that_shields_the_ball(level):
    state = match((500, 200), {1: (380, 200)}, {1: (440, 200)}, yellows=(1, 0))
    assert all(position.cards(0) == (0, 1) for position in results(state, level))


def test_with_its_last_flick_expert_guards_an_open_goal():
    state = match((130, 200), {1: (60, 90), 2: None, 3: None}, {1: (175, 200)}, roll=1)
    for position in results(state, Level.EXPERT):
        spots = [pawn.at for pawn in position.pawns]
        opening = sum(half for _, half in plays.open_goal(1, position.ball, spots))
        assert position.score == (0, 0) and (opening < 0.1 or math.dist(position.ball, (130, 200)) > 40)


@pytest.mark.parametrize("level", slow_after_the_first(LADDER[:-1]))
def test_no_aim_is_a_plain_own_goal_or_foul_or_too_hard_to_stay_upright(level):
    """The ball is on its own goal line with its pawn on the wrong side, and then behind a rival's pawn."""
    for state in (
        match((25, 200), {1: (65, 200), 2: None, 3: None}),
        match((45, 215), {1: (70, 240), 2: None, 3: None}, {1: (100, 190)}),
        match((500, 200), {1: (380, 200), 2: None, 3: None}, {1: (440, 215)}),
    ):
        for seed in range(25):
            if isinstance(flick := GAME.choose(GAME.view(state, 0), level, Random(seed)), Flick):
                shot = shots.shoot(state.position, state.position.pawn(0, flick.pawn), flick.aim)
                assert not shot.enters_goal_of(0) and not shot.fouls(0) and flick.aim.power <= plays.SAFE_POWER


def test_a_seed_repeats_a_choice():
    view = GAME.view(match(orange={1: (250, 200)}), 0)
    for level in Level:
        choice = GAME.choose(view, level, Random(3))
        assert isinstance(choice, Flick) and choice == GAME.choose(view, level, Random(3))
