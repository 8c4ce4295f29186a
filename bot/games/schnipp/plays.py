"""A footballer's intentions, as aims: what the aim panel's menu and the computers start from."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import chain

from bot.engine.aim import WOBBLE_LIMIT, WOBBLE_SHARE, Aim
from bot.engine.language import N_
from bot.engine.physics import Point
from bot.games.schnipp import budget, pitch, shots
from bot.games.schnipp.model import Pawn, Position
from bot.games.schnipp.pitch import BALL_RADIUS, PAWN_RADIUS

TOUCH = PAWN_RADIUS + BALL_RADIUS
THINNEST_CUT = math.cos(math.radians(68))
SAFE_POWER = math.floor(shots.TUMBLE_POWER / (1 + WOBBLE_LIMIT * WOBBLE_SHARE))
"""No wobble makes a pawn fall by itself at this power."""
FOLLOW_THROUGH = 70.0  # mm that a shot would roll on beyond the line
INSIDE_THE_POST = pitch.MOUTH / 2 - pitch.POST_RADIUS - BALL_RADIUS
DRIBBLE = 110.0  # mm
ASKEW = 20.0  # degrees
SIDEWAYS = (38, 26, 16)
"""Degrees to the side that the ball is played: the first that the pawn can cut it by."""


class Intent(StrEnum):
    SHOOT = "shoot"
    SHOOT_LEFT = "shoot_left"
    SHOOT_RIGHT = "shoot_right"
    FORWARD = "forward"
    LEFT = "left"
    RIGHT = "right"
    PASS = "pass"
    GET_BEHIND = "get_behind"
    BLOCK = "block"
    KEEP_GOAL = "keep_goal"
    TAP = "tap"
    STAY = "stay"
    """Offered only for a pawn whose every other play is risky."""


SHOTS = (Intent.SHOOT, Intent.SHOOT_LEFT, Intent.SHOOT_RIGHT)
RUNS = (Intent.GET_BEHIND, Intent.BLOCK, Intent.KEEP_GOAL)


@dataclass(frozen=True)
class Play:
    intent: Intent
    pawn: int
    aim: Aim
    mate: int | None = None
    to: Point | None = None
    """Where it sends the ball. A run has none."""


Window = tuple[Point, float]
"""The middle of an open part of the goal, and half of the angle that it spans from the ball."""


def open_goal(side: int, ball: Point, obstacles: Sequence[Point]) -> list[Window]:
    """The parts of the goal that the side attacks which the ball can reach in a straight line."""
    depth = pitch.depth_of(1 - side, ball)
    if depth <= 1:
        return []
    way = -1 if side else 1
    low, high = (math.atan2(post[1] - ball[1], depth) for post in pitch.posts_of(0))
    clearance = pitch.MOUTH / 2 - INSIDE_THE_POST
    low += clearance / math.hypot(pitch.posts_of(0)[0][1] - ball[1], depth)
    high -= clearance / math.hypot(pitch.posts_of(0)[1][1] - ball[1], depth)
    shadows = []
    for x, y in obstacles:
        if 0 < (ahead := (x - ball[0]) * way) < depth + pitch.PAWN_RADIUS:
            middle = math.atan2(y - ball[1], ahead)
            half = math.asin(min(1.0, 0.9 * TOUCH / math.hypot(ahead, y - ball[1])))
            shadows.append((middle - half, middle + half))
    windows = []
    for start, end in [*sorted(shadows), (high, high)]:
        if (edge := min(start, high)) > low:
            windows.append(((ball[0] + way * depth, ball[1] + depth * math.tan((low + edge) / 2)), (edge - low) / 2))
        low = max(low, end)
    return windows


def strike(position: Position, pawn: Pawn, to: Point, beyond: float = 0.0) -> Aim | None:
    """The aim that rolls the ball to a spot, and `beyond` it if the power allows; None if it cannot get there."""
    ball = position.ball
    contact, way = pitch.towards(ball, to, -TOUCH), math.dist(ball, to)
    run = math.dist(pawn.at, contact)
    ahead = (contact[0] - pawn.at[0]) * (to[0] - ball[0]) + (contact[1] - pawn.at[1]) * (to[1] - ball[1])
    if not run * way or (cut := ahead / (run * way)) < THINNEST_CUT:
        return None
    least, wanted = (100 * (run + roll / (shots.BALL_CARRY * cut * cut)) / shots.REACH for roll in (way, way + beyond))
    if least > SAFE_POWER:
        return None
    return Aim(shots.launcher(position, pawn).aim_at(contact).angle, min(wanted, SAFE_POWER)).nudged()


def behind(position: Position, spot: Point, distance: float) -> Point:
    """Where a pawn stands to send the ball to a spot. Without the aid it stands aside, to leave a cut to judge."""
    x, y = position.ball
    askew = 0 if position.options.aim_aid else math.copysign(ASKEW, (spot[0] - x) * (y - pitch.WIDTH / 2))
    way = math.atan2(y - spot[1], x - spot[0]) + math.radians(askew)
    return x + distance * math.cos(way), y + distance * math.sin(way)


def plays(position: Position, pawn: Pawn) -> Iterator[Play]:
    """All that the pawn can try, the most ambitious first. Each is worked out only when it is asked for."""
    yield from _kicks(position, pawn)
    ball, own, start = position.ball, pitch.goal_of(pawn.side), shots.launcher(position, pawn)
    for intent, spot in (
        (
            Intent.GET_BEHIND,
            _way_round(position, pawn, behind(position, pitch.goal_of(1 - pawn.side), 1.7 * TOUCH)),
        ),
        (Intent.BLOCK, pitch.towards(ball, own, min(2.2 * TOUCH, math.dist(ball, own) / 2))),
        (Intent.KEEP_GOAL, pitch.towards(own, ball, 45)),
    ):
        if math.dist(pawn.at, spot) > BALL_RADIUS:
            aim = start.aim_at(spot)
            yield Play(intent, pawn.number, replace(aim, power=min(aim.power, SAFE_POWER)))
    straight = Aim(0, min(SAFE_POWER, start.aim_at(ball).power + 5)).nudged()
    yield Play(Intent.TAP, pawn.number, straight, to=pitch.towards(ball, pawn.at, -2 * TOUCH))


def _kicks(position: Position, pawn: Pawn) -> Iterator[Play]:
    ball, goal, left = position.ball, pitch.goal_of(1 - pawn.side), 1 if pawn.side else -1
    obstacles = [*(other.at for other in position.pawns), *position.poodles, *filter(None, [position.referee])]
    widest, _ = max(open_goal(pawn.side, ball, obstacles), key=lambda window: window[1], default=(goal, 0))
    corners = ((goal[0], goal[1] + aside * (INSIDE_THE_POST - 5)) for aside in (left, -left))
    for intent, spot in zip(SHOTS, (widest, *corners), strict=True):
        if aim := strike(position, pawn, spot, FOLLOW_THROUGH):
            yield Play(intent, pawn.number, aim, to=spot)
    for intent, way in ((Intent.FORWARD, 0), (Intent.LEFT, -1), (Intent.RIGHT, 1)):
        for spot in (_ahead(ball, goal, way * turn) for turn in SIDEWAYS):
            if aim := _dribble(position, pawn, spot):
                yield Play(intent, pawn.number, aim, to=spot)
                break
    for mate in position.team(pawn.side):
        spot = _well_inside(pitch.towards(mate.at, goal, 2 * TOUCH))
        if mate is not pawn and (aim := strike(position, pawn, spot)):
            yield Play(Intent.PASS, pawn.number, aim, mate.number, spot)


def risks(position: Position, pawn: Pawn, aim: Aim) -> tuple[bool, bool]:
    """Whether a likely wobble would fell one of the side's own pawns, and whether one of the other side's."""
    wobbles = ((0, 0), (-1.5, 1), (1.5, 1))
    felled = {
        tumble.side
        for sway, force in wobbles
        for tumble in shots.shoot(position, pawn, aim.astray(sway, force)).tumbles
    }
    return aim.power > SAFE_POWER or pawn.side in felled, 1 - pawn.side in felled


def usual_play(position: Position, pawn: Pawn) -> Play:
    """An easy computer's choice: a sensible play, though seldom the best. It risks no tumble if it can help it."""
    options = list(plays(position, pawn))
    in_order = by_good_sense(position, pawn, options, lambda play: is_open(position, pawn, play))
    return next((play for play in in_order if not any(risks(position, pawn, play.aim))), options[-1])


