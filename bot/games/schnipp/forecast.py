"""What an aim would do: what it meets first with a steady hand, and what it risks. The real wobble is never known."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from bot.engine.aim import WOBBLE_LIMIT, Aim
from bot.engine.motion import Track
from bot.engine.physics import Point, Slide
from bot.games.schnipp import shots
from bot.games.schnipp.events import Fault, Piece, Thing
from bot.games.schnipp.model import Pawn, Position
from bot.games.schnipp.plays import SAFE_POWER

HANDS = ((-2, 1), (2, 1), (-1, 1.5), (1, 1.5), (0, 2))
"""The wobbles that a flick is tried with, in standard deviations of angle and of power. Harder is riskier."""
THROWING_HANDS = ((0, 0), *((share * WOBBLE_LIMIT, WOBBLE_LIMIT) for share in (-1, 0, 1)))


class Risk(StrEnum):
    """The gravest first."""

    OWN_GOAL = "own_goal"
    FOUL = "foul"
    OFF_BOARD = "off_board"
    COLLISION = "collision"
    TOO_HARD = "too_hard"
    BALL_OUT = "ball_out"
    """Told only of a steady hand, since a wobble can put any shot wide."""


@dataclass(frozen=True)
class Touch:
    """The end of a flicked piece's first straight run."""

    at: Point
    """Where its centre is then."""
    piece: Piece | None
    """None if it stops, or leaves the board, without meeting anything."""
    off_board: bool = False

    @property
    def on_ball(self) -> bool:
        return self.piece == Piece(Thing.BALL)


def first_touch(position: Position, pawn: Pawn, shot: shots.Shot) -> Touch:
    return _first_touch(shot.slide, position.pawns.index(pawn) + 1, shots.pieces(position))


def of_flick(position: Position, pawn: Pawn, aim: Aim) -> Touch:
    return first_touch(position, pawn, shots.shoot(position, pawn, aim))


def of_throw(position: Position, aim: Aim) -> Touch:
    slide, _ = shots.throw(position, shots.die_launcher(position), aim)
    return _first_touch(slide, 0, [Piece(Thing.REFEREE), *shots.pieces(position)])


def _first_touch(slide: Slide, disc: int, pieces: Sequence[Piece]) -> Touch:
    if not slide.contacts:
        return Touch(slide.rest[disc], None, disc in slide.fallen)
    contact = slide.contacts[0]
    other = contact.first + contact.second - disc
    return Touch(Track(disc, slide.legs[disc]).at(contact.time), pieces[other])


def in_the_balls_way(position: Position, pawn: Pawn, shot: shots.Shot) -> Piece | None:
    """The first thing that the ball meets while it is in play, other than the flicked pawn."""
    itself, whistle = position.pawns.index(pawn) + 1, shot.out.time if shot.out else shot.slide.seconds
    met = (c.first + c.second for c in shot.slide.contacts if 0 in (c.first, c.second) and c.time <= whistle)
    return next((shots.pieces(position)[disc] for disc in met if disc != itself), None)


def mishaps(shot: shots.Shot, side: int) -> Iterator[Risk]:
    """What goes wrong in one shot."""
    if shot.enters_goal_of(side):
        yield Risk.OWN_GOAL
    for tumble in shot.tumbles:
        yield Risk.FOUL if tumble.side != side else Risk.OFF_BOARD if tumble.off_board else Risk.COLLISION


def steady_mishaps(shot: shots.Shot, side: int) -> frozenset[Risk]:
    return frozenset([*mishaps(shot, side), *([Risk.BALL_OUT] if shot.out and not shot.out.in_goal else [])])


def _risks(position: Position, pawn: Pawn, aim: Aim) -> Iterator[Risk]:
    if aim.power > SAFE_POWER:
        yield Risk.TOO_HARD
    yield from steady_mishaps(shots.shoot(position, pawn, aim), pawn.side)
    for hand in HANDS:
        flown = aim.astray(*hand)
        # Past this power the pawn falls whatever it meets, which would pass for a collision.
        flown = replace(flown, power=min(flown.power, shots.TUMBLE_POWER))
        yield from mishaps(shots.shoot(position, pawn, flown), pawn.side)


def risks(position: Position, pawn: Pawn, aim: Aim) -> list[Risk]:
    """All that a steady hand or a likely wobble would bring, the gravest first."""
    found = set(_risks(position, pawn, aim))
    return [risk for risk in Risk if risk in found]


def is_safe(position: Position, pawn: Pawn, aim: Aim) -> bool:
    return not any(_risks(position, pawn, aim))


def faults(position: Position, aim: Aim) -> list[Fault]:
    """All that a wobble could make of a throw of the referee."""
    start = shots.die_launcher(position)
    found = {shots.throw(position, start, aim.astray(*hand))[1] for hand in THROWING_HANDS}
    return [fault for fault in Fault if fault in found]
