"""Where pawns may be put: at set-up, at a restart, and after leaving the board."""

import math
from dataclasses import replace
from itertools import combinations
from random import Random

from bot.engine.language import N_, Later, later
from bot.engine.physics import Point
from bot.games.schnipp import pitch
from bot.games.schnipp.model import RESTART_NAMES, Pawn, Phase, Place, Position, Restart, Spot
from bot.games.schnipp.pitch import BALL_RADIUS, DIE_RADIUS, FINGER, LENGTH, PAWN_RADIUS, WIDTH

CLOSE = 2 * FINGER
"""The most room between the ball and a pawn that is put behind it."""

FORMATIONS: dict[str, tuple[Point, ...]] = {
    N_("Two at the back"): ((32, 200), (125, 165), (125, 240)),
    N_("Staggered"): ((32, 200), (150, 165), (215, 250)),
    N_("Down the middle"): ((32, 200), (130, 200), (220, 200)),
    N_("Wings"): ((32, 200), (255, 110), (255, 290)),
    N_("All-out attack"): ((215, 200), (270, 115), (270, 285)),
}
"""Each pawn's distance from its own goal line and from the top touchline, the keeper's first."""
USUAL_FORMATION = "Two at the back"

_ROOM = {Phase.SET_UP: 0.0, Phase.RETURN: FINGER, Phase.RESTART: 2 * FINGER, Phase.REPLY: 2 * FINGER}


def formation(name: str, side: int, numbers: list[int]) -> tuple[Spot, ...]:
    spots = (pitch.from_own_end(side, float(x), float(WIDTH - y if side else y)) for x, y in FORMATIONS[name])
    return tuple(map(Spot, numbers, spots))


def line_up(pawns: tuple[Pawn, ...]) -> tuple[Pawn, ...]:
    """Both sides in the usual formation, which is what the first set-up starts from."""
    return tuple(
        Pawn(side, spot.pawn, spot.at)
        for side in (0, 1)
        for spot in formation(USUAL_FORMATION, side, [pawn.number for pawn in pawns if pawn.side == side])
    )


def as_last_set_up(position: Position) -> Position:
    """A side that has lost a pawn since takes the usual formation, and both do if any two pawns would touch."""
    usual, pawns = line_up(position.pawns), list[Pawn]()
    for side in (0, 1):
        last = [pawn for pawn in position.set_up if pawn.side == side]
        pawns += last if len(last) == len(position.team(side)) else [pawn for pawn in usual if pawn.side == side]
    touch = any(math.dist(one.at, other.at) < 2 * PAWN_RADIUS for one, other in combinations(pawns, 2))
    return replace(position, pawns=usual if touch else tuple(pawns))


def kennel(chance: Random) -> tuple[Point, ...]:
    """A poodle in each half, opposite each other, and out of the way of every formation and restart."""
    taken = [(x, each) for spots in FORMATIONS.values() for x, y in spots for each in (y, WIDTH - y)]
    while True:
        x, y = float(chance.randint(60, int(LENGTH / 2) - 30)), float(chance.randint(50, int(WIDTH) - 50))
        if (
            pitch.goal_gap((x, y), pitch.POODLE_RADIUS) >= pitch.POODLE_FROM_GOAL
            and math.dist((x, y), pitch.CENTRE) > pitch.CIRCLE_RADIUS + FINGER
            and all(math.dist((x, y), spot) > PAWN_RADIUS + pitch.POODLE_RADIUS for spot in taken)
        ):
            return (x, y), (LENGTH - x, WIDTH - y)


def random_referee(position: Position, chance: Random) -> Point:
    """A clear spot on the pitch, with room to play round it."""
    while True:
        spot = float(chance.randint(0, int(LENGTH))), float(chance.randint(0, int(WIDTH)))
        if pitch.is_clear(position, spot, DIE_RADIUS, 2 * FINGER):
            return spot


def put(position: Position, side: int, *spots: Spot) -> Position:
    to = {(side, spot.pawn): spot.at for spot in spots}
    return replace(position, pawns=tuple(replace(p, at=to.get((p.side, p.number), p.at)) for p in position.pawns))


def step_aside(position: Position, pawn: Pawn) -> Position:
    """Move a pawn to the nearest free spot."""
    free = pitch.free_spot(position, pawn.at, PAWN_RADIUS, position.pawn(pawn.side, pawn.number))
    return put(position, pawn.side, Spot(pawn.number, free))


def replace_the_goal(position: Position) -> Position:
    """A goal that was set aside for a flick goes back, and a pawn that stopped under it makes way."""
    for pawn in position.pawns:
        if pitch.under_a_goal(pawn.at):
            position = step_aside(position, pawn)
    return position


