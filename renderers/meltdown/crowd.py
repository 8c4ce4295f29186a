"""Where snowmen stand on a tile, from one to all sixteen."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from bot.games.meltdown import comet
from bot.games.meltdown.model import Snowman, Square
from renderers.kit.stage import Placed
from renderers.meltdown import art, terrain

GROUND, BACK_ROW = 94, 38
"""From the middle of a tile down to the snowmen's feet."""
ROW = 4  # snowmen
SMALL = 0.66  # of full size


def on_tile(square: Square, snowmen: Sequence[Snowman]) -> list[tuple[Snowman, Placed]]:
    """One row at full size, then two rows of small ones, then a line of counters for each player."""
    if is_packed(snowmen, square):
        return [
            (snowman, art.counter(seat, snowman.size).at(terrain.within(square, 37 * column - 37, 35 * row - 29)))
            for row, (seat, own) in enumerate(groupby(snowmen, lambda snowman: snowman.seat))
            for column, snowman in enumerate(own)
        ]
    if len(snowmen) <= ROW:
        scale = 1.0 if len(snowmen) < ROW else 0.84
        return [_stand(snowman, slot, len(snowmen), scale, GROUND) for slot, snowman in enumerate(snowmen)]
    # The rows are staggered, or two snowmen would look like one tall one. The shortest go at the back.
    by_size, slots = sorted(snowmen, key=lambda snowman: snowman.size), range(len(snowmen))
    return [
        _stand(snowman, slot, len(snowmen) + 1, SMALL, BACK_ROW if slot % 2 else GROUND + 2, 0.5)
        for slot, snowman in zip([*slots[1::2], *slots[::2]], by_size, strict=True)
    ]


def _stand(
    snowman: Snowman, slot: int, slots: int, scale: float, ground: float, indent: float = 0
) -> tuple[Snowman, Placed]:
    x = min(80, 186 / slots) * (slot + indent - (slots - 1) / 2)
    return snowman, art.snowman(snowman.seat, snowman.size, scale).at(
        terrain.within(snowman.square, x, ground), art.FEET
    )


def _here(snowmen: Iterable[Snowman], square: Square) -> list[Snowman]:
    return sorted(snowman for snowman in snowmen if snowman.square == square)


def is_packed(snowmen: Iterable[Snowman], square: Square) -> bool:
    return sum(snowman.square == square for snowman in snowmen) > 2 * ROW


def everyone(snowmen: Sequence[Snowman]) -> list[Placed]:
    pieces = []
    for square in comet.SQUARES:
        here = _here(snowmen, square)
        pieces += [placed for _, placed in on_tile(square, here)]
        if is_packed(here, square):
            seats = enumerate(dict.fromkeys(snowman.seat for snowman in here))
            pieces += [art.badge(seat, 36).at(terrain.within(square, -74, 35 * row - 29)) for row, seat in seats]
    return pieces


def find(snowmen: Sequence[Snowman], wanted: Snowman) -> Placed:
    return next(
        placed for snowman, placed in on_tile(wanted.square, _here(snowmen, wanted.square)) if snowman == wanted
    )
