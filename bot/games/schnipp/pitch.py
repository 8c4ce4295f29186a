"""The pitch's measurements and its geometry. Millimetres from the top left corner flag, y down."""

import math
from collections.abc import Callable, Iterator

from bot.engine.language import N_
from bot.engine.physics import Point
from bot.games.schnipp.model import Pawn, Position

# The rulebook gives no sizes. These were tuned with `python -m benchmarks schnipp`, and so that a phone shows them.
LENGTH, WIDTH, MARGIN = 600.0, 400.0, 44.0
MOUTH = 100.0  # between the centres of the posts
AREA_DEPTH, AREA_WIDTH = 60.0, 190.0
CIRCLE_RADIUS = 55.0
FINGER = 18.0
PAWN_RADIUS, BALL_RADIUS, DIE_RADIUS, POST_RADIUS, POODLE_RADIUS = 17.0, 13.0, 16.0, 4.0, 18.0
POODLE_FROM_GOAL = 100.0

CENTRE = (LENGTH / 2, WIDTH / 2)


def from_own_end(side: int, depth: float, y: float = WIDTH / 2) -> Point:
    return LENGTH - depth if side else depth, y


def depth_of(side: int, spot: Point) -> float:
    """How far a spot is from the side's own goal line."""
    return LENGTH - spot[0] if side else spot[0]


def goal_of(side: int) -> Point:
    return from_own_end(side, 0.0)


def posts_of(side: int) -> tuple[Point, Point]:
    return from_own_end(side, 0.0, (WIDTH - MOUTH) / 2), from_own_end(side, 0.0, (WIDTH + MOUTH) / 2)


def in_own_goal_area(pawn: Pawn) -> bool:
    """Behind the goal counts too, where the goal is even more in the way."""
    return depth_of(pawn.side, pawn.at) <= AREA_DEPTH and abs(pawn.at[1] - WIDTH / 2) <= AREA_WIDTH / 2


def on_pitch(spot: Point, beyond: float = 0.0) -> bool:
    return -beyond <= spot[0] <= LENGTH + beyond and -beyond <= spot[1] <= WIDTH + beyond


def on_board(spot: Point) -> bool:
    """The solver takes a centre on the very edge to have fallen."""
    return on_pitch(spot, MARGIN - 0.02)


def goal_gap(spot: Point, radius: float) -> float:
    nearest = 0.0 if spot[0] < LENGTH / 2 else LENGTH, min(max(spot[1], (WIDTH - MOUTH) / 2), (WIDTH + MOUTH) / 2)
    return math.dist(spot, nearest) - radius - POST_RADIUS


def under_a_goal(pawn: Point) -> bool:
    """A pawn that has only been stopped by the card or a post is not, though its stored position is rounded."""
    on_a_post = any(math.dist(pawn, post) < PAWN_RADIUS + POST_RADIUS - 0.02 for post in (*posts_of(0), *posts_of(1)))
    return on_a_post or goal_gap(pawn, PAWN_RADIUS) < -POST_RADIUS - 0.02


def gaps(position: Position, spot: Point, radius: float, but: Pawn | None = None) -> Iterator[tuple[float, str]]:
    """The room between a piece at `spot` and each thing on the board, with that thing's name."""
    yield goal_gap(spot, radius), N_("the goal")
    yield math.dist(spot, position.ball) - radius - BALL_RADIUS, N_("the ball")
    for pawn in position.pawns:
        if pawn is not but and on_board(pawn.at):
            yield math.dist(spot, pawn.at) - radius - PAWN_RADIUS, N_("another pawn")
    if position.referee:
        yield math.dist(spot, position.referee) - radius - DIE_RADIUS, N_("the referee")
    for poodle in position.poodles:
        yield math.dist(spot, poodle) - radius - POODLE_RADIUS, N_("a poodle")


def is_clear(position: Position, spot: Point, radius: float, room: float, but: Pawn | None = None) -> bool:
    return on_board(spot) and all(gap >= room for gap, _ in gaps(position, spot, radius, but))


def nearest_spot(wanted: Point, allowed: Callable[[Point], bool], within: float = LENGTH) -> Point | None:
    """To the whole millimetre, searching outwards in rings."""
    for distance in range(0, int(within), 3):
        for step in range(24 if distance else 1):
            turn = math.tau * step / 24
            x, y = wanted[0] + distance * math.cos(turn), wanted[1] + distance * math.sin(turn)
            if allowed(spot := (float(round(x)), float(round(y)))):
                return spot
    return None


def free_spot(position: Position, wanted: Point, radius: float, but: Pawn | None = None) -> Point:
    spot = nearest_spot(wanted, lambda spot: is_clear(position, spot, radius, 1.0, but))
    assert spot is not None, "a dozen pieces cannot fill the board"
    return spot


def towards(start: Point, end: Point, distance: float) -> Point:
    share = distance / (math.dist(start, end) or 1.0)
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def off_the_way(spot: Point, start: Point, end: Point) -> float:
    """How far a spot is from the straight way between two others; infinite if it is not beside that way."""
    dx, dy, px, py = end[0] - start[0], end[1] - start[1], spot[0] - start[0], spot[1] - start[1]
    squared = dx * dx + dy * dy
    return abs(px * dy - py * dx) / math.sqrt(squared) if 0 < px * dx + py * dy < squared else math.inf
