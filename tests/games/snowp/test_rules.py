import math
from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from bot.engine.aim import Aim
from bot.engine.game import Refusal
from bot.games.snowp import GAME, field, scoring
from bot.games.snowp.model import (
    Bell,
    BellsReturned,
    Carried,
    Carry,
    Colour,
    Flick,
    Options,
    Pass,
    Phase,
    Reason,
    State,
    TakeBonus,
)
from tests.refusals import refused

GRAY, BLUE, PINK, GREEN, YELLOW = Colour
IN_THE_WAY = (-60.0, 0.0)
ASIDE = [(x, y) for y in (-70.0, 70.0) for x in (-60.0, -30.0, 0.0, 30.0, 60.0)]
CATCH, MISS, OFF_THE_BOARD = Flick(Aim(0, 27)), Flick(Aim(0, 2)), Flick(Aim(180, 100))


class SteadyHand(Random):
    def gauss(self, mu=0.0, sigma=1.0):
        return mu


def game(target=None, aside=(), seats=2, options=None, **changes):
    """Seat 0 to flick. CATCH takes the target, and touches none of the bells that lie aside."""
    position = GAME.start(options or Options(), seats, 0, Random(1)).state.position
    bells = ([Bell(target, IN_THE_WAY)] if target else []) + list(map(Bell, aside, ASIDE))
    return State(replace(position, bells=tuple(bells), **changes))


def play(state, action, seat=None):
    return GAME.apply(state, GAME.waiting_on(state)[0] if seat is None else seat, action, SteadyHand(0))


def on_ice(step):
    return Counter(bell.colour for bell in step.state.position.bells)


def between_rounds(sleds, rounds_scored, **changes):
    carrying = tuple(side for side, sled in enumerate(sleds) if sled)
    changes = {"seats": len(sleds), "round": len(rounds_scored) + 1} | changes
    return game(
        BLUE, [GREEN], sleds=sleds, rounds_scored=rounds_scored, phase=Phase.CARRY, carrying=carrying, **changes
    )


@pytest.mark.parametrize(
    ("seats", "bells", "corners"),
    [(2, 13, [0, 3]), (3, 16, [0, 2, 4]), (4, 19, [0, 1, 3, 4]), (5, 19, [0, 1, 2, 3, 4]), (6, 19, [0, 1, 2, 3, 4, 5])],
)
def test_set_up_follows_the_number_of_players(seats, bells, corners):
    position = GAME.start(Options(), seats, None, Random(0)).state.position
    assert len({bell.at for bell in position.bells}) == bells
    assert [field.circle(seat, seats) for seat in range(seats)] == [
        field.hexagon(field.CIRCLE_DISTANCE)[c] for c in corners
    ]


def test_a_bell_inside_the_ring_goes_onto_the_sled_and_the_turn_passes_clockwise():
    position = play(game(BLUE, [BLUE, GREEN], seats=3), CATCH).state.position
    assert position.sleds == ((BLUE,), (), ())
    assert (position.turn, len(position.bells)) == (1, 2)


def test_every_bell_inside_the_ring_is_caught():
    state = game(aside=[BLUE, GREEN, PINK])
    pair = (Bell(BLUE, (-60.0, -9.0)), Bell(GREEN, (-60.0, 9.0)))
    state = State(replace(state.position, bells=state.position.bells + pair))
    assert play(state, Flick(Aim(0, 30))).state.position.sleds[0] == (BLUE, GREEN)


def test_a_slow_ring_pushes_a_bell_and_does_not_catch_it():
    position = play(game(BLUE, [GREEN]), Flick(Aim(0, 20))).state.position
    assert position.sleds[0] == ()
    assert position.bells[0].at[0] > IN_THE_WAY[0] + 10


def test_zero_degrees_points_at_the_centre_dot_and_angles_run_clockwise():
    for seat in range(6):
        start = field.launcher(seat, 6)
        assert start.stop(Aim(0, 100 * field.CIRCLE_DISTANCE / field.REACH)) == pytest.approx((0, 0), abs=1e-6)
    assert field.launcher(0, 2).stop(Aim(10, 50))[1] > 0  # flicking rightwards, clockwise is down the picture


def test_the_wobble_is_seeded_and_the_event_says_what_was_asked_and_what_flew():
    first, again, other = (GAME.apply(game(BLUE, [GREEN]), 0, CATCH, Random(seed)).events[0] for seed in (1, 1, 2))
    assert first == again
    assert first.asked == other.asked == CATCH.aim
    assert CATCH.aim != first.flown != other.flown


