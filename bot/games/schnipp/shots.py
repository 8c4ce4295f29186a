"""What a flick, or a throw of the referee, does on the pitch."""

from dataclasses import dataclass

from bot.engine.aim import Aim, Launcher
from bot.engine.physics import Disc, Edge, Point, Slide, Wall, slide
from bot.games.schnipp import pitch
from bot.games.schnipp.crossing import first_crossing
from bot.games.schnipp.events import Fault, Piece, Thing, Tumble
from bot.games.schnipp.model import Pawn, Position
from bot.games.schnipp.pitch import BALL_RADIUS, DIE_RADIUS, LENGTH, PAWN_RADIUS, WIDTH

# Tuned with `python -m benchmarks schnipp`.
PAWN_MASS, PAWN_FRICTION = 4.0, 0.30
BALL_MASS, BALL_FRICTION = 1.0, 0.42
RESTITUTION = 0.6
REACH = 360.0  # mm; a pawn's free slide at full power
TUMBLE_JOLT = 560.0  # mm/s; a collision that changes a pawn's speed by more fells it
TUMBLE_POWER = 100.0  # a pawn that leaves the hand harder falls by itself
DIE_FRICTION, DIE_REACH = 0.35, 480.0

BALL_CARRY = ((1 + RESTITUTION) * PAWN_MASS / (PAWN_MASS + BALL_MASS)) ** 2 * PAWN_FRICTION / BALL_FRICTION
"""How far a ball that is hit full rolls, for each millimetre that the pawn had left to slide."""


def _box(beyond: float) -> tuple[Edge, ...]:
    """The two ends, in the order of the sides, and then the two touchlines."""
    return Edge((-1, 0), beyond), Edge((1, 0), LENGTH + beyond), Edge((0, -1), beyond), Edge((0, 1), WIDTH + beyond)


BOARD_EDGES, _WHOLLY_OVER = _box(pitch.MARGIN), _box(BALL_RADIUS)
POSTS = tuple(Disc(post, pitch.POST_RADIUS) for side in (0, 1) for post in pitch.posts_of(side))
GOAL_CARDS = tuple(Wall(*pitch.posts_of(side)) for side in (0, 1))


@dataclass(frozen=True)
class Out:
    """The ball's first crossing of a line."""

    at: Point
    end: int | None
    """The side whose goal line it crossed; None for a touchline."""
    last_touch: int
    time: float

    @property
    def in_goal(self) -> bool:
        return self.end is not None and abs(self.at[1] - WIDTH / 2) < pitch.MOUTH / 2


@dataclass(frozen=True)
class Shot:
    slide: Slide
    ball: Point
    pawns: tuple[Pawn, ...]
    tumbles: tuple[Tumble, ...]
    out: Out | None

    def fouls(self, side: int) -> int:
        return sum(tumble.side != side for tumble in self.tumbles)

    def enters_goal_of(self, side: int) -> bool:
        return self.out is not None and self.out.in_goal and self.out.end == side


def launcher(position: Position, pawn: Pawn) -> Launcher:
    return Launcher(pawn.at, position.ball, REACH, PAWN_FRICTION)


def discs_for(position: Position, shooter: Pawn, flown: Aim) -> list[Disc]:
    """The ball, the pawns, the fixtures and last the posts, after which the solver numbers the goal cards."""
    fixed = _poodles(position) + ([Disc(position.referee, DIE_RADIUS)] if position.referee else [])
    posts = 1 + len(position.pawns) + len(fixed)
    cards, side = posts + len(POSTS), shooter.side
    own_goal = (posts + 2 * side, posts + 2 * side + 1, cards + side) if pitch.in_own_goal_area(shooter) else ()
    velocity = launcher(position, shooter).velocity(flown)
    pawns = [
        Disc(pawn.at, PAWN_RADIUS, PAWN_MASS, PAWN_FRICTION, velocity, ignores=frozenset(own_goal))
        if pawn is shooter
        else Disc(pawn.at, PAWN_RADIUS, PAWN_MASS, PAWN_FRICTION)
        for pawn in position.pawns
    ]
    ball = Disc(position.ball, BALL_RADIUS, BALL_MASS, BALL_FRICTION, ignores=frozenset((cards, cards + 1)))
    return [ball, *pawns, *fixed, *POSTS]


