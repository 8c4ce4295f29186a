"""The wrapping board, and where a tile can send a snowman."""

from collections.abc import Iterator, Mapping
from functools import cache

from bot.games.meltdown.model import Heading, Route, Square, Suit, Tile

SIDE = 4
SQUARES = range(SIDE * SIDE)
TILES = tuple(Tile(suit, value) for suit in Suit for value in (0, 1, 2, 5))
LINES: dict[Suit, Heading] = {Suit.SUNS: (0, 1), Suit.MOONS: (1, 0), Suit.CROWNS: (1, 1), Suit.ARMS: (1, -1)}
HEADINGS = tuple((east, south) for south in (-1, 0, 1) for east in (-1, 0, 1) if east or south)


def name_of(square: Square) -> str:
    row, column = divmod(square, SIDE)
    return f"{'abcd'[column]}{row + 1}"


def travel(square: Square, heading: Heading, distance: int) -> Square:
    row, column = divmod(square, SIDE)
    return (row + heading[1] * distance) % SIDE * SIDE + (column + heading[0] * distance) % SIDE


def wraps(square: Square, route: Route) -> bool:
    row, column = divmod(square, SIDE)
    east, south = route.heading
    return not (0 <= column + east * route.distance < SIDE and 0 <= row + south * route.distance < SIDE)


def _along_the_line(tile: Tile, seat: int) -> Iterator[Route]:
    """The tile's value is free. One more or one less is free on your own suit, and costs a coin on any other."""
    east, south = LINES[tile.suit]
    for distance in (tile.value - 1, tile.value, tile.value + 1):
        cost = 0 if distance == tile.value or tile.suit == seat else 1
        if distance > 0:
            yield Route((-east, -south), distance, cost)
            yield Route((east, south), distance, cost)


def _paid_steps() -> Iterator[Route]:
    return (Route(heading, 1, 1) for heading in HEADINGS)


@cache
def routes(tile: Tile, square: Square, seat: int) -> Mapping[Square, Route]:
    """The cheapest route to each square and, among equally cheap ones, the easiest to follow."""
    ways = [*_along_the_line(tile, seat), *_paid_steps()]
    best: dict[Square, Route] = {}
    for route in sorted(ways, key=lambda route: (route.cost, route.distance, wraps(square, route))):
        best.setdefault(travel(square, route.heading, route.distance), route)
    return dict(sorted(best.items()))
