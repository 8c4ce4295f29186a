"""Without the aid: the five places on the ball that a player chooses between. Each rolls it equally far.

A place is given as the degrees by which it turns the ball from the pawn's line to it, clockwise.
"""

import math
from zlib import crc32

from bot.engine.aim import Aim
from bot.engine.physics import Point
from bot.games.schnipp import shots
from bot.games.schnipp.model import Pawn, Position
from bot.games.schnipp.plays import SAFE_POWER, TOUCH, Play

LETTERS = "ABCDE"
NARROWEST_STEP, WIDEST_STEP = 7.0, 13.0  # degrees between two places
THINNEST_CUT = math.radians(80)
_MIDDLE = len(LETTERS) // 2


def lined_up(position: Position, pawn: Pawn, play: Play) -> Aim:
    """The middle one of the places that are offered for a play. The right one may be any. A run stays solved."""
    if (best := turn_of(position, pawn, play.aim)) is None:
        return play.aim
    step, most = _step(position, pawn), _widest_turn(position, pawn)
    middles = [best + (_MIDDLE - place) * step for place in range(len(LETTERS))]
    aims = {turn: _turned(position, pawn, play.aim, best, turn) for turn in middles if abs(turn) <= most}
    in_reach = [turn for turn, aim in aims.items() if aim.power < SAFE_POWER or turn == best] or [best]
    whole = [turn for turn in in_reach if abs(turn) + _MIDDLE * step <= most] or [min(in_reach, key=abs)]
    whole = [turn for turn in whole if not _is_fullest(best, turn, step)] or whole
    lot = crc32(repr((position.ball, pawn.at, str(play.intent), play.mate)).encode())
    return aims.get(whole[lot % len(whole)], play.aim)


def _is_fullest(turn: float, middle: float, step: float) -> bool:
    """Whether no other place of the five is nearer to the pawn's own line."""
    return all(abs(middle + (_MIDDLE - place) * step) > abs(turn) - 1 for place in range(len(LETTERS)))


def around(position: Position, pawn: Pawn, middle: Aim) -> dict[str, Aim]:
    """By letter, from left to right as the pawn sees them. Empty for a flick that does not go for the ball."""
    if (turn := turn_of(position, pawn, middle)) is None:
        return {}
    step, most = _step(position, pawn), _widest_turn(position, pawn) + 1
    turns = {letter: turn + (_MIDDLE - place) * step for place, letter in enumerate(LETTERS)}
    return {
        letter: middle if each == turn else _turned(position, pawn, middle, turn, each)
        for letter, each in turns.items()
        if each == turn or abs(each) <= most
    }


def turn_of(position: Position, pawn: Pawn, aim: Aim) -> float | None:
    """None if a free slide would not meet the ball."""
    contact = shots.launcher(position, pawn).meets(aim, position.ball, TOUCH)
    return None if contact is None else _between(pawn.at, position.ball, contact, position.ball)


def turn_to(position: Position, pawn: Pawn, spot: Point) -> float:
    return _between(pawn.at, position.ball, position.ball, spot)


def _between(start: Point, end: Point, other_start: Point, other_end: Point) -> float:
    one, other = (math.atan2(b[1] - a[1], b[0] - a[0]) for a, b in ((start, end), (other_start, other_end)))
    return (math.degrees(other - one) + 180) % 360 - 180


def _distance(position: Position, pawn: Pawn) -> float:
    return max(TOUCH + 0.5, math.dist(pawn.at, position.ball))


def _widest_turn(position: Position, pawn: Pawn) -> float:
    """A near pawn can reach less of the ball."""
    return math.degrees(THINNEST_CUT - math.asin(TOUCH * math.sin(THINNEST_CUT) / _distance(position, pawn)))


def _step(position: Position, pawn: Pawn) -> float:
    """Small enough, where it can be, for a straight shot to be at either end."""
    return min(WIDEST_STEP, max(NARROWEST_STEP, _widest_turn(position, pawn) / len(LETTERS)))


def _turned(position: Position, pawn: Pawn, aim: Aim, turn: float, to_turn: float) -> Aim:
    """A thinner cut takes more power, up to what is safe."""
    (_, run, carried), (angle, new_run, new_carried) = (_contact(position, pawn, each) for each in (turn, to_turn))
    distance = new_run + (shots.REACH * aim.power / 100 - run) * carried / new_carried
    return Aim(angle, min(100 * distance / shots.REACH, max(aim.power, SAFE_POWER))).nudged()


def _contact(position: Position, pawn: Pawn, turn: float) -> tuple[float, float, float]:
    """The angle to a place, the pawn's way there, and the share of its remaining slide that goes into the ball."""
    aside, ahead = (
        TOUCH * math.sin(math.radians(turn)),
        _distance(position, pawn) - TOUCH * math.cos(math.radians(turn)),
    )
    angle = math.atan2(-aside, ahead)
    return math.degrees(angle), math.hypot(aside, ahead), max(0.01, math.cos(math.radians(turn) - angle) ** 2)
