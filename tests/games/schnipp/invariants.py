import math
from itertools import combinations

from bot.engine.aim import Aim
from bot.games.schnipp import budget, pitch
from bot.games.schnipp.model import EndMove, Flick, HandOver, LetStand, Options, Phase, Place, SendOff, Spot, Throw

VARIANTS = [Options(goals=1, aim_aid=False), Options(halves=True, surface="clay", thrown_referee=True, poodles=True)]
ROUNDING = 0.03  # mm


def check(state):
    position = state.position
    if position.phase is Phase.OVER:
        return
    on_board = [pawn for pawn in position.pawns if pitch.on_board(pawn.at)]
    assert all(math.dist(a.at, b.at) > 2 * pitch.PAWN_RADIUS - ROUNDING for a, b in combinations(on_board, 2))
    assert not any(pitch.under_a_goal(pawn.at) for pawn in on_board)
    if position.phase in (Phase.FLICK, Phase.THROW):
        assert len(on_board) == len(position.pawns)
        assert pitch.on_pitch(position.ball, pitch.BALL_RADIUS)
        assert all(math.dist(p.at, position.ball) > pitch.PAWN_RADIUS + pitch.BALL_RADIUS - ROUNDING for p in on_board)
        assert all(len(position.team(side)) == 3 - position.cards(side)[0] for side in (0, 1))
    if position.phase is Phase.FLICK:
        assert budget.flicks_left(position) > 0
        assert all(budget.left_for(position, pawn.number) >= 0 for pawn in position.team(position.mover))
    assert max(position.moves) <= (10 if position.options.halves else 30)


def illegal_actions(state):
    return [
        Flick(4, Aim(0, 50)),
        Flick(1, Aim(math.nan, 50)),
        Throw(Aim(0, 0)),
        Place((Spot(1, (math.nan, 0.0)),)),
        SendOff(9),
        Place() if state.position.phase is Phase.FLICK else HandOver(),
    ]


def wrong_actions(state):
    on_the_ball = Place((Spot(1, state.position.ball),))
    return [on_the_ball, Place(other_corner=True), Place(), EndMove(), HandOver(), LetStand(True)]


def may_act_out_of_turn(action):
    return isinstance(action, LetStand)
