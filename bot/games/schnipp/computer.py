"""Schnipp's computer player. It tries flicks with wobbles of its own, and never knows the real one."""

from dataclasses import dataclass, replace
from random import Random

from bot.engine.aim import Aim
from bot.engine.game import Level
from bot.engine.search import best_shot
from bot.games.schnipp import budget, lineups, pitch, placing, plays, prospects, shots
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
    refinements: tuple[tuple[int, int], ...] = ()
    """Heats among small variations of the winner."""


EFFORTS = {
    Level.NORMAL: Effort(heats=((18, 1), (4, 2))),
    Level.HARD: Effort(heats=((90, 1), (20, 2), (6, 6)), refinements=((20, 2), (5, 8))),
}
EASY_ERROR = (3.5, 7.0)  # degrees and power; standard deviations, on top of the wobble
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
    if level is Level.EASY:
        pawn = plays.best_placed(position, view.seat)
        errors = (chance.gauss(0, error) for error in EASY_ERROR)
        return Flick(pawn.number, plays.usual_play(position, pawn).aim.nudged(*errors))
    return _search(position, view.seat, EFFORTS[level], chance)


def _search(position: Position, seat: int, effort: Effort, chance: Random) -> Flick | EndMove:
    pawns = {pawn.number: pawn for pawn in budget.playable(position, seat)}

    def worth(flick: Flick, hand: Random) -> float:
        pawn = pawns[flick.pawn]
        return prospects.worth(position, pawn, shots.shoot(position, pawn, flick.aim.wobbled(hand)))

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
    return best if hoped > prospects.worth_of_stopping(position) else EndMove()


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
