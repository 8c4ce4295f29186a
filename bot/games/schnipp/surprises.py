"""Why a flick did not do what it looked like doing, found by comparing it with the same aim in a steady hand."""

import math
from dataclasses import replace

from bot.engine.aim import Aim
from bot.games.schnipp import forecast, pitch, shots
from bot.games.schnipp.events import Surprise, Upset
from bot.games.schnipp.model import Pawn, Position
from bot.games.schnipp.plays import TOUCH

HAIR = 5.0  # mm


def explain(position: Position, pawn: Pawn, asked: Aim, flown: Aim, shot: shots.Shot) -> Surprise | None:
    """`position` is the one before the flick. Only the first thing to go wrong is told."""
    if flown.power > shots.TUMBLE_POWER:
        return Surprise(Upset.TOO_HARD, by_wobble=True)
    if shot.enters_goal_of(1 - pawn.side) and not shot.tumbles:
        return None
    steady = shots.shoot(position, pawn, asked)
    return (
        _of_the_pawn(position, pawn, flown, steady, shot)
        or _of_the_ball(position, pawn, steady, shot)
        or (Surprise(Upset.ASTRAY, by_wobble=True) if _went_wrong(shot, pawn) > _went_wrong(steady, pawn) else None)
    )


def _went_wrong(shot: shots.Shot, pawn: Pawn) -> bool:
    return bool(shot.tumbles or (shot.out and not shot.enters_goal_of(1 - pawn.side)))


def _of_the_pawn(position: Position, pawn: Pawn, flown: Aim, steady: shots.Shot, shot: shots.Shot) -> Surprise | None:
    meant, touch = (forecast.first_touch(position, pawn, each) for each in (steady, shot))
    start, wobbled = shots.launcher(position, pawn), meant.piece != touch.piece
    if touch.on_ball:
        return Surprise(Upset.CLIPPED, by_wobble=True) if wobbled else None
    if meant.on_ball and not start.meets(flown, position.ball, TOUCH):
        if start.meets(replace(flown, power=math.inf), position.ball, TOUCH):
            return Surprise(Upset.PAWN_SHORT, by_wobble=True)
        gap = pitch.off_the_way(position.ball, pawn.at, start.stop(replace(flown, power=1000))) - TOUCH
        return Surprise(Upset.NEAR_MISS if gap < HAIR else Upset.MISS, by_wobble=True)
    if touch.piece and (wobbled or start.meets(flown, position.ball, TOUCH)):
        return Surprise(Upset.PAWN_BLOCKED, touch.piece, wobbled)
    return None


def _of_the_ball(position: Position, pawn: Pawn, steady: shots.Shot, shot: shots.Shot) -> Surprise | None:
    theirs = 1 - pawn.side
    if shot.enters_goal_of(theirs):
        return None
    if obstacle := forecast.in_the_balls_way(position, pawn, shot):
        return Surprise(Upset.BALL_BLOCKED, obstacle, obstacle != forecast.in_the_balls_way(position, pawn, steady))
    if steady.enters_goal_of(theirs):
        onwards = pitch.towards(position.ball, shot.ball, 2 * pitch.LENGTH)
        on_target = pitch.off_the_way(pitch.goal_of(theirs), position.ball, onwards) < pitch.MOUTH / 2
        return Surprise(Upset.BALL_SHORT if on_target and not shot.out else Upset.WIDE, by_wobble=True)
    return None
