"""A seat's chance of winning at Meltdown, from the computers' search."""

import math
from collections.abc import Sequence
from dataclasses import replace
from random import Random

from bot.engine.analysis import Analyst, from_margin
from bot.engine.game import Level, Step
from bot.games.meltdown import computer, rules
from bot.games.meltdown.model import Action, Answer, MeltOwn, Move, Phase, State
from bot.games.meltdown.search import Search
from bot.games.meltdown.tree import Node, Tree

EFFORTS = {False: computer.Effort(3, 1_500), True: computer.Effort(8, 12_000)}  # by whether it is thorough
A_BALL = 0.3
"""The variance of the balls still to be won and lost, for each that is on the comet."""


class MeltdownAnalyst(Analyst[State, Action, State]):
    def standing(self, view: State, seat: int) -> float:
        if seat in view.out:
            return 0.0
        tree, state = Tree(view.tiles), rules.answer(view, pay=False).state if view.phase is Phase.ANSWER else view
        return _chances(tree, view, seat, [computer.unshielded(tree, state)], computer.Effort(5, 600))[0]

    def is_judged(self, view: State, action: Action) -> bool:
        return len(computer.legal_actions(view)) > 1

    def choice(self, view: State, seat: int, chance: Random, thorough: bool) -> Action:
        return computer.choose(view, Level.EXPERT if thorough else Level.HARD, chance)

    def chances(self, view: State, seat: int, actions: Sequence[Action], chance: Random, thorough: bool) -> list[float]:
        tree = Tree(view.tiles)
        nodes = [computer.unshielded(tree, after(view, action)) for action in actions]
        return _chances(tree, view, seat, nodes, EFFORTS[thorough])


def after(state: State, action: Action) -> State:
    """A hold-up counts as the melt, since it can be refused."""
    match action:
        case Move():
            return rules.move(state, replace(action, hold_up=False)).state
        case MeltOwn():
            return rules.melt_own(state, action).state
        case Answer(pay):
            return rules.answer(state, pay).state
    return rules.end_turn(Step(state), action.field).state


def _chances(tree: Tree, state: State, seat: int, nodes: Sequence[Node], effort: computer.Effort) -> list[float]:
    rivals, balls = len(state.coins) - len(state.out) - 1, sum(snowman.size for snowman in state.snowmen)
    values = Search(tree, seat, rivals, effort.positions).values(nodes, effort.turns)
    return [from_margin(value, math.sqrt(0.5 + A_BALL * balls), rivals) for value in values]
