"""Tumbles, cards, goals and the end of a match."""

import math
from itertools import pairwise
from random import Random

import pytest

from bot.engine.aim import Aim
from bot.engine.game import Refusal
from bot.games.schnipp import GAME, pitch, plays, shots
from bot.games.schnipp.model import EndMove, Flick, Options, Phase, Place, Reason, Restart, SendOff, Spot
from tests.games.schnipp.positions import by_default, flick, flick_towards, foul, goal, kinds, match, play, throw_in
from tests.refusals import refused

HALVES = Options(halves=True)


class Heavy(Random):
    """A hand that flicks straight, and as much too hard as it ever does."""

    def __init__(self):
        super().__init__(0)
        self.wobbles = iter((0, 9))

    def gauss(self, mu=0.0, sigma=1.0):
        return next(self.wobbles)


def test_a_pawn_that_falls_by_itself_ends_the_move_with_no_card_and_stands_where_it_lies():
    step = GAME.apply(match((590, 100), {1: (50, 100)}, roll=5), 0, Flick(1, Aim(0, 100)), Heavy())
    position = step.state.position
    assert [(tumble.side, tumble.pawn) for tumble in step.events[0].tumbles] == [(0, 1)]
    assert (position.mover, position.cards(0)) == (1, (0, 0))
    assert position.pawn(0, 1).at == pytest.approx((50 + 1.1 * shots.REACH, 100))


def test_no_wobble_fells_a_pawn_at_the_safe_power():
    step = GAME.apply(match((590, 100), {1: (50, 100)}), 0, Flick(1, Aim(0, plays.SAFE_POWER)), Heavy())
    assert step.events[0].tumbles == ()


def test_felling_an_opponent_is_a_yellow_card_and_ends_the_move():
    step = foul()
    assert kinds(step) == ["flicked", "booked", "rolled"]
    assert (step.state.position.cards(0), step.state.position.mover) == ((0, 1), 1)


def test_a_gentle_push_is_no_foul():
    step = flick_towards(match((400, 100), {1: (200, 200)}, {1: (250, 200)}), 1, (250, 200), 12)
    assert kinds(step) == ["flicked"] and step.state.position.pawn(1, 1).at[0] > 250


def double_foul(**more):
    return flick(match((590, 200), {1: (200, 200)}, {1: (240, 200), 2: (276, 200)}, **more), power=85)


def test_each_felled_opponent_is_a_card_and_two_yellows_cost_a_pawn_of_ones_own_choosing():
    step = double_foul()
    assert [event.count for event in step.events[1:]] == [1, 2]
    assert (step.state.position.phase, GAME.waiting_on(step.state)) == (Phase.SEND_OFF, (0,))
    with refused("no_such_pawn"):
        play(step.state, SendOff(4))
    position = play(step.state, SendOff(2)).state.position
    assert ([pawn.number for pawn in position.team(0)], position.cards(0), position.mover) == ([1, 3], (1, 0), 1)


def test_cards_are_applied_one_at_a_time():
    assert double_foul(yellows=(1, 0)).state.position.cards(0) == (1, 1)


def test_partners_share_their_cards():
    state = foul(seats=4, yellows=(0, 0, 1, 0)).state
    assert (state.position.phase, GAME.waiting_on(state)) == (Phase.SEND_OFF, (0, 2))


def test_the_third_red_card_loses_whatever_the_score():
    state = match((400, 100), {1: (200, 200), 2: None, 3: None}, {1: (250, 200)}, yellows=(5, 0), score=(1, 0))
    outcome = GAME.outcome(flick_towards(state, 1, (250, 200), 50).state)
    assert (outcome.winners, outcome.reason) == ((1,), Reason.RED_CARDS)


