"""Which part of the pitch an aim picture shows, and where its small whole pitch lies."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import product

from bot.engine.physics import Point
from bot.games.schnipp import pitch
from renderers.kit import theme
from renderers.kit.canvas import between
from renderers.kit.theme import XY
from renderers.schnipp.art import SCALE

ZOOMS = (2.0, 1.5)
"""Times the size of the table's picture. It falls back to 1 only for a slide that fits no other way."""
SIZE = (theme.WIDTH, 576)  # pixels
INSET, INSET_GAP = (248, 176), 10  # pixels
CORNERS = tuple(product((INSET_GAP, SIZE[0] - INSET[0] - INSET_GAP), (INSET_GAP, SIZE[1] - INSET[1] - INSET_GAP)))
TOP_LEFT, BOTTOM_RIGHT = (-66.0, -84.0), (pitch.LENGTH + 66, pitch.WIDTH + 66)
"""Of all that can be shown, in mm: the board, with room for a pawn that stands on its edge."""
ROOM = (28.0, 42.0)  # mm round a spot that is shown, across and down; a pawn is taller than its base
RING_ROOM = pitch.PAWN_RADIUS + 1
STRIDE = 60.0  # mm by which the frame follows an aim that has been nudged out of it


@dataclass(frozen=True)
class Frame:
    zoom: float
    left: int
    top: int
    """In pixels at this zoom, from `TOP_LEFT`."""
    inset: tuple[int, int]
    """The small pitch's top left corner in the picture."""

    def pixel(self, spot: Point) -> XY:
        scale = SCALE * self.zoom
        return (spot[0] - TOP_LEFT[0]) * scale - self.left, (spot[1] - TOP_LEFT[1]) * scale - self.top

    def spot(self, pixel: XY) -> Point:
        scale = SCALE * self.zoom
        return (pixel[0] + self.left) / scale + TOP_LEFT[0], (pixel[1] + self.top) / scale + TOP_LEFT[1]

    def hides(self, spot: Point, room: float = RING_ROOM) -> bool:
        """Under the small pitch."""
        (x, y), (left, top), room = self.pixel(spot), self.inset, room * SCALE * self.zoom
        return left - room < x < left + INSET[0] + room and top - room < y < top + INSET[1] + room

    def shows(self, spot: Point) -> bool:
        (x, y), room = self.pixel(spot), RING_ROOM * SCALE * self.zoom
        return room <= x <= SIZE[0] - room and room <= y <= SIZE[1] - room and not self.hides(spot)


@dataclass(frozen=True)
class Subject:
    start: Point
    wishes: Sequence[Sequence[Point]]
    """Groups of spots to show as well if there is room, the most wanted first."""
    lean: Point
    """Spare room is given to this side."""
    pieces: Sequence[Point]
    """The small pitch covers as few as it can."""


def held(subject: Subject, first_end: Point, end: Point) -> Frame:
    """The frame of the aim that was chosen, for as long as it shows where the nudged one ends."""
    frame = _around(subject, first_end)
    if not frame.shows(end):
        frame = _around(subject, (_snapped(end[0], 0), _snapped(end[1], 1)), STRIDE / 2)
    return frame if frame.shows(end) else _around(subject, end)


def _snapped(value: float, axis: int) -> float:
    return min(max(round(value / STRIDE) * STRIDE, -STRIDE / 2), 2 * pitch.CENTRE[axis] + STRIDE / 2)


def _around(subject: Subject, end: Point, slack: float = 0.0) -> Frame:
    ends = [on_board((end[0] + x, end[1] + y)) for x, y in {*product((-slack, slack), repeat=2)}]
    needed = [subject.start, between(subject.start, end, 0.5), *ends]
    # For as many wishes as can be met, the closest zoom.
    tries = [*product(range(len(subject.wishes), -1, -1), ZOOMS), (1, 1.0), (0, 1.0)]
    for count, zoom in tries:
        spots = [*needed, *(on_board(spot) for wish in subject.wishes[:count] for spot in wish)]
        clear = (f for f in _frames(spots, subject.lean, zoom) if not any(f.hides(spot, ROOM[0]) for spot in spots))
        if frame := min(clear, key=lambda frame: _clutter(frame, subject, spots), default=None):
            return frame
    # The longest slides down the picture leave no room to spare, and the die's may not fit at all.
    tight = [*_frames([subject.start, end], end, 1.0, (RING_ROOM + 1,) * 2)] or _frames([end], subject.start, 1.0)
    return max(tight, key=lambda frame: (frame.shows(end), frame.shows(subject.start)))


def on_board(spot: Point) -> Point:
    x, y = (min(max(spot[axis], -pitch.MARGIN), 2 * pitch.CENTRE[axis] + pitch.MARGIN) for axis in (0, 1))
    return x, y


def _clutter(frame: Frame, subject: Subject, spots: Sequence[Point]) -> tuple[int, float]:
    """How many pieces are lost from sight, and then how near to the action the small pitch is."""
    middle = frame.inset[0] + INSET[0] / 2, frame.inset[1] + INSET[1] / 2
    nearest = min(math.dist(middle, frame.pixel(spot)) for spot in spots)
    return sum(not frame.shows(piece) for piece in subject.pieces), -min(nearest, INSET[0] * 1.2)


def _frames(spots: Sequence[Point], lean: Point, zoom: float, room: XY = ROOM) -> Iterator[Frame]:
    """Those at this zoom that hold all the spots, the most central first."""
    lefts, tops = (_offsets([spot[axis] for spot in spots], lean[axis], room[axis], axis, zoom) for axis in (0, 1))
    return (Frame(zoom, left, top, corner) for left in lefts for top in tops[:1] for corner in CORNERS)


def _offsets(values: Sequence[float], lean: float, room: float, axis: int, zoom: float) -> list[int]:
    """Where the frame may start on one axis: about the middle, and then further to either side."""
    span, first, last = SIZE[axis] / (SCALE * zoom), TOP_LEFT[axis], BOTTOM_RIGHT[axis]
    low = max(first, min(max(values) + room, last) - span)
    high = min(last - span, max(min(values) - room, first))
    if low > high:
        return []
    middle = (min(values) + max(values)) / 2
    leaning = middle + min(max(lean - middle, -span / 10), span / 10) - span / 2
    starts = (min(max(leaning + aside * span / 8, low), high) for aside in (0, -1, 1))
    return list(dict.fromkeys(int((start - first) * SCALE * zoom) for start in starts))