def by_good_sense(
    position: Position, pawn: Pawn, options: Sequence[Play], unhindered: Callable[[Play], bool]
) -> Iterator[Play]:
    """Play the ball where the way is open, or else only forwards.

    Failing that move the pawn, to attack if there is a flick to follow and to defend if not.
    """
    kicks = [play for play in options if play.intent not in (*RUNS, Intent.TAP)]
    last = budget.left_for(position, pawn.number) == 1
    runs = [play for play in options if play.intent in RUNS and not (last and play.intent is Intent.GET_BEHIND)]
    return chain(
        filter(unhindered, kicks),
        (play for play in kicks if play.intent in (Intent.FORWARD, Intent.LEFT, Intent.RIGHT)),
        filter(unhindered, runs),
        runs,
    )


def ball_width(position: Position, pawn: Pawn) -> float:
    """The degrees to either side of 0° within which the pawn is heading for the ball."""
    return math.degrees(math.asin(TOUCH / max(TOUCH, math.dist(pawn.at, position.ball))))


def best_placed(position: Position, seat: int) -> Pawn:
    """Of the pawns that the seat may flick, the one that has least far to go to be behind the ball."""
    behind = pitch.towards(position.ball, pitch.goal_of(1 - position.mover), -TOUCH)

    def awkwardness(pawn: Pawn) -> tuple[bool, float]:
        forward = pitch.towards(position.ball, pitch.goal_of(1 - pawn.side), DRIBBLE / 2)
        far = math.dist(pawn.at, behind)
        return strike(position, pawn, forward) is None or far > shots.REACH / 2, far

    return min(budget.playable(position, seat), key=awkwardness)


