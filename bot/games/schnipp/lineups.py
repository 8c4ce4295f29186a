"""Good legal placements, which are offered to people and taken by computers."""

import math
from dataclasses import replace

from bot.engine.language import N_
from bot.engine.physics import Point
from bot.games.schnipp import pitch, placing, plays
from bot.games.schnipp.model import Pawn, Phase, Place, Position, Restart, Spot
from bot.games.schnipp.pitch import BALL_RADIUS, PAWN_RADIUS, WIDTH

RUN_UP = PAWN_RADIUS + BALL_RADIUS + 14  # mm between centres
KEEPER_DEPTH, STRIKER_DEPTH, MARKING = 58.0, 190.0, 80.0  # mm
KEEPING = 85.0  # mm; a pawn this near its goal is the keeper


def suggestion(position: Position, side: int) -> Place:
    team = position.team(side)
    if position.phase is Phase.SET_UP:
        return Place(tuple(Spot(pawn.number, pawn.at) for pawn in team))
    if position.phase is Phase.RETURN:
        place = Place()
        for pawn in placing.off_board(position, side):
            place = with_moved(position, side, place, pawn.number, _post(placing.placed(position, side, place), pawn))
        return place
    keeper = min(team, key=lambda pawn: math.dist(pawn.at, pitch.goal_of(side)))
    place = Place()
    if position.phase is Phase.RESTART:
        place = Place(other_corner=_other_corner_is_freer(position, side))
        taker = min(team, key=lambda pawn: (pawn is keeper, math.dist(pawn.at, position.ball)))
        place = with_taker(position, side, place, taker.number)
        team.remove(taker)
    spare = [pawn for pawn in team if pawn is not keeper or not _keeps_goal(pawn)]
    if spare and placing.most_moved(position, side):
        pawn = keeper if keeper in spare else max(spare, key=lambda pawn: math.dist(pawn.at, position.ball))
        place = with_moved(position, side, place, pawn.number, _post(placing.placed(position, side, place), pawn))
    return place


def posts(position: Position, side: int) -> dict[str, Point]:
    """The places that a footballer would think of."""
    own, ball = pitch.goal_of(side), position.ball
    return {
        N_("In goal"): pitch.towards(own, ball, KEEPER_DEPTH),
        N_("Marking the ball"): pitch.towards(ball, own, min(MARKING, math.dist(ball, own))),
        N_("In defence"): pitch.from_own_end(side, 150),
        N_("In midfield"): pitch.CENTRE,
        N_("Up front"): pitch.from_own_end(1 - side, STRIKER_DEPTH),
        N_("On the top wing"): pitch.from_own_end(1 - side, STRIKER_DEPTH, WIDTH * 0.2),
        N_("On the bottom wing"): pitch.from_own_end(1 - side, STRIKER_DEPTH, WIDTH * 0.8),
    }


def run_ups(position: Position, side: int) -> dict[str, Point]:
    """Places behind the ball, named by where they would send it. The first is the usual one."""
    ball = position.ball
    aims = {
        N_("Facing the goal"): pitch.goal_of(1 - side),
        N_("Facing the penalty spot"): pitch.from_own_end(1 - side, 110),
        N_("Facing the top wing"): pitch.from_own_end(1 - side, 110, WIDTH * 0.15),
        N_("Facing the bottom wing"): pitch.from_own_end(1 - side, 110, WIDTH * 0.85),
    }
    if pitch.depth_of(1 - side, ball) < 60:
        del aims["Facing the goal"]
    return {name: plays.behind(position, aim, RUN_UP) for name, aim in aims.items()}


def with_taker(position: Position, side: int, place: Place, number: int, wanted: Point | None = None) -> Place:
    """The placement with this pawn as near as is legal to `wanted`, or with no taker if the ball is hemmed in."""
    place = replace(place, taker=None, moved=tuple(spot for spot in place.moved if spot.pawn != number))
    rest = placing.placed(position, side, place)
    spot = _round_the_ball(rest, side, number, wanted or next(iter(run_ups(rest, side).values())))
    return replace(place, taker=spot)


def with_moved(position: Position, side: int, place: Place, number: int, wanted: Point) -> Place:
    """The placement with this pawn as near as is legal to `wanted`."""
    rest = placing.placed(position, side, moving(position, side, place, Spot(number, wanted)))
    spot = _legal_near(rest, side, number, wanted)
    return moving(position, side, place, spot) if spot else place


def moving(position: Position, side: int, place: Place, spot: Spot) -> Place:
    """The placement with this pawn on this spot. Where only one may move, it is the one."""
    others = tuple(other for other in place.moved if other.pawn != spot.pawn and placing.most_moved(position, side) > 1)
    taker = place.taker if place.taker and place.taker.pawn != spot.pawn else None
    return replace(place, moved=(*others, spot), taker=taker)


def least_missed(position: Position, side: int) -> int:
    """The pawn to give up for a red card: the one farthest from its own goal."""
    return max(position.team(side), key=lambda p: (not pitch.on_board(p.at), pitch.depth_of(side, p.at))).number


def _legal_near(position: Position, side: int, number: int, wanted: Point) -> Spot | None:
    pawn = position.pawn(side, number)
    assert pawn is not None
    at = pitch.nearest_spot(wanted, lambda spot: not placing.why_not_there(position, pawn, spot, taker=False))
    return Spot(number, at) if at else None


def _round_the_ball(position: Position, side: int, number: int, wanted: Point) -> Spot | None:
    """Too near the ball for anything to stand between them, and as little to one side of `wanted` as is legal."""
    pawn, (x, y) = position.pawn(side, number), position.ball
    assert pawn is not None
    bearing = math.atan2(wanted[1] - y, wanted[0] - x)
    for turn in sorted(range(-180, 180, 6), key=abs):
        for distance in (RUN_UP, RUN_UP - 11):
            way = bearing + math.radians(turn)
            spot = round(x + distance * math.cos(way), 1), round(y + distance * math.sin(way), 1)
            if not placing.why_not_there(position, pawn, spot, taker=True):
                return Spot(number, spot)
    return None


def _other_corner_is_freer(position: Position, side: int) -> bool:
    x, y = position.ball
    here, there = (min(math.dist(p.at, ball) for p in position.team(1 - side)) for ball in ((x, y), (x, WIDTH - y)))
    return position.restart is Restart.GOAL_KICK and there > here


def _keeps_goal(pawn: Pawn) -> bool:
    return pitch.on_pitch(pawn.at) and math.dist(pawn.at, pitch.goal_of(pawn.side)) <= KEEPING


def _post(position: Position, pawn: Pawn) -> Point:
    named = posts(position, pawn.side)
    if not any(_keeps_goal(mate) for mate in position.team(pawn.side) if mate.number != pawn.number):
        return named["In goal"]
    if position.mover != pawn.side:
        return named["Marking the ball"]
    if position.phase is Phase.RETURN:
        return pitch.towards(position.ball, pitch.goal_of(1 - pawn.side), -RUN_UP)
    return named["In midfield" if position.restart is Restart.GOAL_KICK else "Up front"]
