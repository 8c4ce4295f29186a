"""What a position promises the side that is flicking, in goals: the rest of its move against the other side's next."""

import math
from collections.abc import Sequence

from bot.engine.aim import WOBBLE_DEGREES
from bot.engine.physics import Point
from bot.games.schnipp import budget, pitch, rules, shots
from bot.games.schnipp.model import Pawn, Position, Restart
from bot.games.schnipp.plays import SAFE_POWER, TOUCH, Window, open_goal

CARD_COSTS = (0.10, 0.22, 0.14, 0.35, 0.3, 2.0)
"""Of a side's first yellow card, its second, and so on."""
TUMBLE_COST = 0.01
BY_FLICKS = (0.0, 0.0, 0.45, 0.7, 0.85, 0.92, 0.96)
"""How much of a ball's promise a side can work into a shot with this many flicks."""
USUAL_FLICKS = 3
TERRITORY = 0.25
"""From having the ball on one's own goal line to having it on the other's."""
KEEPER = 0.05
"""Of having a pawn in goal, wherever the ball is."""
RESTART_WORTH = {Restart.THROW_IN: 1.0, Restart.CORNER: 0.6, Restart.GOAL_KICK: 1.0}
"""A share of the promise of the ball's spot."""

_SWAY = math.radians(WOBBLE_DEGREES)
_LONGEST = shots.REACH * SAFE_POWER / 100


def worth(position: Position, shooter: Pawn, shot: shots.Shot, caution: float = 1.0) -> float:
    """`position` is the one before the flick. With less `caution`, defending counts for less."""
    side = shooter.side
    fouls, held = shot.fouls(side), sum(position.yellows[side::2])
    cost = sum(CARD_COSTS[held : held + fouls]) + TUMBLE_COST * len(shot.tumbles)
    if shot.out and rules.counts_as_a_goal(shot.out, side, fouls):
        return (-1 if shot.out.end == side else 1) - cost
    if shot.out:
        restart, taker, ball = rules.restart_for(shot.out)
        threat = RESTART_WORTH[restart] * _promise(taker, ball, [])
        return (threat if taker == side else -threat) + _territory(side, ball) - cost
    flicks = 0 if shot.tumbles else budget.flicks_left(position) - 1
    left = {n: budget.left_for(position, n) - (n == shooter.number) for n in range(1, rules.PAWNS + 1)}
    able = [(pawn, min(flicks, left[pawn.number])) for pawn in shot.pawns if pawn.side == side]
    return _open_play(position, shot.ball, shot.pawns, able, flicks, caution) - cost


def worth_as_it_stands(position: Position) -> float:
    """Before a flick."""
    able = [(pawn, budget.left_for(position, pawn.number)) for pawn in position.team(position.mover)]
    return _open_play(position, position.ball, position.pawns, able, budget.flicks_left(position), 1.0)


def worth_of_stopping(position: Position, caution: float = 1.0) -> float:
    return _open_play(position, position.ball, position.pawns, [], 0, caution)


def chance_of_a_goal(
    position: Position, side: int, ball: Point, pawns: Sequence[Pawn], flicks: int = USUAL_FLICKS
) -> float:
    able = [(pawn, flicks) for pawn in pawns if pawn.side == side]
    return _threat(side, ball, able, flicks, [*(pawn.at for pawn in pawns), *position.poodles])


def _open_play(
    position: Position,
    ball: Point,
    pawns: Sequence[Pawn],
    able: Sequence[tuple[Pawn, int]],
    flicks: int,
    caution: float,
) -> float:
    side, spots = position.mover, [pawn.at for pawn in pawns]
    fixtures = [*position.poodles, *filter(None, [position.referee])]
    attack = _threat(side, ball, able, flicks, spots + fixtures) if flicks else 0.0
    danger = chance_of_a_goal(position, 1 - side, ball, pawns)
    # With flicks in hand there is still time to clear the ball or to get back.
    danger /= 1 + flicks * _control(side, ball, able)
    post = pitch.from_own_end(side, TOUCH)
    keeper = KEEPER / (1 + (min(math.dist(pawn.at, post) for pawn in pawns if pawn.side == side) / TOUCH / 2) ** 2)
    return attack + (1 - attack) * (_territory(side, ball) + caution * (keeper - danger - KEEPER))


def _territory(side: int, ball: Point) -> float:
    return TERRITORY * (pitch.depth_of(side, ball) / pitch.LENGTH - 0.5)


def _threat(side: int, ball: Point, able: Sequence[tuple[Pawn, int]], flicks: int, obstacles: Sequence[Point]) -> float:
    """The chance of a goal in this many flicks. Each pawn comes with the flicks that it may still take."""
    windows = open_goal(side, ball, obstacles)
    now = max((_shot(pawn.at, ball, windows, obstacles) for pawn, left in able if left), default=0.0)
    later = _promise(side, ball, windows) * BY_FLICKS[flicks] * _control(side, ball, able)
    return max(now, later) + 0.3 * min(now, later) * (1 - max(now, later))


def _control(side: int, ball: Point, able: Sequence[tuple[Pawn, int]]) -> float:
    """From 0 to 1: how readily the side can play the ball forwards."""
    behind = pitch.towards(ball, pitch.goal_of(1 - side), -1.5 * TOUCH)
    return max(
        ((0.4 + 0.3 * min(left, 2)) / (1 + math.dist(pawn.at, behind) / 260) for pawn, left in able if left),
        default=0.0,
    )


def _shot(pawn: Point, ball: Point, windows: Sequence[Window], obstacles: Sequence[Point]) -> float:
    """The chance that this pawn scores at once."""
    best = 0.0
    for spot, half in windows:
        contact, way = pitch.towards(ball, spot, -TOUCH), math.dist(ball, spot)
        run = math.dist(pawn, contact) + 1e-6
        ahead = (contact[0] - pawn[0]) * (spot[0] - ball[0]) + (contact[1] - pawn[1]) * (spot[1] - ball[1])
        cut = ahead / (run * way)
        if cut < 0.3 or run + (way + TOUCH) / (shots.BALL_CARRY * cut * cut) > _LONGEST:
            continue
        chance = 0.9 * math.erf(half / (math.sqrt(2) * (0.02 + _SWAY * run / (TOUCH * cut))))
        if chance > best and all(pitch.off_the_way(o, pawn, contact) > 2 * pitch.PAWN_RADIUS for o in obstacles):
            best = chance
    return best


def _promise(side: int, ball: Point, windows: Sequence[Window]) -> float:
    """The chance of a goal from here, for a side with the ball at its feet and flicks enough."""
    far = math.dist(ball, pitch.goal_of(1 - side))
    facing = 0.35 + 0.65 * max(0.0, pitch.depth_of(1 - side, ball)) / (far + 1)
    opening = min(1.0, max((half for _, half in windows), default=0.0) / 0.12)
    return facing * (0.55 + 0.45 * opening) / (1 + (far / 300) ** 3)