@pytest.mark.parametrize("aim", [Aim(181, 50), Aim(0, 0.5), Aim(0, 101), Aim(math.nan, 50), Aim(0, math.inf)])
def test_an_impossible_aim_is_refused(aim):
    with pytest.raises(Refusal, match=r"from (−180|1) to"):
        play(game(BLUE, [GREEN]), Flick(aim))


def test_a_ring_that_leaves_the_board_keeps_what_is_inside():
    state = game(aside=[BLUE, GREEN, GREEN], options=Options(double_action=True))
    near_the_edge = Bell(PINK, (-80.0, 150.0))
    state = State(replace(state.position, bells=(*state.position.bells, near_the_edge)))
    angle = field.launcher(0, 2).aim_at(near_the_edge.at).angle
    flicked = play(state, Flick(Aim(angle, 100))).events[0]
    assert (flicked.off_board, flicked.caught) == (True, (PINK,))


def test_a_bell_knocked_out_of_bounds_returns_to_the_centre_and_play_goes_on():
    state = game(aside=[BLUE] * 3)
    state = State(replace(state.position, bells=(Bell(GRAY, (105.0, 0.0)), *state.position.bells)))
    step = play(state, Flick(Aim(0, 67)))
    assert step.events[1] == BellsReturned((GRAY,))
    assert step.state.position.bells[0] == Bell(GRAY, (0, 0))
    assert (step.state.position.phase, step.state.position.turn) == (Phase.FLICK, 1)


def test_a_bell_centred_exactly_on_the_boundary_stays():
    edge = field.ICE_RADIUS * math.sqrt(3) / 2
    on, over = Bell(BLUE, (0, edge)), Bell(PINK, (20, edge + 0.01))
    assert field.return_to_centre([on, over]) == (on, Bell(PINK, (0, 0)))


def test_strays_take_the_nearest_free_spots_when_the_centre_is_taken():
    bells = field.return_to_centre([Bell(BLUE, (0, 0)), Bell(PINK, (150, 0)), Bell(GRAY, (0, 140))])
    assert [math.hypot(*bell.at) for bell in bells] == pytest.approx([0, 18, 18], abs=0.01)
    assert math.dist(bells[1].at, bells[2].at) > 2 * field.BELL_RADIUS


def test_clearing_a_colour_earns_one_bell_of_the_commonest():
    state = play(game(GRAY, [BLUE] * 3 + [GREEN] * 2), CATCH).state
    assert (state.position.phase, GAME.waiting_on(state)) == (Phase.BONUS, (0,))
    for wrong in (TakeBonus(3), TakeBonus(-1)):
        with refused("bad_bonus"):
            play(state, wrong)
    for wrong in (Pass(), CATCH):
        with refused("wrong_phase"):
            play(state, wrong)
    step = play(state, TakeBonus(1))
    assert on_ice(step) == {BLUE: 2, GREEN: 2}
    assert ASIDE[1] not in [bell.at for bell in step.state.position.bells]
    assert (step.state.position.sleds[0], step.state.position.turn) == ((GRAY, BLUE), 1)


def test_either_of_two_commonest_colours_may_be_the_bonus():
    state = play(game(GRAY, [BLUE, BLUE, GREEN, GREEN]), CATCH).state
    assert [play(state, TakeBonus(bell)).state.position.sleds[0] for bell in (0, 2)] == [(GRAY, BLUE), (GRAY, GREEN)]


def test_clearing_two_colours_earns_one_bonus():
    state = game(aside=[BLUE] * 3 + [PINK] * 3)
    state = State(
        replace(state.position, bells=(*state.position.bells, Bell(GRAY, (-60.0, -9.0)), Bell(GREEN, (-60.0, 9.0))))
    )
    position = play(play(state, Flick(Aim(0, 30))).state, TakeBonus(0)).state.position
    assert (position.sleds[0], position.phase, position.turn) == ((GRAY, BLUE, GREEN), Phase.FLICK, 1)


def test_no_bonus_when_only_one_of_each_colour_is_left():
    position = play(game(GRAY, [BLUE, GREEN]), CATCH).state.position
    assert (position.phase, position.turn) == (Phase.FLICK, 1)


def test_the_round_ends_with_one_colour_left_without_a_bonus_and_that_colour_scores_nothing():
    step = play(game(GRAY, [BLUE] * 4, sleds=((BLUE, BLUE), (GREEN, GREEN))), CATCH)
    assert (step.events[1].zeroed, step.events[1].points) == (BLUE, (1, 3))
    assert step.state.position.sleds[0] == (GRAY, BLUE, BLUE)


def test_no_colour_is_zeroed_when_the_board_is_emptied():
    scored = play(game(GRAY, sleds=((BLUE, BLUE), ())), CATCH).events[1]
    assert (scored.zeroed, scored.points) == (None, (4, 0))