def pieces(position: Position) -> list[Piece]:
    """What each of a flick's discs and walls is, in the solver's order."""
    return [
        Piece(Thing.BALL),
        *(Piece(Thing.PAWN, pawn.side, pawn.number) for pawn in position.pawns),
        *[Piece(Thing.POODLE)] * len(position.poodles),
        *[Piece(Thing.REFEREE)] * bool(position.referee),
        *[Piece(Thing.POST)] * len(POSTS),
        *[Piece(Thing.GOAL_CARD)] * len(GOAL_CARDS),
    ]


def shoot(position: Position, shooter: Pawn, flown: Aim) -> Shot:
    result = slide(discs_for(position, shooter, flown), RESTITUTION, BOARD_EDGES, GOAL_CARDS)
    pawns = tuple(
        Pawn(pawn.side, pawn.number, _stored(result.rest[disc])) if result.legs[disc] else pawn
        for disc, pawn in enumerate(position.pawns, 1)
    )
    return Shot(result, _stored(result.rest[0]), pawns, _tumbles(pawns, shooter, flown, result), _out(pawns, result))


def _tumbles(pawns: tuple[Pawn, ...], shooter: Pawn, flown: Aim, result: Slide) -> tuple[Tumble, ...]:
    jolted: dict[int, float] = {}
    for contact in result.contacts:
        for disc, jolt in zip((contact.first, contact.second), contact.jolts, strict=True):
            if jolt > TUMBLE_JOLT:
                jolted.setdefault(disc, contact.time)
    tumbles = []
    for disc, pawn in enumerate(pawns, 1):
        if not result.legs[disc]:
            continue
        off_board, time = not pitch.on_board(pawn.at), jolted.get(disc)
        if flown.power > TUMBLE_POWER and (pawn.side, pawn.number) == (shooter.side, shooter.number):
            time = 0.0
        if off_board or time is not None:
            when = result.legs[disc][-1][0] if time is None else time
            tumbles.append(Tumble(pawn.side, pawn.number, round(when, 4), off_board))
    return tuple(tumbles)


def _out(pawns: tuple[Pawn, ...], result: Slide) -> Out | None:
    crossing = first_crossing(result, 0, _WHOLLY_OVER)
    if crossing is None:
        return None
    touches = [c.first + c.second for c in result.contacts if c.time <= crossing.time and 0 in (c.first, c.second)]
    last = next(disc for disc in reversed(touches) if disc <= len(pawns))
    line = _WHOLLY_OVER.index(crossing.line)
    return Out(crossing.at, line if line < 2 else None, pawns[last - 1].side, crossing.time)


def die_launcher(position: Position) -> Launcher:
    """From the bottom touchline, in the thrower's own half."""
    hand = pitch.free_spot(position, pitch.from_own_end(position.mover, LENGTH / 4, WIDTH + 22), DIE_RADIUS)
    return Launcher(hand, pitch.CENTRE, DIE_REACH, DIE_FRICTION)


def throw(position: Position, start: Launcher, flown: Aim) -> tuple[Slide, Fault | None]:
    """The die is too light to move anything. It may bounce off a poodle."""
    die = Disc(start.origin, DIE_RADIUS, 1.0, DIE_FRICTION, start.velocity(flown))
    things: list[tuple[Disc, Fault | None]] = [
        (die, None),
        (Disc(position.ball, BALL_RADIUS), Fault.BALL),
        *((Disc(pawn.at, PAWN_RADIUS), Fault.PAWN) for pawn in position.pawns),
        *((poodle, None) for poodle in _poodles(position)),
        *((post, Fault.GOAL) for post in POSTS),
    ]
    result = slide([disc for disc, _ in things], RESTITUTION, BOARD_EDGES, GOAL_CARDS)
    faults = [fault for _, fault in things] + [Fault.GOAL] * len(GOAL_CARDS)
    hit = (faults[max(contact.first, contact.second)] for contact in result.contacts)
    return result, next(filter(None, hit), Fault.OFF_BOARD if 0 in result.fallen else None)


def _poodles(position: Position) -> list[Disc]:
    return [Disc(poodle, pitch.POODLE_RADIUS) for poodle in position.poodles]


def _stored(spot: Point) -> Point:
    return round(spot[0], 2), round(spot[1], 2)
