"""The die, the flicks that it gives, partners, and the referee."""

import math
from random import Random

import pytest

from bot.engine.aim import Aim
from bot.engine.game import Refusal
from bot.games.schnipp import GAME, budget, pitch, plays, shots
from bot.games.schnipp.events import Fault
from bot.games.schnipp.model import EndMove, Flick, HandOver, Options, Phase, Throw
from tests.games.schnipp.positions import by_default, flick, foul, kinds, match, play, taps
from tests.refusals import refused

THROWN = Options(thrown_referee=True)


def test_the_lower_opening_roll_kicks_off_and_plays_that_roll():
    openers = set()
    for seed in range(20):
        step = GAME.start(Options(), 2, None, Random(seed))
        rolls = step.events[0].rolls
        position = by_default(by_default(step.state)).position
        assert rolls[0] != rolls[1]
        assert (position.phase, position.mover, position.roll) == (Phase.FLICK, rolls.index(min(rolls)), min(rolls))
        openers.add(position.mover)
    assert openers == {0, 1}


@pytest.mark.parametrize(("seats", "sides"), [(2, (0, 1)), (3, (0, 1, 0)), (4, (0, 1, 0, 1))])
def test_three_play_two_against_one_and_four_play_in_pairs(seats, sides):
    assert GAME.sides(Options(), seats) == sides


@pytest.mark.parametrize("split", [(1, 1, 1, 2), (1, 1, 2, 2), (1, 1, 2, 3), (1, 2, 1, 2)])
def test_a_four_may_be_split_in_any_order_and_then_the_move_passes(split):
    assert taps(match(), *split[:3]).position.mover == 0
    assert taps(match(), *split).position.mover == 1


def test_no_pawn_is_flicked_four_times():
    with refused("pawn_spent"):
        taps(match(), 1, 1, 1, 1)


def test_a_one_gives_each_pawn_one_flick():
    assert taps(match(roll=1), 1, 2).position.mover == 0
    assert taps(match(roll=1), 1, 2, 3).position.mover == 1
    with refused("pawn_flicked"):
        taps(match(roll=1), 2, 2)


@pytest.mark.parametrize(("roll", "flicks"), [(1, 1), (2, 2), (3, 3), (4, 3), (5, 3), (6, 3)])
def test_a_last_pawn_gets_three_flicks_at_most(roll, flicks):
    assert budget.flicks_allowed(match(orange={2: None, 3: None}, roll=roll).position) == flicks


def test_a_pawn_that_was_sent_off_cannot_be_flicked():
    with refused("no_such_pawn"):
        flick(match(orange={2: None}), 2)


def test_a_side_may_stop_early():
    step = play(match(), EndMove())
    assert kinds(step) == ["stopped", "rolled"] and GAME.waiting_on(step.state) == (1,)


def test_the_wobble_is_drawn_after_the_aim_and_both_are_told():
    (flicked,) = GAME.apply(match(), 0, Flick(1, Aim(0, 10)), Random(1)).events
    assert flicked.asked == Aim(0, 10) and flicked.flown == Aim(0, 10).wobbled(Random(1)) != flicked.asked


def test_after_a_two_the_second_flick_is_the_partners_with_another_pawn():
    state = taps(match(seats=4, roll=2), 1)
    assert GAME.waiting_on(state) == (2,)
    assert [pawn.number for pawn in budget.playable(state.position, 2)] == [2, 3]
    with refused("other_pawn"):
        flick(state, 1, seat=2)
    with pytest.raises(Refusal):
        flick(state, 2, seat=0)


def test_partners_choose_freely_until_the_last_flick():
    assert GAME.waiting_on(taps(match(seats=3), 1, 2)) == (0, 2)
    assert GAME.waiting_on(taps(match(seats=3), 1, 2, 3)) == (2,)


def test_partners_stop_only_when_both_have_flicked_two_pawns_unless_time_runs_out():
    for pawns, seats in (((1, 2), (0, 0)), ((1, 1), (0, 2))):
        state = taps(match(seats=4), *pawns, seats=seats)
        with refused("too_soon_to_stop"):
            play(state, EndMove())
        assert by_default(state).position.mover == 1
    assert play(taps(match(seats=4), 1, 2, seats=(0, 2)), EndMove()).state.position.mover == 1