def test_sets_score_1_3_5_8_12_and_no_more():
    assert [scoring.sled_points((BLUE,) * count, None) for count in range(8)] == [0, 1, 3, 5, 8, 12, 12, 12]


def test_the_worked_scores_with_pink_left():
    sleds = [
        (GRAY,) * 3 + (BLUE,),
        (PINK,) * 2 + (GREEN,) * 4,
        (BLUE,) * 2 + (PINK,) * 2,
        (YELLOW,) * 5,
        (GREEN,) * 6 + (BLUE,) * 2 + (PINK,) * 7,
    ]
    assert [scoring.sled_points(sled, PINK) for sled in sleds] == [6, 8, 3, 12, 15]


def test_the_ice_is_refilled_before_sleds_are_emptied():
    step = play(game(GRAY, [GREEN], sleds=((BLUE,) * 10, (PINK,) * 10)), CATCH)
    assert on_ice(step).total() == 13
    assert not {BLUE, PINK} & set(on_ice(step))


def test_two_bells_are_kept_after_round_one_and_four_after_round_two_with_two_of_a_colour_at_most():
    sleds = ((BLUE,) * 3 + (GREEN,) * 2 + (PINK,), ())
    first, second = between_rounds(sleds, ((5, 0),)), between_rounds(sleds, ((5, 0), (5, 0)))
    assert play(second, Carry((GREEN, BLUE, GREEN, BLUE))).state.position.sleds[0] == (BLUE, BLUE, GREEN, GREEN)
    assert play(first, Carry((BLUE, GREEN))).state.position.sleds[0] == (BLUE, GREEN)
    for state, bells in ((second, (BLUE, BLUE, BLUE, GREEN)), (first, (BLUE, BLUE, GREEN)), (first, (YELLOW,))):
        with refused("bad_keep"):
            play(state, Carry(bells))


def test_kept_bells_score_again():
    kept = play(between_rounds(((BLUE,) * 3, ()), ((5, 0),)), Carry((BLUE, BLUE))).state.position
    assert scoring.sled_points(kept.sleds[0] + (BLUE,) * 3, None) == 12


def test_bells_of_the_zeroed_colour_may_be_kept():
    state = play(game(GRAY, [BLUE], sleds=((BLUE, BLUE), ())), CATCH).state
    assert play(state, Carry((BLUE, BLUE))).state.position.sleds[0] == (BLUE, BLUE)


def test_the_highest_running_total_chooses_first_and_an_empty_sled_is_not_asked():
    state, order = between_rounds(((BLUE,), (PINK,), (GRAY,), ()), ((9, 1, 3, 20), (0, 5, 4, 0))), []
    while state.position.phase is Phase.CARRY:
        order.append(GAME.waiting_on(state))
        state = play(state, Carry(())).state
    assert order == [(0,), (2,), (1,)]


def test_tied_players_choose_at_once_and_in_secret():
    state = between_rounds(((BLUE, BLUE), (PINK,)), ((3, 3),))
    assert GAME.waiting_on(state) == (0, 1)
    keeps, drops = play(state, Carry((BLUE, BLUE)), 0), play(state, Carry(()), 0)
    assert keeps.events == drops.events == ()
    assert all(GAME.view(keeps.state, seat) == GAME.view(drops.state, seat) for seat in (1, None))
    assert play(keeps.state, Carry(()), 1).events[:2] == (Carried((0,), (BLUE, BLUE)), Carried((1,), ()))


@pytest.mark.parametrize(
    ("totals", "last_shooter", "starter"),
    [((5, 2, 9), 0, 1), ((2, 2, 9), 0, 1), ((2, 2, 9), 1, 0), ((2, 2, 2), 1, 2), ((2, 5, 9), 0, 0)],
)
def test_the_lowest_total_starts_and_a_tie_is_counted_from_the_seat_after_the_last_shooter(
    totals, last_shooter, starter
):
    state = game(aside=[BLUE, GREEN], seats=3, turn=last_shooter, round=2, rounds_scored=(totals,), misses=17)
    assert play(state, Pass()).state.position.turn == starter


def test_after_six_turns_each_without_a_catch_the_round_is_scored_with_no_colour_zeroed():
    state = game(BLUE, [GREEN], sleds=((BLUE,), (GREEN, GREEN)))
    for _ in range(11):
        state = play(state, MISS).state
    assert state.position.rounds_scored == ()
    scored = play(state, MISS).events[1]
    assert (scored.stalled, scored.zeroed, scored.points) == (True, None, (1, 3))


def test_a_catch_starts_the_count_of_misses_again():
    assert play(game(BLUE, [BLUE, GREEN], misses=11), CATCH).state.position.misses == 0