def landings(position: Position) -> dict[str, Point]:
    """Where the referee is worth throwing."""
    side = position.mover
    return {
        N_("In front of your goal"): pitch.towards(pitch.goal_of(side), position.ball, 105),
        N_("Out of the way"): pitch.from_own_end(side, pitch.LENGTH / 4, pitch.WIDTH - 40),
        N_("In your corner"): pitch.from_own_end(side, 50, pitch.WIDTH - 30),
        N_("On the halfway line"): (pitch.LENGTH / 2, pitch.WIDTH - 40),
    }


def is_safe_throw(position: Position, aim: Aim) -> bool:
    start = shots.die_launcher(position)
    return not any(
        shots.throw(position, start, aim.astray(sway, force))[1]
        for sway, force in ((0, WOBBLE_LIMIT), (-WOBBLE_LIMIT, WOBBLE_LIMIT), (WOBBLE_LIMIT, WOBBLE_LIMIT))
    )


def usual_throw(position: Position) -> Aim:
    """The first landing that can be reached safely, or else a mere drop."""
    start = shots.die_launcher(position)
    aims = [*map(start.aim_at, landings(position).values()), *(Aim(angle, 1) for angle in (0, 90, -90, 180))]
    return next((aim for aim in aims if is_safe_throw(position, aim)), aims[-1])


def is_open(position: Position, pawn: Pawn, play: Play) -> bool:
    """Whether the pawn gets where it is going, and the ball on its way, without meeting anything else."""
    contacts = shots.shoot(position, pawn, play.aim).slide.contacts
    itself = position.pawns.index(pawn) + 1
    if play.intent in RUNS:
        return not contacts
    with_ball = [contact.first + contact.second for contact in contacts if 0 in (contact.first, contact.second)]
    return set(with_ball) == {itself} and 0 in (contacts[0].first, contacts[0].second)


def _dribble(position: Position, pawn: Pawn, spot: Point) -> Aim | None:
    """Half of the way will do, if a thin cut takes all of the power."""
    half = math.dist(position.ball, spot) / 2
    return strike(position, pawn, pitch.towards(position.ball, spot, half), beyond=half)


def _ahead(ball: Point, goal: Point, degrees: float) -> Point:
    way = math.atan2(goal[1] - ball[1], goal[0] - ball[0]) + math.radians(degrees)
    return _well_inside((ball[0] + DRIBBLE * math.cos(way), ball[1] + DRIBBLE * math.sin(way)))


def _well_inside(spot: Point) -> Point:
    return min(max(spot[0], TOUCH), pitch.LENGTH - TOUCH), min(max(spot[1], TOUCH), pitch.WIDTH - TOUCH)


def _way_round(position: Position, pawn: Pawn, spot: Point) -> Point:
    """The nearest spot that the pawn can slide to without touching the ball or leaving the board."""

    def reachable(near: Point) -> bool:
        apart = min(pitch.off_the_way(position.ball, pawn.at, near), math.dist(position.ball, near))
        return apart > TOUCH + 5 and pitch.on_pitch(near, pitch.MARGIN - 10)

    return pitch.nearest_spot(spot, reachable, 4 * TOUCH) or spot
