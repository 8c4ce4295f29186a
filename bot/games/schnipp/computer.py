"""Schnipp's computer player. It tries flicks with wobbles of its own, and never knows the real one."""

import math
from dataclasses import dataclass, replace
from random import Random

from bot.engine.aim import Aim
from bot.engine.game import Level
from bot.engine.search import best_shot, misjudgement
from bot.games.schnipp import advice, budget, lineups, pitch, placing, plays, prospects, shots
from bot.games.schnipp.model import (
    PLACING,
    Action,
    EndMove,
    Flick,
    Pawn,
    Phase,
    Place,
    Position,
    Restart,
    SendOff,
    Throw,
    View,
)


@dataclass(frozen=True)
class Effort:
    heats: tuple[tuple[int, int], ...]
    """The flicks that take part in each, and the tries that each gets."""
    caution: float
    """How much it cares to defend, from 0 to 1."""
    error: float
    """How badly it judges where to strike the ball: a standard deviation of the ball's way, in degrees."""
    refinements: tuple[tuple[int, int], ...] = ()
    """Heats among small variations of the winner."""


EFFORTS = {
    Level.EASY: Effort(heats=((6, 1),), caution=0.0, error=18.0),
    Level.CASUAL: Effort(heats=((9, 1),), caution=0.0, error=12.5),
    Level.NORMAL: Effort(heats=((11, 1),), caution=0.0, error=10.0),
    Level.HARD: Effort(heats=((13, 1), (2, 1)), caution=0.2, error=7.5),
    Level.EXPERT: Effort(heats=((15, 1), (3, 1)), caution=0.4, error=4.0),
}
EASY_LOOKS = 0.35
"""The share of its flicks that easy thinks about. For the rest it takes the first sensible play."""
LAST_LOOKS = 3
"""The move is ended early if the best flick is no better than stopping in any of this many tries."""
RANDOM_STOPS = 0.05


def choose(view: View, level: Level, chance: Random) -> Action:
    assert view.seat is not None
    position, side = view.position, view.seat % 2
    if level is Level.RANDOM:
        return _anything(position, view.seat, chance)
    if position.phase in PLACING:
        return lineups.suggestion(position, side)
    if position.phase is Phase.SEND_OFF:
        return SendOff(lineups.least_missed(position, side))
    if position.phase is Phase.THROW:
        return Throw(plays.usual_throw(position))
    if level is Level.EASY and chance.random() >= EASY_LOOKS:
        pawn = plays.best_placed(position, view.seat)
        action: Flick | EndMove = Flick(pawn.number, plays.usual_play(position, pawn).aim)
    else:
        action = search(position, view.seat, EFFORTS[level], chance)
    if isinstance(action, EndMove) or level is Level.EXPERT:
        return action
    return _as_set(position, action, EFFORTS[level].error, chance)


def _as_set(position: Position, flick: Flick, error: float, chance: Random) -> Flick:
    """The flick, misjudged. If anyone could see that it is an own goal or a foul, the panel's suggestion instead."""
    pawn = position.pawn(position.mover, flick.pawn)
    assert pawn is not None
    lever = plays.TOUCH / max(plays.TOUCH, math.dist(pawn.at, position.ball) - plays.TOUCH)
    aim = flick.aim.nudged(misjudgement(error * lever, chance))
    shot = shots.shoot(position, pawn, aim)
    if shot.enters_goal_of(pawn.side) or shot.fouls(pawn.side):
        aim = advice.menu(position, pawn).suggestion.aim
    return Flick(pawn.number, aim)


def search(position: Position, seat: int, effort: Effort, chance: Random) -> Flick | EndMove:
    pawns = {pawn.number: pawn for pawn in budget.playable(position, seat)}

    def worth(flick: Flick, hand: Random) -> float:
        pawn = pawns[flick.pawn]
        return prospects.worth(position, pawn, shots.shoot(position, pawn, flick.aim.wobbled(hand)), effort.caution)

    nearest = plays.best_placed(position, seat)
    in_order = sorted(pawns.values(), key=lambda pawn: pawn is not nearest)
    plain = [Flick(play.pawn, play.aim) for pawn in in_order for play in plays.plays(position, pawn)]
    room = effort.heats[0][0] - len(plain)
    varied = [_any_touch(position, chance.choice([nearest, *in_order]), chance) for _ in range(room)]
    best = best_shot(plain + varied, worth, effort.heats, chance)
    if effort.refinements:
        near = [
            replace(best, aim=best.aim.nudged(chance.gauss(0, 2.5), chance.gauss(0, 1 + best.aim.power / 8)))
            for _ in range(effort.refinements[0][0] - 1)
        ]
        best = best_shot([best, *near], worth, effort.refinements, chance)
    if budget.why_not_stop(position):
        return best
    hoped = max(worth(best, chance) for _ in range(LAST_LOOKS))
    return best if hoped > prospects.worth_of_stopping(position, effort.caution) else EndMove()


def _any_touch(position: Position, pawn: Pawn, chance: Random) -> Flick:
    """A flick that meets some part of the ball."""
    x, y = position.ball
    spread = 0.8 * plays.TOUCH
    aim = shots.launcher(position, pawn).aim_at(
        (x + chance.uniform(-spread, spread), y + chance.uniform(-spread, spread))
    )
    return Flick(
        pawn.number, Aim(aim.angle, chance.uniform(min(aim.power, plays.SAFE_POWER), plays.SAFE_POWER)).nudged()
    )


def _anything(position: Position, seat: int, chance: Random) -> Action:
    side = seat % 2
    aim = Aim.random(chance)
    if position.phase in PLACING:
        return _any_placement(position, side, chance)
    if position.phase is Phase.SEND_OFF:
        return SendOff(chance.choice(position.team(side)).number)
    if position.phase is Phase.THROW:
        return Throw(aim)
    if chance.random() < RANDOM_STOPS and not budget.why_not_stop(position):
        return EndMove()
    return Flick(chance.choice(budget.playable(position, seat)).number, aim)


def _any_placement(position: Position, side: int, chance: Random) -> Place:
    pawns = placing.off_board(position, side) or position.team(side)
    chance.shuffle(pawns)
    place = Place()
    if position.phase is Phase.RESTART:
        place = Place(other_corner=position.restart is Restart.GOAL_KICK and chance.random() < 0.5)
        place = lineups.with_taker(position, side, place, pawns.pop().number)
    for pawn in pawns[: placing.most_moved(position, side)]:
        depth = chance.uniform(0, pitch.LENGTH / (2 if position.phase is Phase.SET_UP else 1))
        wanted = pitch.from_own_end(side, depth, chance.uniform(0, pitch.WIDTH))
        place = lineups.with_moved(position, side, place, pawn.number, wanted)
    return place
