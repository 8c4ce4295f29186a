"""Where snowmen stand on a tile, from one to all sixteen."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import groupby

from bot.games.meltdown import comet
from bot.games.meltdown.model import Snowman, Square
from renderers.kit.stage import Placed
from renderers.kit.theme import XY
from renderers.meltdown import art, terrain

GROUND = 94
"""From the middle of a tile down to the snowmen's feet."""
ROW = 4  # snowmen
ROOM = 186, 140
"""Across a tile, and from its sign to its foot."""


def on_tile(square: Square, snowmen: Sequence[Snowman]) -> list[tuple[Snowman, Placed]]:
    """One row of portraits or, since smaller ones cannot be read on a phone, a line of counters for each player."""
    if is_packed(snowmen, square):
        across = max(36, _counter_size(snowmen))  # four lines of them overlap by a pixel
        return [
            (snowman, art.counter(seat, snowman.size, across).at(_place(square, snowmen, column, row)))
            for row, (seat, own) in enumerate(groupby(snowmen, lambda snowman: snowman.seat))
            for column, snowman in enumerate(own, 1)
        ]
    scale, pitch = 1.0 if len(snowmen) < ROW else 0.84, min(80, ROOM[0] / max(1, len(snowmen)))
    feet = (terrain.within(square, pitch * (slot - (len(snowmen) - 1) / 2), GROUND) for slot in range(len(snowmen)))
    return [
        (each, art.snowman(each.seat, each.size, scale).at(at, art.FEET))
        for each, at in zip(snowmen, feet, strict=True)
    ]


def _counter_size(snowmen: Sequence[Snowman]) -> int:
    lines = Counter(snowman.seat for snowman in snowmen)
    return min(48, ROOM[0] // (max(lines.values()) + 1), ROOM[1] // len(lines))


def _place(square: Square, snowmen: Sequence[Snowman], column: int, row: int) -> XY:
    across = _counter_size(snowmen)
    return terrain.within(square, across * (column + 0.5) - ROOM[0] / 2, GROUND - ROOM[1] + across * (row + 0.5))


def _here(snowmen: Iterable[Snowman], square: Square) -> list[Snowman]:
    return sorted(snowman for snowman in snowmen if snowman.square == square)


def is_packed(snowmen: Iterable[Snowman], square: Square) -> bool:
    return sum(snowman.square == square for snowman in snowmen) > ROW


def everyone(snowmen: Sequence[Snowman]) -> list[Placed]:
    pieces = []
    for square in comet.SQUARES:
        here = _here(snowmen, square)
        pieces += [placed for _, placed in on_tile(square, here)]
        if is_packed(here, square):
            seats = enumerate(dict.fromkeys(snowman.seat for snowman in here))
            pieces += [art.badge(seat, _counter_size(here)).at(_place(square, here, 0, row)) for row, seat in seats]
    return pieces


def find(snowmen: Sequence[Snowman], wanted: Snowman) -> Placed:
    return next(
        placed for snowman, placed in on_tile(wanted.square, _here(snowmen, wanted.square)) if snowman == wanted
    )