def spot_the_ball(position: Position, ball: Point) -> Position:
    """Whatever is in the ball's way moves to the nearest free spot."""
    position = replace(position, ball=ball)
    for pawn in position.pawns:
        if math.dist(pawn.at, ball) < PAWN_RADIUS + BALL_RADIUS:
            position = step_aside(position, pawn)
    if (die := position.referee) and math.dist(die, ball) < DIE_RADIUS + BALL_RADIUS:
        position = replace(position, referee=pitch.free_spot(replace(position, referee=None), die, DIE_RADIUS))
    return position


def off_board(position: Position, side: int) -> list[Pawn]:
    return [pawn for pawn in position.team(side) if not pitch.on_board(pawn.at)]


def spots_of(place: Place) -> tuple[Spot, ...]:
    return (*([place.taker] if place.taker else []), *place.moved)


def placed(position: Position, side: int, place: Place) -> Position:
    """How a placement would look, whether or not it is legal."""
    if place.other_corner:
        position = spot_the_ball(position, (position.ball[0], WIDTH - position.ball[1]))
    return put(position, side, *spots_of(place))


def most_moved(position: Position, side: int) -> int:
    """How many pawns the side may move, besides a taker."""
    if position.phase is Phase.RETURN:
        return len(off_board(position, side))
    if position.phase is Phase.SET_UP:
        return len(position.team(side))
    return 0 if position.restart is Restart.KICK_OFF else 1


def why_not(position: Position, side: int, place: Place) -> Later | None:
    """The rule that a placement breaks, if any."""
    if broken := _why_not_these_pawns(position, side, place):
        return broken
    after = placed(position, side, place)
    for spot in spots_of(place):
        pawn = after.pawn(side, spot.pawn)
        assert pawn is not None
        if broken := why_not_there(after, pawn, spot.at, taker=spot is place.taker):
            return broken
    return None


def _why_not_these_pawns(position: Position, side: int, place: Place) -> Later | None:
    numbers, restarting = [spot.pawn for spot in spots_of(place)], position.phase is Phase.RESTART
    if len(set(numbers)) < len(numbers) or any(position.pawn(side, number) is None for number in numbers):
        return later("Place only your own pawns, and each of them once.")
    if place.taker and not restarting:
        return later("Only the side that restarts may put a pawn behind the ball.")
    if place.other_corner and not (restarting and position.restart is Restart.GOAL_KICK):
        return later("Only the side that takes a goal kick picks its corner.")
    if position.phase is Phase.RETURN and set(numbers) != {pawn.number for pawn in off_board(position, side)}:
        return later("Put back every pawn that left the board, and move no other.")
    if len(place.moved) > most_moved(position, side):
        if position.restart is Restart.KICK_OFF:
            return later("At kick-off only the pawn behind the ball is moved.")
        return later("Only one pawn may be moved.")
    return None


def why_not_there(position: Position, pawn: Pawn, spot: Point, taker: bool) -> Later | None:
    """`pawn` is one of the position's own, and is not in its own way."""
    number = pawn.number
    if not pitch.on_board(spot):
        return later("Pawn {number} must stand on the board.", number=number)
    if position.restart is Restart.KICK_OFF and pitch.depth_of(pawn.side, spot) > LENGTH / 2:
        return later("Pawn {number} must stand in your own half.", number=number)
    if position.phase is Phase.SET_UP and not pitch.on_pitch(spot):
        return later("Pawn {number} must start on the pitch, inside the lines.", number=number)
    if position.phase is Phase.SET_UP and math.dist(spot, pitch.CENTRE) < pitch.CIRCLE_RADIUS + PAWN_RADIUS:
        return later("Pawn {number} must start outside the centre circle.", number=number)
    if taker and position.restart and math.dist(spot, position.ball) > PAWN_RADIUS + BALL_RADIUS + CLOSE:
        return later(
            "Pawn {number} takes the {restart}, so it must stand within two fingers ({room} mm) of the ball.",
            number=number,
            restart=later(RESTART_NAMES[position.restart]),
            room=round(CLOSE),
        )
    room = 0.0 if taker else _ROOM[position.phase]
    gap, thing = min(pitch.gaps(position, spot, PAWN_RADIUS, pawn))
    if gap >= room:
        return None
    if not room:
        return later("Pawn {number} needs a clear spot, and {thing} is in the way.", number=number, thing=later(thing))
    rule = (
        N_("Pawn {number} must keep a finger ({room} mm) from {thing}, and the gap is {gap} mm.")
        if room == FINGER
        else N_("Pawn {number} must keep two fingers ({room} mm) from {thing}, and the gap is {gap} mm.")
    )
    return later(rule, number=number, room=round(room), thing=later(thing), gap=max(0, math.floor(gap)))
