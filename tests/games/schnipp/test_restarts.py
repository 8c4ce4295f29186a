"""Set-up, kick-off, the ball going out, and where pawns may be put."""

import math
from dataclasses import replace
from random import Random

import pytest

from bot.engine.game import Level, Refusal
from bot.engine.playout import play_out
from bot.games.schnipp import GAME, lineups, pitch, placing, plays
from bot.games.schnipp.model import PLACING, LetStand, Options, Phase, Place, Restart, SendOff, Spot, State
from tests.games.schnipp.positions import by_default, flick, flick_towards, kinds, match, play, throw_in

TAKER = Spot(1, (210.0, -35.0))


def fresh(seed=0, **options):
    return GAME.start(Options(**options), 2, 0, Random(seed)).state


def test_both_sides_set_up_at_once_and_neither_sees_the_others_until_both_have():
    state = play(fresh(), Place((Spot(2, (400.0, 50.0)),)), 1).state
    assert GAME.waiting_on(fresh()) == (0, 1) and GAME.waiting_on(state) == (0,)
    assert all(GAME.view(state, seat).position.pawns == fresh().position.pawns for seat in (0, None))
    position = play(state, Place((Spot(3, (50.0, 50.0)),))).state.position
    assert (position.pawn(1, 2).at, position.pawn(0, 3).at) == ((400, 50), (50, 50))


@pytest.mark.parametrize(
    ("spot", "rule"),
    [
        ((301, 50), "your own half"),
        ((240, 200), "centre circle"),
        ((100, -5), "inside the lines"),
        ((100, 900), "on the board"),
        ((5, 150), "the goal is in the way"),
        ((125, 170), "another pawn is in the way"),
    ],
)
def test_an_illegal_set_up_is_refused_with_its_rule(spot, rule):
    with pytest.raises(Refusal, match=rule):
        play(fresh(), Place((Spot(1, spot),)))


def test_two_pawns_set_up_on_one_spot_of_the_halfway_line_are_parted():
    place = Place((Spot(1, (300.0, 50.0)),))
    position = play(play(fresh(), place).state, place, 1).state.position
    assert math.dist(position.pawn(0, 1).at, position.pawn(1, 1).at) >= 2 * pitch.PAWN_RADIUS


def test_poodles_keep_ten_centimetres_from_the_goals_and_leave_every_formation_legal():
    for seed in range(40):
        position = fresh(seed, poodles=True).position
        assert [pitch.goal_gap(at, pitch.POODLE_RADIUS) >= 100 for at in position.poodles] == [True, True]
        for name in placing.FORMATIONS:
            for side in (0, 1):
                assert placing.why_not(position, side, Place(placing.formation(name, side, [1, 2, 3]))) is None


def test_at_kick_off_one_pawn_goes_behind_the_ball_in_its_own_half_and_nobody_replies():
    state = by_default(by_default(State(replace(fresh().position, standing=(False, False)))))
    for place, rule in (
        (Place(taker=Spot(1, (340.0, 200.0))), "your own half"),
        (Place(taker=Spot(1, (230.0, 200.0))), "within two fingers"),
        (Place((Spot(2, (60.0, 60.0)),)), "only the pawn behind the ball"),
    ):
        with pytest.raises(Refusal, match=rule):
            play(state, place)
    assert play(state, Place(taker=Spot(1, (268.0, 200.0)))).state.position.phase is Phase.FLICK


def test_a_throw_in_is_taken_where_the_ball_crossed_and_unused_flicks_are_lost():
    behind = pitch.towards((167, 30), (210, -13), -40)
    step = flick(match((167, 30), {1: behind, 2: (40, 300), 3: (40, 120)}), power=30)
    position = step.state.position
    assert step.events[0].motion.at(9)[0][0] > 235
    assert position.ball == pytest.approx((210, 0), abs=0.1)
    assert (position.restart, position.flicks, GAME.waiting_on(step.state)) == (Restart.THROW_IN, (), (1,))


def test_the_restarting_side_places_two_pawns_then_the_other_one_and_then_the_restarting_side_rolls():
    state, spots = throw_in().state, (Spot(2, (300.0, 200.0)), Spot(3, (400.0, 200.0)))
    with pytest.raises(Refusal, match="Only one pawn"):
        play(state, Place(spots, TAKER), 1)
    state = play(state, Place(spots[:1], TAKER), 1).state
    assert (state.position.phase, GAME.waiting_on(state)) == (Phase.REPLY, (0,))
    for place, rule in ((Place(spots), "Only one pawn"), (Place(taker=TAKER), "Only the side that restarts")):
        with pytest.raises(Refusal, match=rule):
            play(state, place)
    step = play(state, Place(spots[1:]))
    assert kinds(step) == ["placed", "rolled"] and GAME.waiting_on(step.state) == (1,)
    assert [step.state.position.pawn(*which).at for which in ((1, 1), (1, 2), (0, 3))] == [
        spot.at for spot in (TAKER, *spots)
    ]