@pytest.mark.parametrize(
    ("earlier", "rival", "ranks", "reason"),
    [
        ((0, 0), (GREEN, GREEN), (2, 1), Reason.POINTS),
        ((0, 0), (GREEN, BLUE), (2, 1), Reason.BELLS),
        ((0, 0), (GREEN,), (1, 1), Reason.DRAW),
        ((4, 0), (GREEN, GREEN), (1, 2), Reason.POINTS),
    ],
)
def test_most_points_wins_then_most_bells_counting_the_zeroed_colour_then_a_draw(earlier, rival, ranks, reason):
    state = play(game(GRAY, [BLUE], sleds=((), rival), round=3, rounds_scored=(earlier, (0, 0))), CATCH).state
    outcome = GAME.outcome(state)
    assert (outcome.ranks, outcome.reason) == (ranks, reason)


def test_a_table_may_play_one_round():
    assert GAME.outcome(play(game(GRAY, [BLUE], options=Options(rounds=1)), CATCH).state).winners == (0,)
    assert GAME.outcome(play(game(GRAY, [BLUE]), CATCH).state) is None


def test_teams_are_an_option_at_four_and_compulsory_at_six_with_partners_opposite():
    assert GAME.sides(Options(), 4) == (0, 1, 2, 3)
    assert GAME.sides(Options(teams=True), 4) == (0, 1, 0, 1)
    assert GAME.sides(Options(), 6) == (0, 1, 2, 0, 1, 2)
    assert field.circle(2, 4) == pytest.approx([-n for n in field.circle(0, 4)])
    with refused("teams_need_even"):
        GAME.sides(Options(teams=True), 5)


def test_partners_share_a_sled_and_either_chooses_what_it_carries():
    state = play(game(GRAY, [BLUE], seats=4, options=Options(teams=True), sleds=((GRAY,), ())), CATCH).state
    assert (state.position.totals, GAME.waiting_on(state)) == ((3, 0), (0, 2))
    position = play(state, Carry((GRAY,)), 2).state.position
    assert (position.sleds, position.phase) == (((GRAY,), ()), Phase.FLICK)


def test_the_lowest_team_starts_with_its_first_member_clockwise_from_the_last_shooter():
    state = game(aside=[BLUE, GREEN], seats=6, turn=2, round=2, rounds_scored=((5, 1, 9),), misses=35)
    assert play(state, Pass()).state.position.turn == 4


def gloved(**changes):
    return game(BLUE, [BLUE, GREEN], options=Options(double_action=True), **changes)


def test_the_glove_gives_a_second_slide_after_a_miss_once_a_round():
    offered = play(gloved(), MISS).state
    assert (offered.position.phase, GAME.waiting_on(offered)) == (Phase.GLOVE, (0,))
    caught, missed = play(offered, CATCH).state.position, play(offered, MISS).state.position
    assert (caught.sleds[0], caught.gloves) == ((BLUE,), (False, True))
    assert (missed.phase, missed.turn, missed.misses) == (Phase.FLICK, 1, 1)
    assert play(gloved(gloves=(False, True)), MISS).state.position.turn == 1


@pytest.mark.parametrize("actions", [[MISS, Pass()], [OFF_THE_BOARD], [CATCH], [Pass()]])
def test_the_glove_stays_ready_when_declined_after_a_ring_off_the_board_and_after_a_catch(actions):
    state = gloved()
    for action in actions:
        state = play(state, action).state
    assert (state.position.turn, state.position.gloves) == (1, (True, True))


def test_there_is_no_glove_without_double_action():
    assert play(game(BLUE, [GREEN]), MISS).state.position.turn == 1


def test_strays_return_only_after_the_second_slide():
    state = gloved()
    state = State(replace(state.position, bells=(Bell(GRAY, (105.0, 0.0)), *state.position.bells[1:])))
    offered = play(state, Flick(Aim(0, 67))).state
    assert not field.in_bounds(offered.position.bells[0].at)
    assert play(offered, MISS).state.position.bells[0].at == (0, 0)


def test_gloves_are_ready_again_each_round():
    state = game(GRAY, [BLUE], options=Options(double_action=True), gloves=(False, False))
    assert play(state, CATCH).state.position.gloves == (True, True)


def test_out_of_time_is_a_miss_the_first_bonus_no_glove_and_nothing_carried():
    bonus = play(game(GRAY, [GREEN, BLUE, BLUE]), CATCH).state
    states = [gloved(), bonus, play(gloved(), MISS).state, between_rounds(((BLUE,), ()), ((1, 0),))]
    assert [GAME.default_action(GAME.view(state, 0)) for state in states] == [Pass(), TakeBonus(1), Pass(), Carry(())]
