"""What is shown without the aid: a flag where the ball should go, and the places at which it can be struck."""

import math
from collections.abc import Mapping
from functools import cache
from itertools import combinations, product

from bot.engine.aim import Aim, degrees
from bot.engine.language import N_, tr
from bot.engine.phrases import listed
from bot.engine.physics import Point
from bot.games.schnipp import strikes
from bot.games.schnipp.model import Pawn, Position
from renderers.kit import theme
from renderers.kit.aid import button_mark, stroke
from renderers.kit.canvas import Canvas, between, polar
from renderers.kit.stage import Placed, Sprite
from renderers.kit.theme import XY
from renderers.schnipp import art, framing
from renderers.schnipp.framing import Frame

RAYS = (190, 230, 150, 270, 110)
"""Pixels from the ball to the nearer letters: the first at which they cover least."""
STAGGER, MARK = 46, 24  # pixels: how much farther every second letter stands, and its radius
APART = 34  # pixels between two letters that can both be read
BEHIND = 80.0  # mm behind the ball that the picture should show
_FLAG = {  # by whether it is to the left, and whether it is higher up
    (False, False): N_("From the ball, the flag is {across} to the right and {down} down."),
    (False, True): N_("From the ball, the flag is {across} to the right and {down} up."),
    (True, False): N_("From the ball, the flag is {across} to the left and {down} down."),
    (True, True): N_("From the ball, the flag is {across} to the left and {down} up."),
}


def pieces(
    position: Position, pawn: Pawn, frame: Frame, places: Mapping[str, Aim], to: Point | None
) -> tuple[list[Placed], list[Placed]]:
    """What goes under the pawn, and over it. Each letter's ray runs through its place towards the ball's middle."""
    ball, ends = frame.pixel(position.ball), letter_spots(position, pawn, frame, places)
    rays = [
        stroke(polar(ball, art.BALL * frame.zoom, _bearing(ball, end)), end, theme.SNOW, theme.INK)
        for end in ends.values()
    ]
    flag = [_flag(frame, position.ball, to)] if to else []
    return rays, [*flag, *(button_mark(letter).at(end) for letter, end in ends.items())]


def letter_spots(position: Position, pawn: Pawn, frame: Frame, places: Mapping[str, Aim]) -> dict[str, XY]:
    """Behind the ball, unless they could not be read there, as at the board's edge. Then they stand beyond it."""
    ball, line = frame.pixel(position.ball), _bearing(position.ball, pawn.at)
    ways = {letter: line + (strikes.turn_of(position, pawn, aim) or 0) for letter, aim in places.items()}

    def layout(side: int, ray: int) -> dict[str, XY]:
        return {
            letter: polar(ball, side * (ray + STAGGER * (n % 2)), way) for n, (letter, way) in enumerate(ways.items())
        }

    def faults(choice: tuple[int, int]) -> tuple[int, bool, int]:
        ends = layout(*choice).values()
        piled = sum(math.dist(*pair) < APART for pair in combinations(ends, 2))
        lost = sum(not _in_sight(frame, end) for end in ends)
        return piled + lost, choice[0] < 0, sum(_covered(position, pawn, frame, end) for end in ends)

    return layout(*min(product((1, -1), RAYS), key=faults))


def _in_sight(frame: Frame, at: XY) -> bool:
    return all(MARK <= at[axis] <= framing.SIZE[axis] - MARK for axis in (0, 1)) and not frame.hides(frame.spot(at), 8)


def _covered(position: Position, pawn: Pawn, frame: Frame, at: XY) -> int:
    under = (each for each in position.pawns if math.dist(frame.pixel(each.at), at) < art.PAWN * frame.zoom + MARK)
    return sum(2 if each == pawn else 1 for each in under)


def _bearing(start: Point, end: Point) -> float:
    return math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))


def _flag(frame: Frame, ball: Point, to: Point) -> Placed:
    """If its spot is out of the picture, it stands on the way there."""
    spots = (between(ball, to, share / 20) for share in range(20, 2, -1))
    return _flag_sprite().at(frame.pixel(next((spot for spot in spots if frame.shows(spot)), to)))


@cache
def _flag_sprite() -> Sprite:
    """Centred on the foot of its pole."""
    canvas = Canvas(100, 132, centred=True)
    for width, colour in ((11, theme.INK), (5, theme.GOLD)):
        canvas.ring((0, 0), 15, width, colour)
        canvas.line([(0, 0), (0, -60), (40, -45), (0, -30)], width, colour)
    canvas.polygon([(0, -60), (40, -45), (0, -30)], theme.GOLD)
    return canvas.sprite()


def in_words(position: Position, pawn: Pawn, places: Mapping[str, Aim], to: Point | None) -> str:
    """The same facts as the picture gives, to be judged in the same way."""
    line = _bearing(pawn.at, position.ball)
    turns = {letter: strikes.turn_of(position, pawn, aim) or 0 for letter, aim in places.items()}
    ways = (f"{letter} {degrees(round((line + turn + 180) % 360 - 180))}" for letter, turn in turns.items())
    told = tr("Clockwise from the right, the lines through the ball run: {ways}.", ways=listed(ways))
    if to is None:
        return told
    across, down = (round(to[axis] - position.ball[axis]) for axis in (0, 1))
    flag = tr(_FLAG[across < 0, down < 0], across=abs(across), down=abs(down))
    return f"{flag} {told}"