@pytest.mark.parametrize(
    ("thing", "touching"),
    [("the ball", (240, 0)), ("another pawn", (74, 120)), ("the referee", (333, 300)), ("the goal", (21, 230))],
)
def test_a_moved_pawn_keeps_two_fingers_from_everything(thing, touching):
    state, (x, y) = throw_in(referee=(300.0, 300.0)).state, touching
    state = State(placing.put(state.position, 0, Spot(1, (400.0, 100.0)), Spot(2, (400.0, 200.0))))
    with pytest.raises(Refusal, match=rf"two fingers \(36 mm\) from {thing}, and the gap is 35 mm"):
        play(state, Place((Spot(2, (x + 35, y)),)), 1)
    assert play(state, Place((Spot(2, (x + 36, y)),)), 1).state.position.pawn(1, 2).at == (x + 36, y)


def test_a_pawn_is_not_placed_twice():
    with pytest.raises(Refusal, match="each of them once"):
        play(throw_in().state, Place((Spot(1, (300.0, 200.0)),), TAKER), 1)


def test_over_the_other_sides_goal_line_is_a_goal_kick_from_the_corner_of_their_choice():
    state = flick(match((560, 60), {1: (520, 60)}), power=25).state
    assert (state.position.restart, state.position.ball, GAME.waiting_on(state)) == ("goal kick", (540, 105), (1,))
    assert play(state, Place(other_corner=True), 1).state.position.ball == (540, 295)
    with pytest.raises(Refusal, match="goal kick"):
        play(throw_in().state, Place(other_corner=True), 1)


def test_over_ones_own_goal_line_is_a_corner_on_that_side():
    state = flick(match((40, 330), {1: (80, 330)}), power=25).state
    assert (state.position.restart, state.position.ball, GAME.waiting_on(state)) == ("corner", (0, 400), (1,))


def test_the_last_touch_decides_so_a_side_can_win_a_throw_in_and_move_again():
    step = flick(match((250, 20), {1: (210, 20)}, {1: (310, 40)}), power=45)
    assert (step.events[-1].restart, step.events[-1].side) == (Restart.THROW_IN, 0)
    position = by_default(by_default(step.state)).position
    assert (position.phase, position.mover, position.moves) == (Phase.FLICK, 0, (2, 1))


def test_a_pawn_in_the_way_of_the_ball_moves_to_the_nearest_free_spot():
    position = flick(match((560, 60), {1: (520, 60), 2: (530, 110)}), power=25).state.position
    assert plays.TOUCH <= math.dist(position.pawn(0, 2).at, position.ball) < plays.TOUCH + 5


def test_a_foul_after_the_ball_is_out_counts_and_cards_come_before_the_restart():
    state = match((300, -10), {1: (250, 22)}, {1: (380, 22)}, yellows=(1, 0))
    step = flick_towards(state, 1, (290, 16), 90)
    assert kinds(step) == ["flicked", "booked", "awarded"] and step.state.position.phase is Phase.SEND_OFF
    assert play(step.state, SendOff(1)).state.position.phase is Phase.RESTART


def test_a_goal_straight_from_a_restart_counts():
    state = play(flick(match((80, 10), {1: (80, 50), 2: (300, 300)}), power=20).state, Place(), 1).state
    state = State(placing.put(state.position, 1, Spot(1, pitch.towards(state.position.ball, (0, 205), -32))))
    state = State(placing.put(state.position, 0, Spot(1, (300.0, 100.0))))
    state = State(replace(play(state, Place()).state.position, referee=None))
    assert flick(state, power=70, seat=1).state.position.score == (0, 1)


def test_a_side_that_lets_the_suggestion_stand_is_not_waited_for():
    asked = by_default(throw_in().state)
    standing = play(throw_in().state, LetStand(True)).state
    assert GAME.waiting_on(standing) == (1,)
    assert by_default(standing).position.phase is Phase.FLICK
    assert by_default(standing).position.pawns == by_default(asked).position.pawns != asked.position.pawns
    assert by_default(play(standing, LetStand(False)).state).position.phase is Phase.REPLY


def test_letting_it_stand_answers_the_reply_that_is_waited_for_but_cannot_stall_a_move():
    assert kinds(play(by_default(throw_in().state), LetStand(True))) == ["standing", "placed", "rolled"]
    with pytest.raises(Refusal):
        play(match(), LetStand(True))


@pytest.mark.slow
def test_every_suggestion_is_legal_and_gives_its_taker_a_clear_run_at_the_ball():
    phases = set()
    for seed, levels in enumerate([[Level.RANDOM, Level.NORMAL], [Level.NORMAL] * 2] * 2):
        for ply in play_out(GAME, levels, f"suggestions-{seed}", Options(goals=3, poodles=True)):
            position = ply.state.position
            for side in position.deciding if position.phase in PLACING else ():
                place = lineups.suggestion(position, side)
                assert placing.why_not(position, side, place) is None
                if position.phase is Phase.RESTART:
                    assert math.dist(place.taker.at, placing.placed(position, side, place).ball) < 45
                phases.add(position.phase)
    assert phases == set(PLACING) - {Phase.REPLY}  # the rules take that suggestion themselves, and refuse a bad one
