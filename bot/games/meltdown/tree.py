"""The game tree in a form that is quick to walk. A set of squares is a bit mask, and a whole turn is one edge.

Hold-ups are left out: the victim can always refuse, so one is never worth more than the melt.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from bot.engine.game import changed
from bot.games.meltdown import comet
from bot.games.meltdown.model import Snowman, Square, State, Tile
from bot.games.meltdown.rules import CLOCK


@dataclass(frozen=True, eq=False, slots=True)
class Army:
    """One seat's snowmen. A tree makes each army once, so they compare by identity."""

    snowmen: tuple[Snowman, ...]
    balls: int
    stands: int
    free_reach: int
    paid_reach: int
    """Includes the free reach."""


class Node(NamedTuple):
    armies: tuple[Army, ...]
    coins: tuple[int, ...]
    clocks: tuple[int, ...]
    fields: tuple[int, ...]
    turn: int


class Play(NamedTuple):
    """Melting one's own snowman is a play that goes nowhere, with that snowman as its victim."""

    snowman: Snowman
    to: Square | None
    cost: int
    victim: Snowman | None


class Tree:
    def __init__(self, tiles: tuple[Tile, ...]) -> None:
        self._tiles = tiles
        self._armies: dict[tuple[Snowman, ...], Army] = {}
        self._changes: dict[tuple[Army, Snowman, Square | None], Army] = {}
        self._ways: dict[Snowman, tuple[list[Play], int, int]] = {}

    def node(self, state: State) -> Node:
        armies = tuple(self._army(state.snowmen_of(seat)) for seat in range(len(state.coins)))
        fields = tuple(0 if square is None else 1 << square for square in state.fields)
        return Node(armies, state.coins, state.clocks, fields, state.turn)

    def plays(self, node: Node, *, every: bool = False, thrifty: bool = False) -> Iterator[Play]:
        """The likeliest first.

        A seat that can move for free melts itself only if `every` play is wanted, and never pays if it is `thrifty`.
        """
        armies, coins, clocks, fields, seat = node
        own, closed, rivals = dict.fromkeys(armies[seat].snowmen), 0, 0
        for other, army in enumerate(armies):
            if other != seat:
                closed, rivals = closed | fields[other], rivals | army.stands
        if clocks[seat] < CLOCK:
            ways = [way for snowman in own for way in self._ways[snowman][0]]
            moves_free = armies[seat].free_reach & ~closed
            costs = (0, 1) if coins[seat] and not (thrifty and moves_free) else (0,)
            for targets in (rivals & ~closed, ~rivals & ~closed):
                for cost in costs:
                    for way in ways:
                        snowman, to, its_cost, _ = way
                        if its_cost != cost or to is None or not targets >> to & 1:
                            continue
                        if not rivals >> to & 1:
                            yield way
                            continue
                        for victim in _victims(armies, seat, to):
                            yield Play(snowman, to, cost, victim)
            if moves_free and not every:
                return
        for snowman in own:
            yield Play(snowman, None, 0, snowman)

    def after(self, node: Node, play: Play) -> Node:
        """The position with the play made and no force field raised."""
        armies, coins, clocks, fields, seat = node
        snowman, to, cost, victim = play
        moved, clock = list(armies), (clocks[seat] + 1) % (CLOCK + 1)
        if to is not None:
            moved[seat] = self._changed(armies[seat], snowman, to)
            clock = 0 if victim else clock
        if cost:
            coins = changed(coins, seat, coins[seat] - cost)
        if victim:
            left = moved[victim.seat] = self._changed(armies[victim.seat], victim, None)
            if not left.balls:
                coins, fields = changed(coins, victim.seat, 0), changed(fields, victim.seat, 0)
        if clock != clocks[seat]:
            clocks = changed(clocks, seat, clock)
        turn = (seat + 1) % len(moved)
        while not moved[turn].balls:
            turn = (turn + 1) % len(moved)
        return Node(tuple(moved), coins, clocks, changed(fields, turn, 0) if fields[turn] else fields, turn)

    def _changed(self, army: Army, snowman: Snowman, to: Square | None) -> Army:
        """The army with a snowman moved or, with nowhere to go, melted."""
        key = army, snowman, to
        if (known := self._changes.get(key)) is None:
            snowmen, (seat, square, size) = list(army.snowmen), snowman
            snowmen.remove(snowman)
            if to is not None:
                snowmen.append(Snowman(seat, to, size))
            elif size > 1:
                snowmen.append(Snowman(seat, square, size - 1))
            known = self._changes[key] = self._army(tuple(sorted(snowmen)))
        return known

    def _army(self, snowmen: tuple[Snowman, ...]) -> Army:
        if (known := self._armies.get(snowmen)) is None:
            balls = stands = free_reach = paid_reach = 0
            for snowman in snowmen:
                _, free, paid = self._ways.get(snowman) or self._learn(snowman)
                balls, stands = balls + snowman.size, stands | 1 << snowman.square
                free_reach, paid_reach = free_reach | free, paid_reach | paid
            known = self._armies[snowmen] = Army(snowmen, balls, stands, free_reach, paid_reach)
        return known

    def _learn(self, snowman: Snowman) -> tuple[list[Play], int, int]:
        routes = comet.routes(self._tiles[snowman.square], snowman.square, snowman.seat)
        plays = [Play(snowman, to, route.cost, None) for to, route in routes.items()]
        free = sum(1 << to for to, route in routes.items() if not route.cost)
        self._ways[snowman] = plays, free, sum(1 << to for to in routes)
        return self._ways[snowman]


def _victims(armies: tuple[Army, ...], seat: int, square: Square) -> dict[Snowman, None]:
    return {s: None for army in armies for s in army.snowmen if s.square == square and s.seat != seat}


def threats(node: Node, seat: int) -> tuple[int, int]:
    """The seat's squares that rivals could land on for free, and those they could land on at all."""
    free = paid = 0
    for rival, army in enumerate(node.armies):
        if rival != seat and node.clocks[rival] < CLOCK:
            free |= army.free_reach
            paid |= army.paid_reach if node.coins[rival] else army.free_reach
    stands = node.armies[seat].stands
    return free & stands, paid & stands


def shielded(node: Node, seat: int, square: Square) -> Node:
    armies, coins, clocks, fields, turn = node
    return Node(armies, changed(coins, seat, coins[seat] - 1), clocks, changed(fields, seat, 1 << square), turn)