def test_a_tumble_excuses_partners():
    assert GAME.waiting_on(foul(seats=4).state) == (1, 3)


def test_with_one_pawn_and_a_one_either_partner_takes_the_only_flick():
    state = match(orange={2: None, 3: None}, seats=4, roll=1)
    assert GAME.waiting_on(state) == (0, 2)
    assert taps(state, 1, seats=[2]).position.mover == 1


def test_with_one_pawn_partners_still_both_flick():
    assert GAME.waiting_on(taps(match(orange={2: None, 3: None}, seats=4, roll=2), 1)) == (2,)


def test_a_flick_can_be_left_to_a_partner_who_cannot_hand_it_back():
    state = play(match(seats=4), HandOver()).state
    assert GAME.waiting_on(state) == (2,)
    with refused("your_flick"):
        play(state, HandOver(), 2)
    assert GAME.waiting_on(taps(state, 1, seats=[2])) == (0, 2)


def test_the_referee_lands_on_a_clear_spot_for_each_roll():
    positions = [play(match(), EndMove(), seed=seed).state.position for seed in range(60)]
    assert {position.roll for position in positions} == {1, 2, 3, 4, 5, 6}
    assert len({position.referee for position in positions}) > 50
    for position in positions:
        assert pitch.on_pitch(position.referee)
        assert all(math.dist(position.referee, at) > 60 for at in (position.ball, *(p.at for p in position.pawns)))


@pytest.mark.parametrize("obstacle", [{"referee": (360.0, 200.0)}, {"poodles": ((360.0, 200.0),)}])
def test_the_referee_and_poodles_get_in_the_way_and_stay_put(obstacle):
    position = flick(match(orange={1: (260, 200)}, **obstacle), power=25).state.position
    assert position.ball[0] < 335
    assert all(getattr(position, name) == at for name, at in obstacle.items())


def throw_at(spot, **more):
    state = match(options=THROWN, phase=Phase.THROW, **more)
    return play(state, Throw(shots.die_launcher(state.position).aim_at(spot)))


def test_with_a_thrown_referee_a_move_begins_with_the_throw():
    position = play(match(options=THROWN, referee=(9.0, 9.0)), EndMove()).state.position
    assert (position.phase, position.deciding, position.referee) == (Phase.THROW, (1,), None)


def test_a_good_throw_stays_where_it_stops_and_gives_the_roll():
    step = throw_at((200, 300))
    assert kinds(step) == ["threw", "rolled"] and step.state.position.phase is Phase.FLICK
    assert step.state.position.referee == pytest.approx((200, 300), abs=1)


@pytest.mark.parametrize(
    ("spot", "fault"),
    [((300, 200), Fault.BALL), ((160, 40), Fault.PAWN), ((-10, 200), Fault.GOAL), ((150, 500), Fault.OFF_BOARD)],
)
def test_a_bad_throw_ends_the_move_with_a_yellow_card_and_moves_nothing(spot, fault):
    step = throw_at(spot)
    position = step.state.position
    assert step.events[0].fault is fault and kinds(step) == ["threw", "booked"]
    assert (position.cards(0), position.mover, position.pawns) == ((0, 1), 1, match().position.pawns)


def test_a_throw_may_bounce_off_a_poodle():
    assert throw_at((150, 300), poodles=((150.0, 300.0),)).events[0].fault is None


def test_running_out_of_time_for_a_throw_costs_the_move_but_no_card():
    position = by_default(match(options=THROWN, phase=Phase.THROW)).position
    assert (position.mover, position.cards(0)) == (1, (0, 0))


def test_the_usual_throw_is_safe_even_from_a_crowded_touchline():
    state = match(orange={1: (150, 420), 2: (110, 385), 3: (190, 385)}, options=THROWN, phase=Phase.THROW)
    throw = Throw(plays.usual_throw(state.position))
    assert not any(GAME.apply(state, 0, throw, Random(seed)).events[0].fault for seed in range(30))