def test_a_pawn_off_the_board_has_tumbled_and_its_owner_puts_it_back_a_finger_from_everything():
    state = flick_towards(match(), 1, (40, -100), 50).state
    assert (state.position.phase, GAME.waiting_on(state), state.position.cards(0)) == (Phase.RETURN, (0,), (0, 0))
    beside_the_ball = 300 + pitch.BALL_RADIUS + pitch.PAWN_RADIUS
    with pytest.raises(Refusal, match=r"a finger \(18 mm\) from the ball"):
        play(state, Place((Spot(1, (beside_the_ball + 17, 200)),)))
    for wrong in (Place(), Place((Spot(1, (90, 300)), Spot(2, (200, 300))))):
        with pytest.raises(Refusal, match="every pawn that left the board"):
            play(state, wrong)
    position = play(state, Place((Spot(1, (beside_the_ball + 18, 200)),))).state.position
    assert (position.phase, position.mover) == (Phase.FLICK, 1)


def test_pushing_an_opponent_off_the_board_is_a_foul_however_gently():
    step = flick_towards(match(orange={1: (300, -2)}, violet={1: (300, -40)}), 1, (300, -40), 8)
    assert kinds(step) == ["flicked", "booked"]
    assert (step.state.position.phase, GAME.waiting_on(step.state)) == (Phase.RETURN, (1,))


def test_a_pawn_in_the_margin_stays_in_play():
    state = flick_towards(match(), 1, (40, -100), 18).state
    assert state.position.pawn(0, 1).at[1] < -pitch.PAWN_RADIUS and kinds(flick(state, 1, 0, 5)) == ["flicked"]


def test_after_a_goal_both_set_up_and_the_other_side_kicks_off_with_a_fresh_roll_and_cards_are_kept():
    state = goal(yellows=(1, 0)).state
    assert (state.position.score, state.position.ball, GAME.waiting_on(state)) == ((1, 0), pitch.CENTRE, (0, 1))
    state = by_default(by_default(state))
    assert (state.position.restart, GAME.waiting_on(state)) == (Restart.KICK_OFF, (1,))
    place = GAME.default_action(GAME.view(state, 1))
    after = [play(state, place, 1, seed).state.position for seed in range(9)]
    assert len({position.roll for position in after}) > 1 and after[0].cards(0) == (0, 1)


def test_a_goal_counts_though_the_scorers_own_pawn_falls():
    step = flick(match((560, 200), {1: (520, 200)}), power=85)
    assert [tumble.side for tumble in step.events[0].tumbles] == [0] and step.state.position.score == (1, 0)


def glancing_into(violet, ball, pawn, aim_at):
    """The pawn cuts the ball one way, and goes on into an opponent."""
    return flick_towards(match(ball, {1: pawn}, {1: violet}), 1, aim_at, 90)


def test_a_goal_with_a_foul_is_void_and_gives_a_card_and_a_goal_kick():
    step = glancing_into((545, 140), (540, 200), (480, 230), (510, 200))
    position = step.state.position
    assert kinds(step) == ["flicked", "booked", "awarded"] and step.events[-1].void_goal
    assert (position.score, position.cards(0), position.restart, position.mover) == ((0, 0), (0, 1), "goal kick", 1)


def test_an_own_goal_counts_for_the_other_side_and_its_maker_kicks_off():
    step = flick(match((100, 200), {1: (140, 200)}), power=40)
    position = step.state.position
    assert step.events[1].own_goal and (position.score, position.mover, position.goals) == ((0, 1), 0, (0, 0))


def test_an_own_goal_counts_even_with_a_foul():
    step = glancing_into((55, 140), (60, 200), (120, 230), (90, 200))
    assert kinds(step) == ["flicked", "booked", "scored"] and step.state.position.score == (0, 1)


def test_the_ball_must_be_wholly_over_the_line():
    state = match((590, 200), {1: (550, 200)})
    short, over = (flick(state, power=power).state.position for power in (7.5, 9))
    assert 600 < short.ball[0] < 600 + pitch.BALL_RADIUS
    assert (short.score, over.score) == ((0, 0), (1, 0))


