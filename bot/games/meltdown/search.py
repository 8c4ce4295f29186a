"""Alpha-beta search, deepened a turn at a time.

Several rivals are taken to be allies, but thrifty ones: expecting each to spend coins on us makes for timid play.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from math import inf

from bot.games.meltdown.rules import CLOCK
from bot.games.meltdown.tree import Node, Play, Tree, shielded, threats

# What things are worth, in balls of snow.
COIN = 0.5
SNOWMAN = 0.4  # beyond its balls: it is one more place to attack from
CLOCK_COSTS = (0.0, 0.15, 0.4, 1.0)
FREE_ATTACK, PAID_ATTACK = 0.9, 0.4  # for the seat that is about to move
VICTORY = 1000.0


class _OutOfWork(Exception):
    pass


class Search:
    def __init__(self, tree: Tree, seat: int, rivals: int, work: int) -> None:
        """`work` is how many positions may be visited."""
        self._tree, self._seat, self._work = tree, seat, work
        self._rivals = rivals
        self._best: dict[Node, Play] = {}

    def best(self, nodes: Sequence[Node], deepest: int) -> int:
        """The index of the best of these positions; the earliest, among equals."""
        order = sorted(range(len(nodes)), key=lambda index: -self.worth(nodes[index]))
        with suppress(_OutOfWork):
            for depth in range(1, deepest + 1) if len(nodes) > 1 else ():
                alpha = -inf
                # The best so far goes first, so whatever overtakes it can be trusted when the work runs out.
                for index in tuple(order):
                    if (value := self._value(nodes[index], depth, alpha, inf)) > alpha:
                        alpha = value
                        order.insert(0, order.pop(order.index(index)))
                if abs(alpha) > VICTORY / 2:
                    break
        return order[0]

    def values(self, nodes: Sequence[Node], deepest: int) -> list[float]:
        """Of each position, all searched to the same depth."""
        values = [*map(self.worth, nodes)]
        with suppress(_OutOfWork):
            for depth in range(1, deepest + 1):
                values = [self._value(node, depth, -inf, inf) for node in nodes]
        return values

    def worth(self, node: Node) -> float:
        """The seat's strength, less its rivals' average."""
        armies, coins, clocks, fields, turn = node
        own = others = 0.0
        targets = 0
        for seat, army in enumerate(armies):
            if army.balls:
                strength = army.balls + SNOWMAN * len(army.snowmen) + COIN * coins[seat] - CLOCK_COSTS[clocks[seat]]
                if seat == self._seat:
                    own = strength
                else:
                    others += strength
                if seat != turn and self._seat in (seat, turn):
                    targets |= army.stands & ~fields[seat]
        if not own or not others:
            return VICTORY + own if own else -VICTORY - others
        attack, share = 0.0, 1 / self._rivals
        if clocks[turn] < CLOCK:
            if targets & armies[turn].free_reach:
                attack = FREE_ATTACK
            elif coins[turn] and not self._thrifty(turn) and targets & armies[turn].paid_reach:
                attack = PAID_ATTACK
        return own - others * share + (attack * share if turn == self._seat else -attack)

    def _value(self, node: Node, depth: int, alpha: float, beta: float) -> float:
        self._work -= 1
        if self._work < 0:
            raise _OutOfWork
        if not depth:
            return self.worth(node)
        own = node.armies[self._seat].balls
        if not own or own == sum(army.balls for army in node.armies):
            return self.worth(node) + (depth if own else -depth)  # win soon, lose late
        mine = node.turn == self._seat
        for play, child in self._children(node):
            value = self._value(child, depth - 1, alpha, beta)
            if value > alpha if mine else value < beta:
                alpha, beta = (value, beta) if mine else (alpha, value)
                self._best[node] = play
                if alpha >= beta:
                    break
        return alpha if mine else beta

    def _children(self, node: Node) -> Iterator[tuple[Play, Node]]:
        seat, thrifty = node.turn, self._thrifty(node.turn)
        for play in self._in_order(node, thrifty):
            child = self._tree.after(node, play)
            yield play, child
            if child.coins[seat] and not thrifty:
                # A field is worth trying only where it stops every attack, or every free one.
                free, paid = threats(child, seat)
                if (exposed := free or paid).bit_count() == 1:
                    yield play, shielded(child, seat, exposed.bit_length() - 1)

    def _thrifty(self, seat: int) -> bool:
        return self._rivals > 1 and seat != self._seat

    def _in_order(self, node: Node, thrifty: bool) -> Iterator[Play]:
        if first := self._best.get(node):
            yield first
        for play in self._tree.plays(node, thrifty=thrifty):
            if play != first:
                yield play
