"""The computer players."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import NamedTuple

from bot.engine.game import Level, Step
from bot.games.meltdown import comet, rules
from bot.games.meltdown.model import Action, Answer, MeltOwn, Move, Phase, Shield, Square, State
from bot.games.meltdown.search import Search
from bot.games.meltdown.tree import Node, Tree, shielded, threats


class Effort(NamedTuple):
    turns: int
    """How far to look past its own turn, at most."""
    positions: int
    """How many to visit in one decision, at most."""


EFFORTS = {
    Level.CASUAL: Effort(0, 0),
    Level.NORMAL: Effort(2, 250),
    Level.HARD: Effort(3, 1_500),
    Level.EXPERT: Effort(12, 9_000),
}
HOLD_UP_SHARE = 0.1  # of those positions again, for deciding whether to hold up instead
EASY_ATTACKS = 0.9  # the share of turns on which easy looks for an attack
EASY_HOLDS_UP = 0.35  # the share of its attacks


def choose(state: State, level: Level, chance: Random) -> Action:
    if level is Level.RANDOM:
        return chance.choice(legal_actions(state))
    if level is Level.EASY:
        return _on_impulse(state, chance)
    tree, effort = Tree(state.tiles), EFFORTS[level]
    choices = _choices(tree, state)
    chance.shuffle(choices)
    action = _best(tree, state, choices, effort)
    if isinstance(action, Move) and _prefers_a_coin(tree, state, action, effort):
        return replace(action, hold_up=True, field=None)
    return action


def legal_actions(state: State) -> list[Action]:
    """Every action with an effect of its own."""
    if state.phase is Phase.ANSWER:
        return [Answer(pay=True), Answer(pay=False)]
    if state.phase is Phase.FIELD:
        return [Shield(field) for field in (None, *rules.shieldable(state))]
    moves = _moves(state)
    plain: list[Move | MeltOwn] = [*moves, *map(MeltOwn, dict.fromkeys(state.snowmen_of(state.turn)))]
    return [
        *(replace(action, field=field) for action in plain for field in (None, *rules.fields_after(state, action))),
        *(replace(move, hold_up=True) for move in moves if move.victim and rules.would_be_asked(state, move.victim)),
    ]


def _moves(state: State) -> list[Move]:
    return [
        Move(snowman, to, victim)
        for snowman in rules.movers(state)
        for to in rules.destinations(state, snowman)
        for victim in rules.victims(state, to) or (None,)
    ]


def _on_impulse(state: State, chance: Random) -> Action:
    """Usually attack, or else wander for free; never think of the reply, or of a force field.

    Nobody is careless of a last ball: it pays to save its own, and melts a rival's when it can.
    """
    if state.held_up:
        return Answer(pay=state.balls_of(state.held_up.seat) == 1 or chance.random() < 0.5)
    if state.phase is Phase.FIELD:
        return Shield()
    moves = _moves(state)
    if not moves:
        return MeltOwn(chance.choice(state.snowmen_of(state.turn)))
    if finishing := [move for move in moves if move.victim and state.balls_of(move.victim.seat) == 1]:
        return chance.choice(finishing)
    attacks = [move for move in moves if move.victim] if chance.random() < EASY_ATTACKS else []
    free = [move for move in moves if not rules.destinations(state, move.snowman)[move.to].cost]
    move = chance.choice(attacks or free or moves)
    if move.victim and rules.would_be_asked(state, move.victim) and chance.random() < EASY_HOLDS_UP:
        return replace(move, hold_up=True)
    return move


def search_for(tree: Tree, state: State, positions: int) -> Search:
    return Search(tree, rules.decider(state), len(state.coins) - len(state.out) - 1, positions)


def _best(tree: Tree, state: State, choices: Sequence[tuple[Action, Node]], effort: Effort) -> Action:
    search = search_for(tree, state, effort.positions)
    return choices[search.best([node for _, node in choices], effort.turns)][0]


def _choices(tree: Tree, state: State) -> list[tuple[Action, Node]]:
    """Each action worth a thought, with the position at the end of the turn."""
    if state.phase is Phase.ANSWER:
        return [(Answer(pay), unshielded(tree, rules.answer(state, pay).state)) for pay in (True, False)]
    if state.phase is Phase.FIELD:
        return [(Shield(field), node) for field, node in _endings(unshielded(tree, state), state.turn)]
    root = tree.node(state)
    return [
        (
            MeltOwn(play.snowman, field) if play.to is None else Move(play.snowman, play.to, play.victim, False, field),
            node,
        )
        for play in tree.plays(root, every=True)
        for field, node in _endings(tree.after(root, play), state.turn)
    ]


def unshielded(tree: Tree, state: State) -> Node:
    return tree.node(rules.end_turn(Step(state), None).state if state.phase is Phase.FIELD else state)


def _endings(node: Node, seat: int) -> list[tuple[Square | None, Node]]:
    """No force field, or one on any tile that is in danger."""
    exposed = threats(node, seat)[1] if node.coins[seat] else 0
    return [(None, node), *((at, shielded(node, seat, at)) for at in comet.SQUARES if exposed >> at & 1)]


def _prefers_a_coin(tree: Tree, state: State, move: Move, effort: Effort) -> bool:
    """A refusal is the melt after all, so a hold-up loses nothing if the coin would be more welcome."""
    if move.victim is None or not rules.would_be_asked(state, move.victim):
        return False
    asked = rules.move(state, replace(move, hold_up=True, field=None)).state
    paid = unshielded(tree, rules.answer(asked, pay=True).state)
    melted = tree.node(rules.move(state, move).state)
    if move.field is not None:
        paid = shielded(paid, state.turn, move.field)
    search = search_for(tree, state, round(effort.positions * HOLD_UP_SHARE))
    return search.best([melted, paid], effort.turns) == 1