def test_the_goal_card_stops_pawns():
    position = flick_towards(match(orange={1: (560, 200)}), 1, (700, 200), 15).state.position
    assert position.pawn(0, 1).at[0] < 600 - pitch.PAWN_RADIUS


def test_a_pawn_flicked_from_its_own_goal_area_ignores_its_goal_and_no_other_pawn_does():
    def rest(start, power):
        return flick_towards(match(orange={1: start}), 1, (-100, 200), power).state.position.pawn(0, 1).at

    assert rest((50, 200), 20)[0] == pytest.approx(-22)
    assert rest((70, 200), 20)[0] > pitch.PAWN_RADIUS
    assert not pitch.under_a_goal(rest((50, 200), 14))


def test_a_ball_at_full_power_never_passes_through_a_post_or_a_pawn():
    chance, rebounds = Random(5), 0
    posts = [(post, pitch.POST_RADIUS) for post in pitch.posts_of(1)]
    for _ in range(400):
        ball, keeper = (chance.uniform(380, 500), chance.uniform(120, 280)), (560, chance.uniform(150, 250))
        x, y = chance.choice([keeper, *pitch.posts_of(1)])
        behind = pitch.towards(ball, (x, y + chance.uniform(-25, 25)), -32)
        position = match(ball, {1: behind}, {1: keeper}).position
        result = shots.shoot(position, position.pawn(0, 1), Aim(0, 110)).slide
        keeper_moves = result.legs[4][0][0] if result.legs[4] else math.inf
        for leg, following in pairwise(result.legs[0]):
            start, end = leg[1:3], following[1:3]
            for centre, radius in posts + [(keeper, pitch.PAWN_RADIUS)] * (leg[0] < keeper_moves):
                nearest = min(pitch.off_the_way(centre, start, end), math.dist(centre, end))
                assert nearest > radius + pitch.BALL_RADIUS - 1e-3
        rebounds += any(0 in (c.first, c.second) and c.first + c.second > 1 for c in result.contacts)
    assert rebounds > 250


@pytest.mark.parametrize("goals", [1, 2, 3])
def test_the_agreed_number_of_goals_wins(goals):
    outcome = GAME.outcome(goal(options=Options(goals=goals), score=(goals - 1, 0), seats=3).state)
    assert (outcome.ranks, outcome.reason) == ((1, 2, 1), Reason.GOALS)
    assert goals == 1 or GAME.outcome(goal(options=Options(goals=goals), score=(goals - 2, 0)).state) is None


@pytest.mark.parametrize(("score", "winners", "reason"), [((0, 1), (1,), Reason.TIME), ((1, 1), (0, 1), Reason.DRAW)])
def test_after_thirty_moves_a_side_the_leader_wins_and_level_is_a_draw(score, winners, reason):
    state = play(match(moves=(30, 29), score=score), EndMove()).state
    assert GAME.outcome(state) is None
    outcome = GAME.outcome(play(state, EndMove(), 1).state)
    assert (outcome.winners, outcome.reason) == (winners, reason)


def test_a_timed_match_is_two_halves_of_ten_moves_and_goals_do_not_end_it():
    assert GAME.outcome(goal(options=HALVES, score=(5, 0)).state) is None
    step = throw_in(options=HALVES, moves=(10, 10))
    position = step.state.position
    assert kinds(step)[-1] == "whistled"
    assert (position.half, position.phase, position.mover, position.ball) == (2, Phase.SET_UP, 1, pitch.CENTRE)
    assert GAME.outcome(goal(options=HALVES, moves=(10, 10), half=2).state).winners == (0,)


def test_goals_and_cards_are_recorded_for_whoever_flicked():
    state = flick(match((500, 200), {1: (460, 200)}, seats=4, yellows=(1, 0, 0, 0)), power=40, seat=2).state
    assert [GAME.feats(state, seat) for seat in (0, 2)] == [{"goals": [0], "cards": [1]}, {"goals": [1], "cards": [0]}]
